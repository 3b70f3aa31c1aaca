#include "engine/grid/distances.h"

#include "engine/grid/field.h"
#include "engine/grid/pace.h"

monun_status monun_sweep_distances(struct sweep *sweep, const monun_context *context,
                                   monun_field **distances) {
    monun_field *field = monun_field_create(context, sweep->grid);
    monun_status status = field ? MONUN_OK : MONUN_NO_MEMORY;
    struct pace pace = {.context = context};
    for (uint32_t steps = 0; status == MONUN_OK && sweep->front.count > 0; steps++) {
        monun_field_paint(field, sweep->grid, &sweep->front, steps);
        status = pace_add(&pace, sweep->front.count, steps, UINT64_MAX);
        monun_sweep_step(sweep, &sweep->front);
    }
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
        status = monun_sweep_distances(&sweep, context, distances);
    }
    monun_sweep_release(&sweep);
    return status;
}
