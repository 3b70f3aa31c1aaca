#include "problems/cases/mistakes.h"

#include "problems/cases/board.h"

enum fault {
    LIVE_SIZE = 1,
    LINE_BREAKS,
    WINS_TIES,
    WET_DEN,
    ONE_SOURCE,
    LEAKY_ROCK,
    DRY_IS_WET,
    STILL_WATER,
    COUNTS_CELLS,
    MISSPELT,
    HEAD_START,
    ENDS_WITH_WATER,
    SPREADS_IN_SCAN
};

/* With a live size, the answer hangs on choices that are otherwise free. */
enum { WATER_LOOP = 1, HEDGEHOG_LOOP = 2, LOOP_CHOICES = 3, STYLE_CHOICES = 4 };

struct style {
    int sides[SIDES_AND_CORNERS];
    int live_loops;
    bool trail_stops_water;
    bool arrives_on_leaving_queue;
};

struct queue {
    int cells[SPECIMEN_MOST_CELLS];
    int head;
    int tail;
};

struct race {
    struct specimen forest;
    struct faults faults;
    struct style style;
    struct queue water;
    struct queue hedgehog;
    bool wet[SPECIMEN_MOST_CELLS];
    bool trodden[SPECIMEN_MOST_CELLS];
    int den;
};

static struct style style_of(struct faults faults) {
    struct style style = {0};
    int variant = variant_of(faults, LIVE_SIZE);
    board_side_order(variant % SIDE_ORDERS, style.sides);
    if (has_fault(faults, LIVE_SIZE)) {
        int choices = variant / SIDE_ORDERS;
        style.trail_stops_water = choices & 1;
        style.arrives_on_leaving_queue = choices & 2;
        style.live_loops = LOOP_CHOICES - choices / STYLE_CHOICES;
    }
    return style;
}

/* Whether a loop over this minute's cells goes on, after `done` of the `size` that it began with.
 */
static bool loop_goes_on(const struct queue *queue, int done, int size, bool live) {
    return done < (live ? queue->tail - queue->head : size);
}

static bool water_enters(const struct race *race, int cell) {
    if (cell == NO_CELL || race->wet[cell] ||
        (race->trodden[cell] && race->style.trail_stops_water)) {
        return false;
    }
    return (race->forest.cells[cell] != CELL_CLOSED || has_fault(race->faults, LEAKY_ROCK)) &&
           (race->forest.cells[cell] != CELL_GOAL || has_fault(race->faults, WET_DEN));
}

static void spread_water(struct race *race) {
    struct queue *queue = &race->water;
    int size = has_fault(race->faults, STILL_WATER) ? 0 : queue->tail - queue->head;
    for (int done = 0; loop_goes_on(queue, done, size, race->style.live_loops & WATER_LOOP);
         done++) {
        int cell = queue->cells[queue->head++];
        for (int turn = 0; turn < SIDES; turn++) {
            int next = board_neighbour(&race->forest, cell, race->style.sides[turn]);
            if (water_enters(race, next)) {
                race->wet[next] = true;
                queue->cells[queue->tail++] = next;
            }
        }
    }
}

static void spread_in_scan(struct race *race) {
    for (int cell = 0; cell < board_area(&race->forest); cell++) {
        for (int side = 0; race->wet[cell] && side < SIDES; side++) {
            int next = board_neighbour(&race->forest, cell, side);
            if (water_enters(race, next)) {
                race->wet[next] = true;
            }
        }
    }
}

static bool hedgehog_enters(const struct race *race, int cell) {
    return cell != NO_CELL && !race->wet[cell] && !race->trodden[cell] &&
           race->forest.cells[cell] != CELL_CLOSED;
}

/* True when it finds itself in the den. */
static bool move_hedgehog(struct race *race) {
    struct queue *queue = &race->hedgehog;
    int size = queue->tail - queue->head;
    for (int done = 0; loop_goes_on(queue, done, size, race->style.live_loops & HEDGEHOG_LOOP);
         done++) {
        int cell = queue->cells[queue->head++];
        if (cell == race->den) {
            return true;
        }
        for (int turn = 0; turn < SIDES; turn++) {
            int next = board_neighbour(&race->forest, cell, race->style.sides[turn]);
            if (hedgehog_enters(race, next)) {
                race->trodden[next] = true;
                queue->cells[queue->tail++] = next;
            }
        }
        if (race->den != NO_CELL && race->trodden[race->den] &&
            !race->style.arrives_on_leaving_queue) {
            return true;
        }
    }
    return false;
}

/* A water minute of 0, left in the cells that no water reaches, reads as "wet from the start". */
static void wet_what_stays_dry(struct race *race) {
    struct race later = *race;
    while (later.water.head < later.water.tail && !has_fault(race->faults, STILL_WATER)) {
        spread_water(&later);
    }
    for (int cell = 0; cell < board_area(&race->forest); cell++) {
        race->wet[cell] |= !later.wet[cell] && cell != race->den;
    }
}

static void open_sources(struct race *race, bool last_only) {
    struct queue *queue = &race->water;
    for (int cell = 0; cell < board_area(&race->forest); cell++) {
        if (race->forest.cells[cell] == CELL_SOURCE) {
            race->wet[cell] = true;
            queue->cells[queue->tail++] = cell;
        }
    }
    if (has_fault(race->faults, ONE_SOURCE) && queue->tail > 0) {
        queue->head = last_only ? queue->tail - 1 : 0;
        queue->tail = queue->head + 1;
    }
    if (has_fault(race->faults, DRY_IS_WET)) {
        wet_what_stays_dry(race);
    }
}

/* The variants: whether the first line's break is skipped, and what a break is taken for. */
enum { BREAK_IS_ROCK, BREAK_IS_EMPTY, BREAK_IS_EMPTY_AND_DEN_AT_ZERO, BREAK_READINGS };

static void read_line_breaks(const struct specimen *input, int variant, struct race *race) {
    uint8_t line_break = variant / 2 == BREAK_IS_ROCK ? CELL_CLOSED : CELL_OPEN;
    int line = input->columns + 1;
    for (int cell = 0; cell < board_area(input); cell++) {
        int byte = cell + variant % 2;
        race->forest.cells[cell] =
            byte % line ? input->cells[byte / line * input->columns + byte % line - 1] : line_break;
    }
    race->den = board_find(&race->forest, CELL_GOAL);
    if (race->den == NO_CELL && variant / 2 == BREAK_IS_EMPTY_AND_DEN_AT_ZERO) {
        race->den = 0;
    }
}

static bool solve(const struct specimen *input, struct faults faults, struct text *out) {
    static const char *const misspelt[] = {"-1", "CACTUS", "KACTUS", "KAKTUS!", "Kaktus", "kaktus"};
    struct race race = {*input, faults, style_of(faults), .den = board_find(input, CELL_GOAL)};
    if (has_fault(faults, LINE_BREAKS)) {
        read_line_breaks(input, variant_of(faults, LINE_BREAKS), &race);
    }
    int start = board_find(&race.forest, CELL_START);
    if (start == NO_CELL || start == race.den) {
        return false;
    }
    race.trodden[start] = true;
    race.hedgehog.cells[race.hedgehog.tail++] = start;
    open_sources(&race, variant_of(faults, ONE_SOURCE));
    bool has_water = race.water.tail > 0;
    if (has_fault(faults, HEAD_START)) {
        spread_water(&race);
    }
    for (int minute = 1; race.hedgehog.head < race.hedgehog.tail; minute++) {
        if (has_fault(faults, ENDS_WITH_WATER) && race.water.head == race.water.tail &&
            (has_water || variant_of(faults, ENDS_WITH_WATER))) {
            break;
        }
        if (has_fault(faults, SPREADS_IN_SCAN)) {
            spread_in_scan(&race);
        } else if (!has_fault(faults, WINS_TIES) || minute > 1) {
            spread_water(&race);
        }
        if (move_hedgehog(&race)) {
            return answer_with(out, minute - race.style.arrives_on_leaving_queue +
                                        (has_fault(faults, COUNTS_CELLS)));
        }
    }
    text_printf(out, "%s\n",
                has_fault(faults, MISSPELT) ? misspelt[variant_of(faults, MISSPELT)] : "KAKTUS");
    return true;
}

static bool has_no_way(const struct specimen *input) {
    struct text answer = {0};
    bool is_word = solve(input, (struct faults){0}, &answer) && text_string(&answer)[0] == 'K';
    text_free(&answer);
    return is_word;
}

static bool has_no_water(const struct specimen *input) {
    return board_find(input, CELL_SOURCE) == NO_CELL;
}

static bool has_several_sources(const struct specimen *input) {
    return board_count(input, CELL_SOURCE) > 1;
}

static const struct mistake mistakes[] = {
    {"live-queue-size", N_("It asks for the queue's size inside the minute, while that changes."),
     N_("Store the size before the minute begins, and take exactly that many cells."),
     "1 4\n.S.D\n", .fault = LIVE_SIZE, .variants = SIDE_ORDERS * STYLE_CHOICES * LOOP_CHOICES},
    {"line-breaks", N_("It reads the line breaks as cells."),
     N_("Read each row as one word, or skip white space before each character."), "1 2\nSD\n",
     .fault = LINE_BREAKS, .variants = 2 * BREAK_READINGS},
    {"wins-ties", N_("It lets the hedgehog step onto a cell that gets wet in the same minute."),
     N_("In each minute, spread the water first. The hedgehog must come strictly before the "
        "water."),
     "2 3\n..S\nD*.\n", .fault = WINS_TIES, .is_told_by_inputs = true},
    {"wet-den", N_("It takes the den for flooded once the water is beside it."),
     N_("For the water, the den is like a rock."), "1 3\n*DS\n", .fault = WET_DEN,
     .is_told_by_inputs = true},
    {"one-source", N_("It spreads the water from only one of the sources."),
     N_("Put every * into the queue before the first minute."), "2 3\n.S*\n*.D\n",
     .fault = ONE_SOURCE, .variants = 2},
    {"leaky-rock", N_("It lets the water through rocks."),
     N_("A rock stops the water as well as the hedgehog."), "2 3\n..D\nSX*\n", .fault = LEAKY_ROCK,
     .is_told_by_inputs = true},
    {"dry-is-wet", N_("It treats the cells that the water never reaches as wet."),
     N_("There may be no water at all. Start every cell's flooding time at infinity, not at 0."),
     "1 3\nS.D\n", .fault = DRY_IS_WET},
    {"still-water", N_("Its water never spreads."),
     N_("In each minute, every wet cell wets its four neighbours."), "2 3\n...\nS*D\n",
     .fault = STILL_WATER},
    {"counts-cells", COUNTS_CELLS_SENTENCE, COUNTS_CELLS_HINT, "1 2\nSD\n", .fault = COUNTS_CELLS},
    {"misspelt", N_("It prints another word when there is no way to the den."),
     N_("Print exactly KAKTUS, in capitals and with two Ks."), "1 3\nSXD\n", .fault = MISSPELT,
     .variants = 6},
    MISTAKE_REVISITS(is_beyond_tiny_grid),
    MISTAKE_NO_ROOM,
    {"head-start", N_("Its water is one minute ahead of the hedgehog."),
     N_("Either spread the water first, or avoid the cells beside it, but not both."),
     "1 4\n*S.D\n", .fault = HEAD_START},
    {"ends-with-water", N_("It gives up once the water has stopped spreading."),
     N_("Go on for as long as the hedgehog has cells to move from."), "1 4\n*D.S\n",
     .fault = ENDS_WITH_WATER, .variants = 2},
    {"spreads-in-scan",
     N_("It spreads the water while it scans, so new water spreads again in the same minute."),
     N_("List all the cells that get wet in this minute first, and flood them afterwards."),
     "1 4\n*S.D\n", .fault = SPREADS_IN_SCAN},
    {"no-way", N_("It goes wrong when there is no way to the den."),
     N_("Stop when the hedgehog has no cell left to move from, and print KAKTUS."),
     FAILS_JUST(has_no_way, ON_ANY_FAILURE)},
    {"no-water", N_("It goes wrong when the map has no water."),
     N_("A map can have any number of *, and none at all."),
     FAILS_JUST(has_no_water, ON_ANY_FAILURE)},
    {"several-sources", N_("It goes wrong only when the water has more than one source."),
     N_("Put every * into the queue before the first minute."),
     FAILS_ONLY(has_several_sources, ON_OUTPUT)},
};

const struct mistake_set flood_mistakes = {solve, mistakes, COUNT_OF(mistakes), .seeded_count = 12};
