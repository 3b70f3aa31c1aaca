#include "engine/pattern/spiral.h"

#include "engine/pattern/window.h"

monun_status monun_spiral_cell(int64_t row, int64_t column, monun_u128 *number) {
    if (!number) {
        return MONUN_INVALID_ARGUMENT;
    }
    if (!is_cell(row, column)) {
        return MONUN_OUT_OF_RANGE;
    }
    *number = spiral_number(row, column);
    return MONUN_OK;
}

/* The last ring that starts at or before `number`, found bit by bit. */
static int64_t ring_of(monun_u128 number) {
    int64_t ring = 0;
    for (int64_t bit = INT64_C(1) << highest_bit(MONUN_PATTERN_MAX); bit > 0; bit /= 2) {
        if (u128_less(before_ring(ring + bit), number)) {
            ring += bit;
        }
    }
    return ring;
}

monun_status monun_spiral_position(monun_u128 number, int64_t *row, int64_t *column) {
    if (!row || !column) {
        return MONUN_INVALID_ARGUMENT;
    }
    int64_t ring = ring_of(number);
    if (ring > MONUN_PATTERN_MAX || (number.high == 0 && number.low == 0)) {
        return MONUN_OUT_OF_RANGE;
    }
    /* Each coordinate crosses the ring on one side, rests on the next, and comes back. */
    int64_t along = (int64_t)(number.low - before_ring(ring).low);
    *row = clamp_i64(along <= 4 * ring ? ring - along : along - 5 * ring, -ring, ring);
    *column = clamp_i64(along <= 6 * ring ? 3 * ring - along : along - 7 * ring, -ring, ring);
    return MONUN_OK;
}

/* No row or column has a peak inside it, so the largest number is at a corner. */
monun_status monun_spiral_largest(monun_window window, monun_u128 *number) {
    monun_status status = number ? check_window(window) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    monun_u128 largest = {0};
    for (unsigned corner = 0; corner < 4; corner++) {
        monun_u128 candidate = spiral_number(corner / 2 ? window.bottom : window.top,
                                             corner % 2 ? window.right : window.left);
        largest = u128_less(largest, candidate) ? candidate : largest;
    }
    *number = largest;
    return MONUN_OK;
}
