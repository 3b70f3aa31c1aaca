#include "judge/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "host/interrupt.h"

struct job_queue {
    job_fn function;
    void *context;
    atomic_size_t next;
    atomic_size_t end; /* falls to the lowest job that hit or failed */
    pthread_mutex_t lock;
    enum job_outcome last_outcome; /* of that job */
    struct failure *failure;
};

bool job_is_overtaken(const struct job *job) {
    return job->index > atomic_load(&job->queue->end);
}

static void *work(void *argument) {
    struct job_queue *queue = argument;
    while (!interrupt_pending()) {
        struct job job = {atomic_fetch_add(&queue->next, 1), queue};
        if (job.index >= atomic_load(&queue->end)) {
            break;
        }
        struct failure failure = {0};
        enum job_outcome outcome = queue->function(queue->context, &job, &failure);
        if (outcome == JOB_MISSED) {
            continue;
        }
        pthread_mutex_lock(&queue->lock);
        if (job.index < atomic_load(&queue->end)) {
            atomic_store(&queue->end, job.index);
            queue->last_outcome = outcome;
            *queue->failure = failure;
        }
        pthread_mutex_unlock(&queue->lock);
    }
    return NULL;
}

bool parallel_find(size_t first, size_t end, unsigned threads, job_fn function, void *context,
                   size_t *hit, struct failure *failure) {
    struct failure lowest_failure = {0};
    struct job_queue queue = {.function = function,
                              .context = context,
                              .next = first,
                              .end = end,
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .failure = &lowest_failure};
    /* This thread works too, so all gets done even when no other can be started. */
    pthread_t others[MOST_THREADS];
    size_t started = 0;
    while (started + 1 < threads && started < MOST_THREADS && first + started + 1 < end &&
           pthread_create(&others[started], NULL, work, &queue) == 0) {
        started++;
    }
    work(&queue);
    for (size_t i = 0; i < started; i++) {
        pthread_join(others[i], NULL);
    }
    pthread_mutex_destroy(&queue.lock);
    *hit = queue.last_outcome == JOB_MISSED ? NO_HIT : atomic_load(&queue.end);
    if (interrupt_pending()) {
        return engine_ok(MONUN_CANCELLED, failure);
    }
    if (queue.last_outcome == JOB_FAILED) {
        *failure = lowest_failure;
    }
    return queue.last_outcome != JOB_FAILED;
}

unsigned core_count(void) {
    cpu_set_t allowed;
    int count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    return count < MOST_THREADS ? (unsigned)count : MOST_THREADS;
}
