/* Erosion in plain C, for any compiler and for the narrowest grids: a block is one tile. */
#include "engine/grid/erosion/board.h"

#define KERNEL_INLINE MONUN_INLINE

typedef uint64_t block;

enum { BLOCK_ROWS = TILE_SIDE, BLOCK_COLUMNS = TILE_SIDE };

KERNEL_INLINE bool block_meets(block first, block second) {
    return (first & second) != 0;
}

KERNEL_INLINE bool block_exceeds(block more, block fewer) {
    return more != fewer;
}

KERNEL_INLINE block block_right(block cells, block left) {
    return tile_right(cells) | tile_spill_right(left);
}

KERNEL_INLINE block block_left(block cells, block right) {
    return tile_left(cells) | tile_spill_left(right);
}

KERNEL_INLINE block block_from_above(const block *above) {
    return tile_spill_down(*above);
}

KERNEL_INLINE block block_from_below(const block *below) {
    return tile_spill_up(*below);
}

KERNEL_INLINE void block_up_and_down(block cells, const block *above, const block *below,
                                     block *moved) {
    moved[0] = tile_down(cells) | block_from_above(above);
    moved[1] = tile_up(cells) | block_from_below(below);
}

KERNEL_INLINE unsigned block_edges(block ends, block flanks) {
    return edge_set(tile_spill_up(ends), tile_spill_down(ends), flanks & TILE_LEFT_COLUMN,
                    flanks & TILE_RIGHT_COLUMN);
}

/* The carry of an addition runs right through a whole stretch of room, up to the last column. */
KERNEL_INLINE block block_seep(block cells, block room) {
    cells = (cells | tile_up(cells) | tile_down(cells)) & room;
    block lanes = room & ~TILE_RIGHT_COLUMN;
    return (cells | tile_left(cells) | ((lanes + (cells & lanes)) ^ lanes)) & room;
}

KERNEL_INLINE block block_from_tiles(const uint64_t *tiles) {
    return *tiles;
}

KERNEL_INLINE void block_to_tiles(block cells, uint64_t *tiles) {
    *tiles = cells;
}

#include "engine/grid/erosion/search.h"

monun_status monun_erode_plain(struct erosion *erosion, const struct board *board) {
    return search_board(erosion, board);
}
