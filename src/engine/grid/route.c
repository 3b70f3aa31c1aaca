#include "engine/grid/route.h"

monun_route *monun_route_create(const monun_context *context, size_t count) {
    const monun_allocator *allocator = monun_context_allocator(context);
    monun_route *route = monun_allocate(allocator, 1, sizeof *route);
    if (!route) {
        return NULL;
    }
    *route = (monun_route){.allocator = *allocator};
    if (!monun_route_extend(route, count)) {
        monun_route_destroy(route);
        return NULL;
    }
    return route;
}

monun_cell *monun_route_extend(monun_route *route, size_t count) {
    if (count > SIZE_MAX - route->count) {
        return NULL;
    }
    size_t needed = route->count + count;
    if (!route->cells || needed > route->capacity) {
        size_t capacity = needed > 2 * route->capacity ? needed : 2 * route->capacity;
        monun_cell *cells =
            monun_reallocate(&route->allocator, route->cells, capacity, sizeof *cells);
        if (!cells) {
            return NULL;
        }
        route->cells = cells;
        route->capacity = capacity;
    }
    route->count = needed;
    return route->cells + (needed - count);
}

const monun_cell *monun_route_cells(const monun_route *route, size_t *count) {
    if (count) {
        *count = route ? route->count : 0;
    }
    return route ? route->cells : NULL;
}

void monun_route_destroy(monun_route *route) {
    if (route) {
        monun_allocator allocator = route->allocator;
        monun_release(&allocator, route->cells);
        monun_release(&allocator, route);
    }
}
