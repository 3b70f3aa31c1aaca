/*
 * The suspects' distances from a few swept cells, the pivots.
 *
 * A pivot p bounds the distance of u and v by d(p,u) + d(p,v), and the bound is exact when p lies
 * on a shortest walk between them. So each pair takes the best of several pivots. That is far
 * stronger than a bound for each cell: on a loop every cell has the same eccentricity, and yet two
 * opposite pivots clear all the pairs.
 */
#ifndef MONUN_ENGINE_GRID_TREASURE_PIVOTS_H
#define MONUN_ENGINE_GRID_TREASURE_PIVOTS_H

#include "engine/context.h"
#include "engine/kernel.h"

enum { MOST_PIVOTS = 16 };

struct pivots {
    const monun_allocator *allocator;
    uint32_t suspects;
    unsigned count;
    uint32_t *distances[MOST_PIVOTS]; /* by pivot, then by suspect; none is over the record */
    bool *cleared;                    /* suspects that a forgotten pivot has ruled out */
    uint64_t last_used[MOST_PIVOTS];  /* by `clock`, to choose the pivot to forget */
    uint64_t clock;
};

/* Some of the suspects, by number. */
struct group {
    uint32_t *members;
    uint32_t size;
};

/* No pivot yet. Release it even after a failure. */
monun_status monun_pivots_init(struct pivots *pivots, const monun_allocator *allocator,
                               uint32_t suspects);
void monun_pivots_release(struct pivots *pivots);

/*
 * Makes room for a pivot, and gives its number. Fill its list with each suspect's distance from it,
 * or with an upper bound on that.
 */
monun_status monun_pivots_add(struct pivots *pivots, uint32_t record, unsigned *added);

/* The best bound on the distance of two suspects, or 0 for a pair that cannot set a record. */
uint64_t monun_pivots_bound(struct pivots *pivots, uint32_t first, uint32_t second);

/* The distance to the nearest pivot. */
uint32_t monun_pivots_nearest(const struct pivots *pivots, uint32_t suspect);

/* The suspect that has the largest bound with `suspect`; `partner` unless one beats it. */
uint32_t monun_pivots_worst_partner(struct pivots *pivots, uint32_t suspect, uint32_t partner);

MONUN_INLINE void pivots_use(struct pivots *pivots, unsigned pivot) {
    pivots->last_used[pivot] = pivots->clock;
}

/* One of `count` members, which are spread evenly over the group. */
MONUN_INLINE uint32_t group_pick(struct group group, uint32_t index, uint32_t count) {
    return group.members[(2 * (uint64_t)index + 1) * group.size / (2 * (uint64_t)count)];
}

#endif
