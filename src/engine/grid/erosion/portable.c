/* Erosion on any processor: a block is one tile. */
#include "engine/grid/tile.h"

#define KERNEL_INLINE MONUN_INLINE

typedef uint64_t block;

enum { BLOCK_ROWS = TILE_SIDE, BLOCK_COLUMNS = TILE_SIDE };

KERNEL_INLINE bool block_any(block cells) {
    return cells != 0;
}

KERNEL_INLINE block block_down(block cells, block above) {
    return tile_down(cells) | tile_spill_down(above);
}

KERNEL_INLINE block block_up(block cells, block below) {
    return tile_up(cells) | tile_spill_up(below);
}

KERNEL_INLINE block block_right(block cells, block left) {
    return tile_right(cells) | tile_spill_right(left);
}

KERNEL_INLINE block block_left(block cells, block right) {
    return tile_left(cells) | tile_spill_left(right);
}

KERNEL_INLINE block block_seep(block cells, block room) {
    return (cells | tile_neighbours(cells)) & room;
}

KERNEL_INLINE block block_from_tiles(const uint64_t *tiles) {
    return *tiles;
}

KERNEL_INLINE void block_to_tiles(block cells, uint64_t *tiles) {
    *tiles = cells;
}

#include "engine/grid/erosion/search.h"

monun_status monun_erode_portable(struct erosion *erosion, const struct board *board) {
    return search_board(erosion, board);
}
