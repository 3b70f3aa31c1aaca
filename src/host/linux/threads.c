#include <pthread.h>
#include <sched.h>

#include "host/host.h"

/* On Linux a mutex of all zeros is an unlocked one. */
_Static_assert(sizeof(pthread_mutex_t) <= sizeof(struct lock), "a lock holds a mutex");

void lock_take(struct lock *lock) {
    pthread_mutex_lock((pthread_mutex_t *)lock);
}

void lock_release(struct lock *lock) {
    pthread_mutex_unlock((pthread_mutex_t *)lock);
}

void threads_run(size_t count, void *(*work)(void *context), void *context) {
    pthread_t others[MOST_THREADS];
    size_t started = 0;
    while (started + 1 < count && started < MOST_THREADS &&
           pthread_create(&others[started], NULL, work, context) == 0) {
        started++;
    }
    work(context);
    for (size_t i = 0; i < started; i++) {
        pthread_join(others[i], NULL);
    }
}

unsigned core_count(void) {
    cpu_set_t allowed;
    int count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    return count < MOST_THREADS ? (unsigned)count : MOST_THREADS;
}
