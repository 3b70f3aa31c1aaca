#include "engine/grid/field.h"

#include <string.h>

monun_field *monun_field_allocate(const monun_context *context, const monun_grid *grid) {
    const monun_allocator *allocator = monun_context_allocator(context);
    uint64_t bytes = (uint64_t)grid->rows * grid->columns * sizeof(uint32_t);
    if (bytes > SIZE_MAX - sizeof(monun_field)) {
        return NULL;
    }
    monun_field *field = monun_allocate(allocator, 1, sizeof *field + (size_t)bytes);
    if (field) {
        field->allocator = *allocator;
    }
    return field;
}

monun_field *monun_field_create(const monun_context *context, const monun_grid *grid) {
    monun_field *field = monun_field_allocate(context, grid);
    if (field) {
        memset(field->values, 0xff, (size_t)grid->rows * grid->columns * sizeof *field->values);
    }
    return field;
}

void monun_field_paint(monun_field *field, const monun_grid *grid, const struct front *front,
                       uint32_t value) {
    for (size_t entry = 0; entry < front->count; entry++) {
        field_paint_tile(field->values, grid, front->tiles[entry], front->cells[entry], value, 0);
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
