/*
 * Finds pairs of suspects that no pivot clears.
 *
 * The pairs between two groups are sifted by the two pivots that suit them best, for as long as
 * that thins the groups out. Then the larger group is cut in two. A pair once cleared stays so, and
 * the search goes on where it stopped, however many pivots it takes.
 */
#ifndef MONUN_ENGINE_GRID_TREASURE_PAIRS_H
#define MONUN_ENGINE_GRID_TREASURE_PAIRS_H

#include "engine/grid/treasure/record.h"
#include "engine/grid/treasure/sample.h"
#include "engine/grid/treasure/sieve.h"

enum {
    MOST_DOUBTS = 32,
    MOST_CUTS = 160 /* each half gets an eighth at least, and 2^32 * (7/8)^160 is below a sample */
};

/* The pairs between two groups, which are apart or the same. */
struct task {
    struct group groups[2];
    uint64_t bound;
};

struct pairs {
    struct pivots pivots;
    struct sieve sieve;
    uint32_t *order; /* every group is a stretch of this */
    size_t depth;
    struct task stack[2 * MOST_CUTS + 1];
};

struct doubts {
    unsigned count;
    uint64_t bound; /* of the first pair, which has the largest */
    uint32_t pairs[MOST_DOUBTS][2];
};

/* All pairs of the suspects 0..count-1, for count >= 1. Release it even after a failure. */
monun_status monun_pairs_init(struct pairs *pairs, const monun_allocator *allocator, uint32_t count,
                              const struct record *record);
void monun_pairs_release(struct pairs *pairs);

/*
 * Some pairs that no pivot clears: those of the earlier `doubts` that are left, or else new ones.
 * There are none when the record is safe afterwards.
 */
monun_status monun_pairs_find(struct pairs *pairs, struct record *record, struct doubts *doubts);

#endif
