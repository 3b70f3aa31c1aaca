/*
 * What an erosion keeps for each block, and how blocks wake and sleep. This and the headers that
 * use it are compiled once into each kernel. A kernel first defines:
 *
 *   block                        its type, with the operators & | ^ ~
 *   BLOCK_ROWS, BLOCK_COLUMNS    its size in cells
 *   KERNEL_INLINE                the head of a function in its instruction set
 *   block_meets(a, b)            whether they share a cell
 *   block_exceeds(more, fewer)   whether `more`, which has all of `fewer`, has another cell
 *   block_right(cells, left)     the cells one step right, with those that enter from the block on
 *                                the left; block_left likewise
 *   block_up_and_down(cells, above, below, moved)
 *                                the same up and down, into moved[0] and moved[1]. Each row has its
 *                                two results in the order that suits the register
 *   block_from_above(above)      only the cells that enter from there; block_from_below likewise
 *   block_edges(ends, flanks)    the set of edges on which they have a cell. `ends` lie in the top
 *                                and bottom rows, and `flanks` in the left and right columns
 *   block_seep(cells, room)      `cells`, which lie in `room`, and at least their neighbours there,
 *                                with no room left on the right of any
 *   block_from_tiles(tiles)      from tiles in reading order; block_to_tiles is the way back
 */
#ifndef MONUN_ENGINE_GRID_EROSION_SITES_H
#define MONUN_ENGINE_GRID_EROSION_SITES_H

#include <string.h>

#include "engine/grid/erosion/board.h"
#include "engine/prefetch.h"

enum {
    TILES_ACROSS = BLOCK_COLUMNS / TILE_SIDE,
    TILES_DOWN = BLOCK_ROWS / TILE_SIDE,
    BLOCK_TILES = TILES_ACROSS * TILES_DOWN
};

/*
 * A block that sleeps is the same in `before` and `now`. `wanted` has the cells about which it must
 * be told when a neighbour touches them: while it is awake the open ones that are not reached, and
 * while it sleeps all that are not.
 *
 * This all stays in registers, as long as only inlined functions get its address.
 */
struct search {
    const struct board *board;
    const monun_grid *grid;
    const block *shapes; /* the cells that the grid's edge leaves a block, by its state */
    block *before;       /* reached by the end of the last level */
    block *now;
    block *wanted;
    uint8_t *states;
    size_t below;
    bool cheese;
    uint32_t *awake;
    uint32_t *awake_end;
    uint32_t *seeping_end;
};

/* The three planes are interleaved. */
KERNEL_INLINE block *at(block *plane, size_t index) {
    return plane + index * SITE_BLOCKS;
}

KERNEL_INLINE block inside(const struct search *search, size_t index) {
    return search->shapes[search->states[index] / BLOCK_SHAPE_UNIT];
}

/* The block sleeps. For cheese, all that lies outside has been reached. */
KERNEL_INLINE void lay_out_block(const struct search *search, size_t index) {
    const block none = {0};
    block cells = inside(search, index);
    *at(search->now, index) = *at(search->before, index) = search->cheese ? ~cells : none;
    *at(search->wanted, index) = cells;
}

struct sides {
    block one_way;
    block other_way;
    block right;
    block left;
};

/* Where `own` and its neighbours in `plane` land in block `index`, after a step each way. */
KERNEL_INLINE struct sides step_in(const struct search *search, block *plane, size_t index,
                                   block own) {
    const block *site = at(plane, index);
    block moved[2];
    block_up_and_down(own, site - search->below * SITE_BLOCKS, site + search->below * SITE_BLOCKS,
                      moved);
    return (struct sides){.one_way = moved[0],
                          .other_way = moved[1],
                          .right = block_right(own, site[-SITE_BLOCKS]),
                          .left = block_left(own, site[SITE_BLOCKS])};
}

KERNEL_INLINE block one_side(struct sides from) {
    return (from.one_way | from.other_way) | (from.right | from.left);
}

KERNEL_INLINE block two_sides(struct sides from) {
    return (from.one_way & from.other_way) | (from.left & from.right) |
           ((from.one_way | from.other_way) & (from.left | from.right));
}

/* A block's cells in `plane`, with the closed ones that give way next. */
KERNEL_INLINE block after_break(const struct search *search, block *plane, size_t index,
                                bool cheese) {
    block old = *at(plane, index);
    struct sides from = step_in(search, plane, index, old);
    if (cheese) {
        return old | two_sides(from);
    }
    return old | (one_side(from) & inside(search, index));
}

KERNEL_INLINE void fetch_around(const struct search *search, size_t index) {
    const block *site = at(search->before, index);
    prefetch(site - search->below * SITE_BLOCKS);
    prefetch(site - SITE_BLOCKS);
    prefetch(site);
    prefetch(site + SITE_BLOCKS);
    prefetch(site + search->below * SITE_BLOCKS);
}

/* Away from the grid's edge, it also asks for the tiles of the blocks above and below. */
KERNEL_INLINE block open_cells(const monun_grid *grid, monun_cell corner) {
    uint64_t tiles[BLOCK_TILES];
    if (corner.row > 0 && corner.row + 2 * BLOCK_ROWS <= grid->rows &&
        corner.column + BLOCK_COLUMNS <= grid->columns) {
        const uint64_t *band = grid->tiles + grid_tile_of(grid, corner);
        size_t to_next_block = (size_t)TILES_DOWN * grid->stride;
        for (size_t down = 0; down < TILES_DOWN; down++, band += grid->stride) {
            memcpy(tiles + down * TILES_ACROSS, band, TILES_ACROSS * sizeof *tiles);
            prefetch(band - to_next_block);
            prefetch(band + to_next_block);
        }
        return block_from_tiles(tiles);
    }
    for (uint32_t tile = 0; tile < BLOCK_TILES; tile++) {
        monun_cell cell = {corner.row + tile / TILES_ACROSS * TILE_SIDE,
                           corner.column + tile % TILES_ACROSS * TILE_SIDE};
        tiles[tile] = grid_contains(grid, cell) ? grid->tiles[grid_tile_of(grid, cell)] : 0;
    }
    return block_from_tiles(tiles);
}

/* Puts blocks on both lists, unless they are there, and wakes those that sleep. */
KERNEL_INLINE void enlist(struct search *search, const uint32_t *blocks, size_t count) {
    const uint32_t *woken = search->awake_end;
    for (size_t entry = 0; entry < count; entry++) {
        uint32_t index = blocks[entry];
        unsigned state = search->states[index];
        search->states[index] = (uint8_t)(state | BLOCK_AWAKE | BLOCK_SEEPING);
        *search->awake_end = *search->seeping_end = index;
        search->awake_end += !(state & BLOCK_AWAKE);
        search->seeping_end += !(state & BLOCK_SEEPING);
    }
    for (; woken < search->awake_end; woken++) {
        fetch_around(search, *woken);
        *at(search->wanted, *woken) &=
            open_cells(search->grid, board_corner_of(search->board, *woken));
    }
}

/* At the end of a level of cheese, the blocks where nothing melts next go to sleep. */
KERNEL_INLINE void put_to_sleep(struct search *search) {
    uint32_t *kept = search->awake;
    for (const uint32_t *entry = search->awake; entry < search->awake_end; entry++) {
        uint32_t index = *entry;
        block cells = *at(search->now, index);
        if (block_exceeds(after_break(search, search->now, index, true), cells)) {
            *kept++ = index;
        } else {
            search->states[index] &= (uint8_t)~BLOCK_AWAKE;
            *at(search->before, index) = cells;
            *at(search->wanted, index) = ~cells;
        }
    }
    search->awake_end = kept;
}

#endif
