/*
 * Finds pairs of cells that might be farther apart than the record.
 *
 * A pivot p bounds the distance of u and v by d(p,u) + d(p,v), and the bound is exact when p lies
 * on a shortest walk between them. So each pair takes the best of several pivots. That is far
 * stronger than a bound for each cell: on a loop every cell has the same eccentricity, and yet two
 * opposite pivots clear all the pairs.
 *
 * The cells sit in a k-d tree over their distances, so that whole groups are cleared at once. A
 * pair once cleared stays so, and the tree is walked only once however many pivots that takes.
 */
#ifndef MONUN_ENGINE_GRID_TREASURE_PAIRS_H
#define MONUN_ENGINE_GRID_TREASURE_PAIRS_H

#include "engine/grid/treasure/groups.h"
#include "engine/grid/treasure/record.h"

struct group_pair {
    uint32_t first;
    uint32_t second;
};

struct pairs {
    struct groups groups;
    bool *cleared;                   /* cells that are known to be no end of a new record */
    uint64_t last_used[MOST_PIVOTS]; /* by `clock`, to choose the pivot to forget */
    uint64_t clock;
    size_t depth;
    struct group_pair stack[3 * GROUP_DEPTH];
};

/* All pairs of the cells 0..count-1, for count >= 1. Release it even after a failure. */
monun_status monun_pairs_init(struct pairs *pairs, const monun_allocator *allocator,
                              uint32_t count);
void monun_pairs_release(struct pairs *pairs);

/*
 * Makes room for a pivot, and gives its slot. Fill groups.distances[slot] with each cell's distance
 * from it, or with an upper bound on that, and then commit it.
 */
monun_status monun_pairs_add_pivot(struct pairs *pairs, uint32_t record, unsigned *slot);
void monun_pairs_commit_pivot(struct pairs *pairs, unsigned slot);

/* A pair that no pivot clears. There is none when the record is safe afterwards. */
monun_status monun_pairs_find(struct pairs *pairs, struct record *record, uint32_t found[2]);

#endif
