#include "engine/grid/distances.h"

#include "engine/grid/field.h"
#include "engine/grid/pace.h"
#include "engine/grid/painter.h"

/* The colour of all the cells in `front`, or 0 if they differ. */
static uint64_t shared_colour(const struct front *front) {
    uint64_t cells = 0;
    for (size_t entry = 0; entry < front->count; entry++) {
        cells |= front->cells[entry];
    }
    uint64_t colour = cells & TILE_EVEN_CELLS ? TILE_EVEN_CELLS : ~TILE_EVEN_CELLS;
    return cells & ~colour ? 0 : colour;
}

/* In a corridor most steps stay inside one tile. Paints those after `level`, and counts them. */
static uint32_t paint_inside(struct sweep *sweep, uint32_t *values, uint32_t level) {
    const monun_grid shape = *sweep->grid; /* a copy, which writing a value cannot change */
    int32_t tile = *sweep->front.tiles;
    uint64_t passed[TILE_CELLS];
    uint32_t steps = monun_sweep_skip(sweep, &sweep->front, passed);
    for (uint32_t step = 0; step < steps; step++) {
        field_paint_tile(values, &shape, tile, passed[step], level + 1 + step, 0);
    }
    return steps;
}

static monun_status paint_levels(struct sweep *sweep, const monun_context *context,
                                 struct front *water, struct painter *painter) {
    struct pace pace = {.context = context};
    struct front *front = &sweep->front;
    uint64_t even_levels = shared_colour(front);
    uint64_t halfway = 0;
    sweep->drops_halfway = false;
    for (uint32_t level = 0; front->count > 0; level++) {
        monun_painter_add(painter, front, level, halfway);
        size_t wet = water ? water->count : 0;
        if (pace_add(&pace, front->count + wet, level, UINT64_MAX) != MONUN_OK) {
            return MONUN_CANCELLED;
        }
        level += halfway != 0;
        if (front->count == 1 && wet == 0) {
            level += paint_inside(sweep, painter->values, level);
        }
        halfway = level % 2 && front->count > 1 ? even_levels : 0;
        if (wet > 0) {
            monun_sweep_leap(sweep, water, halfway);
        }
        monun_sweep_leap(sweep, front, halfway);
    }
    monun_painter_flush(painter);
    return MONUN_OK;
}

monun_status monun_sweep_fill(struct sweep *sweep, const monun_context *context,
                              struct front *water, uint32_t *values) {
    struct painter painter;
    monun_status status =
        monun_painter_init(&painter, monun_context_allocator(context), sweep->grid, values);
    if (status == MONUN_OK) {
        status = paint_levels(sweep, context, water, &painter);
    }
    monun_painter_release(&painter);
    return status;
}

monun_status monun_sweep_distances(struct sweep *sweep, const monun_context *context,
                                   struct front *water, monun_field **distances) {
    monun_field *field = monun_field_allocate(context, sweep->grid);
    monun_status status =
        field ? monun_sweep_fill(sweep, context, water, field->values) : MONUN_NO_MEMORY;
    return monun_field_deliver(status, field, distances);
}

monun_status monun_grid_distances(const monun_context *context, const monun_grid *grid,
                                  monun_cell from, monun_field **distances) {
    monun_status status = distances ? monun_grid_check_end(grid, from) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    struct sweep sweep;
    status = monun_sweep_init(&sweep, context, grid);
    if (status == MONUN_OK) {
        monun_sweep_start(&sweep, from);
        status = monun_sweep_distances(&sweep, context, NULL, distances);
    }
    monun_sweep_release(&sweep);
    return status;
}
