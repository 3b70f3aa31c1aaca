/* An input within the original limits, as plain values that are easy to make, change and copy. */
#ifndef MONUN_PROBLEMS_CASES_SPECIMEN_H
#define MONUN_PROBLEMS_CASES_SPECIMEN_H

#include "problems/problem.h"

/* Room, not limits: a test checks that every problem's largest input fits. */
enum { SPECIMEN_MOST_ELEMENTS = 256, SPECIMEN_MOST_CELLS = 10240 };

struct specimen {
    const struct problem *problem;
    int64_t values[FORMAT_MOST_FIELDS]; /* the format's fields, in its order */

    /* SHAPE_SEQUENCE: values[0] elements */
    int sequence[SPECIMEN_MOST_ELEMENTS];

    /* SHAPE_GRID: an enum cell_role for each cell, row by row. specimen_resize sets the sizes. */
    int rows;
    int columns;
    uint8_t cells[SPECIMEN_MOST_CELLS];
};

static inline int64_t lesser(int64_t left, int64_t right) {
    return left < right ? left : right;
}

static inline int64_t greater(int64_t left, int64_t right) {
    return left > right ? left : right;
}

/* The characters that `value` takes in decimal, with its sign. */
int decimal_width(int64_t value);

/* The original limits of a field, given the specimen's earlier fields. */
struct range specimen_range(const struct specimen *specimen, size_t field);

static inline int64_t specimen_most(const struct specimen *specimen, size_t field) {
    return (int64_t)specimen_range(specimen, field).high;
}

/* Sets a grid's sizes, and leaves its cells as they lie in memory. */
void specimen_resize(struct specimen *specimen, int rows, int columns);

/* Whether the format insists that this cell is open. */
bool specimen_cell_is_fixed(const struct specimen *specimen, int cell);

/* Brings integers into their limits, from first to last, and opens a grid's fixed cells. */
void specimen_fit(struct specimen *specimen);

/* Whether it has the start and the goal that it needs, and keeps the rule for generated cases. */
bool specimen_is_whole(const struct specimen *specimen);

/* Appends the input, in the judge's exact layout. */
void specimen_print(const struct specimen *specimen, struct text *out);

/* `input` must have passed problem_read_text. An integer that no limit binds is held at ±10^18. */
void specimen_parse(const struct problem *problem, const char *input, struct specimen *specimen);

/* The same from an instance that was read under the original limits. */
void specimen_of_instance(const struct problem *problem, const struct instance *instance,
                          struct specimen *specimen);

#endif
