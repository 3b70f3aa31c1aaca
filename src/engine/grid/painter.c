#include "engine/grid/painter.h"

#include <string.h>

#include "engine/grid/field.h"
#include "engine/vector128.h"

/* A painted cell's top bit is always set, which tells it from the others. */
enum { SHEET_LEVELS = 1 << (SHEET_PLANES - 1) };

/* Enough for a front that spans the grid to move a few tiles on, but no more than a cache holds. */
static size_t sheets_for(const monun_grid *grid) {
    enum { MOST_SHEETS = 1 << 14 };
    size_t wanted = 8 * ((size_t)bands_for(grid->rows) + grid->stride);
    return wanted < MOST_SHEETS ? wanted : MOST_SHEETS;
}

monun_status monun_painter_init(struct painter *painter, const monun_allocator *allocator,
                                const monun_grid *grid, uint32_t *values) {
    size_t capacity = sheets_for(grid);
    *painter = (struct painter){
        .allocator = allocator, .grid = grid, .values = values, .capacity = capacity};
    painter->sheet_of = monun_allocate_zeroed(allocator, grid_tile_count(grid), sizeof(uint16_t));
    painter->sheets = monun_allocate_zeroed(allocator, capacity + 1, sizeof *painter->sheets);
    painter->tiles = monun_allocate(allocator, capacity + 1, sizeof *painter->tiles);
    if (!painter->sheet_of || !painter->sheets || !painter->tiles) {
        return MONUN_NO_MEMORY;
    }
    memset(values, 0xff, (size_t)grid->rows * grid->columns * sizeof *values);
    return MONUN_OK;
}

void monun_painter_release(struct painter *painter) {
    monun_release(painter->allocator, painter->sheet_of);
    monun_release(painter->allocator, painter->sheets);
    monun_release(painter->allocator, painter->tiles);
}

MONUN_INLINE void swap_bits(uint64_t words[SHEET_PLANES], unsigned apart, uint64_t mask) {
    for (unsigned low = 0; low < SHEET_PLANES; low++) {
        if (!(low & apart)) {
            uint64_t differing = (words[low] >> apart ^ words[low + apart]) & mask;
            words[low] ^= differing << apart;
            words[low + apart] ^= differing;
        }
    }
}

/* Turns planes into columns: byte r of word c is then that of the cell in row r and column c. */
MONUN_INLINE void gather_bytes(uint64_t words[SHEET_PLANES]) {
    swap_bits(words, 4, TILE_LEFT_COLUMN * 0x0f);
    swap_bits(words, 2, TILE_LEFT_COLUMN * 0x33);
    swap_bits(words, 1, TILE_LEFT_COLUMN * 0x55);
}

#if MONUN_VECTOR128
/* Widened by its sign, a cell's byte is the bits to clear in MONUN_NEVER, or none. */
MONUN_INLINE void write_half_row(uint32_t *values, u16x8 widened, uint32_t base) {
    vector_store(values, vector_load(values) ^ (u64x2)((u32x4)widened & ~base));
}

MONUN_INLINE void write_row(uint32_t *values, u16x8 row, uint32_t base) {
    u16x8 sign = (u16x8)(row != 0);
    write_half_row(values, VECTOR_SHUFFLE(row, sign, 0, 8, 1, 9, 2, 10, 3, 11), base);
    write_half_row(values + 4, VECTOR_SHUFFLE(row, sign, 4, 12, 5, 13, 6, 14, 7, 15), base);
}

MONUN_INLINE void write_tile(uint32_t *values, size_t columns, const uint64_t *words,
                             uint32_t base) {
    u8x16 bytes[4];
    memcpy(bytes, words, sizeof bytes);
    /* Each round turns the six bits of a byte's place by one, so three swap row and column. */
    for (int round = 0; round < 3; round++) {
        const u8x16 zipped[4] = {
            vector_zip_low(bytes[0], bytes[2]), vector_zip_high(bytes[0], bytes[2]),
            vector_zip_low(bytes[1], bytes[3]), vector_zip_high(bytes[1], bytes[3])};
        memcpy(bytes, zipped, sizeof bytes);
    }
    for (size_t pair = 0; pair < 4; pair++, values += 2 * columns) {
        u8x16 sign = (u8x16)(bytes[pair] != 0);
        write_row(values, (u16x8)vector_zip_low(bytes[pair], sign), base);
        write_row(values + columns, (u16x8)vector_zip_high(bytes[pair], sign), base);
    }
}
#endif

MONUN_INLINE void write_sheet(const struct painter *painter, int32_t tile, struct sheet sheet) {
    size_t columns = painter->grid->columns;
    monun_cell corner = grid_cell_at(painter->grid, tile, 1);
    uint32_t *values = painter->values + corner.row * columns + corner.column;
    uint64_t painted = sheet.planes[SHEET_PLANES - 1];
    gather_bytes(sheet.planes);
#if MONUN_VECTOR128
    if (corner.row + TILE_SIDE <= painter->grid->rows && corner.column + TILE_SIDE <= columns) {
        write_tile(values, columns, sheet.planes, painter->base);
        return;
    }
#endif
    for (; painted; painted &= painted - 1) {
        unsigned row = lowest_bit(painted) / TILE_SIDE;
        unsigned column = lowest_bit(painted) % TILE_SIDE;
        values[row * columns + column] =
            painter->base + (uint8_t) ~(sheet.planes[column] >> 8 * row);
    }
}

void monun_painter_flush(struct painter *painter) {
    for (size_t sheet = 1; sheet <= painter->count; sheet++) {
        write_sheet(painter, painter->tiles[sheet], painter->sheets[sheet]);
        painter->sheets[sheet] = (struct sheet){0};
        painter->sheet_of[painter->tiles[sheet]] = 0;
    }
    painter->count = 0;
}

/* Notes the entries from `first` on, or as many as there are blank sheets, and gives the next one.
 */
static size_t note(struct painter *painter, struct front front, size_t first, struct sheet masks) {
    uint16_t *sheet_of = painter->sheet_of;
    struct sheet *sheets = painter->sheets;
    int32_t *tiles = painter->tiles;
    size_t count = painter->count;
    size_t room = painter->capacity - count;
    size_t end = front.count - first < room ? front.count : first + room;
    for (size_t entry = first; entry < end; entry++) {
        int32_t tile = front.tiles[entry];
        uint64_t cells = front.cells[entry];
        size_t sheet = sheet_of[tile];
        tiles[count + 1] = tile;
        count += sheet == 0;
        sheet = sheet ? sheet : count;
        sheet_of[tile] = (uint16_t)sheet;
        for (size_t plane = 0; plane < SHEET_PLANES; plane++) {
            sheets[sheet].planes[plane] |= cells & masks.planes[plane];
        }
    }
    painter->count = count;
    return end;
}

void monun_painter_add(struct painter *painter, const struct front *front, uint32_t level,
                       uint64_t halfway) {
    /* A corridor leaves too few cells on a sheet to pay for it. */
    enum { SHORT_FRONT = 4 };
    uint64_t later = halfway ? ~halfway : 0;
    if (front->count < SHORT_FRONT) {
        for (size_t entry = 0; entry < front->count; entry++) {
            field_paint_tile(painter->values, painter->grid, front->tiles[entry],
                             front->cells[entry], level, later);
        }
        return;
    }
    if (level - painter->base >= SHEET_LEVELS) {
        monun_painter_flush(painter);
        painter->base = level - level % SHEET_LEVELS;
    }
    struct sheet masks;
    for (size_t plane = 0; plane < SHEET_PLANES; plane++) {
        masks.planes[plane] = (uint64_t)(level % SHEET_LEVELS >> plane & 1) - 1;
    }
    masks.planes[0] &= ~later;
    for (size_t first = 0; (first = note(painter, *front, first, masks)) < front->count;) {
        monun_painter_flush(painter);
    }
}
