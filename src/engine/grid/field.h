#ifndef MONUN_ENGINE_GRID_FIELD_H
#define MONUN_ENGINE_GRID_FIELD_H

#include "engine/grid/grid.h"

struct monun_field {
    monun_allocator allocator;
    uint32_t values[];
};

/* MONUN_NEVER in every cell of `grid`, or NULL when memory runs out. */
monun_field *monun_field_create(const monun_context *context, const monun_grid *grid);

void monun_field_paint(monun_field *field, const monun_grid *grid, const struct front *front,
                       uint32_t value);

/* Gives `field` to the caller if `status` is MONUN_OK, and destroys it if not. Returns `status`. */
monun_status monun_field_deliver(monun_status status, monun_field *field, monun_field **result);

#endif
