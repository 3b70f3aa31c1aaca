/*
 * The stages of an erosion level, compiled once into each kernel. A kernel first defines:
 *
 *   block                      its type, with the operators & | ^ ~
 *   BLOCK_ROWS, BLOCK_COLUMNS  its size in cells
 *   KERNEL_INLINE              the head of a function in its instruction set
 *   block_any(cells)           whether there is a cell
 *   block_down(cells, above)   the cells one step down, with those that enter from the block above;
 *                              block_up, block_right and block_left likewise
 *   block_seep(cells, room)    `cells`, which lie in `room`, and at least their neighbours there
 *   block_from_tiles(tiles)    from tiles in reading order; block_to_tiles is the way back
 *
 * One block's work is a long chain of steps that each wait for the last. Taking many blocks through
 * one short stage at a time keeps the processor busy. The stages sort blocks by masks and sums: on
 * rough ground a branch on cells would go the wrong way about every other time.
 */
#ifndef MONUN_ENGINE_GRID_EROSION_STAGES_H
#define MONUN_ENGINE_GRID_EROSION_STAGES_H

#include "engine/grid/erosion/board.h"

enum { BATCH = 64, LOOK_AHEAD = 16 };

enum { ABOVE_AWAKE = 1, LEFT_AWAKE = 2, RIGHT_AWAKE = 4, BELOW_AWAKE = 8, AWAKE_SETS = 16 };

struct shapes {
    block inside[BLOCK_CUTS];         /* the cells that the grid's edge leaves a block */
    block beside_sleeper[AWAKE_SETS]; /* the edges that face a neighbour that is not awake */
};

/*
 * A block that gains a cell is awake at the next level, so one that sleeps is the same in `before`
 * and `now`. This all stays in registers, as long as only inlined functions get its address.
 */
struct search {
    const struct shapes *shapes;
    block *open;   /* open, and not reached yet */
    block *before; /* reached by the end of the last level */
    block *now;
    uint8_t *states;
    size_t below;
    uint32_t *awake_end;
    uint32_t *seeping_end;
};

struct sides {
    block down;
    block up;
    block right;
    block left;
};

/* Where `own` and its neighbours in `plane` land in block `index`, after a step each way. */
KERNEL_INLINE struct sides step_in(const struct search *search, const block *plane, size_t index,
                                   block own) {
    return (struct sides){.down = block_down(own, plane[index - search->below]),
                          .up = block_up(own, plane[index + search->below]),
                          .right = block_right(own, plane[index - 1]),
                          .left = block_left(own, plane[index + 1])};
}

KERNEL_INLINE block one_side(struct sides from) {
    return from.down | from.up | from.right | from.left;
}

KERNEL_INLINE block two_sides(struct sides from) {
    return (from.up & from.down) | (from.left & from.right) |
           ((from.up | from.down) & (from.left | from.right));
}

/* A long frontier outgrows the cache, but the list says well ahead what will be read. */
KERNEL_INLINE void fetch_early(const struct search *search, size_t index) {
#if defined(__GNUC__)
    __builtin_prefetch(&search->before[index - search->below]);
    __builtin_prefetch(&search->before[index - 1]);
    __builtin_prefetch(&search->before[index]);
    __builtin_prefetch(&search->before[index + 1]);
    __builtin_prefetch(&search->before[index + search->below]);
    __builtin_prefetch(&search->now[index]);
#else
    (void)search;
    (void)index;
#endif
}

/* A full block keeps its flag, so that nothing wakes it. */
KERNEL_INLINE void put_to_sleep(const struct search *search, const uint32_t *list,
                                const uint32_t *end) {
    for (; list < end; list++) {
        unsigned sleeps = block_any(~search->now[*list]);
        search->states[*list] = (uint8_t)(search->states[*list] - sleeps * BLOCK_AWAKE);
    }
}

/*
 * Breaks the closed cells that the last level touched. The blocks that gain stay on the list, whose
 * new end this gives. The others go to sleep, by way of the seeping list, which is empty now.
 */
KERNEL_INLINE uint32_t *break_all(const struct search *search, uint32_t *list, bool cheese) {
    uint32_t *kept = list;
    uint32_t *idle = search->seeping_end;
    for (; list < search->awake_end; list++) {
        size_t index = *list;
        if (search->awake_end - list > LOOK_AHEAD) {
            fetch_early(search, list[LOOK_AHEAD]);
        }
        block old = search->before[index];
        struct sides from = step_in(search, search->before, index, old);
        block walls =
            one_side(from) & search->shapes->inside[search->states[index] / BLOCK_CUT_UNIT];
        block cells = old | (cheese ? two_sides(from) : walls);
        size_t gains = block_any(cells ^ old);
        search->now[index] = cells;
        *kept = *idle = (uint32_t)index;
        kept += gains;
        idle += 1 - gains;
    }
    put_to_sleep(search, search->seeping_end, idle);
    return kept;
}

/* Lets in what seeps from the neighbours. Again the blocks that gain stay on the list. */
KERNEL_INLINE uint32_t *admit_all(const struct search *search, uint32_t *list) {
    uint32_t *kept = list;
    for (; list < search->seeping_end; list++) {
        size_t index = *list;
        block old = search->now[index];
        block fresh = one_side(step_in(search, search->now, index, old)) & search->open[index];
        search->now[index] = old | fresh;
        search->states[index] &= (uint8_t)~BLOCK_SEEPING;
        *kept = (uint32_t)index;
        kept += block_any(fresh);
    }
    return kept;
}

/* False when the second step finds nothing. */
KERNEL_INLINE bool seep_twice(block *cells, block room) {
    block last = block_seep(*cells, room);
    *cells = block_seep(last, room);
    return block_any(*cells ^ last);
}

KERNEL_INLINE uint64_t seep_block(const struct search *search, size_t index) {
    block *cells = &search->now[index];
    return seep_twice(cells, *cells | search->open[index]);
}

/* Spreads the reached cells as far as they go inside each block. `moving` has a bit for each. */
KERNEL_INLINE void fill_batch(const struct search *search, const uint32_t *batch, size_t count) {
    uint64_t moving = 0;
    while (count-- > 0) {
        moving = 2 * moving + seep_block(search, batch[count]);
    }
    while (moving & (moving - 1)) {
        uint64_t still_moving = 0;
        for (; moving; moving &= moving - 1) {
            unsigned entry = lowest_bit(moving);
            still_moving |= seep_block(search, batch[entry]) << entry;
        }
        moving = still_moving;
    }
    if (moving) {
        size_t index = batch[lowest_bit(moving)];
        block cells = search->now[index];
        block room = cells | search->open[index];
        while (seep_twice(&cells, room)) {
        }
        search->now[index] = cells;
    }
}

KERNEL_INLINE size_t is_awake(const struct search *search, size_t index) {
    return search->states[index] & BLOCK_AWAKE;
}

/* Whether a block's new cells lie beside an open cell of a neighbour, or beside one that sleeps. */
KERNEL_INLINE bool has_news(const struct search *search, size_t index) {
    size_t awake = is_awake(search, index - search->below) * ABOVE_AWAKE +
                   is_awake(search, index - 1) * LEFT_AWAKE +
                   is_awake(search, index + 1) * RIGHT_AWAKE +
                   is_awake(search, index + search->below) * BELOW_AWAKE;
    block doors = one_side(step_in(search, search->open, index, (block){0}));
    block fresh = search->now[index] ^ search->before[index];
    return block_any(fresh & (doors | search->shapes->beside_sleeper[awake]));
}

KERNEL_INLINE void enlist(struct search *search, size_t index, bool wake, bool seep) {
    unsigned state = search->states[index];
    unsigned wanted = (unsigned)wake * BLOCK_AWAKE + (unsigned)seep * BLOCK_SEEPING;
    size_t joined = wanted & ~state;
    search->states[index] = (uint8_t)(state | wanted);
    *search->awake_end = (uint32_t)index;
    search->awake_end += joined & BLOCK_AWAKE;
    *search->seeping_end = (uint32_t)index;
    search->seeping_end += joined / BLOCK_SEEPING;
}

KERNEL_INLINE void touch(struct search *search, size_t index, block cells) {
    block touched = cells & ~search->now[index];
    enlist(search, index, block_any(touched), block_any(touched & search->open[index]));
}

KERNEL_INLINE void tell_neighbours(struct search *search, size_t index) {
    block fresh = search->now[index] ^ search->before[index];
    block none = {0};
    touch(search, index - search->below, block_up(none, fresh));
    touch(search, index - 1, block_left(none, fresh));
    touch(search, index + 1, block_right(none, fresh));
    touch(search, index + search->below, block_down(none, fresh));
}

/* Follows up on blocks that have gained. It goes backwards, to start with what is in the cache. */
KERNEL_INLINE void settle_all(struct search *search, const uint32_t *list, const uint32_t *end) {
    while (end > list) {
        size_t count = end - list > BATCH ? BATCH : (size_t)(end - list);
        const uint32_t *batch = end - count;
        fill_batch(search, batch, count);
        uint64_t news = 0;
        while (end > batch) {
            size_t index = *--end;
            news = 2 * news + has_news(search, index);
            search->open[index] &= ~search->now[index];
        }
        for (; news; news &= news - 1) {
            tell_neighbours(search, batch[lowest_bit(news)]);
        }
    }
}

#endif
