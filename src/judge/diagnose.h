/* Which known mistake the program has. A wrong claim is worse than none, so doubt acquits. */
#ifndef MONUN_JUDGE_DIAGNOSE_H
#define MONUN_JUDGE_DIAGNOSE_H

#include "judge/trial.h"

/* A bit for each of the task's first 64 mistakes. */
typedef uint64_t mistake_set;

mistake_set every_mistake(const struct task *task);

/* Keeps the suspects that account for this failing trial. Runs nothing. */
bool suspects_narrow(const struct task *task, const struct trial *trial, mistake_set *suspects,
                     struct failure *failure);

/*
 * Runs the program on the mistakes' examples and the task's cases, and keeps the suspects that
 * print the same on all. It keeps none if the deadline comes before there is evidence enough.
 */
bool suspects_examine(const struct judge *judge, double deadline, mistake_set *suspects,
                      struct failure *failure);

/* NULL unless exactly one is left. */
const struct known_mistake *only_suspect(const struct task *task, mistake_set suspects);

#endif
