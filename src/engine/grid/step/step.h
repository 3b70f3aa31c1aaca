/*
 * One step or leap of a sweep, in three stages. Each entry of the front claims what its cells reach
 * inside their own tile. Then the cells cross into the tiles around. Few still find an unseen cell
 * there, as a tile on the front has mostly claimed it already. Last, the empty entries are dropped.
 *
 * On rough ground a branch on cells would go the wrong way about every other time, so there is
 * hardly one. Every kernel gives the same entries in the same order.
 */
#ifndef MONUN_ENGINE_GRID_STEP_STEP_H
#define MONUN_ENGINE_GRID_STEP_STEP_H

#include "engine/grid/sweep.h"

/* A kernel may take this many entries at once, and write as many past the end of a list. */
enum { STEP_LANES = 4 };

/* A shorter front would wait longer for its vectors than they save. */
enum { STEP_LONG_FRONT = 2 * STEP_LANES };

enum { STEP_BATCH = 64 };

/* For each side, a bit for each entry of a batch that reaches an unseen cell over that side. */
struct crossings {
    uint64_t up;
    uint64_t left;
    uint64_t right;
    uint64_t down;
};

struct step {
    struct sweep_tile *tiles;
    int32_t below;
    uint64_t halfway;  /* as for monun_sweep_leap, or 0 for a single step */
    uint64_t wanted;   /* the cells that the front keeps */
    struct front next; /* the old front's tiles, with the cells that they reach, then new tiles */
    uint64_t first_stamp; /* of next's entry 0 */
};

/* An entry at a time, in plain C. */
void monun_step_plain(struct sweep *sweep, struct front *front, uint64_t halfway);
void monun_step_vector128(struct sweep *sweep, struct front *front, uint64_t halfway);

/* It serves AVX-512 too: fetching the tiles is the cost, and wider vectors gain nothing there. */
void monun_step_avx2(struct sweep *sweep, struct front *front, uint64_t halfway);

MONUN_INLINE struct step step_begin(const struct sweep *sweep, const struct front *front,
                                    uint64_t halfway) {
    return (struct step){.tiles = sweep->tiles,
                         .below = grid_tile_below(sweep->grid),
                         .halfway = halfway,
                         .wanted = sweep->drops_halfway ? ~halfway : UINT64_MAX,
                         .next = {front->tiles, sweep->reached, front->count},
                         .first_stamp = sweep->last_stamp + 1};
}

/* Fills the last group of lanes with a closed tile of the margin, and gives the new count. */
MONUN_INLINE size_t step_pad(struct front front) {
    for (size_t lane = 0; lane < STEP_LANES - 1; lane++) {
        front.tiles[front.count + lane] = -1;
        front.cells[front.count + lane] = 0;
    }
    return (front.count + STEP_LANES - 1) / STEP_LANES * STEP_LANES;
}

/* The batch of `front` that starts at entry `first`. */
MONUN_INLINE struct front step_batch(struct front front, size_t first) {
    size_t left = front.count - first;
    return (struct front){front.tiles + first, front.cells + first,
                          left < STEP_BATCH ? left : STEP_BATCH};
}

/* Claims the unseen of `cells` for the entry of `tile`, which is made if there is none. */
MONUN_INLINE void step_arrive(struct step *step, int32_t tile, uint64_t cells) {
    struct sweep_tile *target = &step->tiles[tile];
    struct front *next = &step->next;
    uint64_t listed = target->stamp - step->first_stamp;
    size_t entry = listed < next->count ? (size_t)listed : next->count;
    next->tiles[next->count] = tile;
    next->cells[next->count] = 0;
    next->count += listed > next->count;
    cells &= target->unseen;
    *target = (struct sweep_tile){target->unseen ^ cells, step->first_stamp + entry};
    next->cells[entry] |= cells;
}

/* Cells that arrive halfway through a leap go on, in their new tile or round its corner. */
MONUN_INLINE void step_enter(struct step *step, int32_t tile, uint64_t cells, bool sideways) {
    uint64_t going_on = cells & step->halfway & step->tiles[tile].unseen;
    step_arrive(step, tile, cells | tile_neighbours(going_on));
    if (going_on & TILE_CORNERS) {
        int32_t apart = sideways ? step->below : 1;
        uint64_t back = sideways ? tile_spill_up(going_on) : tile_spill_left(going_on);
        uint64_t forth = sideways ? tile_spill_down(going_on) : tile_spill_right(going_on);
        int32_t corner = back ? tile - apart : tile + apart;
        if ((back | forth) & step->tiles[corner].unseen) {
            step_arrive(step, corner, back | forth);
        }
    }
}

MONUN_INLINE void step_cross(struct step *step, struct front batch, struct crossings found) {
    for (; found.up; found.up &= found.up - 1) {
        unsigned entry = lowest_bit(found.up);
        step_enter(step, batch.tiles[entry] - step->below, tile_spill_up(batch.cells[entry]),
                   false);
    }
    for (; found.left; found.left &= found.left - 1) {
        unsigned entry = lowest_bit(found.left);
        step_enter(step, batch.tiles[entry] - 1, tile_spill_left(batch.cells[entry]), true);
    }
    for (; found.right; found.right &= found.right - 1) {
        unsigned entry = lowest_bit(found.right);
        step_enter(step, batch.tiles[entry] + 1, tile_spill_right(batch.cells[entry]), true);
    }
    for (; found.down; found.down &= found.down - 1) {
        unsigned entry = lowest_bit(found.down);
        step_enter(step, batch.tiles[entry] + step->below, tile_spill_down(batch.cells[entry]),
                   false);
    }
}

/* Makes the entries of `next` that are not empty the front. */
MONUN_INLINE void step_keep(const struct step *step, struct front *front) {
    struct front next = step->next;
    uint64_t wanted = step->wanted;
    uint64_t *cells = front->cells;
    size_t count = 0;
    for (size_t entry = 0; entry < next.count; entry++) {
        uint64_t reached = next.cells[entry] & wanted;
        next.tiles[count] = next.tiles[entry];
        cells[count] = reached;
        count += reached != 0;
    }
    front->count = count;
}

#endif
