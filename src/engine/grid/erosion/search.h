/*
 * The erosion loop, compiled once into each kernel. A kernel first defines:
 *
 *   block                     its type, with the operators & | ^ ~
 *   BLOCK_ROWS, BLOCK_COLUMNS its size in cells
 *   KERNEL_TARGET             the attribute for its instruction set
 *   block_any(cells)          whether there is a cell
 *   block_down(cells, above)  the cells one step down, with those that enter from the block above;
 *                             block_up, block_right and block_left likewise
 *   block_seep(cells, room)   `cells`, which lie in `room`, and at least their neighbours there
 *   block_from_tiles(tiles)   from tiles in reading order; block_to_tiles(cells, tiles) is the way
 *                             back
 *
 * A level first visits the awake blocks, which read the last level's plane and write this one's.
 * Then it follows what seeps from block to block. A block that gains a cell is awake at the next
 * level, so a block that sleeps is the same in both planes.
 */
#ifndef MONUN_ENGINE_GRID_EROSION_SEARCH_H
#define MONUN_ENGINE_GRID_EROSION_SEARCH_H

#include "engine/grid/erosion/board.h"

#define KERNEL_INLINE MONUN_INLINE KERNEL_TARGET

enum {
    BATCH = 64,
    TILES_ACROSS = BLOCK_COLUMNS / TILE_SIDE,
    BLOCK_TILES = sizeof(block) / sizeof(uint64_t)
};

/* It stays in registers, as long as no function that is not inlined gets its address. */
struct search {
    const block *inside; /* for each way that the grid's edge can cut a block */
    const block *edges;  /* for each set of sides */
    block *open;
    block *before;
    block *now;
    uint8_t *states;
    size_t below;
    uint32_t *awake_end;
    uint32_t *seeping_end;
};

struct sides {
    block down, up, right, left;
};

/* Where the cells of a block and its neighbours in `plane` land in it, after a step each way. */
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

/* Breaks the closed cells that the last level touched. Keeps the blocks that gain, in place. */
KERNEL_INLINE uint32_t *break_all(const struct search *search, uint32_t *list, bool cheese) {
    uint32_t *kept = list;
    for (; list < search->awake_end; list++) {
        size_t index = *list;
        unsigned state = search->states[index];
        block old = search->before[index];
        struct sides from = step_in(search, search->before, index, old);
        block walls = one_side(from) & search->inside[state / BLOCK_CUT_UNIT];
        block cells = old | (cheese ? two_sides(from) : walls);
        bool gains = block_any(cells ^ old);
        search->now[index] = cells;
        search->states[index] = (uint8_t)(state - (!gains & block_any(~old)));
        *kept = (uint32_t)index;
        kept += gains;
    }
    return kept;
}

/* Lets in what seeps from the neighbours. Keeps the blocks that gain, in place. */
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

/* Two steps through the open cells of a block. False when there is no more to go. */
KERNEL_INLINE bool seep_twice(block *cells, block room) {
    block last = block_seep(*cells, room);
    *cells = block_seep(last, room);
    return block_any(*cells ^ last);
}

/* `moving` has a bit for each block of `batch` to fill. */
KERNEL_INLINE void fill_batch(const struct search *search, const uint32_t *batch, uint64_t moving) {
    while (moving & (moving - 1)) {
        uint64_t still_moving = 0;
        for (; moving; moving &= moving - 1) {
            unsigned entry = lowest_bit(moving);
            block *cells = &search->now[batch[entry]];
            still_moving |= (uint64_t)seep_twice(cells, *cells | search->open[batch[entry]])
                            << entry;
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

/* Whether a block's new cells lie beside an open cell of a neighbour, or beside one that sleeps. */
KERNEL_INLINE bool has_news(const struct search *search, size_t index) {
    const uint8_t *state = search->states + index;
    size_t awake = (*(state - search->below) & BLOCK_AWAKE) + (state[-1] & BLOCK_AWAKE) * 2U +
                   (state[1] & BLOCK_AWAKE) * 4U + (state[search->below] & BLOCK_AWAKE) * 8U;
    block doors = one_side(step_in(search, search->open, index, (block){0}));
    block cells = search->now[index];
    search->open[index] &= ~cells;
    return block_any((cells ^ search->before[index]) & (doors | search->edges[awake]));
}

/* Without a branch: on rough ground it would go the wrong way about every other time. */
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

/*
 * One block's work is a long chain of steps that each wait for the last. Taking a batch of blocks
 * through one stage at a time keeps the processor busy.
 */
KERNEL_INLINE void settle_all(struct search *search, const uint32_t *list, const uint32_t *end) {
    while (end > list) {
        size_t count = end - list > BATCH ? BATCH : (size_t)(end - list);
        end -= count;
        fill_batch(search, end, UINT64_MAX >> (BATCH - count));
        uint64_t news = 0;
        for (size_t entry = count; entry-- > 0;) {
            news = news * 2 + has_news(search, end[entry]);
        }
        for (; news; news &= news - 1) {
            tell_neighbours(search, end[lowest_bit(news)]);
        }
    }
}

KERNEL_INLINE block cell_in_block(const struct board *board, monun_cell cell) {
    uint64_t tiles[BLOCK_TILES];
    monun_board_cell_tiles(board, cell, tiles);
    return block_from_tiles(tiles);
}

KERNEL_INLINE block open_cells(const monun_grid *grid, uint32_t row, uint32_t column) {
    uint64_t tiles[BLOCK_TILES];
    for (uint32_t tile = 0; tile < BLOCK_TILES; tile++) {
        monun_cell corner = {row + tile / TILES_ACROSS * TILE_SIDE,
                             column + tile % TILES_ACROSS * TILE_SIDE};
        tiles[tile] = grid_contains(grid, corner) ? grid->tiles[grid_tile_of(grid, corner)] : 0;
    }
    return block_from_tiles(tiles);
}

/* Fills the planes, and lists the blocks where the search begins. */
KERNEL_INLINE void begin(struct search *search, const struct erosion *erosion,
                         const struct board *board) {
    const monun_grid *grid = erosion->grid;
    const monun_cell *origin = erosion->origin;
    block none = {0};
    block outside = origin ? none : ~none;
    for (size_t index = 0; index < board->count; index++) {
        unsigned state = search->states[index];
        block inside = state & BLOCK_LISTED ? none : search->inside[state / BLOCK_CUT_UNIT];
        search->now[index] = search->before[index] = outside & ~inside;
        search->open[index] = none;
    }
    for (uint32_t row = 0; row < grid->rows; row += BLOCK_ROWS) {
        size_t index = board_block_of(board, (monun_cell){row, 0});
        for (uint32_t column = 0; column < grid->columns; column += BLOCK_COLUMNS, index++) {
            search->open[index] = open_cells(grid, row, column);
            if (!origin && (row == 0 || row + BLOCK_ROWS >= grid->rows || column == 0 ||
                            column + BLOCK_COLUMNS >= grid->columns)) {
                enlist(search, index, true, true);
            }
        }
    }
    if (origin) {
        size_t index = board_block_of(board, *origin);
        search->now[index] = cell_in_block(board, *origin);
        enlist(search, index, true, false);
        settle_all(search, search->awake_end - 1, search->awake_end);
    }
}

KERNEL_INLINE void record_level(const struct search *search, const struct erosion *erosion,
                                const struct board *board) {
    for (const uint32_t *entry = board->lists[0]; entry < search->awake_end; entry++) {
        uint64_t tiles[BLOCK_TILES];
        block_to_tiles(search->now[*entry] ^ search->before[*entry], tiles);
        monun_board_record(board, erosion, *entry, tiles, erosion->level);
    }
}

KERNEL_INLINE monun_status search_board(struct erosion *erosion, const struct board *board) {
    block inside[BLOCK_CUTS];
    for (unsigned cut = 0; cut < BLOCK_CUTS; cut++) {
        uint64_t tiles[BLOCK_TILES];
        monun_board_inside_tiles(board, erosion->grid, cut * BLOCK_CUT_UNIT, tiles);
        inside[cut] = block_from_tiles(tiles);
    }
    block edges[16];
    block none = {0};
    for (unsigned awake = 0; awake < 16; awake++) {
        edges[awake] = block_down(none, awake & 1 ? none : ~none) |
                       block_right(none, awake & 2 ? none : ~none) |
                       block_left(none, awake & 4 ? none : ~none) |
                       block_up(none, awake & 8 ? none : ~none);
    }
    uint32_t *awake = board->lists[0];
    uint32_t *seeping = board->lists[1];
    uint32_t *spare = board->lists[2];
    struct search search = {.inside = inside,
                            .edges = edges,
                            .open = board->open,
                            .before = board->reached[0],
                            .now = board->reached[1],
                            .states = board->states,
                            .below = board->below,
                            .awake_end = awake,
                            .seeping_end = seeping};
    const monun_cell *goal = erosion->goal;
    size_t goal_block = goal ? board_block_of(board, *goal) : 0;
    block goal_cell = goal ? cell_in_block(board, *goal) : (block){0};
    uint64_t upper = goal ? steps_between(*erosion->origin, *goal) : UINT64_MAX;
    monun_status status = MONUN_OK;
    begin(&search, erosion, board);
    while (status == MONUN_OK) {
        bool arrived = block_any(search.now[goal_block] & goal_cell);
        uint32_t *list = seeping;
        uint32_t *end;
        if (search.seeping_end > seeping && !arrived) {
            end = admit_all(&search, seeping);
            search.seeping_end = seeping = spare;
            spare = list;
        } else {
            if (erosion->trail || erosion->field) {
                record_level(&search, erosion, board);
            }
            block *spent = search.before;
            search.before = search.now;
            search.now = spent;
            list = awake;
            end = arrived           ? list
                  : erosion->origin ? break_all(&search, list, false)
                                    : break_all(&search, list, true);
            if (end == list) {
                break;
            }
            search.awake_end = end;
            erosion->level++;
        }
        settle_all(&search, list, end);
        status = pace_add(&erosion->pace, (size_t)(end - list), erosion->level, upper);
    }
    return status;
}

#endif
