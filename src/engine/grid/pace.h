/* Spaces progress reports out by the work done, which the searches count in tiles visited. */
#ifndef MONUN_ENGINE_GRID_PACE_H
#define MONUN_ENGINE_GRID_PACE_H

#include "engine/context.h"
#include "engine/kernel.h"

enum { PACE_TILES = 1 << 16 };

struct pace {
    const monun_context *context;
    uint64_t done;
    uint64_t reported;
};

/* Counts `tiles` more, and reports the bounds on the answer when a report is due. */
MONUN_INLINE monun_status pace_add(struct pace *pace, size_t tiles, uint64_t lower,
                                   uint64_t upper) {
    pace->done += tiles;
    if (pace->done - pace->reported < PACE_TILES) {
        return MONUN_OK;
    }
    pace->reported = pace->done;
    return monun_report(pace->context,
                        (monun_progress){.done = pace->done, .lower = lower, .upper = upper});
}

#endif
