/* The shapes paint the whole map, and its border is cleared afterwards. */
#include "problems/cases/cases.h"

#include "base/i18n.h"
#include "problems/cases/paint.h"

static bool holds_cheese(const struct specimen *plate) {
    return board_find(plate, CELL_CLOSED) != NO_CELL;
}

static void make_random(struct specimen *plate, struct random *random) {
    paint_noise(plate, random, CELL_CLOSED, 40, 90);
}

static void make_solid(struct specimen *plate, struct random *random) {
    paint_noise(plate, random, CELL_CLOSED, 100, 100);
}

static void make_holes(struct specimen *plate, struct random *random) {
    make_solid(plate, random);
    for (int count = draw(random, 1, 4); count > 0; count--) {
        struct box hole = box_random(plate, random);
        hole.top = (int)greater(hole.top, 2);
        hole.left = (int)greater(hole.left, 2);
        hole.bottom = (int)lesser((hole.top + hole.bottom) / 2, plate->rows - 3);
        hole.right = (int)lesser((hole.left + hole.right) / 2, plate->columns - 3);
        paint_box(plate, hole, CELL_OPEN);
    }
    paint_mirror(plate, random);
}

static void make_nested(struct specimen *plate, struct random *random) {
    int thickest = draw(random, 1, 3);
    struct box box = box_inset(box_whole(plate), 1);
    for (bool cheese = true; box.top <= box.bottom && box.left <= box.right; cheese = !cheese) {
        paint_box(plate, box, cheese ? CELL_CLOSED : CELL_OPEN);
        box = box_inset(box, draw(random, 1, thickest));
    }
    paint_noise(plate, random, CELL_CLOSED, 0, random_chance(random, 50) ? 0 : 15);
}

/* The holes touch each other and the outside at their corners, through which no air passes. */
static void make_diagonal(struct specimen *plate, struct random *random) {
    int period = draw(random, 2, 5);
    int offset = draw(random, 0, period - 1);
    for (int cell = 0; cell < board_area(plate); cell++) {
        bool hole = (cell / plate->columns + cell % plate->columns) % period == offset;
        plate->cells[cell] = hole ? CELL_OPEN : CELL_CLOSED;
    }
    paint_mirror(plate, random);
}

/* Air that winds in between walls of cheese, and must turn every way to get there. */
static void make_tunnels(struct specimen *plate, struct random *random) {
    if (random_chance(random, 50)) {
        paint_maze(plate, random);
    } else {
        paint_snake(plate, random, draw(random, 2, 4));
    }
    paint_noise(plate, random, CELL_CLOSED, 0, 10);
    paint_mirror(plate, random);
}

static void make_pieces(struct specimen *plate, struct random *random) {
    for (int count = draw(random, 2, 5); count > 0; count--) {
        struct box piece = box_random(plate, random);
        paint_frame(plate, piece, CELL_OPEN);
        paint_box(plate, box_inset(piece, 1), CELL_CLOSED);
    }
}

/* A crumb against the far border leaves the most air to search, and a loop bound the least slack.
 */
static void make_crumb(struct specimen *plate, struct random *random) {
    plate->cells[board_area(plate) - plate->columns - 2] = CELL_CLOSED;
    paint_mirror(plate, random);
}

static void make_narrow(struct specimen *plate, struct random *random) {
    paint_narrow(plate, random);
    paint_noise(plate, random, CELL_CLOSED, 70, 100);
}

static const struct case_shape shapes[] = {
    {"random", N_("cheese strewn at random"), make_random, .count = 130, .largest = 3},
    {"solid", N_("one block, which takes the longest to melt"), make_solid, .count = 12,
     .largest = 1},
    {"holes", N_("a block with enclosed holes"), make_holes, .count = 60, .largest = 2,
     .sizes.low = 7},
    {"nested", N_("rings of cheese inside rings of cheese"), make_nested, .count = 60, .largest = 3,
     .sizes.low = 7},
    {"diagonal", N_("holes that touch only at their corners"), make_diagonal, .count = 25,
     .largest = 1},
    {"tunnels", N_("air that winds deep into the cheese"), make_tunnels, .count = 40, .largest = 2,
     .sizes.low = 7},
    {"pieces", N_("several separate pieces"), make_pieces, .count = 30, .largest = 2,
     .sizes.low = 8},
    {"crumb", N_("one cell of cheese, in a corner"), make_crumb, .count = 10, .largest = 6},
    {"narrow", N_("a map that is as thin as allowed"), make_narrow, .count = 15, .largest = 6},
    {0},
};

const struct case_set cheese_cases = {shapes, .small_count = 63, .usual_size = 16,
                                      .is_fair = holds_cheese};
