/* Work on several cores. A host without threads does it all on the caller's. */
#ifndef MONUN_HOST_THREADS_H
#define MONUN_HOST_THREADS_H

#include <stddef.h>

/* Each thread that runs a program holds six descriptors, and 1024 is a common limit. */
enum { MOST_THREADS = 128 };

/* Start it as {0}. It needs no freeing. */
struct lock {
    _Alignas(max_align_t) unsigned char state[64];
};

void lock_take(struct lock *lock);
void lock_release(struct lock *lock);

/* Calls `work` on up to `count` threads, and returns when all have. The caller's is one of them, so
 * the work gets done even when no other can be started. */
void threads_run(size_t count, void *(*work)(void *context), void *context);

/* The cores that this process may use. */
unsigned core_count(void);

#endif
