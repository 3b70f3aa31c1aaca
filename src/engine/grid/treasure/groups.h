/* A k-d tree over cells, whose coordinates are their distances from the pivots. A group is split
 * only when it is asked for, by the pivots known at that time. */
#ifndef MONUN_ENGINE_GRID_TREASURE_GROUPS_H
#define MONUN_ENGINE_GRID_TREASURE_GROUPS_H

#include "engine/context.h"
#include "engine/kernel.h"

enum {
    MOST_PIVOTS = 16,
    LEAF_SIZE = 16,
    GROUP_DEPTH = 160 /* each half gets an eighth at least, and 2^32 * (7/8)^160 is below a leaf */
};

struct group {
    uint32_t begin; /* its cells are order[begin..end-1] */
    uint32_t end;
    uint32_t halves; /* the first of two groups in a row, or 0 before the split */
    uint32_t farthest[MOST_PIVOTS];
};

struct groups {
    const monun_allocator *allocator;
    unsigned pivots;
    uint32_t *distances[MOST_PIVOTS]; /* by pivot, then by cell */
    uint32_t *order;
    struct group *all; /* the first holds every cell */
    size_t count;
    size_t capacity;
};

MONUN_INLINE uint32_t group_size(const struct group *group) {
    return group->end - group->begin;
}

/* One group of the cells 0..cells-1, and no pivot. Release it even after a failure. */
monun_status monun_groups_init(struct groups *groups, const monun_allocator *allocator,
                               uint32_t cells);
void monun_groups_release(struct groups *groups);

/* Adds a list of distances for the caller to fill in and measure. */
monun_status monun_groups_add_pivot(struct groups *groups);

/* Brings every group up to date with the distances from `pivot`. O(cells). */
void monun_groups_measure(struct groups *groups, unsigned pivot);

/* Gives halves to a group that is larger than a leaf, unless it has them. May move `all`. */
monun_status monun_groups_split(struct groups *groups, uint32_t index);

#endif
