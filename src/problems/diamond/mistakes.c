#include "problems/cases/mistakes.h"

#include "problems/diamond/diamond.h"

enum fault {
    NO_WRAP = 1,
    EARLY_WRAP,
    WIDE_TILE,
    ONE_TILE,
    WIDE_DIAMOND,
    FROM_THE_RIM,
    FIELD_ORDER,
    OPEN_ENDS,
    TRANSPOSED,
    SPACED
};

/* 0 where the character is past '~', since what is printed then depends on the language. */
static char symbol_at(int64_t n, int64_t row, int64_t column, struct faults faults) {
    int64_t side = has_fault(faults, WIDE_TILE) ? 2 * n : 2 * n - 1;
    if (!has_fault(faults, ONE_TILE)) {
        row %= side;
        column %= side;
    }
    int64_t steps = (int64_t)(magnitude(row - (n - 1)) + magnitude(column - (n - 1)));
    if (steps >= (has_fault(faults, WIDE_DIAMOND) ? n + 1 : n)) {
        return '.';
    }
    int64_t letter = has_fault(faults, FROM_THE_RIM) ? n - 1 - steps : steps;
    if (!has_fault(faults, NO_WRAP)) {
        letter %= has_fault(faults, EARLY_WRAP) ? 25 : 26;
    }
    return (char)('a' + letter > '~' ? 0 : 'a' + letter);
}

static monun_window window_seen(const int64_t *values, struct faults faults) {
    int64_t top = values[DIAMOND_TOP];
    int64_t left = values[DIAMOND_LEFT];
    int64_t bottom = values[DIAMOND_BOTTOM];
    int64_t right = values[DIAMOND_RIGHT];
    monun_window window = has_fault(faults, FIELD_ORDER) ? (monun_window){top, bottom, left, right}
                                                         : (monun_window){top, left, bottom, right};
    window.bottom -= has_fault(faults, OPEN_ENDS);
    window.right -= has_fault(faults, OPEN_ENDS);
    return has_fault(faults, TRANSPOSED)
               ? (monun_window){window.left, window.top, window.right, window.bottom}
               : window;
}

static bool solve(const struct specimen *input, struct faults faults, struct text *out) {
    enum { MOST_CELLS_FORETOLD = 100000 };
    monun_window window = window_seen(input->values, faults);
    if ((window.bottom - window.top) * (window.right - window.left) > MOST_CELLS_FORETOLD) {
        return false;
    }
    for (int64_t row = window.top; row <= window.bottom; row++) {
        for (int64_t column = window.left; column <= window.right; column++) {
            char symbol = symbol_at(input->values[DIAMOND_N], row, column, faults);
            if (!symbol) {
                return false;
            }
            text_append_string(out, has_fault(faults, SPACED) && column > window.left ? " " : "");
            text_append_char(out, symbol);
        }
        text_append_char(out, '\n');
    }
    return true;
}

static bool has_large_tile(const struct specimen *input) {
    return input->values[DIAMOND_N] >= 200;
}

static bool has_long_window(const struct specimen *input) {
    const int64_t *values = input->values;
    return !has_large_tile(input) && greater(values[DIAMOND_BOTTOM] - values[DIAMOND_TOP],
                                             values[DIAMOND_RIGHT] - values[DIAMOND_LEFT]) >= 199;
}

static bool has_far_window(const struct specimen *input) {
    return !has_large_tile(input) &&
           input->values[DIAMOND_BOTTOM] * input->values[DIAMOND_RIGHT] >= 1000000;
}

static const struct mistake mistakes[] = {
    {"no-wrap", N_("It does not start again at a after z."),
     N_("Take the distance from the centre modulo 26."), "27 0 0 0 26\n", .fault = NO_WRAP,
     .is_told_by_inputs = true},
    {"early-wrap", N_("It starts again at a after y, and never prints z."),
     N_("There are 26 letters, though 'z' - 'a' is 25."), "26 0 0 0 25\n", .fault = EARLY_WRAP},
    {"wide-tile", N_("It repeats the tile every 2N cells."), N_("A tile's side is 2N - 1."),
     "1 0 0 0 1\n", .fault = WIDE_TILE},
    {"one-tile", N_("It draws only the first tile, and dots beyond it."),
     N_("Take the row and the column modulo 2N - 1 first."), "1 0 0 0 1\n", .fault = ONE_TILE},
    {"wide-diamond", N_("It draws each diamond one step too large."),
     N_("A cell N steps from the centre is a dot already."), "2 0 0 0 0\n", .fault = WIDE_DIAMOND},
    {"from-the-rim", N_("It starts the alphabet at the rim of the diamond."),
     N_("The a is at the centre, and the letters rise outwards."), "2 0 0 0 1\n",
     .fault = FROM_THE_RIM},
    {"field-order", N_("It reads the window as R1 R2 C1 C2."),
     N_("The order is R1 C1 R2 C2: one corner, then the other."), "1 0 0 1 0\n",
     .fault = FIELD_ORDER},
    {"open-ends", N_("It leaves out the last row and the last column."),
     N_("Row R2 and column C2 belong to the window."), "1 0 0 0 0\n", .fault = OPEN_ENDS},
    {"transposed", N_("It prints the columns as rows."),
     N_("The outer loop goes from R1 to R2, and the inner one from C1 to C2."), "1 0 0 0 1\n",
     .fault = TRANSPOSED},
    {"spaced", N_("It prints spaces between the cells."),
     N_("Print each row as one word, with nothing between its cells."), "1 0 0 0 1\n",
     .fault = SPACED},
    {"whole-tile", N_("It probably builds the whole tile, which can have over a billion cells."),
     N_("Work out each cell of the window from its distance to the centre."), "20000 0 0 0 0\n",
     .verdicts = ON_ANY_LIMIT, .fits = has_large_tile},
    {"square-buffer", N_("It probably keeps the window in an array that is too short for it."),
     N_("Only the area is limited, so a window can be long and thin. Print the cells as you go."),
     "1 0 0 0 20000\n", .verdicts = ON_CRASH, .fits = has_long_window},
    {"from-the-origin", N_("It probably works through all the cells from (0, 0) to the window."),
     N_("Work out each cell of the window from its distance to the centre."),
     "1 20000 20000 20000 20000\n", .verdicts = ON_TIME | ON_MEMORY, .fits = has_far_window},
};

const struct mistake_set diamond_mistakes = {solve, mistakes, COUNT_OF(mistakes),
                                             .seeded_count = 13};
