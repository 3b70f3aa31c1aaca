/* What `monun judge` judges against: a built-in problem, a folder, or programs named by options. */
#ifndef MONUN_CLI_JUDGE_TARGET_H
#define MONUN_CLI_JUDGE_TARGET_H

#include "cli/command.h"
#include "host/overwrite.h"
#include "host/runner.h"
#include "judge/task.h"

/*
 * Opens the task that the options and the first operands name, and sets `*operands_used` to 0 or 1.
 * The rest, and all from `dashes_at` on, name the solution. `runner` outlives the task, which the
 * caller closes. NULL on failure.
 */
struct task *judge_target_open(const struct invocation *invocation, struct runner *runner,
                               const struct overwrite_guard *guard, size_t *operands_used,
                               struct failure *failure);

/* The same, for a caller that has opened the zips and knows whether the first operand names it. */
struct task *judge_target_open_as(const struct invocation *invocation, bool is_named,
                                  struct runner *runner, const struct overwrite_guard *guard,
                                  struct failure *failure);

#endif
