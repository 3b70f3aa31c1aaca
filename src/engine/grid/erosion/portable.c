/*
 * Erosion with 128-bit vectors: a block is 8 rows of 16 cells, a row to each 16-bit lane. A step
 * sideways is a shift within the lanes, and a step up or down moves the lanes along by one.
 */
#include "engine/grid/erosion/board.h"
#include "engine/vector128.h"

#if MONUN_VECTOR128
#define KERNEL_INLINE MONUN_INLINE

typedef u16x8 block;

enum { BLOCK_ROWS = 8, BLOCK_COLUMNS = 16 };

KERNEL_INLINE bool block_meets(block first, block second) {
    return vector_any((u64x2)(first & second));
}

KERNEL_INLINE bool block_exceeds(block more, block fewer) {
    return vector_any((u64x2)(more ^ fewer));
}

KERNEL_INLINE block block_right(block cells, block left) {
    return cells << 1 | left >> 15;
}

KERNEL_INLINE block block_left(block cells, block right) {
    return cells >> 1 | right << 15;
}

/* One side of each shuffle is empty, which SSE2 can do in one instruction. */
KERNEL_INLINE block moved_down(block cells) {
    return VECTOR_SHUFFLE((block){0}, cells, 7, 8, 9, 10, 11, 12, 13, 14);
}

KERNEL_INLINE block moved_up(block cells) {
    return VECTOR_SHUFFLE(cells, (block){0}, 1, 2, 3, 4, 5, 6, 7, 8);
}

KERNEL_INLINE block block_from_above(const block *above) {
    return VECTOR_SHUFFLE(*above, (block){0}, 7, 8, 9, 10, 11, 12, 13, 14);
}

KERNEL_INLINE block block_from_below(const block *below) {
    return VECTOR_SHUFFLE((block){0}, *below, 1, 2, 3, 4, 5, 6, 7, 8);
}

KERNEL_INLINE void block_up_and_down(block cells, const block *above, const block *below,
                                     block *moved) {
    moved[0] = moved_down(cells) | block_from_above(above);
    moved[1] = moved_up(cells) | block_from_below(below);
}

/* Each edge is gathered into a word of its own. */
KERNEL_INLINE unsigned block_edges(block ends, block flanks) {
    u64x2 folded = (u64x2)flanks | VECTOR_SHUFFLE((u64x2)flanks, (u64x2)flanks, 1, 0);
    const block columns = {1, 1, 1, 1, 0x8000, 0x8000, 0x8000, 0x8000};
    return vector_empty_words((u64x2)ends, folded & (u64x2)columns) ^ (EDGE_SETS - 1);
}

/* The carry of an addition runs right through a whole stretch of room at once. */
KERNEL_INLINE block block_seep(block cells, block room) {
    cells = (cells | moved_down(cells) | moved_up(cells)) & room;
    return (cells | cells >> 1 | ~(room + cells)) & room;
}

KERNEL_INLINE block block_from_tiles(const uint64_t *tiles) {
    return (block)vector_zip_low((u8x16)(u64x2){tiles[0]}, (u8x16)(u64x2){tiles[1]});
}

KERNEL_INLINE void block_to_tiles(block cells, uint64_t *tiles) {
    u8x16 bytes = (u8x16)cells;
    vector_store(tiles, (u64x2)VECTOR_SHUFFLE(bytes, bytes, 0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7,
                                              9, 11, 13, 15));
}

#include "engine/grid/erosion/search.h"

monun_status monun_erode_portable(struct erosion *erosion, const struct board *board) {
    return search_board(erosion, board);
}
#endif
