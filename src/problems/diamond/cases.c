#include "problems/cases/cases.h"

#include "base/i18n.h"
#include "problems/diamond/diamond.h"

enum { LETTERS = 26 };

static int64_t last_coordinate(const struct specimen *specimen) {
    return specimen_most(specimen, DIAMOND_TOP);
}

static void set_window(struct specimen *specimen, int64_t top, int64_t left, int64_t height,
                       int64_t width) {
    specimen->values[DIAMOND_TOP] = top;
    specimen->values[DIAMOND_LEFT] = left;
    specimen->values[DIAMOND_BOTTOM] = top + height - 1;
    specimen->values[DIAMOND_RIGHT] = left + width - 1;
}

/* A small window that holds this cell of the first tile, or the same cell of a later one. */
static void look_at(struct specimen *specimen, struct random *random, int64_t row, int64_t column) {
    int64_t side = 2 * specimen->values[DIAMOND_N] - 1;
    int64_t place[2] = {row, column};
    int64_t extent[2];
    for (size_t axis = 0; axis < 2; axis++) {
        int64_t later_tiles = greater(0, (last_coordinate(specimen) - place[axis]) / side);
        place[axis] += side * draw_scaled(random, 0, later_tiles);
        extent[axis] = draw_scaled(random, 1, 40);
        place[axis] -= draw(random, 0, extent[axis] - 1);
    }
    set_window(specimen, place[0], place[1], extent[0], extent[1]);
}

static void look_from_centre(struct specimen *specimen, struct random *random, int64_t distance) {
    int64_t centre = specimen->values[DIAMOND_N] - 1;
    int64_t down = draw(random, -distance, distance);
    int64_t across = (distance - (int64_t)magnitude(down)) * (random_chance(random, 50) ? 1 : -1);
    look_at(specimen, random, centre + down, centre + across);
}

static void make_random(struct specimen *specimen, struct random *random) {
    int64_t side = 2 * specimen->values[DIAMOND_N] - 1;
    int64_t row = draw(random, 0, lesser(side, last_coordinate(specimen)));
    look_at(specimen, random, row, draw(random, 0, lesser(side, last_coordinate(specimen))));
}

static void make_centre(struct specimen *specimen, struct random *random) {
    look_from_centre(specimen, random, 0);
}

static void make_rim(struct specimen *specimen, struct random *random) {
    look_from_centre(specimen, random, specimen->values[DIAMOND_N] - 1);
}

static void make_wrap(struct specimen *specimen, struct random *random) {
    int64_t rounds = draw(random, 1, (specimen->values[DIAMOND_N] - 1) / LETTERS);
    look_from_centre(specimen, random, LETTERS * rounds);
}

static void make_seam(struct specimen *specimen, struct random *random) {
    int64_t centre = specimen->values[DIAMOND_N] - 1;
    bool below = random_chance(random, 50);
    look_at(specimen, random, below ? 2 * centre + 1 : centre, below ? centre : 2 * centre + 1);
}

static void make_far(struct specimen *specimen, struct random *random) {
    int64_t height = draw_scaled(random, 1, 100);
    int64_t width = draw_scaled(random, 1, 100);
    int64_t end = last_coordinate(specimen) + 1;
    set_window(specimen, end - height, end - width, height, width);
}

/* The limit on the area trims the width. */
static void make_full(struct specimen *specimen, struct random *random) {
    int64_t last = last_coordinate(specimen);
    int64_t height = draw_scaled(random, 2, last);
    int64_t top = draw(random, 0, last + 1 - height);
    set_window(specimen, top, draw_scaled(random, 0, last / 2), height, last);
}

static void make_line(struct specimen *specimen, struct random *random) {
    int64_t last = last_coordinate(specimen);
    int64_t place = draw(random, 0, last);
    if (random_chance(random, 50)) {
        set_window(specimen, place, 0, 1, last + 1);
    } else {
        set_window(specimen, 0, place, last + 1, 1);
    }
}

static const struct case_shape shapes[] = {
    {"random", N_("a window anywhere"), make_random, .count = 100, .largest = 2},
    {"centre", N_("a window on the centre of a diamond"), make_centre, .count = 30, .largest = 2},
    {"rim", N_("a window where the letters meet the dots"), make_rim, .count = 60, .largest = 4},
    {"wrap", N_("a window where z is followed by a"), make_wrap, .count = 50, .largest = 2,
     .sizes.low = LETTERS + 1},
    {"seam", N_("a window where two tiles meet"), make_seam, .count = 50},
    {"far", N_("a window in the last rows and columns"), make_far, .count = 15, .largest = 1},
    {"full", N_("a window of as many cells as are allowed"), make_full, .count = 12, .largest = 2},
    {"line", N_("one whole row or column"), make_line, .count = 6, .largest = 2},
    {0},
};

const struct case_set diamond_cases = {shapes, .small_count = 80, .usual_size = 60};
