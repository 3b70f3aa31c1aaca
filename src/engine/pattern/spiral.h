/* Ring k of the spiral holds the 8k numbers after (2k-1)^2. They run up its right side, left along
 * the top, down the left side and right along the bottom, which ends in (2k+1)^2. */
#ifndef MONUN_ENGINE_PATTERN_SPIRAL_H
#define MONUN_ENGINE_PATTERN_SPIRAL_H

#include "engine/integer.h"
#include "engine/u128.h"

/* (2k-1)^2, which is also right for the centre as ring 0. */
static inline monun_u128 before_ring(int64_t ring) {
    uint64_t side = (uint64_t)magnitude(2 * ring - 1);
    return u128_product(side, side);
}

static inline monun_u128 spiral_number(int64_t row, int64_t column) {
    int64_t ring = (int64_t)max_u64((uint64_t)magnitude(row), (uint64_t)magnitude(column));
    int64_t along = ring - row;
    if (row == ring) {
        along = 7 * ring + column;
    } else if (column == -ring) {
        along = 5 * ring + row;
    } else if (row == -ring) {
        along = 3 * ring - column;
    }
    return u128_plus(before_ring(ring), (uint64_t)along);
}

#endif
