/*
 * What a search leaves behind so that a route can be traced: each cell's level modulo 3, in two
 * bits. Neighbours differ by at most one level, so that is enough to tell which way is back.
 */
#ifndef MONUN_ENGINE_GRID_TRAIL_H
#define MONUN_ENGINE_GRID_TRAIL_H

#include "engine/grid/grid.h"

/* One for each tile of the grid. A cell's two bits hold 1 + level % 3, or 0 if it has no mark. */
struct trail {
    uint64_t low;
    uint64_t high;
};

/* A trail with no marks, or NULL. Free it with monun_release. */
struct trail *monun_trail_create(const monun_context *context, const monun_grid *grid);

/* Each cell may be marked once. */
void monun_trail_mark(struct trail *trail, const struct front *front, uint32_t level);

/* The same for the front that a leap has left, whose first step reached `level`. */
void monun_trail_mark_leap(struct trail *trail, const struct front *front, uint32_t level,
                           uint64_t halfway);

/* The cells of a tile that carry the mark of `level`. */
MONUN_INLINE uint64_t trail_cells(struct trail tile, uint32_t level) {
    uint32_t mark = 1 + level % 3;
    return (mark & 1 ? tile.low : ~tile.low) & (mark & 2 ? tile.high : ~tile.high);
}

/* Whether `cell` is inside the grid and carries the mark of `level`. */
MONUN_INLINE bool trail_has(const struct trail *trail, const monun_grid *grid, monun_cell cell,
                            uint32_t level) {
    return grid_contains(grid, cell) &&
           (trail_cells(trail[grid_tile_of(grid, cell)], level) & grid_bit_of(cell));
}

/* A neighbour of `cell` that carries the mark of `level`. There must be one. */
monun_cell monun_trail_neighbour(const struct trail *trail, const monun_grid *grid, monun_cell cell,
                                 uint32_t level);

/* Writes cells[0..steps]: the walk from level 0 to `end`, a sweep's cell of level `steps`. */
void monun_trail_trace(const struct trail *trail, const monun_grid *grid, monun_cell end,
                       uint32_t steps, monun_cell *cells);

#endif
