/*
 * A chase with a limit skips every cell from which the den is out of reach, so a bound on the
 * answer saves much of the work. To get one, a chase that spreads widely while the den is still far
 * turns scout: it follows only the tip of the hedgehog's front. That is cheap, but may miss the
 * best walk, or any. It forgets the water, as it gives up before water could reach the den.
 */
#ifndef MONUN_ENGINE_GRID_SCOUT_H
#define MONUN_ENGINE_GRID_SCOUT_H

#include "engine/grid/chase.h"

struct scout {
    bool has_set_out;  /* until then, the chase is exact */
    uint64_t deadline; /* from then on: it must be home before this minute */
    uint64_t limit;    /* for the exact chase; UINT64_MAX unless the scout gets home */
};

/* Sets out if that is worth it, and from then on cuts the front back. O(the fronts' entries). */
void monun_scout_narrow(struct scout *scout, struct chase *chase, uint64_t minute);

/* Notes that the scout is home, and says whether that settles the chase. */
bool monun_scout_arrive(struct scout *scout, const struct chase *chase, uint32_t minutes);

#endif
