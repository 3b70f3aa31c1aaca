/* Cases that are settled once, so that many programs meet the very same ones. */
#ifndef MONUN_JUDGE_MARKING_EXAM_H
#define MONUN_JUDGE_MARKING_EXAM_H

#include "judge/trial.h"

struct exam_case {
    size_t index;       /* among the task's */
    struct trial trial; /* only its case */
    bool is_held;       /* otherwise just its name is, and the task makes it again */
};

/* Start it as {0}, with the first member set. Free it after a failure too. */
struct exam {
    size_t most_overruns; /* a program that has run into a limit so often runs no further case */
    struct exam_case *cases;
    size_t count;
    bool cut_short; /* by time */
};

/* Makes the cases that a search would try. The judge needs no subject. */
bool exam_set(struct exam *exam, const struct judge *judge, struct failure *failure);

/* Any thread. */
bool exam_case(const struct exam *exam, const struct judge *judge, size_t index,
               struct trial *trial, struct failure *failure);

void exam_free(struct exam *exam);

#endif
