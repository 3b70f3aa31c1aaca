#include <string.h>

#include "engine/grid/grid.h"
#include "engine/vector128.h"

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

/* Bit i says whether byte i of `bytes` is not 0. */
MONUN_INLINE uint64_t pack_bytes(uint64_t bytes) {
    const uint64_t low_bits = ~TILE_RIGHT_COLUMN;
    uint64_t flags = (bytes | ((bytes & low_bits) + low_bits)) & ~low_bits;
    return flags * UINT64_C(0x0002040810204081) >> 56;
}

/* The `count` cells, fewer than 8, that end a row after `tiles` whole tiles. */
MONUN_INLINE uint64_t last_cells(const uint8_t *row, size_t tiles, uint32_t count, bool packed) {
    if (packed) {
        return row[tiles] & ((1U << count) - 1);
    }
    uint64_t cells = 0;
    for (uint32_t column = 0; column < count; column++) {
        cells |= (uint64_t)(row[tiles * TILE_SIDE + column] != 0) << column;
    }
    return cells;
}

/* The loop over packed rows is left plain so that compilers turn it into vector code. */
MONUN_INLINE void write_row(uint64_t *restrict band, const uint8_t *restrict row, uint32_t columns,
                            unsigned shift, bool packed) {
    size_t tiles = columns / TILE_SIDE;
    for (size_t tile = 0; tile < tiles; tile++) {
        band[tile] |= (packed ? row[tile] : pack_bytes(load_word(row + tile * TILE_SIDE))) << shift;
    }
    if (columns % TILE_SIDE != 0) {
        band[tiles] |= last_cells(row, tiles, columns % TILE_SIDE, packed) << shift;
    }
}

#if MONUN_VECTOR128
/* Three rounds of this turn eight rows of bytes into their tiles. */
MONUN_INLINE void zip_rows(const u8x16 *from, u8x16 *to) {
    for (size_t row = 0; row < TILE_SIDE / 2; row++) {
        to[2 * row] = vector_zip_low(from[row], from[row + TILE_SIDE / 2]);
        to[2 * row + 1] = vector_zip_high(from[row], from[row + TILE_SIDE / 2]);
    }
}

/* Writes whole tiles from eight packed rows, sixteen at a time, and gives how many. */
static uint32_t write_tiles(uint64_t *band, const uint8_t *rows, size_t stride, uint32_t columns) {
    uint32_t tile = 0;
    for (; tile + sizeof(u8x16) <= columns / TILE_SIDE; tile += sizeof(u8x16)) {
        u8x16 even[TILE_SIDE];
        u8x16 odd[TILE_SIDE];
        for (size_t row = 0; row < TILE_SIDE; row++) {
            even[row] = (u8x16)vector_load(rows + row * stride + tile);
        }
        zip_rows(even, odd);
        zip_rows(odd, even);
        zip_rows(even, odd);
        for (size_t pair = 0; pair < TILE_SIDE; pair++) {
            vector_store(band + tile + 2 * pair, (u64x2)odd[pair]);
        }
    }
    return tile;
}
#endif

/* Writes the `count` rows, at most 8, that go into one band from its row `first` on. */
MONUN_INLINE void write_band(uint64_t *band, uint32_t first, uint32_t count, const uint8_t *rows,
                             size_t stride, uint32_t columns, bool packed) {
    uint32_t done = 0;
#if MONUN_VECTOR128
    done = packed && count == TILE_SIDE ? write_tiles(band, rows, stride, columns) : 0;
#endif
    for (uint32_t row = 0; row < count; row++) {
        write_row(band + done, rows + row * stride + done, columns - done * TILE_SIDE,
                  (first + row) * TILE_SIDE, packed);
    }
}

MONUN_INLINE monun_status append(monun_grid *grid, const uint8_t *data, uint32_t rows,
                                 size_t stride, bool packed) {
    if (!grid || (!data && rows > 0)) {
        return MONUN_INVALID_ARGUMENT;
    }
    monun_status status = reserve(grid, rows);
    if (status != MONUN_OK) {
        return status;
    }
    const monun_grid shape = *grid;
    for (uint32_t added = 0, count = 0; added < rows; added += count) {
        uint32_t row = shape.rows + added;
        uint32_t room = TILE_SIDE - row % TILE_SIDE;
        count = rows - added < room ? rows - added : room;
        write_band(shape.tiles + (size_t)(row / TILE_SIDE) * shape.stride, row % TILE_SIDE, count,
                   data + added * stride, stride, shape.columns, packed);
    }
    grid->rows += rows;
    return MONUN_OK;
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
