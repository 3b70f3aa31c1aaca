/* Which known mistake the program has. A wrong claim is worse than none, so doubt acquits. */
#ifndef MONUN_JUDGE_DIAGNOSE_H
#define MONUN_JUDGE_DIAGNOSE_H

#include "judge/trial.h"

/* The mistakes that the evidence so far allows. */
struct suspects {
    const struct known_mistake **mistakes;
    size_t count;
    bool cut_short; /* by the clock */
};

/* Starts with every mistake that the task knows. */
bool suspects_open(struct suspects *suspects, const struct task *task, struct failure *failure);

/* Keeps those that account for this failing trial. Runs nothing. */
bool suspects_narrow(struct suspects *suspects, const struct task *task, const struct trial *trial,
                     struct failure *failure);

/* Runs the program on the mistakes' examples and on the task's cases, and keeps the suspects that
 * print the same on all. Without time for the least evidence, it keeps none. */
bool suspects_examine(struct suspects *suspects, const struct judge *judge,
                      const struct trial *first, double deadline, struct failure *failure);

/* NULL unless all that are left are variants of one mistake. */
const struct known_mistake *suspects_culprit(const struct suspects *suspects);

void suspects_close(struct suspects *suspects);

#endif
