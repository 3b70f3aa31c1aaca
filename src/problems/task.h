/* A built-in problem as a task for the judge. */
#ifndef MONUN_PROBLEMS_TASK_H
#define MONUN_PROBLEMS_TASK_H

#include "judge/task.h"
#include "problems/problem.h"

/* NULL on failure. The task's own `close` frees it. */
struct task *problem_task_open(const struct problem *problem, struct failure *failure);

#endif
