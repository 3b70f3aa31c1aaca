#include "judge/parallel.h"

#include <stdatomic.h>

#include "host/interrupt.h"
#include "host/threads.h"

struct job_queue {
    job_fn function;
    void *context;
    atomic_size_t next;
    atomic_size_t end; /* falls to the lowest job that hit or failed */
    struct lock lock;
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
        lock_take(&queue->lock);
        if (job.index < atomic_load(&queue->end)) {
            atomic_store(&queue->end, job.index);
            queue->last_outcome = outcome;
            *queue->failure = failure;
        }
        lock_release(&queue->lock);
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
                              .failure = &lowest_failure};
    size_t jobs = end > first ? end - first : 0;
    threads_run(jobs < threads ? jobs : threads, work, &queue);
    *hit = queue.last_outcome == JOB_MISSED ? NO_HIT : atomic_load(&queue.end);
    if (interrupt_pending()) {
        return engine_ok(MONUN_CANCELLED, failure);
    }
    if (queue.last_outcome == JOB_FAILED) {
        *failure = lowest_failure;
    }
    return queue.last_outcome != JOB_FAILED;
}
