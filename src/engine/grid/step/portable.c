/* A step on any processor, an entry at a time. */
#include "engine/grid/step/step.h"

MONUN_INLINE struct crossings find_crossings(const struct sweep_tile *tiles, ptrdiff_t below,
                                             struct front batch) {
    struct crossings found = {0};
    for (size_t entry = batch.count; entry-- > 0;) {
        const struct sweep_tile *tile = &tiles[batch.tiles[entry]];
        uint64_t cells = batch.cells[entry];
        found.up = 2 * found.up + ((tile_spill_up(cells) & tile[-below].unseen) != 0);
        found.left = 2 * found.left + ((tile_spill_left(cells) & tile[-1].unseen) != 0);
        found.right = 2 * found.right + ((tile_spill_right(cells) & tile[1].unseen) != 0);
        found.down = 2 * found.down + ((tile_spill_down(cells) & tile[below].unseen) != 0);
    }
    return found;
}

/* Adds to `next` the unseen cells that have arrived, or lie beside `from.cells`, if it has any. */
MONUN_INLINE void claim(struct sweep_tile *tiles, struct front from, struct front *next) {
    for (size_t entry = 0; entry < from.count; entry++) {
        int32_t tile = from.tiles[entry];
        uint64_t beside = from.cells ? tile_neighbours(from.cells[entry]) : 0;
        uint64_t unseen = tiles[tile].unseen;
        uint64_t fresh = (beside | tiles[tile].arrived) & unseen;
        tiles[tile].unseen = unseen ^ fresh;
        tiles[tile].arrived = 0;
        next->tiles[next->count] = tile;
        next->cells[next->count] = fresh;
        next->count += fresh != 0;
    }
}

void monun_step_portable(struct sweep *sweep, struct front *front) {
    struct sweep_tile *tiles = sweep->tiles;
    int32_t below = grid_tile_below(sweep->grid);
    struct front old = *front;
    int32_t *end = sweep->arrivals;
    for (size_t first = 0; first < old.count; first += STEP_BATCH) {
        struct front batch = step_batch(old, first);
        end = step_cross(tiles, below, end, batch, find_crossings(tiles, below, batch));
    }
    struct front arrivals = {.tiles = sweep->arrivals, .count = (size_t)(end - sweep->arrivals)};
    struct front next = {.tiles = old.tiles, .cells = old.cells};
    claim(tiles, old, &next);
    claim(tiles, arrivals, &next);
    front->count = next.count;
}
