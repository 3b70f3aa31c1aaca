/* What the operands of `monun grade` name: a problem, and the programs to judge. */
#ifndef MONUN_CLI_GRADE_TARGET_H
#define MONUN_CLI_GRADE_TARGET_H

#include "cli/command.h"
#include "folders/package/submissions.h"
#include "folders/roster.h"
#include "host/runner.h"
#include "judge/task.h"

/* Start it as {0}, and close it after a failure too. */
struct grade_target {
    struct task *task;
    struct roster roster;
    struct submissions submissions; /* none, or the roster's programs in its order */
};

bool grade_target_open(struct grade_target *target, const struct invocation *invocation,
                       struct runner *runner, const struct overwrite_guard *guard,
                       struct failure *failure);
void grade_target_close(struct grade_target *target);

#endif
