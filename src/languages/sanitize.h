/* Runs a failing input under AddressSanitizer and UBSan, to find the line at fault. */
#ifndef MONUN_LANGUAGES_SANITIZE_H
#define MONUN_LANGUAGES_SANITIZE_H

#include "judge/trial.h"

struct sanitizer_finding {
    size_t line;         /* from 1; 0 when nothing was found */
    struct text message; /* the sanitizer's own words, such as "heap-buffer-overflow" */
    struct text source_line;
};

/* Finds nothing, without failing, for other languages and where the sanitizers do not work. */
bool sanitizer_rerun(const struct judge *judge, const struct trial *failing,
                     struct sanitizer_finding *finding, struct failure *failure);

/* Takes the message, and the first line of `source_path` that it names, from a standard error. */
void sanitizer_read_report(const struct text *errors, const char *source_path,
                           struct sanitizer_finding *finding);

/* A translated sentence for a message that a learner would not know, or NULL. */
const char *sanitizer_meaning(const struct sanitizer_finding *finding);

bool sanitizer_found_stack_overflow(const struct sanitizer_finding *finding);

void sanitizer_finding_free(struct sanitizer_finding *finding);

#endif
