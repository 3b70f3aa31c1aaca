/* How one program did on each case of an exam. */
#ifndef MONUN_JUDGE_MARKING_MARKS_H
#define MONUN_JUDGE_MARKING_MARKS_H

#include "judge/trial.h"

/* A case that the task does not stand by counts as passed, and is left as {0}. */
struct mark {
    enum verdict verdict;
    uint64_t failure_hash; /* equal where two programs fail in the same way */
    struct text comment;   /* a checker's */
};

/* Start it as {0}. */
struct marks {
    struct mark *all; /* one for each case */
    size_t count;
    size_t run; /* the cases after these were not run */
    size_t passed;
    uint64_t failures_hash; /* of which cases failed, and how */
};

bool marks_open(struct marks *marks, size_t count, struct failure *failure);
void marks_free(struct marks *marks);

/* Any thread, for a case of its own. */
bool marks_enter(const struct marks *marks, size_t index, const struct trial *trial,
                 struct failure *failure);

/* Sums up the cases before `end`, as far as the one that reaches the bound on overruns. */
void marks_sum(struct marks *marks, size_t end, size_t most_overruns);

#endif
