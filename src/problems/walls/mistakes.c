#include "problems/cases/mistakes.h"

#include "problems/cases/board.h"

enum fault {
    PLAIN_SEARCH = 1,
    FORWARD_ONLY,
    NEVER_UP,
    NEVER_LEFT,
    DIAGONAL,
    SWAPPED,
    COUNTS_STEPS
};

static bool may_go(int side, struct faults faults) {
    switch (side) {
    case SIDE_RIGHT:
    case SIDE_DOWN:
        return true;
    case SIDE_LEFT:
        return !has_fault(faults, FORWARD_ONLY) && !has_fault(faults, NEVER_LEFT);
    case SIDE_UP:
        return !has_fault(faults, FORWARD_ONLY) && !has_fault(faults, NEVER_UP);
    default:
        return has_fault(faults, DIAGONAL);
    }
}

/* A room joins the front of the queue and a wall the back, so a cell's first cost is its least. */
static int fewest_walls(const struct specimen *maze, struct faults faults) {
    int sides[SIDES_AND_CORNERS];
    board_side_order(variant_of(faults, PLAIN_SEARCH), sides);
    int cost[SPECIMEN_MOST_CELLS] = {0};
    bool seen[SPECIMEN_MOST_CELLS] = {true};
    int queue[2 * SPECIMEN_MOST_CELLS];
    int head = SPECIMEN_MOST_CELLS;
    int tail = head;
    queue[tail++] = 0;
    while (head < tail) {
        int cell = queue[head++];
        for (int turn = 0; turn < SIDES_AND_CORNERS; turn++) {
            int side = sides[turn];
            int next = may_go(side, faults) ? board_neighbour(maze, cell, side) : NO_CELL;
            if (next != NO_CELL && !seen[next]) {
                bool costs = maze->cells[next] == CELL_CLOSED || has_fault(faults, COUNTS_STEPS);
                seen[next] = true;
                cost[next] = cost[cell] + costs;
                queue[costs || has_fault(faults, PLAIN_SEARCH) ? tail++ : --head] = next;
            }
        }
    }
    return cost[board_area(maze) - 1];
}

/* A plain search first meets each cell from above or from the left, so two orders say it all. */
static bool solve(const struct specimen *input, struct faults faults, struct text *out) {
    struct specimen maze = *input;
    if (has_fault(faults, SWAPPED)) {
        specimen_resize(&maze, input->columns, input->rows);
    }
    return answer_with(out, fewest_walls(&maze, faults));
}

/* The suite starts with a map of one cell, so the program has got through a square map. */
static bool is_tiny_and_oblong(const struct specimen *input) {
    return board_area(input) == 2;
}

static bool is_one_cell(const struct specimen *input) {
    return board_area(input) == 1;
}

#define ALL_WAYS_HINT                                                                              \
    N_("The cheapest route can go up and left too. Check that a step in each of the four "         \
       "directions can lower a cell's cost.")
#define WIDTH_FIRST_HINT N_("The first number is the width, and the second is the number of rows.")

static const struct mistake mistakes[] = {
    {"plain-search", N_("It keeps the first route to each cell, the one with the fewest steps."),
     N_("A longer route can break fewer walls. Put rooms at the front of the queue and walls at "
        "the back, or use a priority queue."),
     "2 2\n01\n00\n", .fault = PLAIN_SEARCH, .variants = 2},
    {"forward-only", N_("It finds only the routes that go right and down all the way."),
     ALL_WAYS_HINT, "5 2\n01000\n00010\n", .fault = FORWARD_ONLY},
    {"never-up", N_("It misses the routes that have a step up."), ALL_WAYS_HINT,
     "5 2\n01000\n00010\n", .fault = NEVER_UP},
    {"never-left", N_("It misses the routes that have a step to the left."), ALL_WAYS_HINT,
     "2 5\n00\n10\n00\n01\n00\n", .fault = NEVER_LEFT},
    {"diagonal", DIAGONAL_SENTENCE, DIAGONAL_HINT, "2 2\n01\n10\n", .fault = DIAGONAL},
    {"rows-columns-swapped", N_("It takes the rows for the columns."), WIDTH_FIRST_HINT,
     "3 2\n000\n110\n", .fault = SWAPPED},
    {"counts-steps", N_("It counts the steps, not the walls."),
     N_("A step into a room costs nothing, and a step into a wall costs 1."), "2 1\n00\n",
     .fault = COUNTS_STEPS},
    {"sizes-swapped", N_("It probably takes the rows for the columns, and reads past the map."),
     WIDTH_FIRST_HINT, "2 1\n00\n", .verdicts = ON_CRASH, .fits = is_tiny_and_oblong},
    MISTAKE_REVISITS(is_beyond_tiny_grid),
    MISTAKE_NO_ROOM,
    {"closes-too-soon",
     N_("It takes the cells in order of steps, and closes each before a longer and cheaper route "
        "arrives."),
     N_("Queue a cell again whenever its cost falls, or take the cheapest cell first."),
     "5 2\n01000\n00010\n", .fault = FORWARD_ONLY},
    {"one-cell", N_("It goes wrong when the start is the goal."),
     N_("A maze can be 1 by 1, and the answer is then 0."),
     FAILS_JUST(is_one_cell, ON_ANY_FAILURE)},
};

const struct mistake_set walls_mistakes = {solve, mistakes, COUNT_OF(mistakes), .seeded_count = 10};
