/* The loop of monun_piles_deal. Each kernel compiles it around its own comparison. */
#ifndef MONUN_ENGINE_ORDER_PILES_KERNEL_H
#define MONUN_ENGINE_ORDER_PILES_KERNEL_H

#include <string.h>

#include "engine/integer.h"
#include "engine/order/piles.h"
#include "engine/prefetch.h"

enum { WINDOW = 8, BATCH = 32, PREFETCHED = 4 * BATCH };

/* The pile for `value`, given that it is not left of `pile`. */
size_t monun_piles_search(const uint32_t *tops, size_t prepared, size_t pile, uint32_t value);

bool monun_piles_deal_avx2(const struct piles *piles, struct hand hand);

/* How many of WINDOW tops are below a value. */
typedef unsigned (*count_below_fn)(const uint32_t *tops, uint32_t value);

MONUN_INLINE bool all_in_range(struct hand batch, uint32_t largest) {
    uint32_t outside = 0;
    for (size_t i = 0; i < batch.count; i++) {
        outside |= batch.values[i] - 1 >= largest;
    }
    return !outside;
}

/* Each result is the value's pile or one left of it. No branch depends on it. */
MONUN_INLINE void search_batch(const struct piles *piles, struct hand batch,
                               count_below_fn count_below) {
#pragma GCC unroll 8
    for (size_t i = 0; i < batch.count; i++) {
        size_t hint = piles->hints[batch.values[i] >> piles->bucket_shift];
        prefetch(batch.seen + batch.values[i] / 64);
        batch.pile_of[i] = (uint32_t)hint + count_below(piles->tops + hint, batch.values[i]);
    }
}

/* The window may have been too short, or an earlier value of the batch may have taken the pile.
 * Going on from the neighbour's pile keeps a rising run from searching for each value. */
MONUN_INLINE size_t search_on(const struct piles *piles, struct hand batch, size_t i,
                              count_below_fn count_below) {
    uint32_t value = batch.values[i];
    size_t pile = batch.pile_of[i];
    if (i > 0 && batch.values[i - 1] < value) {
        pile = (size_t)max_u64(pile, batch.pile_of[i - 1]);
    }
    unsigned below = count_below(piles->tops + pile, value);
    return below < WINDOW ? pile + below
                          : monun_piles_search(piles->tops, piles->prepared, pile, value);
}

MONUN_INLINE void place_batch(const struct piles *piles, struct hand batch,
                              count_below_fn count_below) {
#pragma GCC unroll 8
    for (size_t i = 0; i < batch.count; i++) {
        uint32_t value = batch.values[i];
        size_t pile = batch.pile_of[i];
        if (SELDOM(piles->tops[pile] < value)) {
            pile = search_on(piles, batch, i, count_below);
            batch.pile_of[i] = (uint32_t)pile;
        }
        piles->tops[pile] = value;
        piles->hints[(size_t)(value >> piles->bucket_shift) + 1] = (uint32_t)pile + 1;
        batch.seen[value / 64] |= UINT64_C(1) << value % 64;
    }
}

/* With no store to the piles between them, the searches of a batch never wait for each other. */
MONUN_INLINE bool deal_batch(const struct piles *piles, struct hand hand, size_t first,
                             size_t count, count_below_fn count_below) {
    uint32_t found[BATCH];
    struct hand batch = {hand.values + first, count, hand.seen, found};
    if (!all_in_range(batch, piles->largest)) {
        return false;
    }
    search_batch(piles, batch, count_below);
    place_batch(piles, batch, count_below);
    if (hand.pile_of) {
        memcpy(hand.pile_of + first, found, count * sizeof *found);
    }
    return true;
}

MONUN_INLINE bool deal(struct piles piles, struct hand hand, count_below_fn count_below) {
    bool in_range = true;
    size_t done = 0;
    for (; in_range && done + BATCH <= hand.count; done += BATCH) {
        if (done + PREFETCHED + BATCH <= hand.count) {
            prefetch(hand.values + done + PREFETCHED);
            prefetch(hand.values + done + PREFETCHED + BATCH / 2);
        }
        in_range = deal_batch(&piles, hand, done, BATCH, count_below);
    }
    for (; in_range && done < hand.count; done++) {
        in_range = deal_batch(&piles, hand, done, 1, count_below);
    }
    return in_range;
}

#endif
