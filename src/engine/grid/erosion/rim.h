/*
 * Two searches that meet halfway cover less ground than one. When only the count of walls is asked
 * for, the search stops halfway, keeps its rim, which is the walls that would break next, and
 * starts afresh from the goal. Every walk crosses the rim, so the answer is the sum of the two
 * levels when the second search first breaks one of those walls.
 */
#ifndef MONUN_ENGINE_GRID_EROSION_RIM_H
#define MONUN_ENGINE_GRID_EROSION_RIM_H

#include "engine/grid/erosion/sites.h"

/*
 * At the end of a level. A search that has cost little goes on, since the goal may lie in a room as
 * large as the grid. A rim that does not fit may do so later.
 */
KERNEL_INLINE bool is_time_to_turn(const struct search *search, uint64_t visits) {
    const struct board *board = search->board;
    return board->rim_room > 0 && visits >= board->count &&
           search->states[board->halfway] & BLOCK_AWAKE &&
           (size_t)(search->awake_end - search->awake) <= board->rim_room;
}

/* Keeps the rim, and forgets all that was reached. */
KERNEL_INLINE void keep_rim(struct search *search) {
    const struct board *board = search->board;
    block *rim = board->rim;
    for (uint32_t slot = 0; search->awake + slot < search->awake_end; slot++) {
        uint32_t index = search->awake[slot];
        rim[slot] = after_break(search, search->now, index, false) ^ *at(search->now, index);
        board->rim_slots[index] = slot;
        search->states[index] |= BLOCK_ON_RIM;
    }
    search->awake_end = search->awake;
    for (size_t index = 0, count = board->count; index < count; index++) {
        if (search->states[index] & BLOCK_AWAKE) {
            search->states[index] &= (uint8_t)~BLOCK_AWAKE;
            lay_out_block(search, index);
        }
    }
}

KERNEL_INLINE bool has_met_rim(const struct search *search) {
    const block *rim = search->board->rim;
    for (const uint32_t *entry = search->awake; entry < search->awake_end; entry++) {
        if (search->states[*entry] & BLOCK_ON_RIM &&
            block_meets(*at(search->now, *entry), rim[search->board->rim_slots[*entry]])) {
            return true;
        }
    }
    return false;
}

#endif
