#include "engine/grid/field.h"

#include <string.h>

monun_field *monun_field_create(const monun_context *context, const monun_grid *grid) {
    const monun_allocator *allocator = monun_context_allocator(context);
    uint64_t bytes = (uint64_t)grid->rows * grid->columns * sizeof(uint32_t);
    if (bytes > SIZE_MAX - sizeof(monun_field)) {
        return NULL;
    }
    monun_field *field = monun_allocate(allocator, 1, sizeof *field + (size_t)bytes);
    if (field) {
        field->allocator = *allocator;
        memset(field->values, 0xff, (size_t)bytes);
    }
    return field;
}

void monun_field_paint(monun_field *field, const monun_grid *grid, const struct front *front,
                       uint32_t value) {
    size_t columns = grid->columns;
    for (size_t entry = 0; entry < front->count; entry++) {
        monun_cell corner = grid_cell_at(grid, front->tiles[entry], 1);
        uint32_t *values = field->values + corner.row * columns + corner.column;
        for (uint64_t cells = front->cells[entry]; cells; cells &= cells - 1) {
            unsigned bit = lowest_bit(cells);
            values[bit / TILE_SIDE * columns + bit % TILE_SIDE] = value;
        }
    }
}

monun_status monun_field_deliver(monun_status status, monun_field *field, monun_field **result) {
    if (status == MONUN_OK) {
        *result = field;
    } else {
        monun_field_destroy(field);
    }
    return status;
}

const uint32_t *monun_field_values(const monun_field *field) {
    return field ? field->values : NULL;
}

void monun_field_destroy(monun_field *field) {
    if (field) {
        monun_allocator allocator = field->allocator;
        monun_release(&allocator, field);
    }
}
