/* Lattice points under the hyperbola x * y = limit, and in a thin band just over it. */
#ifndef MONUN_ENGINE_ORDER_HYPERBOLA_H
#define MONUN_ENGINE_ORDER_HYPERBOLA_H

#include <monun/core.h>

struct hyperbola {
    uint64_t limit;
    uint64_t band; /* `visit` gets each point with limit < x * y <= limit + band; may be 0 */
    void (*visit)(void *user, uint64_t x, uint64_t y);
    void *user;
};

/*
 * The sum of limit / x for after < x <= last, visiting the band's points at those x. Both x and the
 * quotients are below 2^32, and limit + band is below 2^64.
 *
 * Dividing takes a step for each x. Walking takes about the cube root of `limit` each time that x
 * doubles; it needs x from above that cube root up to the square root.
 */
uint64_t monun_hyperbola_divide(const struct hyperbola *curve, uint64_t after, uint64_t last);
uint64_t monun_hyperbola_walk(const struct hyperbola *curve, uint64_t after, uint64_t last);

#endif
