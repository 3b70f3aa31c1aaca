/* What is measured: inputs, what each is compared with, and the ratio to reach. */
#ifndef MONUN_BENCH_WORKLOAD_H
#define MONUN_BENCH_WORKLOAD_H

#include <monun/core.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "shapes.h"

enum order { SHUFFLED, SORTED, REVERSED, NEARLY_SORTED, RISING_RUNS, REPEATING };

/* The input is the first that is set of `path`, `text`, `shape` and `children`, or else empty. */
struct workload {
    const char *name; /* starts with the name of the problem or call, and a hyphen */
    const char *title;
    double target;
    const char *answer; /* for an input that no rival can solve in time, when it is known */
    const char *source; /* a file of programs/, for a workload that judges it */
    const char *path;
    const char *text;
    draw_shape *shape;
    uint32_t rows;
    uint32_t columns;
    uint32_t amount; /* the shape's own parameter */
    bool far_water;  /* flood: the water starts at the top right, the den is at the bottom left */
    uint32_t children;
    enum order order;
};

enum rival {
    /* The target is a speed-up: at least so many times faster than */
    RIVAL_BASELINE,
    RIVAL_NETWORKIT, /* the time that the peer reports for its algorithm */
    RIVAL_LEMON,
    RIVAL_CALL,     /* the section's rival call */
    RIVAL_BARE_RUN, /* these four judge a `source` */
    RIVAL_COLD,
    RIVAL_PLAIN_BUILD,
    RIVAL_ONE_BY_ONE,

    RIVAL_NONE, /* The target is a time: at most so many seconds */

    /* The target is a cost: at most so many times */
    RIVAL_TENTH,      /* the time and memory for a tenth of the input */
    RIVAL_OPEN,       /* the time for an open map of the same size */
    RIVAL_AVX2,       /* the AVX2 kernel's time */
    RIVAL_SMALL_CALL, /* the section's rival call */
    RIVAL_EMPTY,      /* an empty program */
    RIVAL_SPAWN       /* a bare spawn of the program, for each case of the judge */
};

/* A file of programs/ that times a library call, and the arguments that choose each side. */
struct calls {
    const char *program;
    const char *own;
    const char *rival;
};

struct section {
    const char *heading;
    const char *rival_label;
    const struct workload *workloads; /* ends at a NULL name; optional */
    enum rival rival;
    monun_kernel kernel; /* to force on `monun solve` */
    struct calls calls;  /* in place of `monun solve` */
    const char *maps;    /* adds the maps in MAPS, with this before their names and a target of 1 */
    double mean_target;  /* for the geometric mean, or 0 */
    size_t rival_runs;   /* at least; a slow rival otherwise runs once */
    bool charted;
    bool listed; /* row by row in the manual, which sums up the others */
};

/* Ends at a NULL heading. */
extern const struct section sections[];

enum { PROBLEM_NAME_SIZE = 16 };

void workload_problem(const struct workload *workload, char problem[PROBLEM_NAME_SIZE]);
bool workload_is(const struct workload *workload, const char *problem);

/* The same kind of input, with a tenth of the cells or children. */
struct workload workload_tenth(const struct workload *workload);

/* The same size of map, with every cell open. */
struct workload workload_open(const struct workload *workload);

/* In the judge's format, and the same on every run. Not for a workload with a `path`. */
void workload_write(const struct workload *workload, FILE *file);

#endif
