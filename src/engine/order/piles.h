/*
 * Patience sorting for values in 1..count, with the tops of the piles in a rising array. Each value
 * replaces the first top that is not below it.
 *
 * Tops only ever fall, so the pile that a value would go to only ever moves right. The values are
 * cut into buckets, and each bucket keeps a hint: a pile that none of its values can be left of.
 * One vector comparison from there mostly replaces the whole binary search.
 */
#ifndef MONUN_ENGINE_ORDER_PILES_H
#define MONUN_ENGINE_ORDER_PILES_H

#include <monun/core.h>

struct piles {
    uint32_t *tops; /* followed by enough empty piles, which are above every value */
    size_t length;
    size_t prepared; /* entries of `tops` that hold a top or an empty pile */
    uint32_t *hints;
    uint32_t largest;
    unsigned bucket_shift;
    monun_kernel kernel;
};

/* For values up to `largest`, and at most `most_piles` piles. Destroy it even after a failure. */
monun_status monun_piles_create(const monun_context *context, size_t largest, size_t most_piles,
                                struct piles *piles);
void monun_piles_destroy(const monun_context *context, struct piles *piles);

struct hand {
    const uint32_t *values;
    size_t count;
    uint64_t *seen;    /* gets each value's bit, whose cache miss hides behind the search */
    uint32_t *pile_of; /* optional: where each value went */
};

/* There must be room for `hand.count` more piles. False at a value outside 1..largest. */
bool monun_piles_deal(struct piles *piles, struct hand hand);

#endif
