/*
 * Chooses a pivot on a shortest walk. The best is a door, which the walks between many other cells
 * pass through too. Where pairs tie with the record, a pivot one step beside the door fails them.
 *
 * So pairs in doubt vote. The walks from their two ends to the source each join the route
 * somewhere, which makes a way between them. Any pivot on or near that way is sure to clear the
 * pair, if the way is short enough.
 */
#ifndef MONUN_ENGINE_GRID_TREASURE_DOOR_H
#define MONUN_ENGINE_GRID_TREASURE_DOOR_H

#include "engine/grid/treasure/walk.h"

enum { MOST_VOTERS = 32 };

/* Levels of a route. */
struct stretch {
    uint32_t lowest;
    uint32_t highest;
};

struct door {
    struct walk route;
    struct stretch stretch; /* the whole route, if there is no vote */
    unsigned votes;
};

/*
 * The stretch of `route` that clears the most of `voters` pairs, whose ends are in turn in `ends`.
 * Those walks are on the route's chart, and are used up.
 */
struct door monun_door_find(struct walk route, struct walk *ends, unsigned voters, uint32_t record);

/*
 * A route turns back only to get round an obstacle, and other walks must pass the tip of that too.
 * So this gives the tip nearest to the middle of the stretch, or with no tip the middle itself.
 */
monun_cell monun_door_cell(const struct door *door);

#endif
