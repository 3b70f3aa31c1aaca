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

enum { TILES_ACROSS = BLOCK_COLUMNS / TILE_SIDE, BLOCK_TILES = sizeof(block) / sizeof(uint64_t) };

/* What it takes for a closed cell to give way. */
enum rule { RULE_HOLDS, RULE_ONE_SIDE, RULE_TWO_SIDES };

/* It stays in registers, as long as no function that is not inlined gets its address. */
struct search {
    struct erosion *erosion;
    const struct board *board;
    const block *inside; /* for each way that the grid's edge can cut a block */
    const block *open;
    block *before;
    block *now;
    uint8_t *states;
    size_t below;
    uint32_t *awake_end;
    uint32_t *seeping_end;
    uint32_t level;
    bool recording;
};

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

KERNEL_INLINE void touch(struct search *search, const block *reached, size_t index, block cells) {
    block touched = cells & ~reached[index];
    enlist(search, index, block_any(touched), block_any(touched & search->open[index]));
}

/* Lets `cells` seep through their block, stores them, and tells the neighbours what is new. */
KERNEL_INLINE void settle(struct search *search, const block *reached, size_t index, block cells) {
    block room = cells | search->open[index];
    block last;
    cells = block_seep(cells, room);
    do {
        last = block_seep(cells, room);
        cells = block_seep(last, room);
    } while (block_any(cells ^ last));

    block fresh = cells ^ reached[index];
    block none = {0};
    search->now[index] = cells;
    unsigned state = search->states[index];
    unsigned wanted = block_any(fresh);
    search->states[index] = (uint8_t)(state | wanted);
    *search->awake_end = (uint32_t)index;
    search->awake_end += wanted & ~state;
    touch(search, reached, index - search->below, block_up(none, fresh));
    touch(search, reached, index - 1, block_left(none, fresh));
    touch(search, reached, index + 1, block_right(none, fresh));
    touch(search, reached, index + search->below, block_down(none, fresh));
    if (search->recording) {
        uint64_t tiles[BLOCK_TILES];
        block_to_tiles(fresh, tiles);
        monun_board_record(search->board, search->erosion, index, tiles, search->level);
    }
}

KERNEL_INLINE void visit(struct search *search, const block *reached, size_t index,
                         enum rule rule) {
    block cells = reached[index];
    block down = block_down(cells, reached[index - search->below]);
    block up = block_up(cells, reached[index + search->below]);
    block right = block_right(cells, reached[index - 1]);
    block left = block_left(cells, reached[index + 1]);
    if (rule == RULE_TWO_SIDES) {
        cells |= (up & down) | (left & right) | ((up | down) & (left | right));
    } else if (rule == RULE_ONE_SIDE) {
        cells |= (up | down | left | right) & search->inside[search->states[index] / BLOCK_CUT_UNIT];
    } else {
        cells |= (up | down | left | right) & search->open[index];
    }
    settle(search, reached, index, cells);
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
KERNEL_INLINE void begin(struct search *search) {
    const struct board *board = search->board;
    const monun_grid *grid = search->erosion->grid;
    const monun_cell *origin = search->erosion->origin;
    block *open = board->open;
    block none = {0};
    block outside = origin ? none : ~none;
    for (size_t index = 0; index < board->count; index++) {
        unsigned state = search->states[index];
        block inside = state & BLOCK_LISTED ? none : search->inside[state / BLOCK_CUT_UNIT];
        search->now[index] = search->before[index] = outside & ~inside;
        open[index] = none;
    }
    for (uint32_t row = 0; row < grid->rows; row += BLOCK_ROWS) {
        size_t index = board_block_of(board, (monun_cell){row, 0});
        for (uint32_t column = 0; column < grid->columns; column += BLOCK_COLUMNS, index++) {
            open[index] = open_cells(grid, row, column);
            if (!origin && (row == 0 || row + BLOCK_ROWS >= grid->rows || column == 0 ||
                            column + BLOCK_COLUMNS >= grid->columns)) {
                enlist(search, index, true, true);
            }
        }
    }
    if (origin) {
        settle(search, search->now, board_block_of(board, *origin), cell_in_block(board, *origin));
    }
}

KERNEL_INLINE void break_through(struct search *search, const uint32_t *list, const uint32_t *end) {
    block *spent = search->before;
    search->before = search->now;
    search->now = spent;
    search->level++;
    for (const uint32_t *entry = list; entry < end; entry++) {
        search->states[*entry] &= (uint8_t)~BLOCK_AWAKE;
    }
    if (search->erosion->origin) {
        for (const uint32_t *entry = list; entry < end; entry++) {
            visit(search, search->before, *entry, RULE_ONE_SIDE);
        }
    } else {
        for (const uint32_t *entry = list; entry < end; entry++) {
            visit(search, search->before, *entry, RULE_TWO_SIDES);
        }
    }
}

KERNEL_INLINE void seep_through(struct search *search, const uint32_t *list, const uint32_t *end) {
    for (const uint32_t *entry = list; entry < end; entry++) {
        search->states[*entry] &= (uint8_t)~BLOCK_SEEPING;
        visit(search, search->now, *entry, RULE_HOLDS);
    }
}

KERNEL_INLINE monun_status search_board(struct erosion *erosion, const struct board *board) {
    block inside[BLOCK_CUTS];
    for (unsigned cut = 0; cut < BLOCK_CUTS; cut++) {
        uint64_t tiles[BLOCK_TILES];
        monun_board_inside_tiles(board, erosion->grid, cut * BLOCK_CUT_UNIT, tiles);
        inside[cut] = block_from_tiles(tiles);
    }
    uint32_t *awake = board->lists[0];
    uint32_t *seeping = board->lists[1];
    uint32_t *spare = board->lists[2];
    struct search search = {.erosion = erosion,
                            .board = board,
                            .inside = inside,
                            .open = board->open,
                            .before = board->reached[0],
                            .now = board->reached[1],
                            .states = board->states,
                            .below = board->below,
                            .awake_end = awake,
                            .seeping_end = seeping,
                            .recording = erosion->trail || erosion->field};
    const monun_cell *goal = erosion->goal;
    size_t goal_block = goal ? board_block_of(board, *goal) : 0;
    block goal_cell = goal ? cell_in_block(board, *goal) : (block){0};
    uint64_t upper = goal ? steps_between(*erosion->origin, *goal) : UINT64_MAX;
    monun_status status = MONUN_OK;
    begin(&search);
    while (status == MONUN_OK && search.awake_end > awake &&
           !block_any(search.now[goal_block] & goal_cell)) {
        uint32_t *list = search.seeping_end > seeping ? seeping : awake;
        uint32_t *end = list == seeping ? search.seeping_end : search.awake_end;
        uint32_t lower = search.level;
        if (list == seeping) {
            search.seeping_end = seeping = spare;
            seep_through(&search, list, end);
        } else {
            search.awake_end = awake = spare;
            break_through(&search, list, end);
        }
        spare = list;
        status = pace_add(&erosion->pace, (size_t)(end - list), lower, upper);
    }
    /* When it runs dry, the last level has found nothing. */
    erosion->level = search.level - (search.awake_end == awake);
    return status;
}

#endif
