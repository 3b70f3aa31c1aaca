#include <string.h>

#include "engine/grid/grid.h"

/* Makes room for `rows` more rows, all closed. */
static monun_status reserve(monun_grid *grid, uint32_t rows) {
    uint64_t total = (uint64_t)grid->rows + rows;
    if (total > MONUN_GRID_MAX_SIDE || total * grid->columns > MONUN_GRID_MAX_CELLS) {
        return MONUN_OUT_OF_RANGE;
    }
    uint32_t used = bands_for(grid->rows);
    uint32_t needed = bands_for((uint32_t)total);
    size_t band_size = grid->stride * sizeof *grid->tiles;
    if (needed > grid->capacity) {
        uint32_t capacity = needed > 2 * grid->capacity ? needed : 2 * grid->capacity;
        uint64_t *tiles = monun_reallocate(&grid->allocator, grid->tiles, capacity, band_size);
        if (!tiles) {
            return MONUN_NO_MEMORY;
        }
        grid->tiles = tiles;
        grid->capacity = capacity;
    }
    if (needed > used) {
        memset(grid->tiles + grid_tile_count(grid), 0, (needed - used) * band_size);
    }
    return MONUN_OK;
}

static monun_status append(monun_grid *grid, const uint8_t *data, uint32_t rows, size_t stride,
                           bool packed) {
    if (!grid || (!data && rows > 0)) {
        return MONUN_INVALID_ARGUMENT;
    }
    monun_status status = reserve(grid, rows);
    for (uint32_t row = 0; status == MONUN_OK && row < rows; row++, grid->rows++) {
        const uint8_t *source = data + row * stride;
        uint64_t *band = grid->tiles + (size_t)(grid->rows / TILE_SIDE) * grid->stride;
        unsigned shift = grid->rows % TILE_SIDE * TILE_SIDE;
        if (packed) {
            for (uint32_t tile = 0; tile < bands_for(grid->columns); tile++) {
                band[tile] |= (uint64_t)source[tile] << shift;
            }
            band[grid->columns / TILE_SIDE] &= tile_first_columns(grid->columns % TILE_SIDE);
            continue;
        }
        for (uint32_t column = 0; column < grid->columns; column++) {
            band[column / TILE_SIDE] |= (uint64_t)(source[column] != 0) << (shift + column % 8);
        }
    }
    return status;
}

monun_status monun_grid_append_bytes(monun_grid *grid, const uint8_t *bytes, uint32_t rows,
                                     size_t stride) {
    return append(grid, bytes, rows, stride, false);
}

monun_status monun_grid_append_bits(monun_grid *grid, const uint8_t *bits, uint32_t rows,
                                    size_t stride) {
    return append(grid, bits, rows, stride, true);
}

monun_status monun_grid_append_filled(monun_grid *grid, bool open, uint32_t rows) {
    monun_status status = grid ? reserve(grid, rows) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    uint32_t end = grid->rows + rows;
    for (uint32_t row = grid->rows; open && row < end; row += TILE_SIDE - row % TILE_SIDE) {
        uint64_t *band = grid->tiles + (size_t)(row / TILE_SIDE) * grid->stride;
        uint64_t cells = tile_first_rows(end - row) << row % TILE_SIDE * TILE_SIDE;
        for (uint32_t column = 0; column < grid->columns; column += TILE_SIDE) {
            band[column / TILE_SIDE] |= cells & tile_first_columns(grid->columns - column);
        }
    }
    grid->rows = end;
    return MONUN_OK;
}
