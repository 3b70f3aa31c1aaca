#ifndef MONUN_ENGINE_GRID_FIELD_H
#define MONUN_ENGINE_GRID_FIELD_H

#include "engine/grid/grid.h"

struct monun_field {
    monun_allocator allocator;
    uint32_t values[];
};

/* Room for a value in every cell of `grid`, or NULL when memory runs out. */
monun_field *monun_field_allocate(const monun_context *context, const monun_grid *grid);

/* The same, with MONUN_NEVER in every cell. */
monun_field *monun_field_create(const monun_context *context, const monun_grid *grid);

/* Gives `value` to `cells`, and one more to those that are in `later`. */
MONUN_INLINE void field_paint_tile(uint32_t *values, const monun_grid *grid, int32_t tile,
                                   uint64_t cells, uint32_t value, uint64_t later) {
    size_t columns = grid->columns;
    monun_cell corner = grid_cell_at(grid, tile, 1);
    values += corner.row * columns + corner.column;
    for (; cells; cells &= cells - 1) {
        unsigned bit = lowest_bit(cells);
        values[bit / TILE_SIDE * columns + bit % TILE_SIDE] = value + (uint32_t)(later >> bit & 1);
    }
}

void monun_field_paint(monun_field *field, const monun_grid *grid, const struct front *front,
                       uint32_t value);

/* Gives `field` to the caller if `status` is MONUN_OK, and destroys it if not. Returns `status`. */
monun_status monun_field_deliver(monun_status status, monun_field *field, monun_field **result);

#endif
