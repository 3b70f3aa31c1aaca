/* Permutations of many kinds, and slow ways to find their longest rising subsequence. */
#ifndef MONUN_TESTS_ORDER_LINES_H
#define MONUN_TESTS_ORDER_LINES_H

#include <stddef.h>

#include "base/random.h"

enum line_kind {
    LINE_SHUFFLED,
    LINE_SORTED,
    LINE_FEW_SWAPS,
    LINE_LOCAL_SWAPS,
    LINE_SHUFFLED_RUNS,
    LINE_RIFFLED,
    LINE_SORTED_THEN_SHUFFLED,
    LINE_KINDS
};

/* A permutation of 1..count. The caller frees it. */
uint32_t *make_line(struct random *random, enum line_kind kind, bool reversed, size_t count);

/* From the definition when `count` is small, and by the textbook search when it is large. */
size_t naive_longest_rising(const uint64_t *values, size_t count);

#endif
