#include "engine/grid/treasure/sieve.h"

#include <string.h>

#include "engine/integer.h"

static void fit_steps(struct sieve *sieve, struct group partners) {
    uint32_t nearest = UINT32_MAX;
    uint32_t farthest = 0;
    for (uint32_t place = 0; place < partners.size; place++) {
        uint32_t distance = sieve->first[partners.members[place]];
        nearest = distance < nearest ? distance : nearest;
        farthest = distance > farthest ? distance : farthest;
    }
    uint64_t most = min_u64(sieve->capacity, sieve_steps_for(partners.size));
    sieve->nearest = nearest;
    sieve->farthest = farthest;
    sieve->shift = 0;
    while ((uint64_t)(farthest - nearest) >> sieve->shift >= most) {
        sieve->shift++;
    }
}

MONUN_INLINE size_t step_of(const struct sieve *sieve, uint64_t distance) {
    return (size_t)((distance - sieve->nearest) >> sieve->shift);
}

void monun_sieve_load(struct sieve *sieve, struct group partners) {
    fit_steps(sieve, partners);
    const struct sieve fitted = *sieve;
    size_t last = step_of(&fitted, fitted.farthest);
    memset(fitted.steps, 0, (last + 1) * sizeof *fitted.steps);
    for (uint32_t place = 0; place < partners.size; place++) {
        uint32_t partner = partners.members[place];
        uint64_t *step = &fitted.steps[step_of(&fitted, fitted.first[partner])];
        *step = max_u64(*step, (uint64_t)fitted.second[partner] << 32 | partner);
    }
    for (size_t step = last; step > 0; step--) {
        fitted.steps[step - 1] = max_u64(fitted.steps[step - 1], fitted.steps[step]);
    }
}

MONUN_INLINE uint64_t worst_partner(const struct sieve *sieve, uint32_t suspect) {
    int64_t too_far = (int64_t)sieve->record - sieve->first[suspect] + 1;
    int64_t held = too_far < sieve->nearest ? sieve->nearest : too_far;
    return sieve->steps[step_of(sieve, min_u64((uint64_t)held, sieve->farthest))];
}

uint64_t monun_sieve_sift(const struct sieve *sieve, struct group *group) {
    const struct sieve loaded = *sieve;
    const struct group whole = *group;
    uint64_t largest = 0;
    uint32_t kept = 0;
    for (uint32_t place = 0; place < whole.size; place++) {
        uint32_t suspect = whole.members[place];
        uint64_t bound = min_u64((uint64_t)loaded.first[suspect] + loaded.farthest,
                                 loaded.second[suspect] + (worst_partner(&loaded, suspect) >> 32));
        largest = max_u64(largest, bound);
        whole.members[place] = whole.members[kept];
        whole.members[kept] = suspect;
        kept += (bound > loaded.record) & !loaded.cleared[suspect];
    }
    group->size = kept;
    return largest;
}

uint32_t monun_sieve_partner(const struct sieve *sieve, uint32_t suspect) {
    return (uint32_t)worst_partner(sieve, suspect);
}
