/* What is known about the answer so far. */
#ifndef MONUN_ENGINE_GRID_TREASURE_RECORD_H
#define MONUN_ENGINE_GRID_TREASURE_RECORD_H

#include "engine/grid/grid.h"
#include "engine/grid/pace.h"
#include "engine/integer.h"

struct record {
    uint32_t distance; /* between `ends`: the largest found */
    monun_cell ends[2];
    uint64_t island_bound; /* no two cells of the island in hand are farther apart */
    uint64_t others_bound; /* the same for the islands still to come */
    struct pace pace;
};

MONUN_INLINE void record_pair(struct record *record, uint32_t distance, monun_cell from,
                              monun_cell to) {
    if (distance > record->distance) {
        record->distance = distance;
        record->ends[0] = from;
        record->ends[1] = to;
    }
}

MONUN_INLINE void record_island_bound(struct record *record, uint64_t bound) {
    record->island_bound = min_u64(record->island_bound, bound);
}

MONUN_INLINE bool record_is_safe(const struct record *record) {
    return record->island_bound <= record->distance;
}

/* Counts work in tiles visited, and reports the bounds when that is due. */
MONUN_INLINE monun_status record_work(struct record *record, size_t tiles) {
    uint64_t upper = max_u64(record->island_bound, record->others_bound);
    return pace_add(&record->pace, tiles, record->distance, max_u64(upper, record->distance));
}

#endif
