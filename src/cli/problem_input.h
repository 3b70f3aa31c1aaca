/* What solve and explain share: PROBLEM [FILE], the flags that shape the input, and the context. */
#ifndef MONUN_CLI_PROBLEM_INPUT_H
#define MONUN_CLI_PROBLEM_INPUT_H

#include "cli/command.h"
#include "problems/problem.h"

extern const struct option_spec problem_input_options[];

/* Reads `path`, or standard input for NULL. Waiting on a terminal, it says what it expects. */
bool read_problem_input(const struct problem *problem, const char *path,
                        const struct input_options *options, const monun_context *context,
                        struct instance *instance, struct failure *failure);

/* `context` shows progress on a terminal, and lets Ctrl-C cancel with the bounds reached. */
typedef bool (*problem_action)(const struct invocation *invocation, const struct problem *problem,
                               const struct instance *instance, const monun_context *context,
                               struct failure *failure);

/* Finds the problem, reads its input, runs `action` and frees it all. `guard` is optional, and
 * `most_drawn_cells` is 0 when nothing is drawn. */
bool with_problem_input(const struct invocation *invocation, const struct overwrite_guard *guard,
                        uint64_t most_drawn_cells, problem_action action, struct failure *failure);

#endif
