/* The loop of monun_piles_deal. Each kernel compiles it around its own comparison. */
#ifndef MONUN_ENGINE_ORDER_PILES_KERNEL_H
#define MONUN_ENGINE_ORDER_PILES_KERNEL_H

#include "engine/integer.h"
#include "engine/order/piles.h"

enum { WINDOW = 16, BATCH = 32 };

/* The pile for `value`, given that it is not left of `pile`. */
size_t monun_piles_search(const uint32_t *tops, size_t prepared, size_t pile, uint32_t value);

void monun_piles_deal_avx2(const struct piles *piles, const uint32_t *values, size_t count,
                           uint32_t *pile_of);
void monun_piles_deal_avx512(const struct piles *piles, const uint32_t *values, size_t count,
                             uint32_t *pile_of);

/* How many of WINDOW tops are below a value. */
typedef unsigned (*count_below_fn)(const uint32_t *tops, uint32_t value);

MONUN_INLINE void search_batch(const struct piles *piles, const uint32_t *values, size_t count,
                               uint32_t *pile_of, count_below_fn count_below) {
    for (size_t i = 0; i < count; i++) {
        uint32_t hint = piles->hints[values[i] >> piles->bucket_shift];
        unsigned below = count_below(piles->tops + hint, values[i]);
        pile_of[i] = below < WINDOW ? hint + below
                                    : (uint32_t)monun_piles_search(piles->tops, piles->prepared,
                                                                   hint, values[i]);
    }
}

/* An earlier value of the batch may have taken the pile that the search found. Going on from the
 * neighbour's pile then keeps a rising run from scanning the whole batch for each value. */
MONUN_INLINE void place_batch(const struct piles *piles, const uint32_t *values, size_t count,
                              uint32_t *pile_of) {
    for (size_t i = 0; i < count; i++) {
        uint32_t value = values[i];
        uint32_t pile = pile_of[i];
        if (piles->tops[pile] < value) {
            pile = values[i - 1] < value ? (uint32_t)max_u64(pile, pile_of[i - 1]) : pile;
            while (piles->tops[pile] < value) {
                pile++;
            }
            pile_of[i] = pile;
        }
        piles->tops[pile] = value;
        piles->hints[(value >> piles->bucket_shift) + 1] = pile + 1;
    }
}

/* With no stores between them, the searches of a batch never wait for each other. */
MONUN_INLINE void deal(struct piles piles, const uint32_t *values, size_t count, uint32_t *pile_of,
                       count_below_fn count_below) {
    uint32_t scratch[BATCH];
    for (size_t done = 0; done < count; done += BATCH) {
        size_t size = (size_t)min_u64(count - done, BATCH);
        uint32_t *found = pile_of ? pile_of + done : scratch;
        search_batch(&piles, values + done, size, found, count_below);
        place_batch(&piles, values + done, size, found);
    }
}

#endif
