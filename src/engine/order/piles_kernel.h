/* The loop of monun_piles_deal. Each kernel compiles it around its own comparison. */
#ifndef MONUN_ENGINE_ORDER_PILES_KERNEL_H
#define MONUN_ENGINE_ORDER_PILES_KERNEL_H

#include <string.h>

#include "engine/integer.h"
#include "engine/order/piles.h"
#include "engine/prefetch.h"

enum { WINDOW = 8, BATCH = 32, VALUES_PER_CACHE_LINE = 16 };

/* The pile for `value`, given that it is not left of `pile`. */
size_t monun_piles_search(const uint32_t *tops, size_t prepared, size_t pile, uint32_t value);

void monun_piles_deal_avx2(const struct piles *piles, struct hand hand);

/* How many of WINDOW tops are below a value. */
typedef unsigned (*count_below_fn)(const uint32_t *tops, uint32_t value);

/* Each result is the value's pile or one left of it. No branch depends on it. */
MONUN_INLINE void search_batch(const struct piles *piles, const uint32_t *values, size_t count,
                               uint32_t *pile_of, count_below_fn count_below) {
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        uint32_t hint = piles->hints[values[i] >> piles->bucket_shift];
        pile_of[i] = hint + count_below(piles->tops + hint, values[i]);
    }
}

/* The window may have been too short, or an earlier value of the batch may have taken the pile.
 * Going on from the neighbour's pile keeps a rising run from searching for each value. */
MONUN_INLINE size_t search_on(const struct piles *piles, const uint32_t *values, size_t i,
                              const uint32_t *pile_of, count_below_fn count_below) {
    size_t pile = pile_of[i];
    if (i > 0 && values[i - 1] < values[i]) {
        pile = (size_t)max_u64(pile, pile_of[i - 1]);
    }
    unsigned below = count_below(piles->tops + pile, values[i]);
    return below < WINDOW ? pile + below
                          : monun_piles_search(piles->tops, piles->prepared, pile, values[i]);
}

MONUN_INLINE void place_batch(const struct piles *piles, const uint32_t *values, size_t count,
                              uint32_t *pile_of, count_below_fn count_below) {
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        uint32_t value = values[i];
        size_t pile = pile_of[i];
        if (piles->tops[pile] < value) {
            pile = search_on(piles, values, i, pile_of, count_below);
            pile_of[i] = (uint32_t)pile;
        }
        piles->tops[pile] = value;
        piles->hints[(size_t)(value >> piles->bucket_shift) + 1] = (uint32_t)pile + 1;
    }
}

/* With no stores between them, the searches of a batch never wait for each other. */
MONUN_INLINE void deal_batch(const struct piles *piles, struct hand hand, size_t first,
                             size_t count, count_below_fn count_below) {
    uint32_t found[BATCH];
    for (size_t i = 0; i < count; i += VALUES_PER_CACHE_LINE) {
        prefetch(hand.upcoming + first + i);
    }
    search_batch(piles, hand.values + first, count, found, count_below);
    place_batch(piles, hand.values + first, count, found, count_below);
    if (hand.pile_of) {
        memcpy(hand.pile_of + first, found, count * sizeof *found);
    }
}

MONUN_INLINE void deal(struct piles piles, struct hand hand, count_below_fn count_below) {
    size_t done = 0;
    for (; done + BATCH <= hand.count; done += BATCH) {
        deal_batch(&piles, hand, done, BATCH, count_below);
    }
    for (; done < hand.count; done++) {
        deal_batch(&piles, hand, done, 1, count_below);
    }
}

#endif
