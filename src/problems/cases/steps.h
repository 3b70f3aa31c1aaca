/* What the shrink steps of the three input shapes share. */
#ifndef MONUN_PROBLEMS_CASES_STEPS_H
#define MONUN_PROBLEMS_CASES_STEPS_H

#include "problems/cases/specimen.h"

struct steps {
    const struct specimen *from;
    struct specimen candidate; /* a copy of `from`, for the next step to change */
    specimen_visitor visit;
    void *user;
    bool going;
};

/* Fits the candidate to the limits, hands it on if it is valid and smaller, and resets it. */
void steps_offer(struct steps *steps);

/* Block sizes that fall by halves to 1, and then 0. */
static inline int steps_halve(int size) {
    return size > 1 ? (size + 1) / 2 : 0;
}

void steps_for_grid(struct steps *steps);

#endif
