/*
 * One step of a sweep, compiled once into each kernel. First the cells that leave their tile are
 * noted where they arrive. Then each tile claims those, and what its own cells reach.
 *
 * On rough ground a branch on cells would go the wrong way about every other time, so there is
 * none.
 */
#ifndef MONUN_ENGINE_GRID_STEP_STEP_H
#define MONUN_ENGINE_GRID_STEP_STEP_H

#include "engine/grid/sweep.h"

/* A kernel may take this many entries at once, and write as many past the end of a list. */
enum { STEP_LANES = 4 };

enum { STEP_BATCH = 64 };

/* For each side, a bit for each entry of a batch that reaches an unseen cell over that side. */
struct crossings {
    uint64_t up;
    uint64_t left;
    uint64_t right;
    uint64_t down;
};

void monun_step_portable(struct sweep *sweep, struct front *front);

/* It serves AVX-512 too: fetching the tiles is the cost, and wider vectors gain nothing there. */
void monun_step_avx2(struct sweep *sweep, struct front *front);

/* The batch of `front` that starts at entry `first`. */
MONUN_INLINE struct front step_batch(struct front front, size_t first) {
    size_t left = front.count - first;
    return (struct front){front.tiles + first, front.cells + first,
                          left < STEP_BATCH ? left : STEP_BATCH};
}

/* Notes that `cells` arrive in `tile`, lists the tile if they are its first, and gives the new end.
 */
MONUN_INLINE int32_t *step_arrive(struct sweep_tile *tiles, int32_t *end, int32_t tile,
                                  uint64_t cells) {
    uint64_t earlier = tiles[tile].arrived;
    tiles[tile].arrived = earlier | cells;
    *end = tile;
    return end + (earlier == 0);
}

/* Few entries cross any one side, so finding them first saves most of this work. */
MONUN_INLINE int32_t *step_cross(struct sweep_tile *tiles, int32_t below, int32_t *end,
                                 struct front batch, struct crossings found) {
    for (; found.up; found.up &= found.up - 1) {
        unsigned entry = lowest_bit(found.up);
        end =
            step_arrive(tiles, end, batch.tiles[entry] - below, tile_spill_up(batch.cells[entry]));
    }
    for (; found.left; found.left &= found.left - 1) {
        unsigned entry = lowest_bit(found.left);
        end = step_arrive(tiles, end, batch.tiles[entry] - 1, tile_spill_left(batch.cells[entry]));
    }
    for (; found.right; found.right &= found.right - 1) {
        unsigned entry = lowest_bit(found.right);
        end = step_arrive(tiles, end, batch.tiles[entry] + 1, tile_spill_right(batch.cells[entry]));
    }
    for (; found.down; found.down &= found.down - 1) {
        unsigned entry = lowest_bit(found.down);
        end = step_arrive(tiles, end, batch.tiles[entry] + below,
                          tile_spill_down(batch.cells[entry]));
    }
    return end;
}

#endif
