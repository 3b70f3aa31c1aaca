#include "engine/grid/erosion.h"
#include "engine/grid/field.h"
#include "engine/grid/walls_route.h"

/* Finds the cost from `origin` to `goal`. `costs` is optional, and gets the costs on the way. */
static monun_status search(struct pace *pace, const monun_grid *grid, monun_cell origin,
                           monun_cell goal, struct trail *costs, uint32_t *broken) {
    struct erosion erosion;
    monun_status status = monun_erosion_init(&erosion, pace->context, grid, false);
    if (status == MONUN_OK) {
        monun_erosion_touch(&erosion, grid_tile_of(grid, origin), grid_bit_of(origin));
    }
    while (status == MONUN_OK && monun_erosion_advance(&erosion)) {
        if (costs) {
            monun_trail_mark(costs, &erosion.batch, erosion.level);
        }
        if (!(erosion.tiles[grid_tile_of(grid, goal)].unseen & grid_bit_of(goal))) {
            break;
        }
        status = pace_add(pace, erosion.batch.count, erosion.level, steps_between(origin, goal));
    }
    *broken = erosion.level;
    monun_erosion_release(&erosion);
    return status;
}

monun_status monun_walls(const monun_context *context, const monun_grid *grid, monun_cell from,
                         monun_cell to, uint32_t *broken, monun_route **route) {
    monun_status status = broken ? monun_grid_check_end(grid, from) : MONUN_INVALID_ARGUMENT;
    if (status == MONUN_OK) {
        status = monun_grid_check_end(grid, to);
    }
    if (status != MONUN_OK) {
        return status;
    }
    struct trail *costs = route ? monun_trail_create(context, grid) : NULL;
    if (route && !costs) {
        return MONUN_NO_MEMORY;
    }
    /* The search runs backwards, so that its trail leads forwards. */
    struct pace pace = {.context = context};
    uint32_t cost = 0;
    status = search(&pace, grid, to, from, costs, &cost);
    if (status == MONUN_OK && route) {
        status = monun_walls_route(&pace, grid, costs, from, to, cost, route);
    }
    if (status == MONUN_OK) {
        *broken = cost;
    }
    monun_release(monun_context_allocator(context), costs);
    return status;
}

monun_status monun_walls_costs(const monun_context *context, const monun_grid *grid,
                               monun_cell from, monun_field **costs) {
    monun_status status = costs ? monun_grid_check_end(grid, from) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    monun_field *field = monun_field_create(context, grid);
    if (!field) {
        return MONUN_NO_MEMORY;
    }
    struct erosion erosion;
    struct pace pace = {.context = context};
    status = monun_erosion_init(&erosion, context, grid, false);
    if (status == MONUN_OK) {
        monun_erosion_touch(&erosion, grid_tile_of(grid, from), grid_bit_of(from));
    }
    while (status == MONUN_OK && monun_erosion_advance(&erosion)) {
        monun_field_paint(field, grid, &erosion.batch, erosion.level);
        status = pace_add(&pace, erosion.batch.count, erosion.level, UINT64_MAX);
    }
    monun_erosion_release(&erosion);
    return monun_field_deliver(status, field, costs);
}
