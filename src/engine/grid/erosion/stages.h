/*
 * The stages of an erosion level. One block's work is a long chain of steps that each wait for the
 * last. Taking a batch of blocks through one short stage at a time keeps the processor busy. The
 * stages sort blocks by sums: on rough ground a branch on cells would go the wrong way about every
 * other time.
 */
#ifndef MONUN_ENGINE_GRID_EROSION_STAGES_H
#define MONUN_ENGINE_GRID_EROSION_STAGES_H

#include "engine/grid/erosion/sites.h"

enum { BATCH = 256 };

/* What a block had reached, and what it has once the closed cells that were touched give way. */
struct breach {
    size_t index;
    block old;
    block cells;
};

KERNEL_INLINE struct breach break_entry(const struct search *search, const uint32_t *entry,
                                        bool cheese) {
    fetch_around(search, entry[-LOOK_AHEAD]);
    return (struct breach){*entry, *at(search->before, *entry),
                           after_break(search, search->before, *entry, cheese)};
}

/*
 * Breaks the walls that the last level touched, for a part of the awake list. Lists the blocks that
 * gain, and gives their count. The others are full, and the list's last entries replace them.
 */
KERNEL_INLINE size_t break_batch(struct search *search, uint32_t *first, uint32_t *end,
                                 uint32_t *busy) {
    size_t count = 0;
    for (const uint32_t *entry = end; entry > first;) {
        struct breach breach = break_entry(search, --entry, false);
        *at(search->now, breach.index) = breach.cells;
        busy[count] = (uint32_t)breach.index;
        count += block_exceeds(breach.cells, breach.old);
    }
    for (size_t kept = 0; kept < count; kept++) {
        first[kept] = busy[kept];
    }
    while (end > first + count) {
        *--end = *--search->awake_end;
    }
    return count;
}

/* True when more may follow: a new cell lies beside one that this block or a neighbour wants. */
KERNEL_INLINE bool seep_once(const struct search *search, struct breach breach) {
    block *wanted = at(search->wanted, breach.index);
    block room = breach.cells | *wanted;
    block cells = block_seep(breach.cells, room);
    struct sides from = step_in(search, search->wanted, breach.index, room ^ cells);
    /* Inside the block, a seep leaves nothing on the right. */
    from.left = block_left((block){0}, wanted[SITE_BLOCKS]);
    *at(search->now, breach.index) = cells;
    *wanted = room ^ cells;
    return block_meets(cells ^ breach.old, one_side(from));
}

/* A block with nothing left to melt gives its place to the list's last entry. */
KERNEL_INLINE struct breach melt_entry(struct search *search, uint32_t *entry) {
    struct breach breach = break_entry(search, entry, true);
    if (SELDOM(!block_exceeds(~(block){0}, breach.old))) {
        *entry = *--search->awake_end;
    }
    return breach;
}

/*
 * As break_batch, for cheese. It opens few cells a level, so one seep is usually all, and only the
 * other blocks are listed. Each block melts while the last one seeps.
 */
KERNEL_INLINE size_t melt_batch(struct search *search, const uint32_t *first, uint32_t *end,
                                uint32_t *busy) {
    size_t count = 0;
    struct breach last = melt_entry(search, --end);
    while (end > first) {
        struct breach next = melt_entry(search, --end);
        busy[count] = (uint32_t)last.index;
        count += seep_once(search, last);
        last = next;
    }
    busy[count] = (uint32_t)last.index;
    return count + seep_once(search, last);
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

/* A block while it seeps. */
struct pool {
    block cells;
    block room;
};

KERNEL_INLINE struct pool load_pool(const struct search *search, size_t index) {
    block cells = *at(search->now, index);
    return (struct pool){cells, cells | *at(search->wanted, index)};
}

/* False when the step finds nothing. */
KERNEL_INLINE bool seep(struct pool *pool) {
    block last = pool->cells;
    pool->cells = block_seep(last, pool->room);
    return block_exceeds(pool->cells, last);
}

KERNEL_INLINE void store_pool(const struct search *search, size_t index, struct pool pool) {
    *at(search->now, index) = pool.cells;
    *at(search->wanted, index) = pool.room ^ pool.cells;
}

/*
 * Seeps two steps in each block, lists those that are still `moving`, and gives their count. They
 * go in pairs, and an odd one with block 0, which lies outside the grid and never moves.
 */
KERNEL_INLINE size_t seep_batch(const struct search *search, const uint32_t *blocks, size_t count,
                                uint32_t *moving) {
    size_t kept = 0;
    for (size_t entry = 0; entry < count; entry += 2) {
        const uint32_t pair[] = {blocks[entry], entry + 1 < count ? blocks[entry + 1] : 0};
        struct pool first = load_pool(search, pair[0]);
        struct pool second = load_pool(search, pair[1]);
        seep(&first);
        seep(&second);
        moving[kept] = pair[0];
        kept += seep(&first);
        moving[kept] = pair[1];
        kept += seep(&second);
        store_pool(search, pair[0], first);
        store_pool(search, pair[1], second);
    }
    return kept;
}

/* Spreads the reached cells as far as they go inside each block. */
KERNEL_INLINE void fill_batch(const struct search *search, const uint32_t *blocks, size_t count) {
    uint32_t moving[BATCH];
    for (; count > 1; blocks = moving) {
        count = seep_batch(search, blocks, count, moving);
    }
    if (count > 0) {
        struct pool pool = load_pool(search, *blocks);
        do {
            seep(&pool);
        } while (seep(&pool));
        store_pool(search, *blocks, pool);
    }
}

/* Enlists the neighbours that want a cell beside what these blocks have gained. */
KERNEL_INLINE void tell_neighbours(struct search *search, const uint32_t *blocks, size_t count) {
    uint32_t told[EDGES * BATCH];
    uint32_t *end = told;
    const block none = {0};
    for (size_t entry = 0; entry < count; entry++) {
        size_t index = blocks[entry];
        block fresh = *at(search->now, index) ^ *at(search->before, index);
        const block *wanted = at(search->wanted, index);
        block ends = block_from_above(wanted - search->below * SITE_BLOCKS) |
                     block_from_below(wanted + search->below * SITE_BLOCKS);
        block flanks =
            block_right(none, wanted[-SITE_BLOCKS]) | block_left(none, wanted[SITE_BLOCKS]);
        unsigned edges = block_edges(fresh & ends, fresh & flanks);
        uint32_t beyond[EDGES];
        for (size_t edge = 0; edge < EDGES; edge++) {
            beyond[edge] = (uint32_t)index + search->board->hops[edges][edge];
        }
        memcpy(end, beyond, sizeof beyond);
        end += search->board->hop_counts[edges];
    }
    enlist(search, told, (size_t)(end - told));
}

enum gain { BY_BREAKING, BY_SEEPING };

/* It goes backwards, to start with what is in the cache. */
KERNEL_INLINE void visit_all(struct search *search, uint32_t *list, uint32_t *end, enum gain gain) {
    while (end > list) {
        uint32_t *first = end - list > BATCH ? end - BATCH : list;
        uint32_t busy[BATCH];
        size_t count = gain == BY_SEEPING ? admit_batch(search, first, end, busy)
                       : search->cheese   ? melt_batch(search, first, end, busy)
                                          : break_batch(search, first, end, busy);
        fill_batch(search, busy, count);
        tell_neighbours(search, busy, count);
        end = first;
    }
}

#endif
