#include "problems/cases/mistakes.h"

#include "problems/cases/board.h"

enum fault {
    ZERO_IS_UNVISITED = 1,
    SWAPPED,
    TWO_SWEEPS,
    ONE_SWEEP,
    FIRST_ISLAND,
    DEPTH_FIRST,
    COUNTS_CELLS,
    ONE_SIZE,
    LAST_SEARCH,
    NOT_BETWEEN,
    COUNTS_LAND,
    WRAPS_AROUND
};

/* Which of the farthest cells the second sweep starts from. */
enum tie { FIRST_FOUND, LAST_FOUND, FIRST_IN_SCAN, LAST_IN_SCAN, TIES };

/* What is left of a map whose rows and columns were mixed up. */
enum swap { SQUARE_PART, STARTS_IN_SQUARE, RESHAPED, SWAPS };

/* Which size stands for both, and whether only for the starts or for the whole map. */
enum { ROWS_FOR_BOTH = 1, WHOLE_MAP = 2, ONE_SIZE_CHOICES = 4 };

/* A search from each of more cells than this would hold up the diagnosis. */
enum { MOST_LAND_FORETOLD = 300 };

struct search {
    struct specimen map;
    int sides[SIDES_AND_CORNERS];
    int steps[SPECIMEN_MOST_CELLS];
    int found[SPECIMEN_MOST_CELLS];
    int found_count;
    bool has_crashed;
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

/* As in Python, where index -1 is the last. -1 when an index passes the first from behind. */
static int sweep_with_wrapping(struct search *search, int start) {
    static const struct place {
        int row, column;
    } moves[SIDES] = {
        [SIDE_RIGHT] = {0, 1}, [SIDE_DOWN] = {1, 0}, [SIDE_LEFT] = {0, -1}, [SIDE_UP] = {-1, 0}};
    int rows = search->map.rows;
    int columns = search->map.columns;
    struct place places[MOST_LAND_FORETOLD];
    places[0] = (struct place){start / columns, start % columns};
    begin_at(search, start);
    for (int head = 0; head < search->found_count; head++) {
        for (int turn = 0; turn < SIDES; turn++) {
            struct place move = moves[search->sides[turn]];
            struct place to = {places[head].row + move.row, places[head].column + move.column};
            if (to.row < -rows || to.column < -columns) {
                return -1;
            }
            int next = (to.row + rows) % rows * columns + (to.column + columns) % columns;
            if (to.row < rows && to.column < columns && search->map.cells[next] == CELL_OPEN &&
                !search->steps[next]) {
                search->steps[next] = search->steps[search->found[head]] + 1;
                places[search->found_count] = to;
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

/* Whether mixed-up sizes keep the cell from being a start, or with `at_all` from being seen. */
static bool is_cut_off(const struct specimen *map, int cell, struct faults faults, bool at_all) {
    bool too_low = cell / map->columns >= map->columns;
    bool too_far = cell % map->columns >= map->rows;
    int choice = variant_of(faults, ONE_SIZE);
    if (has_fault(faults, ONE_SIZE) && (choice >= WHOLE_MAP) == at_all) {
        return choice & ROWS_FOR_BOTH ? too_far : too_low;
    }
    return has_fault(faults, SWAPPED) && (too_low || too_far) &&
           variant_of(faults, SWAPPED) == (at_all ? SQUARE_PART : STARTS_IN_SQUARE);
}

static bool is_between_land(const struct specimen *map, int cell) {
    bool land[SIDES];
    for (int side = 0; side < SIDES; side++) {
        int next = board_neighbour(map, cell, side);
        land[side] = next != NO_CELL && map->cells[next] == CELL_OPEN;
    }
    return (land[SIDE_LEFT] && land[SIDE_RIGHT]) || (land[SIDE_UP] && land[SIDE_DOWN]);
}

static bool is_start(const struct specimen *map, int cell, struct faults faults) {
    return map->cells[cell] == CELL_OPEN && !is_cut_off(map, cell, faults, false) &&
           !(has_fault(faults, NOT_BETWEEN) && is_between_land(map, cell));
}

static int64_t measure_from(struct search *search, int start, struct faults faults) {
    if (has_fault(faults, DEPTH_FIRST)) {
        begin_at(search, start);
        return dive(search, start);
    }
    if (has_fault(faults, WRAPS_AROUND)) {
        int steps = sweep_with_wrapping(search, start);
        search->has_crashed |= steps < 0;
        return steps;
    }
    int64_t steps = sweep(search, start);
    if (has_fault(faults, TWO_SWEEPS)) {
        enum tie tie = (enum tie)(variant_of(faults, TWO_SWEEPS) / SIDE_ORDERS);
        steps = sweep(search, farthest_cell(search, tie));
    }
    if (has_fault(faults, COUNTS_LAND)) {
        return search->found_count - 1;
    }
    /* There and back. */
    return steps == 1 && has_fault(faults, ZERO_IS_UNVISITED) ? 2 : steps;
}

static bool starts_once_an_island(struct faults faults) {
    return has_fault(faults, TWO_SWEEPS) || has_fault(faults, ONE_SWEEP);
}

static int64_t longest_route(struct search *search, struct faults faults) {
    bool seen[SPECIMEN_MOST_CELLS] = {0};
    int64_t longest = 0;
    for (int cell = 0; cell < board_area(&search->map); cell++) {
        if (!seen[cell] && is_start(&search->map, cell, faults)) {
            longest = greater(has_fault(faults, LAST_SEARCH) ? 0 : longest,
                              measure_from(search, cell, faults));
            for (int i = 0; starts_once_an_island(faults) && i < search->found_count; i++) {
                seen[search->found[i]] = true;
            }
        }
    }
    return longest;
}

/* Leaves of the map what the program takes it to be. */
static void misread(struct search *search, struct faults faults) {
    struct specimen *map = &search->map;
    int first = board_find(map, CELL_OPEN);
    if (has_fault(faults, FIRST_ISLAND) && first != NO_CELL) {
        sweep(search, first);
    }
    for (int cell = 0; cell < board_area(map); cell++) {
        if ((has_fault(faults, FIRST_ISLAND) && !search->steps[cell]) ||
            is_cut_off(map, cell, faults, true)) {
            map->cells[cell] = CELL_CLOSED;
        }
    }
    if (variant_of(faults, SWAPPED) == RESHAPED) {
        specimen_resize(map, map->columns, map->rows);
    }
}

static bool solve(const struct specimen *input, struct faults faults, struct text *out) {
    bool is_quick = starts_once_an_island(faults) && !has_fault(faults, WRAPS_AROUND);
    if (!is_quick && board_count(input, CELL_OPEN) > MOST_LAND_FORETOLD) {
        return false;
    }
    struct search search = {.map = *input};
    int order = variant_of(faults, DEPTH_FIRST) + variant_of(faults, TWO_SWEEPS) +
                variant_of(faults, WRAPS_AROUND);
    board_side_order(order % SIDE_ORDERS, search.sides);
    misread(&search, faults);
    int64_t longest = longest_route(&search, faults);
    return !search.has_crashed && answer_with(out, longest + has_fault(faults, COUNTS_CELLS));
}

static bool has_most_land(const struct specimen *input) {
    return board_count(input, CELL_OPEN) >= 1000;
}

static bool has_some_land(const struct specimen *input) {
    return is_beyond_tiny_grid(input) && !has_most_land(input);
}

#define EVERY_CELL_HINT                                                                            \
    N_("Search anew from every land cell, with the visited marks cleared, and keep the largest "   \
       "distance.")

static const struct mistake mistakes[] = {
    {"zero-is-unvisited", N_("Its search takes the start for unvisited, and walks back to it."),
     N_("Mark the start as visited before the search. Distance 0 cannot also mean \"not "
        "visited\"."),
     "1 2\nLL\n", .fault = ZERO_IS_UNVISITED},
    {"rows-columns-swapped", N_("It takes the rows for the columns."),
     N_("The first number is the number of rows. Check each loop and each bounds test."),
     "1 2\nLL\n", .fault = SWAPPED, .variants = SWAPS},
    {"two-sweeps", N_("It searches twice on each island, which is exact only without loops."),
     EVERY_CELL_HINT, "2 3\nWLL\nLLL\n", .fault = TWO_SWEEPS, .variants = SIDE_ORDERS * TIES},
    {"one-sweep", N_("It measures each island only from its first cell."), EVERY_CELL_HINT,
     "2 2\nLL\nLW\n", .fault = ONE_SWEEP},
    {"first-island", N_("It looks only at the first island."), EVERY_CELL_HINT, "1 4\nLWLL\n",
     .fault = FIRST_ISLAND},
    {"depth-first",
     N_("It searches depth first, and so measures routes that are not the shortest."),
     N_("Only a breadth-first search reaches each cell by a shortest route."), "2 2\nLL\nLL\n",
     .fault = DEPTH_FIRST, .variants = SIDE_ORDERS},
    {"counts-cells", COUNTS_CELLS_SENTENCE, COUNTS_CELLS_HINT, "1 2\nLL\n", .fault = COUNTS_CELLS},
    {"slow-searches", N_("Its searches are probably too slow when most of the map is land."),
     N_("Up to 2500 searches run, so keep each one lean: a real queue, and flat arrays. In "
        "Python, try --pypy."),
     .verdicts = ON_TIME, .fits = has_most_land},
    MISTAKE_REVISITS(has_some_land),
    MISTAKE_NO_ROOM,
    {"one-size",
     N_("It uses one of the two sizes for both, and misses part of a map that is not square."),
     N_("The first number is the number of rows. Check each loop and each bounds test."),
     "3 1\nW\nL\nL\n", .fault = ONE_SIZE, .variants = ONE_SIZE_CHOICES},
    {"last-search", N_("It prints the result of its last search, not the largest of all."),
     EVERY_CELL_HINT, "1 4\nLLWL\n", .fault = LAST_SEARCH},
    {"not-between",
     N_("It never starts from a cell between two land cells, though on a loop the farthest pair "
        "can lie there."),
     EVERY_CELL_HINT, "7 3\nLLL\nLWL\nLLL\nWLW\nLLL\nLWL\nLLL\n", .fault = NOT_BETWEEN},
    {"counts-land",
     N_("It counts the cells that a search visits, not the distance to the farthest."),
     N_("Give each cell the distance of the cell that it was reached from, plus 1."),
     "2 2\nLL\nLL\n", .fault = COUNTS_LAND},
    {"wraps-around",
     N_("It steps off the top or the left of the map, and comes in on the far side."),
     N_("Test that the row and the column are at least 0. In Python, index -1 is the last."),
     "1 4\nLLWL\n", .fault = WRAPS_AROUND, .variants = SIDE_ORDERS},
    {"several-islands", N_("It goes wrong only on maps with more than one island."),
     EVERY_CELL_HINT, FAILS_ONLY(has_separate_areas, ON_OUTPUT)},
};

const struct mistake_set treasure_mistakes = {solve, mistakes, COUNT_OF(mistakes),
                                              .seeded_count = 10};
