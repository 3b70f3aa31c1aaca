/* A subject that doubles a number, but for its faults, on a clock that only its runs move. */
#ifndef MONUN_TESTS_JUDGE_FAKE_SUBJECT_H
#define MONUN_TESTS_JUDGE_FAKE_SUBJECT_H

#include <math.h>

#include "judge/subject.h"

/* The first whose bounds hold the input applies. A list ends with {0}. */
struct fault {
    long low;
    long high;
    const char *says;   /* optional: in place of the right answer */
    const char *before; /* optional: printed before the answer */
    const char *errors; /* optional */
    int exit_status;
    double cpu_seconds;         /* INFINITY for an endless loop */
    bool sleeps;                /* for ever */
    bool floods;                /* its output has no end */
    unsigned real_milliseconds; /* so that other threads can overtake it */
};

#define FAULTS(...) ((const struct fault[]){__VA_ARGS__, {0}})

/* Forgets earlier runs. `faults` may be NULL, and must outlive the judging. */
struct subject *fake_subject(const struct fault *faults);

/* The same program in a warm runner, where it may have other faults. It forgets no runs. */
const struct subject *fake_warm_subject(const struct fault *faults);

/* What the next subject says that a run weighs. */
extern size_t fake_weight;

double fake_clock(void);

/* How many fresh runs on an input within these bounds had a time limit of at least `seconds`. */
size_t fake_runs(long low, long high, double seconds);

#endif
