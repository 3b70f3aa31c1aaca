/*
 * The water and the hedgehog share one sweep, so the water never enters a cell that the hedgehog
 * reached first. That changes nothing for the hedgehog: wherever the water could flow from there,
 * it could have walked ahead of it. So each cell is visited once, by one of the two.
 *
 * A leap holds back by a minute the water that stands on the other colour than the hedgehog. That
 * changes nothing either: such water never ties with the hedgehog, and a tie goes to the water.
 */
#ifndef MONUN_ENGINE_GRID_CHASE_H
#define MONUN_ENGINE_GRID_CHASE_H

#include "engine/grid/pace.h"
#include "engine/grid/sweep.h"
#include "engine/grid/trail.h"

struct chase {
    struct sweep *sweep; /* its own front is the hedgehog's */
    struct front water;  /* may be empty, with no lists */
    struct trail *trail; /* optional: where the hedgehog went */
    monun_cell start;
    monun_cell den;
};

/* What is known so far. Several chases may add to it, and report their progress as one. */
struct escape {
    struct pace pace;
    bool is_settled;
    uint32_t minutes; /* to the den, or MONUN_NEVER; until that is settled, a lower bound */
};

/* Settles `escape` if the hedgehog gets home, or has nowhere left to go, by minute `limit`. */
monun_status monun_chase_run(struct chase *chase, uint64_t limit, struct escape *escape);

/* The route of a settled escape, or NULL if there is none. The chase needs a trail. */
monun_status monun_chase_route(const struct chase *chase, const struct escape *escape,
                               monun_route **route);

#endif
