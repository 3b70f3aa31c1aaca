/*
 * Patience sorting for any 64-bit values: tops[p] is the least value that ends a rising subsequence
 * of length p + 1. Each value replaces the first top that is not below it.
 */
#ifndef MONUN_ENGINE_ORDER_RISING_H
#define MONUN_ENGINE_ORDER_RISING_H

#include <monun/core.h>

struct patience {
    const monun_context *context;
    const uint64_t *values;
    size_t count;
    uint64_t sign_flip; /* makes signed values compare as unsigned ones */
    size_t *pile_of;    /* optional: where each value went */
    monun_progress furthest;

    size_t dealt;
    uint64_t *tops;
    size_t capacity;
    size_t length;
};

/* Says that `dealt` values made `length` piles, unless an earlier report had got further. */
monun_status monun_patience_report(struct patience *game, size_t dealt, size_t length);

/*
 * Tries to deal all the remaining values on the last piles alone, which suits nearly sorted ones.
 * It then sets `dealt` and `length`, though not the tops. Otherwise it leaves the game as it was,
 * and gives the value that it could not get past in `stuck_at`.
 */
monun_status monun_patience_skim(struct patience *game, size_t *stuck_at);

#endif
