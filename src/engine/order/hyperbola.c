/*
 * The lattice points over a hyperbola form a convex set, and its hull has few corners. Walking the
 * hull edge by edge adds up whole trapezoids of points where dividing adds one column.
 *
 * The edges flatten as x grows. Each is found in the Stern-Brocot tree of slopes, starting from the
 * edge before. Two neighbouring slopes determine their ancestors, so the search needs no stack.
 */
#include "engine/order/hyperbola.h"

/* A move right by dx and down by dy. */
struct step {
    uint64_t dx;
    uint64_t dy;
};

/* At a point of the hull. `steep` and `flat` are neighbours in the tree, and `steep` is blocked. */
struct walk {
    struct hyperbola curve;
    uint64_t last;
    uint64_t x;
    uint64_t y;
    struct step steep;
    struct step flat;
};

uint64_t monun_hyperbola_divide(const struct hyperbola *curve, uint64_t after, uint64_t last) {
    uint64_t sum = 0;
    for (uint64_t x = after + 1; x <= last; x++) {
        uint64_t y = curve->limit / x;
        sum += y;
        for (uint64_t over = x - curve->limit % x; over <= curve->band; over += x) {
            curve->visit(curve->user, x, ++y);
        }
    }
    return sum;
}

static bool in_range(const struct walk *walk, struct step step) {
    return walk->x + step.dx <= walk->last && step.dy < walk->y;
}

static bool stays_over(const struct walk *walk, struct step step) {
    return (walk->x + step.dx) * (walk->y - step.dy) > walk->curve.limit;
}

static bool can_take(const struct walk *walk, struct step step) {
    return in_range(walk, step) && stays_over(walk, step);
}

static uint64_t whole_flats_in_steep(const struct walk *walk) {
    return (uint32_t)walk->steep.dx / (uint32_t)walk->flat.dx;
}

/* Moves up the tree from a blocked `flat`, to its first flatter ancestor that is not blocked. */
static void flatten(struct walk *walk) {
    do {
        uint64_t times = whole_flats_in_steep(walk) + 1;
        struct step parent = {times * walk->flat.dx - walk->steep.dx,
                              times * walk->flat.dy - walk->steep.dy};
        walk->steep = walk->flat;
        walk->flat = parent;
    } while (!can_take(walk, walk->flat));
}

/* Moves down the tree until `flat` is the steepest step that stays over the curve. */
static void steepen(struct walk *walk) {
    for (;;) {
        struct step between = {walk->steep.dx + walk->flat.dx, walk->steep.dy + walk->flat.dy};
        if (!in_range(walk, between)) {
            return;
        }
        if (stays_over(walk, between)) {
            walk->flat = between;
        } else if ((walk->y - between.dy) * walk->flat.dx >
                   (walk->x + between.dx) * walk->flat.dy) {
            walk->steep = between;
        } else {
            return; /* adding more of `flat` only lowers the product */
        }
    }
}

static void visit_if_in_band(const struct hyperbola *curve, uint64_t x, uint64_t y) {
    if (x * y - curve->limit <= curve->band) {
        curve->visit(curve->user, x, y);
    }
}

/*
 * The points over the next step lie on lines parallel to it, one on each, and every line adds at
 * least x / dx to the product. So only a long step can have points of the band behind it.
 */
static void visit_behind_step(const struct walk *walk) {
    struct step flat = walk->flat;
    uint64_t times = whole_flats_in_steep(walk);
    struct step back = {walk->steep.dx - times * flat.dx, walk->steep.dy - times * flat.dy};
    uint64_t x = walk->x + flat.dx;
    uint64_t y = walk->y - flat.dy;
    for (uint64_t lines = walk->curve.band / (walk->x / flat.dx); lines > 0; lines--) {
        x -= back.dx;
        y += back.dy;
        if (x <= walk->x) {
            x += flat.dx;
            y -= flat.dy;
        }
        if (y <= (walk->curve.limit + walk->curve.band) / x) {
            walk->curve.visit(walk->curve.user, x, y);
        }
    }
}

uint64_t monun_hyperbola_walk(const struct hyperbola *curve, uint64_t after, uint64_t last) {
    if (last <= after + 1) {
        return monun_hyperbola_divide(curve, after, last);
    }
    uint64_t sum = monun_hyperbola_divide(curve, after, after + 1);
    uint64_t drop = sum - curve->limit / (after + 2);
    struct walk walk = {.curve = *curve,
                        .last = last,
                        .x = after + 1,
                        .y = sum + 1,
                        .steep = {1, drop + 1},
                        .flat = {1, drop}};
    uint64_t long_step = curve->band ? walk.x / curve->band : UINT64_MAX;
    for (;;) {
        steepen(&walk);
        struct step edge = walk.flat;
        uint64_t cut_corner = edge.dy + (edge.dx - 1) * (edge.dy - 1) / 2;
        do {
            if (edge.dx >= long_step) {
                visit_behind_step(&walk);
            }
            sum += edge.dx * (walk.y - 1) - cut_corner;
            walk.x += edge.dx;
            walk.y -= edge.dy;
            visit_if_in_band(&walk.curve, walk.x, walk.y);
        } while (can_take(&walk, edge));
        if (walk.x == last) {
            return sum;
        }
        flatten(&walk);
    }
}
