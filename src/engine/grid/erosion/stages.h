/*
 * The stages of an erosion level. One block's work is a long chain of steps that each wait for the
 * last. Taking a batch of blocks through one short stage at a time keeps the processor busy. The
 * stages sort blocks by sums: on rough ground a branch on cells would go the wrong way about every
 * other time.
 */
#ifndef MONUN_ENGINE_GRID_EROSION_STAGES_H
#define MONUN_ENGINE_GRID_EROSION_STAGES_H

#include "engine/grid/erosion/sites.h"

enum { BATCH = 256, LOOK_AHEAD = 8 };

/*
 * Seeps one step from the cheese that has just melted. That is usually all, as its holes are small.
 * True when more may follow: a new cell lies beside one that this block or a neighbour wants.
 */
KERNEL_INLINE bool seep_once(const struct search *search, size_t index, block old, block cells) {
    block room = cells | *at(search->wanted, index);
    cells = block_seep(cells, room);
    block wanted = room ^ cells;
    block beside_wanted = one_side(step_in(search, search->wanted, index, wanted));
    *at(search->now, index) = cells;
    *at(search->wanted, index) = wanted;
    return block_meets(cells ^ old, beside_wanted);
}

/*
 * Breaks the closed cells that the last level touched, for the awake list's entries from `end` down
 * to `first`. It adds to `idle` the entries that gain nothing, and gives the count of the blocks
 * that it leaves `busy`.
 */
KERNEL_INLINE size_t break_batch(const struct search *search, size_t first, size_t end,
                                 uint32_t **idle, uint32_t *busy, bool cheese) {
    const uint32_t *list = search->board->awake;
    size_t count = 0;
    while (end-- > first) {
        size_t index = list[end];
        if (end >= LOOK_AHEAD) {
            fetch_around(search, list[end - LOOK_AHEAD]);
        }
        block old = *at(search->before, index);
        block cells = after_break(search, search->before, index, cheese);
        bool gains = block_exceeds(cells, old);
        **idle = (uint32_t)end;
        *idle += !gains;
        busy[count] = (uint32_t)index;
        if (cheese) {
            count += seep_once(search, index, old, cells);
        } else {
            *at(search->now, index) = cells;
            count += gains;
        }
    }
    return count;
}

/* Lets in what seeps from the neighbours. The blocks that have gained at this level are busy. */
KERNEL_INLINE size_t admit_batch(const struct search *search, const uint32_t *first,
                                 const uint32_t *end, uint32_t *busy) {
    size_t count = 0;
    while (end > first) {
        size_t index = *--end;
        block cells = *at(search->now, index);
        cells |= one_side(step_in(search, search->now, index, cells)) & *at(search->wanted, index);
        *at(search->now, index) = cells;
        search->states[index] &= (uint8_t)~BLOCK_SEEPING;
        busy[count] = (uint32_t)index;
        count += block_exceeds(cells, *at(search->before, index));
    }
    return count;
}

/* Seeps two steps, or `to_the_end`. False when the last step finds nothing. */
KERNEL_INLINE bool seep_block(const struct search *search, size_t index, bool to_the_end) {
    block cells = *at(search->now, index);
    block room = cells | *at(search->wanted, index);
    bool moving = false;
    do {
        block last = block_seep(cells, room);
        cells = block_seep(last, room);
        moving = block_exceeds(cells, last);
    } while (to_the_end && moving);
    *at(search->now, index) = cells;
    *at(search->wanted, index) = room ^ cells;
    return moving;
}

/* Spreads the reached cells as far as they go inside each block. */
KERNEL_INLINE void fill_batch(const struct search *search, const uint32_t *blocks, size_t count) {
    uint32_t moving[BATCH];
    while (count > 1) {
        size_t kept = 0;
        for (size_t entry = 0; entry < count; entry++) {
            uint32_t index = blocks[entry];
            moving[kept] = index;
            kept += seep_block(search, index, false);
        }
        blocks = moving;
        count = kept;
    }
    if (count > 0) {
        seep_block(search, *blocks, true);
    }
}

/* Enlists the neighbours that want a cell beside what these blocks have gained. */
KERNEL_INLINE void tell_neighbours(struct search *search, const uint32_t *blocks, size_t count) {
    uint32_t told[4 * BATCH];
    uint32_t *end = told;
    const block none = {0};
    for (size_t entry = 0; entry < count; entry++) {
        size_t index = blocks[entry];
        block fresh = *at(search->now, index) ^ *at(search->before, index);
        const block *wanted = at(search->wanted, index);
        *end = (uint32_t)(index - search->below);
        end += block_meets(fresh, block_from_above(wanted - search->below * SITE_BLOCKS));
        *end = (uint32_t)(index - 1);
        end += block_meets(fresh, block_right(none, wanted[-SITE_BLOCKS]));
        *end = (uint32_t)(index + 1);
        end += block_meets(fresh, block_left(none, wanted[SITE_BLOCKS]));
        *end = (uint32_t)(index + search->below);
        end += block_meets(fresh, block_from_below(wanted + search->below * SITE_BLOCKS));
    }
    enlist(search, told, (size_t)(end - told));
}

KERNEL_INLINE void settle(struct search *search, const uint32_t *busy, size_t count) {
    fill_batch(search, busy, count);
    tell_neighbours(search, busy, count);
}

/* Opens a level, with `idle` as room for a list. False when nothing gives way. */
KERNEL_INLINE bool break_all(struct search *search, uint32_t *idle, bool cheese) {
    uint32_t *list = search->board->awake;
    size_t total = (size_t)(search->awake_end - list);
    uint32_t *idle_end = idle;
    for (size_t end = total, first = 0; end > 0; end = first) {
        first = end > BATCH ? end - BATCH : 0;
        uint32_t busy[BATCH];
        size_t count = cheese ? break_batch(search, first, end, &idle_end, busy, true)
                              : break_batch(search, first, end, &idle_end, busy, false);
        settle(search, busy, count);
    }
    bool gained = (size_t)(idle_end - idle) < total;
    /* The last entries come first, so that no other idle one is moved to fill a gap. */
    for (; idle < idle_end; idle++) {
        try_to_sleep(search, list + *idle, cheese);
    }
    return gained;
}

/* It goes backwards, to start with what is in the cache. */
KERNEL_INLINE void admit_all(struct search *search, const uint32_t *list, const uint32_t *end) {
    while (end > list) {
        const uint32_t *first = end - list > BATCH ? end - BATCH : list;
        uint32_t busy[BATCH];
        settle(search, busy, admit_batch(search, first, end, busy));
        end = first;
    }
}

#endif
