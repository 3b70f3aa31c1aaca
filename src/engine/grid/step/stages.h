/* The stages in order, for a portable kernel, which then defines what is declared here. */
#ifndef MONUN_ENGINE_GRID_STEP_STAGES_H
#define MONUN_ENGINE_GRID_STEP_STAGES_H

#include "engine/grid/step/step.h"

/* The entries of `front`, with as much padding as the kernel needs. */
MONUN_INLINE size_t count_entries(struct front front);
MONUN_INLINE void claim(const struct step *step, struct front old);
MONUN_INLINE struct crossings find_crossings(const struct step *step, struct front batch);

MONUN_INLINE void advance(struct sweep *sweep, struct front *front, uint64_t halfway) {
    struct step step = step_begin(sweep, front, halfway);
    struct front old = {front->tiles, front->cells, count_entries(*front)};
    claim(&step, old);
    for (size_t first = 0; first < old.count; first += STEP_BATCH) {
        struct front batch = step_batch(old, first);
        step_cross(&step, batch, find_crossings(&step, batch));
    }
    sweep->last_stamp += step.next.count;
    step_keep(&step, front);
}

/* A single step gets code of its own, without the work of a leap. */
MONUN_INLINE void step_or_leap(struct sweep *sweep, struct front *front, uint64_t halfway) {
    if (halfway) {
        advance(sweep, front, halfway);
    } else {
        advance(sweep, front, 0);
    }
}

#endif
