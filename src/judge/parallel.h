/* Work on all cores whose result does not depend on their timing. */
#ifndef MONUN_JUDGE_PARALLEL_H
#define MONUN_JUDGE_PARALLEL_H

#include "base/failure.h"

#define NO_HIT SIZE_MAX

/* One index of the work, as its function sees it. */
struct job {
    size_t index;
    struct job_queue *queue;
};

enum job_outcome { JOB_MISSED, JOB_HIT, JOB_FAILED };

typedef enum job_outcome (*job_fn)(void *context, const struct job *job, struct failure *failure);

/*
 * Does jobs `first` to `end` - 1 on up to `threads` threads, as if one after another: it stops at
 * the lowest that hits or fails, and `*hit` is that index or NO_HIT. Jobs past it may have run too.
 * False when that job failed, and after Ctrl-C.
 */
bool parallel_find(size_t first, size_t end, unsigned threads, job_fn function, void *context,
                   size_t *hit, struct failure *failure);

/* Whether a lower job has ended the work, so that this one's outcome will be ignored. */
bool job_is_overtaken(const struct job *job);

#endif
