/* A program as the judge's warm subject. What a warm runner does not answer runs fresh. */
#ifndef MONUN_LANGUAGES_WARM_SUBJECT_H
#define MONUN_LANGUAGES_WARM_SUBJECT_H

#include "judge/subject.h"
#include "languages/warm.h"

struct warm_subject {
    struct subject subject;
    const struct subject *fresh;
    struct warm_program *warm;
    const char *const *arguments; /* optional: those that `fresh` gives */
};

/* Both are for one program, and outlive the subject, which needs no closing. */
struct warm_subject warm_subject(const struct subject *fresh, struct warm_program *warm);

#endif
