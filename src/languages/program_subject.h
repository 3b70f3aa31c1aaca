/* A program as the judge's subject: a fresh process for each run. */
#ifndef MONUN_LANGUAGES_PROGRAM_SUBJECT_H
#define MONUN_LANGUAGES_PROGRAM_SUBJECT_H

#include "judge/subject.h"
#include "languages/program.h"

struct program_subject {
    struct subject subject;
    struct program *program;
    struct runner *runner;
    const char *const *arguments; /* optional: for each run; ended by NULL */
};

/* The program is open. It and the runner outlive the subject, which needs no closing. */
struct program_subject program_subject(struct program *program, struct runner *runner);

#endif
