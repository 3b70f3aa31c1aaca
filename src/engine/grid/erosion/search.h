/*
 * An erosion from start to end; sites.h says what a kernel defines. A level breaks closed cells in
 * the awake blocks, then follows what seeps from block to block.
 */
#ifndef MONUN_ENGINE_GRID_EROSION_SEARCH_H
#define MONUN_ENGINE_GRID_EROSION_SEARCH_H

#include "engine/grid/erosion/rim.h"
#include "engine/grid/erosion/stages.h"

/* Cheese often stalls for a moment, and a few idle visits cost less than sleeping and waking. */
enum { LEVELS_BETWEEN_SLEEPS = 32 };

KERNEL_INLINE block cell_in_block(const struct board *board, monun_cell cell) {
    uint64_t tiles[BLOCK_TILES];
    monun_board_cell_tiles(board, cell, tiles);
    return block_from_tiles(tiles);
}

KERNEL_INLINE void start_at(struct search *search, monun_cell cell) {
    uint32_t index = (uint32_t)board_block_of(search->board, cell);
    enlist(search, &index, 1);
    *at(search->now, index) = cell_in_block(search->board, cell);
}

KERNEL_INLINE void record_level(const struct search *search, const struct erosion *erosion) {
    for (const uint32_t *entry = search->awake; entry < search->awake_end; entry++) {
        uint64_t tiles[BLOCK_TILES];
        block_to_tiles(*at(search->now, *entry) ^ *at(search->before, *entry), tiles);
        monun_board_record(search->board, erosion, *entry, tiles);
    }
}

KERNEL_INLINE bool any_has_gained(const struct search *search) {
    const uint32_t *entry = search->awake;
    while (entry < search->awake_end &&
           !block_exceeds(*at(search->now, *entry), *at(search->before, *entry))) {
        entry++;
    }
    return entry < search->awake_end;
}

KERNEL_INLINE void end_level(struct search *search, const struct erosion *erosion) {
    if (search->cheese && erosion->level % LEVELS_BETWEEN_SLEEPS == 0) {
        put_to_sleep(search);
    }
    block *spent = search->before;
    search->before = search->now;
    search->now = spent;
}

KERNEL_INLINE monun_status run(struct search *search, struct erosion *erosion) {
    const struct board *board = search->board;
    const monun_cell *goal = erosion->goal;
    size_t goal_block = goal ? board_block_of(board, *goal) : 0;
    block goal_cell = goal ? cell_in_block(board, *goal) : (block){0};
    uint64_t upper = goal && erosion->origin ? steps_between(*erosion->origin, *goal) : UINT64_MAX;
    uint32_t *seeping = board->seeping[0];
    uint32_t *spare = board->seeping[1];
    bool turned = false;
    for (size_t visits = 0; pace_add(&erosion->pace, visits, erosion->level, upper) == MONUN_OK;) {
        bool arrived = !turned && block_meets(*at(search->now, goal_block), goal_cell);
        if (search->seeping_end > seeping && !arrived) {
            uint32_t *list = seeping;
            visits = (size_t)(search->seeping_end - list);
            search->seeping_end = seeping = spare;
            spare = list;
            visit_all(search, list, list + visits, BY_SEEPING);
            continue;
        }
        if (erosion->trail || erosion->field) {
            record_level(search, erosion);
        }
        if (arrived) {
            return MONUN_OK;
        }
        if (!turned && is_time_to_turn(search, erosion->pace.done)) {
            keep_rim(search);
            start_at(search, *goal);
            turned = true;
            continue;
        }
        end_level(search, erosion);
        visits = (size_t)(search->awake_end - search->awake);
        visit_all(search, search->awake, search->awake_end, BY_BREAKING);
        if (!any_has_gained(search)) {
            return MONUN_OK;
        }
        erosion->level++;
        if (turned && has_met_rim(search)) {
            return MONUN_OK;
        }
    }
    return MONUN_CANCELLED;
}

KERNEL_INLINE monun_status search_board(struct erosion *erosion, const struct board *board) {
    block shapes[BLOCK_SHAPES];
    for (unsigned shape = 0; shape < BLOCK_SHAPES; shape++) {
        uint64_t tiles[BLOCK_TILES];
        monun_board_inside_tiles(board, erosion->grid, shape * BLOCK_SHAPE_UNIT, tiles);
        shapes[shape] = block_from_tiles(tiles);
    }
    block *sites = board->sites;
    struct search search = {.board = board,
                            .grid = erosion->grid,
                            .shapes = shapes,
                            .before = sites,
                            .wanted = sites + 1,
                            .now = sites + 2,
                            .states = board->states,
                            .below = board->below,
                            .cheese = !erosion->origin,
                            .awake = board->awake,
                            .awake_end = board->awake,
                            .seeping_end = board->seeping[0]};
    for (size_t index = 0, count = board->count; index < count; index++) {
        lay_out_block(&search, index);
    }
    if (erosion->origin) {
        start_at(&search, *erosion->origin);
    } else {
        uint32_t *border = board->seeping[1];
        enlist(&search, border, monun_board_border(board, erosion->grid, border));
    }
    return run(&search, erosion);
}

#endif
