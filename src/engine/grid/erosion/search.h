/*
 * An erosion from start to end, compiled once into each kernel; stages.h says what a kernel
 * defines. A level breaks closed cells in the awake blocks, then follows what seeps from block to
 * block.
 */
#ifndef MONUN_ENGINE_GRID_EROSION_SEARCH_H
#define MONUN_ENGINE_GRID_EROSION_SEARCH_H

#include "engine/grid/erosion/stages.h"

enum {
    TILES_ACROSS = BLOCK_COLUMNS / TILE_SIDE,
    BLOCK_TILES = BLOCK_ROWS / TILE_SIDE * TILES_ACROSS
};

KERNEL_INLINE block full_unless(unsigned empty) {
    block none = {0};
    return empty ? none : ~none;
}

KERNEL_INLINE void draw_shapes(struct shapes *shapes, const struct board *board,
                               const monun_grid *grid) {
    for (unsigned cut = 0; cut < BLOCK_CUTS; cut++) {
        uint64_t tiles[BLOCK_TILES];
        monun_board_inside_tiles(board, grid, cut * BLOCK_CUT_UNIT, tiles);
        shapes->inside[cut] = block_from_tiles(tiles);
    }
    block none = {0};
    for (unsigned awake = 0; awake < AWAKE_SETS; awake++) {
        shapes->beside_sleeper[awake] = block_down(none, full_unless(awake & ABOVE_AWAKE)) |
                                        block_right(none, full_unless(awake & LEFT_AWAKE)) |
                                        block_left(none, full_unless(awake & RIGHT_AWAKE)) |
                                        block_up(none, full_unless(awake & BELOW_AWAKE));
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

/* Fills the planes. For cheese all that lies outside has been reached, and the border is listed. */
KERNEL_INLINE void lay_out(struct search *search, const struct board *board, const monun_grid *grid,
                           bool cheese) {
    for (size_t index = 0; index < board->count; index++) {
        unsigned state = search->states[index];
        block inside =
            full_unless(state & BLOCK_LISTED) & search->shapes->inside[state / BLOCK_CUT_UNIT];
        search->now[index] = search->before[index] = full_unless(!cheese) & ~inside;
        search->open[index] = (block){0};
    }
    for (uint32_t row = 0; row < grid->rows; row += BLOCK_ROWS) {
        size_t index = board_block_of(board, (monun_cell){row, 0});
        bool outer_band = row == 0 || row + BLOCK_ROWS >= grid->rows;
        for (uint32_t column = 0; column < grid->columns; column += BLOCK_COLUMNS, index++) {
            search->open[index] = open_cells(grid, row, column);
            if (cheese && (outer_band || column == 0 || column + BLOCK_COLUMNS >= grid->columns)) {
                enlist(search, index, true, true);
            }
        }
    }
}

KERNEL_INLINE void record_level(const struct search *search, const struct board *board,
                                const struct erosion *erosion) {
    for (const uint32_t *entry = board->awake; entry < search->awake_end; entry++) {
        uint64_t tiles[BLOCK_TILES];
        block_to_tiles(search->now[*entry] ^ search->before[*entry], tiles);
        monun_board_record(board, erosion, *entry, tiles);
    }
}

/* Opens the next level. The blocks that gain in it are then the awake ones. */
KERNEL_INLINE void next_level(struct search *search, const struct board *board, bool cheese) {
    block *spent = search->before;
    search->before = search->now;
    search->now = spent;
    search->awake_end =
        cheese ? break_all(search, board->awake, true) : break_all(search, board->awake, false);
}

KERNEL_INLINE monun_status run(struct search *search, const struct board *board,
                               struct erosion *erosion) {
    const monun_cell *goal = erosion->goal;
    size_t goal_block = goal ? board_block_of(board, *goal) : 0;
    block goal_cell = goal ? cell_in_block(board, *goal) : (block){0};
    uint64_t upper = goal && erosion->origin ? steps_between(*erosion->origin, *goal) : UINT64_MAX;
    uint32_t *seeping = board->seeping[0];
    uint32_t *gained = board->awake;
    uint32_t *gained_end = erosion->origin ? search->awake_end : gained;
    for (;;) {
        settle_all(search, gained, gained_end);
        size_t visits = (size_t)(gained_end - gained);
        if (pace_add(&erosion->pace, visits, erosion->level, upper) != MONUN_OK) {
            return MONUN_CANCELLED;
        }
        bool arrived = block_any(search->now[goal_block] & goal_cell);
        if (search->seeping_end > seeping && !arrived) {
            gained = seeping;
            gained_end = admit_all(search, seeping);
            search->seeping_end = seeping = board->seeping[seeping == board->seeping[0]];
            continue;
        }
        if (erosion->trail || erosion->field) {
            record_level(search, board, erosion);
        }
        if (arrived) {
            return MONUN_OK;
        }
        next_level(search, board, !erosion->origin);
        gained = board->awake;
        gained_end = search->awake_end;
        if (gained_end == gained) {
            return MONUN_OK;
        }
        erosion->level++;
    }
}

KERNEL_INLINE monun_status search_board(struct erosion *erosion, const struct board *board) {
    struct shapes shapes;
    draw_shapes(&shapes, board, erosion->grid);
    struct search search = {.shapes = &shapes,
                            .open = board->open,
                            .before = board->reached[0],
                            .now = board->reached[1],
                            .states = board->states,
                            .below = board->below,
                            .awake_end = board->awake,
                            .seeping_end = board->seeping[0]};
    lay_out(&search, board, erosion->grid, !erosion->origin);
    if (erosion->origin) {
        size_t index = board_block_of(board, *erosion->origin);
        search.now[index] = cell_in_block(board, *erosion->origin);
        enlist(&search, index, true, false);
    }
    return run(&search, board, erosion);
}

#endif
