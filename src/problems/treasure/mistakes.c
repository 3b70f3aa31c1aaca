#include "problems/cases/mistakes.h"

#include "problems/cases/board.h"

enum fault {
    ZERO_IS_UNVISITED = 1,
    SWAPPED,
    TWO_SWEEPS,
    ONE_SWEEP,
    FIRST_ISLAND,
    DEPTH_FIRST,
    COUNTS_CELLS
};

/* Which of the farthest cells the second sweep starts from. */
enum tie { FIRST_FOUND, LAST_FOUND, FIRST_IN_SCAN, LAST_IN_SCAN, TIES };

/* What is left of a map whose rows and columns were mixed up. */
enum swap { SQUARE_PART, STARTS_IN_SQUARE, RESHAPED, SWAPS };

struct search {
    struct specimen map;
    int sides[SIDES_AND_CORNERS];
    int steps[SPECIMEN_MOST_CELLS];
    int found[SPECIMEN_MOST_CELLS];
    int found_count;
};

static int unseen_land(const struct search *search, int cell, int turn) {
    int next = board_neighbour(&search->map, cell, search->sides[turn]);
    bool fresh = next != NO_CELL && search->map.cells[next] == CELL_OPEN && !search->steps[next];
    return fresh ? next : NO_CELL;
}

/* `steps` counts from 1, and is 0 where the search has not been. */
static void begin_at(struct search *search, int start) {
    while (search->found_count > 0) {
        search->steps[search->found[--search->found_count]] = 0;
    }
    search->found[search->found_count++] = start;
    search->steps[start] = 1;
}

static int sweep(struct search *search, int start) {
    begin_at(search, start);
    for (int head = 0; head < search->found_count; head++) {
        for (int turn = 0; turn < SIDES; turn++) {
            int next = unseen_land(search, search->found[head], turn);
            if (next != NO_CELL) {
                search->steps[next] = search->steps[search->found[head]] + 1;
                search->found[search->found_count++] = next;
            }
        }
    }
    return search->steps[search->found[search->found_count - 1]] - 1;
}

static int64_t dive(struct search *search, int cell) {
    int64_t deepest = search->steps[cell] - 1;
    for (int turn = 0; turn < SIDES; turn++) {
        int next = unseen_land(search, cell, turn);
        if (next != NO_CELL) {
            search->steps[next] = search->steps[cell] + 1;
            search->found[search->found_count++] = next;
            deepest = greater(deepest, dive(search, next));
        }
    }
    return deepest;
}

static int farthest_cell(const struct search *search, enum tie tie) {
    int chosen = search->found[search->found_count - 1];
    for (int i = search->found_count - 1; i >= 0; i--) {
        int cell = search->found[i];
        if (search->steps[cell] == search->steps[chosen] &&
            (tie == FIRST_FOUND || (tie == FIRST_IN_SCAN && cell < chosen) ||
             (tie == LAST_IN_SCAN && cell > chosen))) {
            chosen = cell;
        }
    }
    return chosen;
}

static bool is_in_square(const struct specimen *map, int cell) {
    return cell / map->columns < map->columns && cell % map->columns < map->rows;
}

static int64_t from_each_island(struct search *search, int fault, enum tie tie) {
    bool seen[SPECIMEN_MOST_CELLS] = {0};
    int64_t longest = 0;
    for (int cell = 0; cell < board_area(&search->map); cell++) {
        if (search->map.cells[cell] == CELL_OPEN && !seen[cell]) {
            longest = greater(longest, sweep(search, cell));
            for (int i = 0; i < search->found_count; i++) {
                seen[search->found[i]] = true;
            }
            if (fault == TWO_SWEEPS) {
                longest = greater(longest, sweep(search, farthest_cell(search, tie)));
            }
        }
    }
    return longest;
}

static int64_t from_each_cell(struct search *search, int fault, int variant) {
    int64_t longest = 0;
    for (int cell = 0; cell < board_area(&search->map); cell++) {
        if (search->map.cells[cell] != CELL_OPEN ||
            (fault == SWAPPED && variant == STARTS_IN_SQUARE &&
             !is_in_square(&search->map, cell))) {
            continue;
        }
        if (fault == DEPTH_FIRST) {
            begin_at(search, cell);
        }
        longest = greater(longest, fault == DEPTH_FIRST ? dive(search, cell) : sweep(search, cell));
    }
    return longest;
}

/* Leaves of the map what the program takes it to be. */
static void misread(struct search *search, int fault, int variant) {
    struct specimen *map = &search->map;
    int first = board_find(map, CELL_OPEN);
    if (fault == FIRST_ISLAND && first != NO_CELL) {
        sweep(search, first);
    }
    for (int cell = 0; cell < board_area(map); cell++) {
        if ((fault == FIRST_ISLAND && !search->steps[cell]) ||
            (fault == SWAPPED && variant == SQUARE_PART && !is_in_square(map, cell))) {
            map->cells[cell] = CELL_CLOSED;
        }
    }
    if (fault == SWAPPED && variant == RESHAPED) {
        specimen_resize(map, map->columns, map->rows);
    }
}

static bool solve(const struct specimen *input, int fault, int variant, struct text *out) {
    /* A search from each of more cells than this would hold up the diagnosis. */
    enum { MOST_LAND_FORETOLD = 300 };
    struct search search = {.map = *input};
    bool has_order = fault == TWO_SWEEPS || fault == DEPTH_FIRST;
    board_side_order(has_order ? variant % SIDE_ORDERS : 0, search.sides);
    if (fault == TWO_SWEEPS || fault == ONE_SWEEP) {
        return answer_with(out,
                           from_each_island(&search, fault, (enum tie)(variant / SIDE_ORDERS)));
    }
    if (board_count(input, CELL_OPEN) > MOST_LAND_FORETOLD) {
        return false;
    }
    misread(&search, fault, variant);
    int64_t longest = from_each_cell(&search, fault, variant);
    if (fault == ZERO_IS_UNVISITED && longest == 1) {
        longest = 2; /* there and back */
    }
    return answer_with(out, longest + (fault == COUNTS_CELLS));
}

static bool has_most_land(const struct specimen *input) {
    return board_count(input, CELL_OPEN) >= 1000;
}

static bool has_some_land(const struct specimen *input) {
    return is_beyond_tiny_grid(input) && !has_most_land(input);
}

#define EVERY_CELL_HINT N_("Search anew from every land cell, and keep the largest distance.")

static const struct mistake mistakes[] = {
    {"zero-is-unvisited",
     N_("It takes distance 0 for \"not visited\", and walks back to the start."),
     N_("Mark unvisited cells with -1, or keep a separate array for them."), "1 2\nLL\n",
     .fault = ZERO_IS_UNVISITED},
    {"rows-columns-swapped", N_("It takes the rows for the columns."),
     N_("The first number is the number of rows. Check each loop and each bounds test."),
     "1 2\nLL\n", .fault = SWAPPED, .variants = SWAPS},
    {"two-sweeps", N_("It searches twice on each island, which is exact only without loops."),
     EVERY_CELL_HINT, "2 3\nWLL\nLLL\n", .fault = TWO_SWEEPS, .variants = SIDE_ORDERS * TIES},
    {"one-sweep", N_("It searches each island only from its first cell."), EVERY_CELL_HINT,
     "2 2\nLL\nLW\n", .fault = ONE_SWEEP},
    {"first-island", N_("It looks only at the first island."), EVERY_CELL_HINT, "1 4\nLWLL\n",
     .fault = FIRST_ISLAND},
    {"depth-first",
     N_("It searches depth first, and so measures routes that are not the shortest."),
     N_("Only a breadth-first search reaches each cell by a shortest route."), "2 2\nLL\nLL\n",
     .fault = DEPTH_FIRST, .variants = SIDE_ORDERS},
    {"counts-cells", N_("It counts the cells of the route, which is one more than its steps."),
     N_("The start is at distance 0."), "1 2\nLL\n", .fault = COUNTS_CELLS},
    {"slow-searches", N_("Its searches are probably too slow when most of the map is land."),
     N_("Up to 2500 searches run, so keep each one lean: a real queue, and flat arrays. In "
        "Python, try --pypy."),
     .verdicts = ON_TIME, .fits = has_most_land},
    MISTAKE_REVISITS(has_some_land),
    MISTAKE_NO_ROOM,
};

const struct mistake_set treasure_mistakes = {solve, mistakes, COUNT_OF(mistakes)};
