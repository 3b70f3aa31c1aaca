/*
 * Breadth-first search, a tile at a time. A front holds the cells reached last, and a step
 * touches only those tiles and their neighbours. Several fronts may take turns on one sweep; a cell
 * then belongs to the first that reaches it.
 */
#ifndef MONUN_ENGINE_GRID_SWEEP_H
#define MONUN_ENGINE_GRID_SWEEP_H

#include "engine/grid/grid.h"

struct sweep_tile {
    uint64_t unseen; /* open, and not yet reached */
    uint64_t stamp;  /* its entry when a step last listed it; steps number theirs on and on */
};

struct sweep {
    const monun_allocator *allocator;
    const monun_grid *grid;
    monun_kernel kernel;
    struct sweep_tile *tiles; /* numbered as the grid's, with grid_margin closed ones at each end */
    uint64_t *reached;        /* a step's cells for the next front */
    uint64_t last_stamp;      /* no tile's is higher */
    bool drops_halfway;       /* to save time, a leap leaves its first step out of the front */
    struct front front;
};

/* Every open cell starts unseen, and the front empty. Release the sweep even after a failure. */
monun_status monun_sweep_init(struct sweep *sweep, const monun_context *context,
                              const monun_grid *grid);
void monun_sweep_release(struct sweep *sweep);

/* Makes every open cell unseen again. O(tiles). */
void monun_sweep_reset(struct sweep *sweep);

/* A further, empty front for `sweep`. Release it even after a failure. */
monun_status monun_front_init(struct front *front, const struct sweep *sweep);
void monun_front_release(struct front *front, const struct sweep *sweep);

/* Adds those of `cells` that are unseen to a front that does not hold `tile` yet. */
void monun_sweep_seed(struct sweep *sweep, struct front *front, int32_t tile, uint64_t cells);

/* Makes the unseen cell `cell` the whole of the sweep's own front. */
void monun_sweep_start(struct sweep *sweep, monun_cell cell);

/* Drops entries far from `centre`, but no cell within `reach` steps of it. They all stay seen. */
void monun_sweep_trim(const struct sweep *sweep, struct front *front, monun_cell centre,
                      uint64_t reach);

/*
 * Two steps for little more than the cost of one. The first reaches cells of the colour `halfway`
 * and the second the other colour, so neither can take a cell from the other. The front then holds
 * the cells of both. Old cells of the colour `halfway` take only the second step.
 *
 * With a `halfway` of 0, it is a single step.
 */
void monun_sweep_leap(struct sweep *sweep, struct front *front, uint64_t halfway);

/* Replaces `front` with its unseen neighbours, which are seen from then on. */
MONUN_INLINE void monun_sweep_step(struct sweep *sweep, struct front *front) {
    monun_sweep_leap(sweep, front, 0);
}

/* The colour of the cells that lie `steps` from `cell`. */
MONUN_INLINE uint64_t sweep_colour(monun_cell cell, uint64_t steps) {
    return (cell.row + cell.column + steps) % 2 ? ~TILE_EVEN_CELLS : TILE_EVEN_CELLS;
}

/*
 * For a front of one tile: takes the steps that stay inside it, and says how many. It leaves the
 * front at least one cell, and the cells of each step in `passed`.
 */
uint32_t monun_sweep_skip(struct sweep *sweep, struct front *front, uint64_t passed[TILE_CELLS]);

#endif
