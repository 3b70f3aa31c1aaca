#ifndef MONUN_ENGINE_GRID_WALLS_ROUTE_H
#define MONUN_ENGINE_GRID_WALLS_ROUTE_H

#include "engine/grid/erosion.h"

/* A cheapest walk from the origin to the goal of an erosion that has run with a trail. */
monun_status monun_walls_route(struct erosion *erosion, monun_route **route);

#endif
