/* Seeded random numbers (SplitMix64) that are the same on every platform. C leaves the order of
 * arguments and operands open, so draw at most once in an expression. */
#ifndef MONUN_BASE_RANDOM_H
#define MONUN_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* Any state is a good seed. */
struct random {
    uint64_t state;
};

uint64_t random_next(struct random *random);

/* Uniform in 0..bound-1, for bound >= 1. */
uint64_t random_below(struct random *random, uint64_t bound);

/* Uniform in low..high, ends included. */
int64_t random_between(struct random *random, int64_t low, int64_t high);

bool random_chance(struct random *random, unsigned percent);

#endif
