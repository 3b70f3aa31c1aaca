/* A few cells of two groups, whose pairs show which pivots to sift by, or where to cut. */
#ifndef MONUN_ENGINE_GRID_TREASURE_SAMPLE_H
#define MONUN_ENGINE_GRID_TREASURE_SAMPLE_H

#include "engine/grid/treasure/pivots.h"

enum { LEAST_SAMPLE = 8, MOST_SAMPLE = 16 };

/* A group that is no larger than the sample is in it in full. */
struct sample {
    size_t size; /* of each side */
    size_t pivots;
    uint32_t suspects[2][MOST_SAMPLE];
    uint32_t distances[2][MOST_PIVOTS][MOST_SAMPLE];
    /* A cost grows with the pair's bound, and is above 0 when that passes the record. */
    int32_t costs[MOST_PIVOTS][MOST_SAMPLE * MOST_SAMPLE];
    int32_t least[MOST_SAMPLE * MOST_SAMPLE];
};

struct cut {
    unsigned pivot;
    uint32_t middle;
};

void monun_sample_take(struct sample *sample, const struct pivots *pivots,
                       const struct group groups[2], uint32_t record);

/* A sampled cell's worst doubtful partner in the sample, or with none the cell itself. */
uint32_t monun_sample_partner(const struct sample *sample, const struct pivots *pivots,
                              unsigned side, unsigned index);

/* The two pivots that clear the most. False if even they would leave most cells in doubt. */
bool monun_sample_choose(const struct sample *sample, unsigned chosen[2]);

/* Across the pivot whose distances differ most on that side, of those that some pair relies on. */
struct cut monun_sample_cut(const struct sample *sample, unsigned side);

#endif
