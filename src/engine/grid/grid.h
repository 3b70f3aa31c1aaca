/*
 * The grid as the engines see it: tiles in reading order, in bands of eight rows.
 *
 * Every band ends in at least one closed column, so a step off the left or right edge lands on a
 * closed cell of the tile before or after, and needs no test.
 */
#ifndef MONUN_ENGINE_GRID_GRID_H
#define MONUN_ENGINE_GRID_GRID_H

#include <monun/grid.h>

#include "engine/context.h"
#include "engine/grid/tile.h"

struct monun_grid {
    monun_allocator allocator;
    uint32_t rows;
    uint32_t columns;
    uint32_t stride;   /* tiles in a band */
    uint32_t capacity; /* bands allocated */
    uint64_t *tiles;   /* the open cells; bits outside the grid are 0 */
};

/* Cells, as a list of tiles with the cells in each. */
struct front {
    int32_t *tiles;
    uint64_t *cells;
    size_t count;
};

/*
 * A frontier runs down columns and diagonals of tiles. With a stride of 2 modulo 4, none of those
 * steps is a large power of two, which would crowd the whole frontier into a few cache sets.
 */
MONUN_INLINE uint32_t grid_spread_stride(uint32_t needed) {
    enum { WORTH_PADDING = 60 };
    return needed < WORTH_PADDING ? needed : (needed + 1) / 4 * 4 + 2;
}

MONUN_INLINE uint32_t bands_for(uint32_t rows) {
    return (rows + TILE_SIDE - 1) / TILE_SIDE;
}

/* Below 2^27 for any grid within the limits. */
MONUN_INLINE size_t grid_tile_count(const monun_grid *grid) {
    return (size_t)bands_for(grid->rows) * grid->stride;
}

MONUN_INLINE int32_t grid_tile_of(const monun_grid *grid, monun_cell cell) {
    return (int32_t)(cell.row / TILE_SIDE * grid->stride + cell.column / TILE_SIDE);
}

MONUN_INLINE uint64_t grid_bit_of(monun_cell cell) {
    return UINT64_C(1) << (cell.row % TILE_SIDE * TILE_SIDE + cell.column % TILE_SIDE);
}

/* The first of `cells`, which is not 0. */
MONUN_INLINE monun_cell grid_cell_at(const monun_grid *grid, int32_t tile, uint64_t cells) {
    unsigned bit = lowest_bit(cells);
    return (monun_cell){.row = (uint32_t)tile / grid->stride * TILE_SIDE + bit / TILE_SIDE,
                        .column = (uint32_t)tile % grid->stride * TILE_SIDE + bit % TILE_SIDE};
}

/*
 * From a tile to the one below. A grid under eight rows gives 0: its tiles end in a closed row, so
 * they can be their own neighbours, which spares a flat grid two bands of margin.
 */
MONUN_INLINE int32_t grid_tile_below(const monun_grid *grid) {
    return grid->rows < TILE_SIDE ? 0 : (int32_t)grid->stride;
}

/* The spare tiles that an array needs at each end, so that every tile, and tile -1, has neighbours.
 */
MONUN_INLINE size_t grid_margin(const monun_grid *grid) {
    return (size_t)grid_tile_below(grid) + 2;
}

MONUN_INLINE bool grid_contains(const monun_grid *grid, monun_cell cell) {
    return cell.row < grid->rows && cell.column < grid->columns;
}

/* Sides 0 to 3 are up, left, right and down. A step off the top or left wraps out of range. */
MONUN_INLINE monun_cell cell_beside(monun_cell cell, unsigned side) {
    return (monun_cell){.row = cell.row + (side == 3) - (side == 0),
                        .column = cell.column + (side == 2) - (side == 1)};
}

/* The steps between two cells with nothing in the way. */
MONUN_INLINE uint64_t steps_between(monun_cell from, monun_cell to) {
    uint64_t rows = from.row > to.row ? from.row - to.row : to.row - from.row;
    return rows + (from.column > to.column ? from.column - to.column : to.column - from.column);
}

/* MONUN_INVALID_ARGUMENT unless there is a grid with at least one row. */
monun_status monun_grid_check(const monun_grid *grid);

/* The same, and `end` must be an open cell of it. */
monun_status monun_grid_check_end(const monun_grid *grid, monun_cell end);

#endif
