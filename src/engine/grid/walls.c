#include "engine/grid/erosion.h"
#include "engine/grid/field.h"
#include "engine/grid/walls_route.h"

/*
 * A grid of one row or column leaves no choice of walk, and would cost the search a level for each
 * wall. Its tiles, and the bits in each, are in the order of its cells.
 */
static uint32_t walls_in_line(const monun_grid *grid, monun_cell from, monun_cell to) {
    bool forwards = from.row < to.row || from.column < to.column;
    monun_cell first = forwards ? from : to;
    monun_cell last = forwards ? to : from;
    const uint64_t *tile = &grid->tiles[grid_tile_of(grid, first)];
    const uint64_t *last_tile = &grid->tiles[grid_tile_of(grid, last)];
    uint64_t walls = steps_between(from, to) + count_bits(*tile & (grid_bit_of(first) - 1));
    for (; tile < last_tile; tile++) {
        walls -= count_bits(*tile);
    }
    return (uint32_t)(walls - count_bits(*tile & (grid_bit_of(last) - 1)));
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
    if (!route && (grid->rows == 1 || grid->columns == 1)) {
        *broken = walls_in_line(grid, from, to);
        return MONUN_OK;
    }
    struct erosion erosion = {
        .grid = grid, .origin = &from, .goal = &to, .pace = {.context = context}};
    erosion.trail = route ? monun_trail_create(context, grid) : NULL;
    status = route && !erosion.trail ? MONUN_NO_MEMORY : monun_erode(&erosion);
    if (status == MONUN_OK && route) {
        status = monun_walls_route(&erosion, route);
    }
    if (status == MONUN_OK) {
        *broken = erosion.level;
    }
    monun_release(monun_context_allocator(context), erosion.trail);
    return status;
}

monun_status monun_walls_costs(const monun_context *context, const monun_grid *grid,
                               monun_cell from, monun_field **costs) {
    monun_status status = costs ? monun_grid_check_end(grid, from) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    struct erosion erosion = {.grid = grid, .origin = &from, .pace = {.context = context}};
    erosion.field = monun_field_create(context, grid);
    status = erosion.field ? monun_erode(&erosion) : MONUN_NO_MEMORY;
    return monun_field_deliver(status, erosion.field, costs);
}
