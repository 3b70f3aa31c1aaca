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

/* Ends included. */
struct bounds {
    int64_t low;
    int64_t high;
};

/* Return false to stop. The specimen is valid only during the call. */
typedef bool (*specimen_visitor)(const struct specimen *specimen, void *user);

static inline int64_t lesser(int64_t left, int64_t right) {
    return left < right ? left : right;
}

static inline int64_t greater(int64_t left, int64_t right) {
    return left > right ? left : right;
}

static inline int64_t magnitude(int64_t value) {
    return value < 0 ? -value : value;
}

static inline int64_t bounds_clamp(struct bounds bounds, int64_t value) {
    return greater(bounds.low, lesser(value, bounds.high));
}

/* The characters that `value` takes in decimal, with its sign. */
int decimal_width(int64_t value);

/* The original limits of a field, given the specimen's earlier fields. */
struct bounds specimen_bounds(const struct specimen *specimen, size_t field);

/* Sets a grid's sizes, and leaves its cells as they lie in memory. */
void specimen_resize(struct specimen *specimen, int rows, int columns);

/* Whether the format insists that this cell is open. */
bool specimen_cell_is_fixed(const struct specimen *specimen, int cell);

/* Brings integers into their limits, from first to last, and opens a grid's fixed cells. */
void specimen_fit(struct specimen *specimen);

bool specimen_fields_are_valid(const struct specimen *specimen);

/* Within the original limits, and within the problem's rule for generated cases. */
bool specimen_is_valid(const struct specimen *specimen);

/* Appends the input, in the judge's exact layout. */
void specimen_print(const struct specimen *specimen, struct text *out);
size_t specimen_bytes(const struct specimen *specimen);

/* `input` must have passed problem_read_text. An integer that no limit binds is held at ±10^18. */
void specimen_parse(const struct problem *problem, const char *input, struct specimen *specimen);

/* The same from an instance that was read under the original limits. */
void specimen_of_instance(const struct problem *problem, const struct instance *instance,
                          struct specimen *specimen);

/*
 * The order in which a counterexample is "smaller": fewer bytes, then a lower sum of the fields'
 * magnitudes, then plainer cells, then whichever has the lower value first. As strcmp.
 */
int specimen_compare(const struct specimen *left, const struct specimen *right);
int specimen_compare_texts(const struct problem *problem, const struct text *left,
                           const struct text *right);

/*
 * Visits each valid specimen of at most `most_bytes` whose weight is `weight`: that is the sum of
 * the integers' magnitudes, a sequence's length or a grid's cells. False when `visit` stopped it.
 */
bool specimen_enumerate(const struct problem *problem, int64_t weight, size_t most_bytes,
                        specimen_visitor visit, void *user);

/*
 * Visits every valid specimen that is smaller, in no useful order. False when `visit` stopped it,
 * or when more than `most` specimens of as many bytes or fewer had to be looked at.
 */
bool specimen_enumerate_smaller(const struct specimen *specimen, size_t most,
                                specimen_visitor visit, void *user);

/* Visits valid, smaller specimens one step away, the boldest steps first. Some may repeat. */
void specimen_shrink(const struct specimen *specimen, specimen_visitor visit, void *user);

#endif
