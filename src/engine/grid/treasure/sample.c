#include "engine/grid/treasure/sample.h"

#include "engine/integer.h"

/* Clearing a pair counts first. Then the lowest bounds win, which tells a pivot in a door from one
 * beside it, though the sample may hold no pair close enough to a tie to need the better one. */
enum { SMALL_GROUP = 2048, MOST_GAP = 1 << 15, NOT_CLEARED = 1 << 22 };

MONUN_INLINE int32_t lower(int32_t first, int32_t second) {
    return first < second ? first : second;
}

MONUN_INLINE int32_t cost_of(uint32_t distance, uint32_t room) {
    uint32_t gap = distance > room ? distance - room : room - distance;
    int32_t held = (int32_t)(gap < MOST_GAP ? gap : MOST_GAP);
    return distance > room ? NOT_CLEARED + held : -held;
}

MONUN_INLINE size_t pairs_in(const struct sample *sample) {
    return sample->size * sample->size;
}

static void take_side(struct sample *sample, const struct pivots *pivots, unsigned side,
                      struct group group) {
    for (uint32_t index = 0; index < sample->size; index++) {
        uint32_t suspect = sample->suspects[side][index] =
            group_pick(group, index, (uint32_t)sample->size);
        for (unsigned pivot = 0; pivot < pivots->count; pivot++) {
            sample->distances[side][pivot][index] = pivots->distances[pivot][suspect];
        }
    }
}

void monun_sample_take(struct sample *sample, const struct pivots *pivots,
                       const struct group groups[2], uint32_t record) {
    sample->size =
        groups[0].size < SMALL_GROUP && groups[1].size < SMALL_GROUP ? LEAST_SAMPLE : MOST_SAMPLE;
    sample->pivots = pivots->count;
    take_side(sample, pivots, 0, groups[0]);
    take_side(sample, pivots, 1, groups[1]);
    for (size_t pair = 0; pair < pairs_in(sample); pair++) {
        sample->least[pair] = INT32_MAX;
    }
    for (size_t pivot = 0; pivot < sample->pivots; pivot++) {
        for (size_t first = 0; first < sample->size; first++) {
            uint32_t room = record - sample->distances[0][pivot][first];
            for (size_t second = 0; second < sample->size; second++) {
                sample->costs[pivot][first * sample->size + second] =
                    cost_of(sample->distances[1][pivot][second], room);
            }
        }
        for (size_t pair = 0; pair < pairs_in(sample); pair++) {
            sample->least[pair] = lower(sample->least[pair], sample->costs[pivot][pair]);
        }
    }
}

uint32_t monun_sample_partner(const struct sample *sample, const struct pivots *pivots,
                              unsigned side, unsigned index) {
    uint32_t suspect = sample->suspects[side][index];
    uint32_t partner = suspect;
    int32_t worst = 0;
    for (unsigned other = 0; other < sample->size; other++) {
        int32_t cost =
            sample->least[side ? other * sample->size + index : index * sample->size + other];
        uint32_t candidate = sample->suspects[!side][other];
        if (cost > worst && candidate != suspect && !pivots->cleared[candidate]) {
            worst = cost;
            partner = candidate;
        }
    }
    return partner;
}

/* The pivot that costs least together with `given`, or alone for MOST_PIVOTS. */
static unsigned best_beside(const struct sample *sample, unsigned given) {
    unsigned best = 0;
    int32_t least = INT32_MAX;
    for (unsigned pivot = 0; pivot < sample->pivots; pivot++) {
        const int32_t *beside = sample->costs[given < MOST_PIVOTS ? given : pivot];
        int32_t total = 0;
        for (size_t pair = 0; pair < pairs_in(sample); pair++) {
            total += lower(sample->costs[pivot][pair], beside[pair]);
        }
        best = total < least ? pivot : best;
        least = lower(least, total);
    }
    return best;
}

bool monun_sample_choose(const struct sample *sample, unsigned chosen[2]) {
    chosen[1] = best_beside(sample, best_beside(sample, MOST_PIVOTS));
    chosen[0] = best_beside(sample, chosen[1]);
    uint32_t kept = 0; /* a bit for each sampled cell */
    for (size_t first = 0, pair = 0; first < sample->size; first++) {
        for (size_t second = 0; second < sample->size; second++, pair++) {
            if (lower(sample->costs[chosen[0]][pair], sample->costs[chosen[1]][pair]) > 0) {
                kept |= 1U << first | 1U << (MOST_SAMPLE + second);
            }
        }
    }
    return count_bits(kept) <= 2 * sample->size * 3 / 4;
}

static bool is_relied_on(const struct sample *sample, unsigned pivot) {
    for (size_t pair = 0; pair < pairs_in(sample); pair++) {
        if (sample->costs[pivot][pair] == sample->least[pair]) {
            return true;
        }
    }
    return false;
}

struct cut monun_sample_cut(const struct sample *sample, unsigned side) {
    struct cut cut = {0, 0};
    uint32_t widest = 0;
    for (unsigned pivot = 0; pivot < sample->pivots; pivot++) {
        uint32_t nearest = UINT32_MAX;
        uint32_t farthest = 0;
        for (size_t index = 0; index < sample->size; index++) {
            uint32_t distance = sample->distances[side][pivot][index];
            nearest = distance < nearest ? distance : nearest;
            farthest = distance > farthest ? distance : farthest;
        }
        if (farthest - nearest >= widest && is_relied_on(sample, pivot)) {
            widest = farthest - nearest;
            cut = (struct cut){pivot, nearest + widest / 2};
        }
    }
    return cut;
}
