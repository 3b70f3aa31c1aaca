/* Whole-number helpers for the engines. */
#ifndef MONUN_ENGINE_INTEGER_H
#define MONUN_ENGINE_INTEGER_H

#include "engine/bits.h"

static inline uint64_t min_u64(uint64_t left, uint64_t right) {
    return left < right ? left : right;
}

static inline uint64_t max_u64(uint64_t left, uint64_t right) {
    return left > right ? left : right;
}

static inline int64_t magnitude(int64_t value) {
    return value < 0 ? -value : value;
}

/* The nearest value in low..high. */
static inline int64_t clamp_i64(int64_t value, int64_t low, int64_t high) {
    if (value < low) {
        return low;
    }
    return value > high ? high : value;
}

/* Rounded down. Newton's method, falling from a power of two above the root. */
static inline uint64_t square_root(uint64_t value) {
    if (value == 0) {
        return 0;
    }
    uint64_t root = UINT64_C(2) << highest_bit(value) / 2;
    for (uint64_t quotient = value / root; quotient < root; quotient = value / root) {
        root = (root + quotient) / 2;
    }
    return root;
}

#endif
