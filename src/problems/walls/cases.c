#include "problems/cases/cases.h"

#include "base/i18n.h"
#include "problems/cases/paint.h"

static void make_random(struct specimen *maze, struct random *random) {
    paint_noise(maze, random, CELL_CLOSED, 25, 75);
}

static void make_dense(struct specimen *maze, struct random *random) {
    paint_noise(maze, random, CELL_CLOSED, 75, 95);
}

static void make_empty(struct specimen *maze, struct random *random) {
    paint_noise(maze, random, CELL_CLOSED, 0, 0);
}

static void make_solid(struct specimen *maze, struct random *random) {
    paint_noise(maze, random, CELL_CLOSED, 100, 100);
}

static void add_walls(struct specimen *maze, struct random *random) {
    for (int count = draw(random, -2, 3); count > 0; count--) {
        paint_one(maze, random, CELL_CLOSED);
    }
}

static void make_detour(struct specimen *maze, struct random *random) {
    int most_thickness = (int)lesser(maze->rows, maze->columns) / 4;
    paint_snake(maze, random, (int)draw_scaled(random, 1, greater(1, most_thickness)));
    add_walls(maze, random);
}

static void make_maze(struct specimen *maze, struct random *random) {
    paint_maze(maze, random);
    add_walls(maze, random);
}

static void make_longest(struct specimen *maze, struct random *random) {
    (void)random;
    paint_stairs(maze);
}

/* Every route is as short as another, and a search that revisits cells improves them often. */
static void make_checkered(struct specimen *maze, struct random *random) {
    for (int cell = 0; cell < board_area(maze); cell++) {
        int colour = (cell / maze->columns + cell % maze->columns) % 2;
        maze->cells[cell] = colour ? CELL_CLOSED : CELL_OPEN;
    }
    paint_noise(maze, random, CELL_OPEN, 0, 10);
}

static void make_narrow(struct specimen *maze, struct random *random) {
    paint_narrow(maze, random);
    paint_noise(maze, random, CELL_CLOSED, 30, 100);
}

static const struct case_shape shapes[] = {
    {"random", N_("walls strewn at random"), make_random, .count = 120, .largest = 5,
     .sizes.low = 3},
    {"dense", N_("mostly walls"), make_dense, .count = 25, .largest = 2, .sizes.low = 3},
    {"empty", N_("no walls"), make_empty, .count = 4, .largest = 1},
    {"solid", N_("nothing but walls"), make_solid, .count = 6, .largest = 1},
    {"detour", N_("a cheap route that must go up or left"), make_detour, .count = 60, .largest = 6,
     .sizes.low = 5},
    {"maze", N_("a maze of winding passages"), make_maze, .count = 70, .largest = 4,
     .sizes.low = 5},
    {"longest", N_("a corridor that fills two thirds of the map"), make_longest, .count = 8,
     .largest = 1, .sizes.low = 6},
    {"checkered", N_("a chessboard of walls, with many routes as good"), make_checkered,
     .count = 10, .largest = 2},
    {"narrow", N_("a map that is as thin as allowed"), make_narrow, .count = 20, .largest = 6},
    {0},
};

/* The small inputs are every map of up to six cells. */
const struct case_set walls_cases = {shapes, .small_count = 99, .usual_size = 14};
