#include "problems/cases/mistakes.h"

#include "problems/cases/board.h"

enum fault {
    AIR_ONCE = 1,
    HOLES_ARE_AIR,
    DIAGONAL_AIR,
    ONE_SIDE,
    THREE_SIDES,
    MELTS_IN_SCAN,
    STALE_COUNTS,
    EXTRA_HOUR,
    LAST_HOUR
};

struct melting {
    struct specimen plate;
    struct faults faults;
    int directions; /* in which the air spreads */
    bool outside[SPECIMEN_MOST_CELLS];
    int touches[SPECIMEN_MOST_CELLS]; /* the sides on outside air */
    int cheese[SPECIMEN_MOST_CELLS];  /* what is left, in the order of a scan */
    int cheese_count;
};

/* Makes `start` outside air, and with `spreads` all the air that it reaches. */
static void let_air_in(struct melting *melting, int start, bool spreads) {
    int queue[SPECIMEN_MOST_CELLS];
    int tail = 0;
    queue[tail++] = start;
    melting->outside[start] = true;
    for (int head = 0; head < tail; head++) {
        for (int side = 0; side < melting->directions; side++) {
            int next = board_neighbour(&melting->plate, queue[head], side);
            if (next == NO_CELL || melting->outside[next]) {
                continue;
            }
            melting->touches[next] += side < SIDES;
            if (spreads && melting->plate.cells[next] == CELL_OPEN) {
                melting->outside[next] = true;
                queue[tail++] = next;
            }
        }
    }
}

static void open_holes_beside(struct melting *melting, int cell) {
    for (int side = 0; side < melting->directions; side++) {
        int next = board_neighbour(&melting->plate, cell, side);
        if (melting->plate.cells[next] == CELL_OPEN && !melting->outside[next]) {
            let_air_in(melting, next, true);
        }
    }
}

/* False when nothing melts. `earlier` sums the touches of the hours before. */
static bool pass_hour(struct melting *melting, int *earlier) {
    struct faults faults = melting->faults;
    int needed = has_fault(faults, ONE_SIDE) ? 1 : has_fault(faults, THREE_SIDES) ? 3 : 2;
    int melted[SPECIMEN_MOST_CELLS];
    int melted_count = 0;
    int kept = 0;
    for (int i = 0; i < melting->cheese_count; i++) {
        int cell = melting->cheese[i];
        if (melting->touches[cell] + earlier[cell] < needed) {
            earlier[cell] += has_fault(faults, STALE_COUNTS) ? melting->touches[cell] : 0;
            melting->cheese[kept++] = cell;
            continue;
        }
        melted[melted_count++] = cell;
        if (has_fault(faults, MELTS_IN_SCAN)) {
            let_air_in(melting, cell, false);
        }
    }
    melting->cheese_count = kept;
    for (int i = 0; i < melted_count; i++) {
        if (!has_fault(faults, MELTS_IN_SCAN)) {
            let_air_in(melting, melted[i], false);
        }
        if (!has_fault(faults, AIR_ONCE)) {
            open_holes_beside(melting, melted[i]);
        }
    }
    return melted_count > 0;
}

static bool solve(const struct specimen *input, struct faults faults, struct text *out) {
    struct melting melting = {
        *input, faults, .directions = has_fault(faults, DIAGONAL_AIR) ? SIDES_AND_CORNERS : SIDES};
    for (int cell = 0; cell < board_area(input); cell++) {
        if (input->cells[cell] == CELL_CLOSED) {
            melting.cheese[melting.cheese_count++] = cell;
        } else if (!melting.outside[cell] && (cell == 0 || has_fault(faults, HOLES_ARE_AIR))) {
            let_air_in(&melting, cell, true);
        }
    }
    int earlier[SPECIMEN_MOST_CELLS] = {0};
    int hours = 0;
    while (pass_hour(&melting, earlier)) {
        hours++;
    }
    /* With cheese that never melts, one program stops and another goes on for ever. */
    return melting.cheese_count == 0 &&
           answer_with(out, hours + has_fault(faults, EXTRA_HOUR) - has_fault(faults, LAST_HOUR));
}

/* On the smallest plates a timeout comes from cheese that never melts. */
static bool is_large_plate(const struct specimen *input) {
    return board_area(input) >= 100;
}

static const struct mistake mistakes[] = {
    {"air-once", N_("A hole that has been opened never joins its outside air."),
     N_("Spread the outside air again after every hour, with the visited marks cleared."),
     "5 6\n0 0 0 0 0 0\n0 0 1 0 1 0\n0 1 0 1 1 0\n0 0 1 1 1 0\n0 0 0 0 0 0\n", .fault = AIR_ONCE,
     .is_told_by_inputs = true},
    {"holes-are-air", N_("It counts enclosed holes as outside air."),
     N_("Outside air is only what can be reached from the border."),
     "5 5\n0 0 0 0 0\n0 0 1 0 0\n0 1 0 1 0\n0 1 1 1 0\n0 0 0 0 0\n", .fault = HOLES_ARE_AIR,
     .is_told_by_inputs = true},
    {"diagonal-air", N_("It lets the air pass diagonally into holes."), DIAGONAL_HINT,
     "5 5\n0 0 0 0 0\n0 0 1 0 0\n0 1 0 1 0\n0 1 1 1 0\n0 0 0 0 0\n", .fault = DIAGONAL_AIR,
     .is_told_by_inputs = true},
    {"one-side", N_("It melts a cell that had only one side on outside air when the hour began."),
     N_("A cell needs two sides on outside air. List the cells that melt first, and remove them "
        "afterwards."),
     "5 5\n0 0 0 0 0\n0 0 0 0 0\n0 0 1 0 0\n0 1 1 1 0\n0 0 0 0 0\n", .fault = ONE_SIDE},
    {"three-sides", N_("It melts a cell only when more than two sides are on outside air."),
     N_("A cell melts when two or more of its four sides are on outside air."),
     "5 5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 0 0\n", .fault = THREE_SIDES},
    {"melts-in-scan", N_("It melts cells while it scans, so they expose others in the same hour."),
     N_("List all the cells that melt in this hour first, and remove them afterwards."),
     "5 5\n0 0 0 0 0\n0 0 0 0 0\n0 0 1 0 0\n0 1 1 1 0\n0 0 0 0 0\n", .fault = MELTS_IN_SCAN},
    {"stale-counts", N_("It adds up the exposed sides from hour to hour."),
     N_("When you search the air anew, set every cell's count back to 0."),
     "5 5\n0 0 0 0 0\n0 1 0 1 0\n0 1 1 1 0\n0 1 1 1 0\n0 0 0 0 0\n", .fault = STALE_COUNTS,
     .is_told_by_inputs = true},
    {"extra-hour",
     N_("Its answer is 1 too large, as if it counted a round in which nothing melts."),
     N_("Count an hour only when some cheese melts in it."),
     "5 5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 1 0\n0 0 0 0 0\n", .fault = EXTRA_HOUR},
    MISTAKE_REVISITS(is_large_plate),
    MISTAKE_NO_ROOM,
    {"last-hour", N_("Its answer is 1 too small, as if the last hour did not count."),
     N_("Count the hour before you test whether any cheese is left."),
     "5 5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 1 0\n0 0 0 0 0\n", .fault = LAST_HOUR},
    {"mishandles-holes", N_("It goes wrong only where the cheese encloses a hole."),
     N_("Each hour, search the outside air anew from a corner. A hole counts from the hour after "
        "it opens."),
     FAILS_ONLY(has_separate_areas, ON_ANY_FAILURE)},
};

const struct mistake_set cheese_mistakes = {solve, mistakes, COUNT_OF(mistakes),
                                            .seeded_count = 10};
