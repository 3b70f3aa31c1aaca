/* A tile is 8 by 8 cells in one word. Bit 8 * row + column stands for a cell. */
#ifndef MONUN_ENGINE_GRID_TILE_H
#define MONUN_ENGINE_GRID_TILE_H

#include "engine/bits.h"

enum { TILE_SIDE = 8, TILE_CELLS = 64 };

/* The steps between opposite corners. */
enum { TILE_SPAN = 2 * (TILE_SIDE - 1) };

#define TILE_TOP_ROW UINT64_C(0x00000000000000ff)
#define TILE_LEFT_COLUMN UINT64_C(0x0101010101010101)
#define TILE_RIGHT_COLUMN UINT64_C(0x8080808080808080)
#define TILE_CORNERS UINT64_C(0x8100000000000081)

/* One colour of the chessboard. A step always changes colour, also from tile to tile. */
#define TILE_EVEN_CELLS UINT64_C(0xaa55aa55aa55aa55)

/* Where `cells` land inside their own tile after one step. */
MONUN_INLINE uint64_t tile_up(uint64_t cells) {
    return cells >> 8;
}

MONUN_INLINE uint64_t tile_down(uint64_t cells) {
    return cells << 8;
}

MONUN_INLINE uint64_t tile_left(uint64_t cells) {
    return cells >> 1 & ~TILE_RIGHT_COLUMN;
}

MONUN_INLINE uint64_t tile_right(uint64_t cells) {
    return cells << 1 & ~TILE_LEFT_COLUMN;
}

MONUN_INLINE uint64_t tile_neighbours(uint64_t cells) {
    return (tile_up(cells) | tile_down(cells)) | (tile_left(cells) | tile_right(cells));
}

/* Where they land in the next tile that way. */
MONUN_INLINE uint64_t tile_spill_up(uint64_t cells) {
    return cells << 56;
}

MONUN_INLINE uint64_t tile_spill_down(uint64_t cells) {
    return cells >> 56;
}

MONUN_INLINE uint64_t tile_spill_left(uint64_t cells) {
    return cells << 7 & TILE_RIGHT_COLUMN;
}

MONUN_INLINE uint64_t tile_spill_right(uint64_t cells) {
    return cells >> 7 & TILE_LEFT_COLUMN;
}

/* The first `rows` rows, or `columns` columns, of a tile; 8 or more is all of it. */
MONUN_INLINE uint64_t tile_first_rows(uint32_t rows) {
    return rows >= TILE_SIDE ? UINT64_MAX : (UINT64_C(1) << TILE_SIDE * rows) - 1;
}

MONUN_INLINE uint64_t tile_first_columns(uint32_t columns) {
    return columns >= TILE_SIDE ? UINT64_MAX : TILE_LEFT_COLUMN * ((1U << columns) - 1);
}

#endif
