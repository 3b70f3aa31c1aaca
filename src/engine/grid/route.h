#ifndef MONUN_ENGINE_GRID_ROUTE_H
#define MONUN_ENGINE_GRID_ROUTE_H

#include "engine/grid/grid.h"

struct monun_route {
    monun_allocator allocator;
    monun_cell *cells;
    size_t count;
    size_t capacity;
};

/* A route of `count` cells for the caller to fill in, or NULL when memory runs out. */
monun_route *monun_route_create(const monun_context *context, size_t count);

/* Lengthens the route by `count` cells to fill in, and gives the first of them, or NULL. */
monun_cell *monun_route_extend(monun_route *route, size_t count);

#endif
