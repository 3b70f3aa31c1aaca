/* Lists of inputs, from the smallest up and without repeats. */
#ifndef MONUN_PROBLEMS_CASES_SUITE_H
#define MONUN_PROBLEMS_CASES_SUITE_H

#include "judge/task.h"
#include "problems/cases/cases.h"

struct suite_case {
    struct text input; /* first, so that a document leads back to its case */
    const struct problem *problem;
    struct case_recipe recipe;
};

/* Start it as {0}, and free it after a failure too. */
struct suite {
    struct suite_case *cases;
    size_t count;
    size_t capacity;
    bool out_of_memory;
};

/* The cases of `monun judge`, which has seed 1. Another seed gives other random cases. */
bool suite_generate(const struct problem *problem, enum effort effort, uint64_t seed,
                    struct suite *suite, struct failure *failure);

/* "SHAPE-SEED", and "-sizeN" when the recipe gives one: all that `monun gen` needs. */
void suite_case_name(const struct suite_case *entry, struct text *name);

void suite_free(struct suite *suite);

#endif
