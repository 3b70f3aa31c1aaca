/*
 * An erosion's memory. It works in blocks of as many tiles as fill one register of its kernel: a
 * frontier crosses fewer of them, at about the same cost each. Blocks are numbered as tiles are,
 * with a spare column, and margins at both ends.
 */
#ifndef MONUN_ENGINE_GRID_EROSION_BOARD_H
#define MONUN_ENGINE_GRID_EROSION_BOARD_H

#include "engine/grid/erosion.h"

/* A site is what the search keeps for one block. */
enum { MOST_BLOCK_TILES = 8, SITE_BLOCKS = 3 };

/* The awake list is walked backwards and prefetched, so this many spare entries precede it. */
enum { LOOK_AHEAD = 4 };

/* A block's state. */
enum {
    BLOCK_AWAKE = 1,     /* on the list for the next level */
    BLOCK_SEEPING = 2,   /* on the list for this level */
    BLOCK_ON_RIM = 4,    /* has a slot in the rim */
    BLOCK_CUT_RIGHT = 8, /* the grid ends inside it */
    BLOCK_CUT_BELOW = 16,
    BLOCK_OUTSIDE = 32,
    BLOCK_SHAPE_UNIT = BLOCK_CUT_RIGHT,
    BLOCK_SHAPES = BLOCK_OUTSIDE / BLOCK_SHAPE_UNIT + 1
};

enum { EDGE_TOP = 1, EDGE_BOTTOM = 2, EDGE_LEFT = 4, EDGE_RIGHT = 8, EDGE_SETS = 16, EDGES = 4 };

struct board {
    uint32_t block_rows; /* of cells */
    uint32_t block_columns;
    uint32_t bands;
    uint32_t stride;
    uint32_t below; /* as grid_tile_below */
    size_t margin;
    size_t count; /* of blocks, with the margins */
    void *sites;
    uint8_t *states;
    uint32_t *awake;
    uint32_t *seeping[2]; /* one is read while the other fills */

    /* See rim.h. */
    size_t rim_room; /* in blocks; 0 for a search from one end */
    size_t halfway;  /* the block between the ends */
    void *rim;
    uint32_t *rim_slots; /* for each block on the rim, its place there */

    /* For each set of edges, what to add to a block's number to cross each of them. */
    uint32_t hops[EDGE_SETS][EDGES];
    uint8_t hop_counts[EDGE_SETS];
};

MONUN_INLINE unsigned edge_set(bool top, bool bottom, bool left, bool right) {
    return (unsigned)(top * EDGE_TOP + bottom * EDGE_BOTTOM + left * EDGE_LEFT +
                      right * EDGE_RIGHT);
}

MONUN_INLINE size_t board_block_of(const struct board *board, monun_cell cell) {
    return board->margin + (size_t)(cell.row / board->block_rows) * board->stride +
           cell.column / board->block_columns;
}

MONUN_INLINE monun_cell board_corner_of(const struct board *board, size_t index) {
    uint32_t place = (uint32_t)(index - board->margin);
    return (monun_cell){place / board->stride * board->block_rows,
                        place % board->stride * board->block_columns};
}

/* Lists the blocks on the grid's border, and gives their count. */
size_t monun_board_border(const struct board *board, const monun_grid *grid, uint32_t *blocks);

/* Writes a block's tiles in reading order, with only the cell at `cell`'s place in its block. */
void monun_board_cell_tiles(const struct board *board, monun_cell cell, uint64_t *tiles);

/* The same, with the cells that are inside the grid for a block in this state. */
void monun_board_inside_tiles(const struct board *board, const monun_grid *grid, unsigned state,
                              uint64_t *tiles);

/* Notes in the trail and the field that these tiles of a block were reached at this level. */
void monun_board_record(const struct board *board, const struct erosion *erosion, size_t block,
                        const uint64_t *tiles);

/* The loop of search.h, for blocks of 8 by 8, 8 by 16, 16 by 16 and 16 by 32 cells. */
monun_status monun_erode_plain(struct erosion *erosion, const struct board *board);
monun_status monun_erode_portable(struct erosion *erosion, const struct board *board);
monun_status monun_erode_avx2(struct erosion *erosion, const struct board *board);
monun_status monun_erode_avx512(struct erosion *erosion, const struct board *board);

#endif
