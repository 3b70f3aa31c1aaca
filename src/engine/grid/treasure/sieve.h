/*
 * All that two pivots prove about the pairs of two groups, in linear time.
 *
 * A cell u is in doubt if some v is too far by both pivots. Of the cells that are too far by the
 * first, only the farthest from the second matters, and a table by distance gives that one. So it
 * costs nothing that a pair ties with the record, however many do.
 */
#ifndef MONUN_ENGINE_GRID_TREASURE_SIEVE_H
#define MONUN_ENGINE_GRID_TREASURE_SIEVE_H

#include "engine/grid/treasure/pivots.h"

struct sieve {
    uint64_t *steps; /* a distance from the second pivot in the high half, its suspect in the low */
    size_t capacity;

    const uint32_t *first; /* the distances from the two pivots */
    const uint32_t *second;
    const bool *cleared;
    uint32_t record;

    /* Step i is for the partners that are `nearest + (i << shift)` or more from the first pivot. */
    uint32_t nearest;
    uint32_t farthest;
    unsigned shift;
};

/* Few partners over a long range share steps. That keeps more cells in, and never fewer. */
MONUN_INLINE uint64_t sieve_steps_for(uint32_t partners) {
    return 8 * (uint64_t)partners;
}

/* Takes the cells of a group that is not empty as the partners. */
void monun_sieve_load(struct sieve *sieve, struct group partners);

/*
 * Narrows the group to the cells that may be too far from a partner, and leaves the others behind
 * them. Gives a bound on the distances that pass the record.
 */
uint64_t monun_sieve_sift(const struct sieve *sieve, struct group *group);

/* The partner that kept a cell in. */
uint32_t monun_sieve_partner(const struct sieve *sieve, uint32_t suspect);

#endif
