#include "engine/grid/crop.h"

#include <string.h>

static uint32_t first_line(uint32_t centre, uint64_t reach) {
    return centre > reach ? (centre - (uint32_t)reach) / TILE_SIDE * TILE_SIDE : 0;
}

static uint32_t end_line(uint32_t centre, uint64_t reach, uint32_t lines) {
    uint64_t end = ((centre + reach) / TILE_SIDE + 1) * TILE_SIDE;
    return end < lines ? (uint32_t)end : lines;
}

struct crop monun_crop_around(const monun_grid *grid, monun_cell centre, uint64_t reach) {
    monun_cell corner = {first_line(centre.row, reach), first_line(centre.column, reach)};
    return (struct crop){.corner = corner,
                         .rows = end_line(centre.row, reach, grid->rows) - corner.row,
                         .columns = end_line(centre.column, reach, grid->columns) - corner.column};
}

monun_status monun_crop_copy(const monun_context *context, const monun_grid *grid, struct crop crop,
                             monun_grid **part) {
    monun_status status = monun_grid_create(context, crop.columns, part);
    if (status == MONUN_OK) {
        status = monun_grid_append_filled(*part, false, crop.rows);
    }
    const uint64_t *tiles = grid->tiles + grid_tile_of(grid, crop.corner);
    for (size_t band = 0; status == MONUN_OK && band < bands_for(crop.rows); band++) {
        memcpy((*part)->tiles + band * (*part)->stride, tiles + band * grid->stride,
               bands_for(crop.columns) * sizeof *tiles);
    }
    return status;
}
