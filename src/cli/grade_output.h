/* Where the reports of `monun grade` go. */
#ifndef MONUN_CLI_GRADE_OUTPUT_H
#define MONUN_CLI_GRADE_OUTPUT_H

#include "cli/command.h"
#include "host/overwrite.h"
#include "report/class/gradebook.h"

extern const struct option_spec grade_output_options[];

/* Fills the guard, and refuses a place that cannot be written before the grading takes its time. */
bool grade_output_prepare(const struct invocation *invocation, struct overwrite_guard *guard,
                          struct failure *failure);

/* Call it for each grade in turn, once that is entered. */
bool grade_output_row(const struct invocation *invocation, const struct gradebook *book,
                      size_t index, struct failure *failure);

/* Where one output cannot be written, the others still are. */
bool grade_output_finish(const struct invocation *invocation, const struct gradebook *book,
                         struct failure *failure);

#endif
