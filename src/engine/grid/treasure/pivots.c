#include "engine/grid/treasure/pivots.h"

#include "engine/integer.h"

monun_status monun_pivots_init(struct pivots *pivots, const monun_allocator *allocator,
                               uint32_t suspects) {
    *pivots = (struct pivots){.allocator = allocator, .suspects = suspects};
    pivots->cleared = monun_allocate_zeroed(allocator, suspects, sizeof *pivots->cleared);
    return pivots->cleared ? MONUN_OK : MONUN_NO_MEMORY;
}

void monun_pivots_release(struct pivots *pivots) {
    for (unsigned pivot = 0; pivot < pivots->count; pivot++) {
        monun_release(pivots->allocator, pivots->distances[pivot]);
    }
    monun_release(pivots->allocator, pivots->cleared);
}

/* Saves what the pivot proves of single cells, its own among them, so none is swept from twice. */
static void forget(const uint32_t *distances, uint32_t suspects, uint32_t record,
                   bool *restrict cleared) {
    uint32_t farthest = 0;
    for (uint32_t suspect = 0; suspect < suspects; suspect++) {
        farthest = distances[suspect] > farthest ? distances[suspect] : farthest;
    }
    for (uint32_t suspect = 0; suspect < suspects; suspect++) {
        cleared[suspect] |= distances[suspect] <= record - farthest;
    }
}

static unsigned stalest(const struct pivots *pivots) {
    unsigned found = 0;
    for (unsigned pivot = 1; pivot < MOST_PIVOTS; pivot++) {
        found = pivots->last_used[pivot] < pivots->last_used[found] ? pivot : found;
    }
    return found;
}

monun_status monun_pivots_add(struct pivots *pivots, uint32_t record, unsigned *added) {
    unsigned pivot = pivots->count;
    if (pivot < MOST_PIVOTS) {
        pivots->distances[pivots->count++] =
            monun_allocate(pivots->allocator, pivots->suspects, sizeof(uint32_t));
    } else {
        pivot = stalest(pivots);
        forget(pivots->distances[pivot], pivots->suspects, record, pivots->cleared);
    }
    pivots->last_used[pivot] = ++pivots->clock;
    *added = pivot;
    return pivots->distances[pivot] ? MONUN_OK : MONUN_NO_MEMORY;
}

static unsigned best_pivot(const struct pivots *pivots, uint32_t first, uint32_t second) {
    uint64_t best = UINT64_MAX;
    for (unsigned pivot = 0; pivot < pivots->count; pivot++) {
        uint64_t bound =
            (uint64_t)pivots->distances[pivot][first] + pivots->distances[pivot][second];
        best = min_u64(best, bound * MOST_PIVOTS + pivot);
    }
    return best % MOST_PIVOTS;
}

uint64_t monun_pivots_bound(struct pivots *pivots, uint32_t first, uint32_t second) {
    if (first == second || pivots->cleared[first] || pivots->cleared[second]) {
        return 0;
    }
    unsigned pivot = best_pivot(pivots, first, second);
    pivots_use(pivots, pivot);
    return (uint64_t)pivots->distances[pivot][first] + pivots->distances[pivot][second];
}

uint32_t monun_pivots_nearest(const struct pivots *pivots, uint32_t suspect) {
    return pivots->distances[best_pivot(pivots, suspect, suspect)][suspect];
}

uint32_t monun_pivots_worst_partner(struct pivots *pivots, uint32_t suspect, uint32_t partner) {
    uint64_t worst = monun_pivots_bound(pivots, suspect, partner);
    const uint32_t *telling = pivots->distances[0]; /* the pivot that ruled out the latest cell */
    for (uint32_t other = 0; other < pivots->suspects; other++) {
        if ((uint64_t)telling[suspect] + telling[other] <= worst) {
            continue;
        }
        telling = pivots->distances[best_pivot(pivots, suspect, other)];
        uint64_t bound = (uint64_t)telling[suspect] + telling[other];
        if (bound > worst && other != suspect && !pivots->cleared[other]) {
            worst = bound;
            partner = other;
        }
    }
    return partner;
}
