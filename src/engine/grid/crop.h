/* A copy of part of a grid. */
#ifndef MONUN_ENGINE_GRID_CROP_H
#define MONUN_ENGINE_GRID_CROP_H

#include "engine/grid/grid.h"

/* Lies inside its grid, and starts at the corner of a tile. It ends where a tile or the grid does.
 */
struct crop {
    monun_cell corner;
    uint32_t rows;
    uint32_t columns;
};

/* The least that holds the rectangle between two cells of `grid`, and `margin` cells around it. */
struct crop monun_crop_around(const monun_grid *grid, monun_cell one, monun_cell other,
                              uint64_t margin);

/* The caller destroys `*part`, also after a failure. O(tiles of the part). */
monun_status monun_crop_copy(const monun_context *context, const monun_grid *grid, struct crop crop,
                             monun_grid **part);

#endif
