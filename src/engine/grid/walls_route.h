#ifndef MONUN_ENGINE_GRID_WALLS_ROUTE_H
#define MONUN_ENGINE_GRID_WALLS_ROUTE_H

#include "engine/grid/pace.h"
#include "engine/grid/trail.h"

/* A walk from `from` that breaks `broken` walls. `costs` marks each cell's cost from `to`. */
monun_status monun_walls_route(struct pace *pace, const monun_grid *grid, const struct trail *costs,
                               monun_cell from, monun_cell to, uint32_t broken,
                               monun_route **route);

#endif
