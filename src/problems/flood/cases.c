/* A shape that leaves out the hedgehog or the den gets them on random cells. */
#include "problems/cases/cases.h"

#include "base/i18n.h"
#include "problems/cases/paint.h"

static void add_water(struct specimen *forest, struct random *random, int least, int most) {
    for (int count = draw(random, least, most); count > 0; count--) {
        paint_one(forest, random, CELL_SOURCE);
    }
}

static void make_dry(struct specimen *forest, struct random *random) {
    paint_noise(forest, random, CELL_CLOSED, 0, 40);
}

static void make_random(struct specimen *forest, struct random *random) {
    make_dry(forest, random);
    add_water(forest, random, 1, 3);
}

static void make_wet(struct specimen *forest, struct random *random) {
    paint_noise(forest, random, CELL_CLOSED, 0, 25);
    paint_noise(forest, random, CELL_SOURCE, 5, 30);
}

/* Puts the den as far as can be from a hedgehog at `start`. Returns the steps between them. */
static int place_ends(struct specimen *forest, int start) {
    int steps[SPECIMEN_MOST_CELLS];
    int den = board_distances(forest, start, steps);
    forest->cells[den] = CELL_GOAL;
    forest->cells[start] = CELL_START;
    return steps[den];
}

/* A random empty cell that lies `wanted` steps away; otherwise NO_CELL. */
static int draw_cell_at(const struct specimen *forest, struct random *random, const int *steps,
                        int wanted) {
    int chosen = NO_CELL;
    for (int cell = 0, seen = 0; cell < board_area(forest); cell++) {
        if (steps[cell] == wanted && forest->cells[cell] == CELL_OPEN &&
            draw(random, 0, seen++) == 0) {
            chosen = cell;
        }
    }
    return chosen;
}

/* The den gets one door, and one source reaches it `delay` minutes after the hedgehog. The other
 * sources come later still, so a program that overlooks that one is found out. */
static void stage_race(struct specimen *forest, struct random *random, int delay) {
    int steps[SPECIMEN_MOST_CELLS];
    int start = paint_one(forest, random, CELL_START);
    int reach = steps[board_distances(forest, start, steps)];
    int den = draw_cell_at(forest, random, steps, draw(random, 2, reach * 2 / 3));
    if (den == NO_CELL) {
        return;
    }
    int door = NO_CELL;
    for (int side = 0, first = draw(random, 0, SIDES - 1); side < SIDES; side++) {
        int next = board_neighbour(forest, den, (first + side) % SIDES);
        if (next != NO_CELL && door == NO_CELL && steps[next] == steps[den] - 1) {
            door = next;
        } else if (next != NO_CELL) {
            forest->cells[next] = CELL_CLOSED;
        }
    }
    int minutes = steps[den] - 1 + delay;
    forest->cells[den] = CELL_GOAL;
    board_distances(forest, door, steps);
    int64_t decoys = draw_scaled(random, 0, lesser(board_area(forest) / 4, 40));
    for (int placed = 0; placed <= decoys; placed++) {
        int later = placed ? draw(random, 1, 4) : 0;
        int source = draw_cell_at(forest, random, steps, minutes + later);
        if (source != NO_CELL) {
            forest->cells[source] = CELL_SOURCE;
        }
    }
}

static void make_ground(struct specimen *forest, struct random *random) {
    if (random_chance(random, 30)) {
        paint_maze(forest, random);
        paint_noise(forest, random, CELL_OPEN, 0, 20);
    } else {
        paint_noise(forest, random, CELL_CLOSED, 0, 25);
    }
}

static void make_tie(struct specimen *forest, struct random *random) {
    make_ground(forest, random);
    stage_race(forest, random, 0);
}

static void make_escape(struct specimen *forest, struct random *random) {
    make_ground(forest, random);
    stage_race(forest, random, 1);
}

/* A wall of rock with the den as its only gap, and the water behind it. */
static void make_dam(struct specimen *forest, struct random *random) {
    int wall = draw(random, 1, forest->rows / 2);
    paint_noise(forest, random, CELL_CLOSED, 0, 15);
    paint_box(forest, (struct box){wall, 0, wall, forest->columns - 1}, CELL_CLOSED);
    int den = wall * forest->columns + draw(random, 0, forest->columns - 1);
    forest->cells[den] = CELL_GOAL;
    forest->cells[den - forest->columns] = CELL_SOURCE;
    if (wall + 1 < forest->rows) {
        int below = (wall + 1) * forest->columns;
        forest->cells[draw(random, below, board_area(forest) - 1)] = CELL_START;
    }
    paint_mirror(forest, random);
    if (random_chance(random, 50)) {
        board_transpose(forest);
    }
}

/* The hedgehog runs from the top left, in half of the cases with the water at its heels. */
static void stage_chase(struct specimen *forest, struct random *random) {
    bool chased = random_chance(random, 50) && board_area(forest) > 2;
    place_ends(forest, chased && forest->cells[1] == CELL_OPEN ? 1 : 0);
    if (forest->cells[0] == CELL_OPEN) {
        forest->cells[0] = CELL_SOURCE;
    }
    paint_mirror(forest, random);
}

static void make_corridor(struct specimen *forest, struct random *random) {
    paint_corridor(forest, random);
    stage_chase(forest, random);
}

static void make_longest(struct specimen *forest, struct random *random) {
    paint_stairs(forest);
    stage_chase(forest, random);
}

static void make_sealed(struct specimen *forest, struct random *random) {
    int den = paint_one(forest, random, CELL_GOAL);
    for (int side = 0; side < SIDES; side++) {
        int next = board_neighbour(forest, den, side);
        if (next != NO_CELL) {
            forest->cells[next] = CELL_CLOSED;
        }
    }
    add_water(forest, random, -1, 1);
}

static void make_narrow(struct specimen *forest, struct random *random) {
    paint_narrow(forest, random);
    if (random_chance(random, 50)) {
        stage_chase(forest, random);
    } else {
        add_water(forest, random, 0, (int)lesser(2, board_area(forest) - 2));
    }
}

static const struct case_shape shapes[] = {
    {"random", N_("rocks and a few sources at random"), make_random, .count = 100, .largest = 3},
    {"dry", N_("no water"), make_dry, .count = 25, .largest = 2},
    {"wet", N_("many sources"), make_wet, .count = 25, .largest = 2},
    {"tie", N_("the water reaches the den's door in the same minute as the hedgehog"), make_tie,
     .count = 70, .largest = 12, .sizes.low = 3},
    {"escape", N_("the water reaches the den's door one minute too late"), make_escape, .count = 70,
     .largest = 4, .sizes.low = 3},
    {"dam", N_("only the den holds the water back"), make_dam, .count = 25, .largest = 1,
     .sizes.low = 3},
    {"corridor", N_("a corridor that winds or coils"), make_corridor, .count = 20, .largest = 4,
     .sizes.low = 3},
    {"longest", N_("a corridor that fills two thirds of the map"), make_longest, .count = 6,
     .largest = 6, .sizes.low = 6},
    {"open", N_("open ground from corner to corner"), stage_chase, .count = 12, .largest = 6},
    {"sealed", N_("a den that rocks shut in"), make_sealed, .count = 15, .largest = 4,
     .sizes.low = 3},
    {"narrow", N_("a map that is as thin as allowed"), make_narrow, .count = 30, .largest = 6},
    {0},
};

/* The small inputs are every map of up to three cells. */
const struct case_set flood_cases = {shapes, .small_count = 40, .usual_size = 10};
