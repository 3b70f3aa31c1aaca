/* Where the reports of `monun judge` go. */
#ifndef MONUN_CLI_JUDGE_OUTPUT_H
#define MONUN_CLI_JUDGE_OUTPUT_H

#include "cli/command.h"
#include "host/overwrite.h"
#include "judge/repair/repair.h"

extern const struct option_spec judge_output_options[];

/* Fills the guard with the outputs, and checks what the command line itself names. */
bool judge_output_guard(const struct invocation *invocation, struct overwrite_guard *guard,
                        struct failure *failure);

/* Refuses a place that cannot be written, before the judging takes its time. */
bool judge_output_prepare(const struct invocation *invocation, struct failure *failure);

/* Prints the verdict even when a file cannot be written after all. */
bool judge_output_write(const struct invocation *invocation, const struct task *task,
                        const struct judgement *judgement, const struct repair *repair,
                        struct failure *failure);

#endif
