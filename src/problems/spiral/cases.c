#include "problems/cases/cases.h"

#include "base/i18n.h"
#include "problems/spiral/spiral.h"

/* The size is the ring that the window lies on or within. */
static int64_t ring_of(const struct specimen *specimen) {
    return specimen->values[0];
}

/* The most rows or columns that a window has. */
static int64_t most_extent(const struct specimen *specimen, size_t axis) {
    struct specimen origin = {.problem = specimen->problem};
    return specimen_most(&origin, SPIRAL_BOTTOM + axis) + 1;
}

/* A window with the cell anywhere in it, but most often on an edge, where it can be the largest. */
static void look_at(struct specimen *specimen, struct random *random, int64_t row, int64_t column) {
    const int64_t place[2] = {row, column};
    for (size_t axis = 0; axis < 2; axis++) {
        int64_t reach = draw_scaled(random, 0, most_extent(specimen, axis) - 1);
        int64_t before =
            (int64_t)range_clamp((struct range){0, reach}, draw(random, -reach, 2 * reach));
        specimen->values[SPIRAL_TOP + axis] = place[axis] - before;
        specimen->values[SPIRAL_BOTTOM + axis] = place[axis] - before + reach;
    }
}

static int64_t either_sign(struct random *random, int64_t value) {
    return random_chance(random, 50) ? value : -value;
}

static void look_along_ring(struct specimen *specimen, struct random *random, int64_t along) {
    int64_t side = either_sign(random, ring_of(specimen));
    bool upright = random_chance(random, 50);
    look_at(specimen, random, upright ? along : side, upright ? side : along);
}

static void make_random(struct specimen *specimen, struct random *random) {
    look_along_ring(specimen, random, draw(random, -ring_of(specimen), ring_of(specimen)));
}

static void make_corner(struct specimen *specimen, struct random *random) {
    look_along_ring(specimen, random, either_sign(random, ring_of(specimen)));
}

static void make_axis(struct specimen *specimen, struct random *random) {
    look_along_ring(specimen, random, 0);
}

static void make_origin(struct specimen *specimen, struct random *random) {
    int64_t reach = lesser(ring_of(specimen), 3);
    int64_t row = draw(random, -reach, reach);
    look_at(specimen, random, row, draw(random, -reach, reach));
}

static void make_digits(struct specimen *specimen, struct random *random) {
    int64_t side = 2 * ring_of(specimen) + 1;
    uint64_t power = 10;
    for (int more = draw(random, 0, decimal_width(side * side) - 2); more > 0; more--) {
        power *= 10;
    }
    int64_t row = 0;
    int64_t column = 0;
    monun_spiral_position((monun_u128){.low = power - random_below(random, 2)}, &row, &column);
    look_at(specimen, random, row, column);
    if (random_chance(random, 25)) {
        specimen->values[SPIRAL_TOP] = specimen->values[SPIRAL_BOTTOM] = row;
        specimen->values[SPIRAL_LEFT] = specimen->values[SPIRAL_RIGHT] = column;
    }
}

static void make_full(struct specimen *specimen, struct random *random) {
    int64_t ring = ring_of(specimen);
    for (size_t axis = 0; axis < 2; axis++) {
        int64_t reach = most_extent(specimen, axis) - 1;
        int64_t first = (int64_t)range_clamp((struct range){-ring, ring - reach},
                                             draw(random, -2 * ring, 2 * ring));
        specimen->values[SPIRAL_TOP + axis] = first;
        specimen->values[SPIRAL_BOTTOM + axis] = first + reach;
    }
}

static const struct case_shape shapes[] = {
    {"random", N_("a window anywhere"), make_random, .count = 90, .largest = 2},
    {"origin", N_("a window near the 1"), make_origin, .count = 50},
    {"digits", N_("a window where the numbers gain a digit"), make_digits, .count = 50,
     .largest = 90},
    {"corner", N_("a window where the spiral turns"), make_corner, .count = 60, .largest = 4},
    {"axis", N_("a window across row 0 or column 0"), make_axis, .count = 30, .largest = 2},
    {"full", N_("a window of as many cells as are allowed"), make_full, .count = 20, .largest = 4},
    {0},
};

const struct case_set spiral_cases = {shapes, .small_count = 55, .usual_size = 20};
