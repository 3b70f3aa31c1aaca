/*
 * The search behind walls and cheese. The reached cells spread through open cells for free, and a
 * closed cell gives way one level after they touch it: on one side for a wall, on two for cheese.
 */
#ifndef MONUN_ENGINE_GRID_EROSION_H
#define MONUN_ENGINE_GRID_EROSION_H

#include "engine/grid/grid.h"

enum { EROSION_BATCH = 64 };

struct erosion_tile {
    uint64_t unseen;
    uint64_t weak;  /* one more touch reaches these */
    uint64_t front; /* reached, but yet to touch their neighbours */
    uint64_t open;  /* open from the start, or since they gave way */
};

struct erosion {
    const monun_allocator *allocator;
    const monun_grid *grid;
    struct erosion_tile *tiles;
    int32_t *queue; /* a ring of the tiles with open cells in their front */
    size_t mask;
    size_t head;
    size_t tail;
    int32_t *waiting; /* the tiles with closed cells in their front */
    size_t waiting_count;
    uint32_t level;
    struct front batch;
    int32_t batch_tiles[EROSION_BATCH];
    uint64_t batch_cells[EROSION_BATCH];
};

monun_status monun_erosion_init(struct erosion *erosion, const monun_context *context,
                                const monun_grid *grid, bool tough);
void monun_erosion_release(struct erosion *erosion);
void monun_erosion_touch(struct erosion *erosion, int32_t tile, uint64_t cells);

/* Puts more cells of `level` in `batch`, moving on a level if need be. False at the end. */
bool monun_erosion_advance(struct erosion *erosion);

#endif
