/* A problem's named, seeded generators, and the suite that they make together. */
#ifndef MONUN_PROBLEMS_CASES_CASES_H
#define MONUN_PROBLEMS_CASES_CASES_H

#include "base/random.h"
#include "problems/cases/specimen.h"

struct case_shape {
    const char *name;
    const char *summary; /* marked with N_() */

    /*
     * Is given a blank of the chosen size: an open grid, a sorted sequence, or integers of which
     * the first is the size. Whatever it leaves outside the limits is brought back in.
     */
    void (*make)(struct specimen *specimen, struct random *random);

    unsigned count;     /* in the default suite, at sizes that the seed draws */
    unsigned largest;   /* in the default suite, at the largest size */
    struct range sizes; /* optional, and each end too: the sizes that the seed draws from */

    /* In place of `make`, for a shape that is a list: entry `index`, round and round. */
    void (*pick)(struct specimen *specimen, uint64_t index);
};

struct case_set {
    const struct case_shape *shapes; /* ended by {0}; the first is the default */
    unsigned small_count;            /* how many of the smallest inputs the default suite holds */
    int64_t usual_size;              /* most drawn sizes stay within this, where bugs are cheap */

    /* Optional: false for an input that is valid, but on which the statement is silent. */
    bool (*is_fair)(const struct specimen *specimen);
};

/* All that decides one input. */
struct case_recipe {
    const struct case_shape *shape;
    uint64_t seed;
    int64_t size; /* within case_sizes, or 0 for the seed to draw it */
};

/* The shapes that all problems have. */
extern const struct case_shape small_shape, limits_shape, known_shape;

/* The problem's own shapes, then those three; NULL past the last. */
const struct case_shape *case_shape_at(const struct problem *problem, size_t index);

/* A size is the first integer, a sequence's length or both sides of a grid. */
struct range case_sizes(const struct problem *problem);

/* Always valid, and the same on every platform. */
void case_make(const struct problem *problem, struct case_recipe recipe, struct specimen *specimen);

/* For writing generators. */

static inline int draw(struct random *random, int64_t low, int64_t high) {
    return (int)random_between(random, low, greater(low, high));
}

/* In low..high, with every number of binary digits in the distance from `low` as likely. */
int64_t draw_scaled(struct random *random, int64_t low, int64_t high);

void draw_shuffle(struct random *random, int *elements, int count);

#endif
