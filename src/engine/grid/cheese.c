#include "engine/grid/erosion.h"
#include "engine/grid/field.h"
#include "engine/grid/pace.h"

/* The air beyond the grid touches each border cell once for every side that it has there. */
static void touch_border(struct erosion *erosion) {
    const monun_grid *grid = erosion->grid;
    uint32_t bottom = grid->rows - 1;
    uint32_t right = grid->columns - 1;
    for (uint32_t column = 0; column <= right; column += TILE_SIDE) {
        monun_erosion_touch(erosion, grid_tile_of(grid, (monun_cell){0, column}), TILE_TOP_ROW);
        monun_erosion_touch(erosion, grid_tile_of(grid, (monun_cell){bottom, column}),
                            TILE_TOP_ROW << bottom % TILE_SIDE * TILE_SIDE);
    }
    for (uint32_t row = 0; row <= bottom; row += TILE_SIDE) {
        monun_erosion_touch(erosion, grid_tile_of(grid, (monun_cell){row, 0}), TILE_LEFT_COLUMN);
        monun_erosion_touch(erosion, grid_tile_of(grid, (monun_cell){row, right}),
                            TILE_LEFT_COLUMN << right % TILE_SIDE);
    }
}

static monun_status melt(struct erosion *erosion, const monun_context *context,
                         monun_field *field) {
    struct pace pace = {.context = context};
    monun_status status = MONUN_OK;
    touch_border(erosion);
    while (status == MONUN_OK && monun_erosion_advance(erosion)) {
        if (field) {
            monun_field_paint(field, erosion->grid, &erosion->batch, erosion->level);
        }
        status = pace_add(&pace, erosion->batch.count, erosion->level, UINT64_MAX);
    }
    return status;
}

monun_status monun_cheese(const monun_context *context, const monun_grid *grid, uint32_t *hours,
                          monun_field **cell_hours) {
    monun_status status = hours ? monun_grid_check(grid) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    monun_field *field = cell_hours ? monun_field_create(context, grid) : NULL;
    if (cell_hours && !field) {
        return MONUN_NO_MEMORY;
    }
    struct erosion erosion;
    status = monun_erosion_init(&erosion, context, grid, true);
    if (status == MONUN_OK) {
        status = melt(&erosion, context, field);
    }
    if (status == MONUN_OK) {
        *hours = erosion.level;
    }
    monun_erosion_release(&erosion);
    return cell_hours ? monun_field_deliver(status, field, cell_hours) : status;
}
