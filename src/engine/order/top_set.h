/*
 * Patience sorting for values in 1..count, with the tops of the piles as a set of bits. This suits
 * a line with very many piles, such as a nearly sorted one: the top that a value replaces is
 * mostly in the same word, and a pile costs one bit.
 */
#ifndef MONUN_ENGINE_ORDER_TOP_SET_H
#define MONUN_ENGINE_ORDER_TOP_SET_H

#include <monun/core.h>

enum { TOP_SET_LEVELS = 5 }; /* 64^5 is more than MONUN_LINEUP_MAX */

struct top_set {
    /* Level 0 has a bit for each value, and each other level a bit for each non-zero word below. */
    uint64_t *levels[TOP_SET_LEVELS];
    uint32_t highest;
    size_t length;
};

/* An empty set for values up to `largest`. */
monun_status monun_top_set_create(const monun_context *context, size_t largest,
                                  struct top_set *set);
void monun_top_set_destroy(const monun_context *context, struct top_set *set);

/* The values differ from each other and from all that were dealt before. */
void monun_top_set_deal(struct top_set *set, const uint32_t *values, size_t count);

#endif
