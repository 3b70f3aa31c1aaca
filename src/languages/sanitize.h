/* Runs a failing input under AddressSanitizer and UBSan, or with Rust's checks for overflow, to
 * find the line at fault. */
#ifndef MONUN_LANGUAGES_SANITIZE_H
#define MONUN_LANGUAGES_SANITIZE_H

#include "judge/trial.h"
#include "languages/program.h"

/* Finds nothing, without failing, for other languages and where the sanitizers do not work. With a
 * `survey`, it counts how often the same line is at fault on other inputs. */
bool sanitizer_rerun(const struct program *program, struct runner *runner,
                     const struct trial *failing, struct run_limits limits, struct survey *survey,
                     struct sanitizer_finding *finding, struct failure *failure);

/* For a program that was built with `sanitize`. Its larger frames overflowing the stack is no trip.
 */
bool sanitizer_trips(const struct program *sanitized, struct runner *runner,
                     const struct text *input, struct run_limits limits, bool *trips,
                     struct failure *failure);

/* Takes the message, and the first line of `source_path` that it names, from a standard error. */
void sanitizer_read_report(const struct text *errors, const char *source_path,
                           struct sanitizer_finding *finding);

bool sanitizer_found_stack_overflow(const struct sanitizer_finding *finding);

#endif
