#include "engine/grid/crop.h"

#include <string.h>

static uint32_t first_line(uint32_t one, uint32_t other, uint64_t margin) {
    uint32_t first = one < other ? one : other;
    return first > margin ? (first - (uint32_t)margin) / TILE_SIDE * TILE_SIDE : 0;
}

static uint32_t end_line(uint32_t one, uint32_t other, uint64_t margin, uint32_t lines) {
    uint64_t end = (((one > other ? one : other) + margin) / TILE_SIDE + 1) * TILE_SIDE;
    return end < lines ? (uint32_t)end : lines;
}

struct crop monun_crop_around(const monun_grid *grid, monun_cell one, monun_cell other,
                              uint64_t margin) {
    monun_cell corner = {first_line(one.row, other.row, margin),
                         first_line(one.column, other.column, margin)};
    return (struct crop){.corner = corner,
                         .rows = end_line(one.row, other.row, margin, grid->rows) - corner.row,
                         .columns = end_line(one.column, other.column, margin, grid->columns) -
                                    corner.column};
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
