/* The textbook solution is slow on much land, so few of the cases are both large and open. */
#include "problems/cases/cases.h"

#include <string.h>

#include "base/i18n.h"
#include "problems/cases/paint.h"

static bool holds_a_pair(const struct specimen *map) {
    for (int cell = 0; cell < board_area(map); cell++) {
        for (int side = SIDE_RIGHT; map->cells[cell] == CELL_OPEN && side <= SIDE_DOWN; side++) {
            int next = board_neighbour(map, cell, side);
            if (next != NO_CELL && map->cells[next] == CELL_OPEN) {
                return true;
            }
        }
    }
    return false;
}

static void make_random(struct specimen *map, struct random *random) {
    paint_noise(map, random, CELL_CLOSED, 15, 50);
}

static void make_open(struct specimen *map, struct random *random) {
    paint_noise(map, random, CELL_CLOSED, 0, 0);
}

static void make_sparse(struct specimen *map, struct random *random) {
    paint_noise(map, random, CELL_CLOSED, 60, 100);
}

/* The island with the most land is often not the one with the longest walk. */
static void make_islands(struct specimen *map, struct random *random) {
    paint_maze(map, random);
    for (int count = draw(random, 1, 3); count > 0; count--) {
        struct box island = box_random(map, random);
        paint_box(map, island, CELL_OPEN);
        paint_frame(map, box_inset(island, -1), CELL_CLOSED);
    }
    paint_mirror(map, random);
}

static void make_maze(struct specimen *map, struct random *random) {
    paint_maze(map, random);
    paint_noise(map, random, CELL_OPEN, 0, random_chance(random, 30) ? 0 : 20);
    paint_mirror(map, random);
}

/* A ring with bumps, so that the farthest pair is seldom at a dead end or in a corner. */
static void make_ring(struct specimen *map, struct random *random) {
    struct box ring = box_inset(box_whole(map), draw(random, 0, 1));
    paint_box(map, box_whole(map), CELL_CLOSED);
    paint_frame(map, ring, CELL_OPEN);
    paint_noise(map, random, CELL_OPEN, 0, 45);
}

/* Straight paths between a few crossings: loops with long sides and no dead ends. */
static void make_roads(struct specimen *map, struct random *random) {
    paint_box(map, box_whole(map), CELL_CLOSED);
    for (int count = draw(random, 2, 5); count > 0; count--) {
        paint_frame(map, box_random(map, random), CELL_OPEN);
    }
}

/* Two rings on a bridge. The farthest pair lies in the middle of their far sides, where the land
 * runs straight on, and with thick rings each of the two cells has three neighbours. */
static void make_barbell(struct specimen *map, struct random *random) {
    int thickness = draw(random, 1, map->rows > 10 ? 2 : 1);
    int height = draw(random, 2 * thickness + 1, (map->rows - 1) / 2);
    int bridge = (map->columns - 1) / 2;
    paint_box(map, box_whole(map), CELL_CLOSED);
    paint_box(map, (struct box){0, bridge, map->rows - 1, bridge}, CELL_OPEN);
    for (int end = 0; end < 2; end++) {
        int reach = draw(random, lesser(bridge, 2 * (int64_t)thickness), bridge);
        struct box ring = {0, bridge - reach, height - 1, bridge + reach};
        paint_box(map, ring, CELL_OPEN);
        paint_box(map, box_inset(ring, thickness), CELL_CLOSED);
        board_flip_rows(map);
    }
    if (random_chance(random, 50)) {
        board_transpose(map);
    }
}

/* How many of the land cells, as a start, lead sweep after sweep to less than the answer. */
static int count_lures(const struct specimen *map) {
    int steps[SPECIMEN_MOST_CELLS];
    int farthest[SPECIMEN_MOST_CELLS];
    int reach[SPECIMEN_MOST_CELLS];
    int answer = 0;
    int area = board_area(map);
    for (int cell = 0; cell < area; cell++) {
        bool land = map->cells[cell] == CELL_OPEN;
        farthest[cell] = land ? board_distances(map, cell, steps) : cell;
        reach[cell] = land ? steps[farthest[cell]] : 0;
        answer = (int)greater(answer, reach[cell]);
    }
    int lures = 0;
    for (int cell = 0; cell < area; cell++) {
        lures += 2 * reach[cell] >= answer && reach[farthest[farthest[cell]]] < answer;
    }
    return lures;
}

static void make_lure(struct specimen *map, struct random *random) {
    enum { TRIES = 10 };
    uint8_t best[SPECIMEN_MOST_CELLS];
    size_t area = (size_t)board_area(map);
    for (int tried = 0, most = -1; tried < TRIES; tried++) {
        make_ring(map, random);
        int lures = count_lures(map);
        if (lures > most) {
            most = lures;
            memcpy(best, map->cells, area);
        }
    }
    memcpy(map->cells, best, area);
}

static void make_corridor(struct specimen *map, struct random *random) {
    paint_corridor(map, random);
    paint_mirror(map, random);
}

static void make_longest(struct specimen *map, struct random *random) {
    paint_stairs(map);
    paint_mirror(map, random);
}

static void make_narrow(struct specimen *map, struct random *random) {
    paint_narrow(map, random);
    paint_noise(map, random, CELL_CLOSED, 0, random_chance(random, 50) ? 0 : 30);
}

static const struct case_shape shapes[] = {
    {"random", N_("land and sea at random"), make_random, .count = 90, .largest = 1,
     .sizes = {3, 30}},
    {"open", N_("nothing but land, which takes the longest to search"), make_open, .count = 8,
     .largest = 1, .sizes.high = 20},
    {"sparse", N_("a little land in much sea"), make_sparse, .count = 25, .largest = 3},
    {"islands", N_("broad islands beside thin ones"), make_islands, .count = 40, .sizes = {4, 30}},
    {"maze", N_("a maze of winding passages"), make_maze, .count = 40, .largest = 1,
     .sizes = {4, 30}},
    {"ring", N_("a ring of land with bumps on it"), make_ring, .count = 40, .largest = 1,
     .sizes = {4, 30}},
    {"roads", N_("long loops that cross each other"), make_roads, .count = 40, .largest = 4,
     .sizes.low = 6},
    {"barbell", N_("two loops on a bridge, with the farthest pair on straight coasts"),
     make_barbell, .count = 24, .largest = 1, .sizes = {7, 20}},
    {"lure", N_("loops that lead a few sweeps to the wrong pair"), make_lure, .count = 40,
     .sizes = {5, 9}},
    {"corridor", N_("a corridor that winds or coils"), make_corridor, .count = 10, .largest = 1,
     .sizes = {3, 30}},
    {"longest", N_("a corridor that fills two thirds of the map"), make_longest, .count = 4,
     .largest = 1, .sizes = {6, 30}},
    {"narrow", N_("a map that is as thin as allowed"), make_narrow, .count = 20, .largest = 6},
    {0},
};

/* The small inputs are every map of up to five cells. */
const struct case_set treasure_cases = {shapes, .small_count = 71, .usual_size = 12,
                                        .is_fair = holds_a_pair};
