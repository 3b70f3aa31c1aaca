/* Sweeps over one island at a time, and the notes that they leave on its tiles. */
#ifndef MONUN_ENGINE_GRID_TREASURE_SURVEY_H
#define MONUN_ENGINE_GRID_TREASURE_SURVEY_H

#include "engine/grid/sweep.h"
#include "engine/grid/treasure/record.h"

/* In the order that an island gets them. All but the last come once. */
enum sweep_kind {
    SWEEP_SCOUT,  /* from any cell */
    SWEEP_CHART,  /* from the far end of that; lists the island's tiles */
    SWEEP_CENTRE, /* from halfway to the far end of that; keeps its outer levels */
    SWEEP_PIVOT   /* gives the suspects their distances */
};

struct survey_tile {
    /* Bit 1 of each cell's distance. A neighbour is one step nearer or farther, never level, and
     * those two differ in this bit. */
    uint64_t marks;
    uint64_t suspects;              /* cells that might end a record; 0 between islands */
    uint32_t first_suspect;         /* they are numbered on from this */
    uint32_t farthest[SWEEP_PIVOT]; /* no cell of the tile was farther in that sweep */
};

/* Cells of one front. Those of the other colour than the level's are a step nearer. */
struct level_part {
    uint64_t cells;
    int32_t tile;
    uint32_t level;
};

struct survey {
    struct sweep sweep;
    struct record record;
    struct survey_tile *tiles;
    struct front island;
    uint32_t *entries; /* by tile, its place in `island`, while there are suspects */

    /* The latest sweep. */
    monun_cell source;
    monun_cell far_end;
    uint32_t eccentricity;

    /* The centre's levels from `rim_level` on. Most of them hold the only suspects. */
    uint32_t rim_level;
    struct level_part *rim;
    size_t rim_count;
    size_t rim_capacity;
};

/* Release it even after a failure. */
monun_status monun_survey_init(struct survey *survey, const monun_context *context,
                               const monun_grid *grid);
void monun_survey_release(struct survey *survey);

/*
 * Sweeps the island of `source`, and tightens the record and its island bound. To scout or chart,
 * the island must be unseen. `distances` is for a pivot, and has a place for each suspect.
 */
monun_status monun_survey_sweep(struct survey *survey, enum sweep_kind kind, monun_cell source,
                                uint32_t *distances);

/* Stores `level` for each suspect among `cells`, or one less if it is not of the colour `outer`. */
MONUN_INLINE void survey_note_distance(const struct survey_tile *tile, uint64_t cells,
                                       uint64_t outer, uint32_t level, uint32_t *distances) {
    uint64_t suspects = tile->suspects;
    uint32_t *first = distances + tile->first_suspect;
    for (cells &= suspects; cells; cells &= cells - 1) {
        uint64_t cell = cells & -cells;
        first[count_bits(suspects & (cell - 1))] = level - !(cell & outer);
    }
}

#endif
