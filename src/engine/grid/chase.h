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
    struct scout *scout; /* optional: lets a chase with no limit turn scout */
    monun_cell start;
    monun_cell den;
};

/* Several chases may seek one escape, and report their progress as one. */
struct escape {
    struct pace pace;
    uint32_t least_minutes; /* a bound for those reports */
    uint32_t minutes;       /* to the den, or MONUN_NEVER while none is found */
    monun_route *route;     /* if one is found by a chase with a trail */
};

/*
 * Fills in `escape` if the hedgehog is home before minute `limit`, but never if it is later.
 * UINT64_MAX is no limit. A chase that turns scout may leave only a limit for the next.
 */
monun_status monun_chase_run(struct chase *chase, uint64_t limit, struct escape *escape);

MONUN_INLINE struct escape escape_unknown(const monun_context *context) {
    return (struct escape){.pace.context = context, .minutes = MONUN_NEVER};
}

/* Gives the results if `status` is MONUN_OK, and returns it. `route` is optional. */
MONUN_INLINE monun_status escape_deliver(monun_status status, const struct escape *escape,
                                         uint32_t *minutes, monun_route **route) {
    if (status == MONUN_OK) {
        *minutes = escape->minutes;
    }
    if (status == MONUN_OK && route) {
        *route = escape->route;
    }
    return status;
}

#endif
