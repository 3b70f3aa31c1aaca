#include "problems/cases/mistakes.h"

#include "problems/triangle/triangle.h"

enum fault {
    HIGH_CEILING = 1,
    LOW_CEILING,
    NO_CEILING,
    NO_FLOOR,
    REFUSES_ONE,
    ERROR_WORDS,
    NO_WRAP,
    FROM_THE_LEFT,
    FROM_THE_BOTTOM,
    UNSPACED
};

/* The largest N that has a triangle. */
static int64_t largest_drawn(void) {
    return ((int64_t)triangle_ceiling(&(struct instance){0}) - 1) | 1;
}

static bool is_accepted(int64_t n, struct faults faults) {
    int64_t highest = largest_drawn() + (has_fault(faults, HIGH_CEILING) ? 2 : 0);
    return n % 2 != 0 && (n != 1 || !has_fault(faults, REFUSES_ONE)) &&
           (n >= 1 || has_fault(faults, NO_FLOOR)) &&
           (n != highest || !has_fault(faults, LOW_CEILING)) &&
           (n <= highest || has_fault(faults, NO_CEILING));
}

/* How many letters are written before this one. */
static int64_t turn_of(int64_t n, int64_t row, int64_t column, struct faults faults) {
    int64_t to_the_right = n / 2 - column;
    int64_t within = has_fault(faults, FROM_THE_BOTTOM) ? n - 1 - row - column : row - column;
    return within + (has_fault(faults, FROM_THE_LEFT) ? column * (n + 1 - column)
                                                      : to_the_right * to_the_right);
}

static bool solve(const struct specimen *input, struct faults faults, struct text *out) {
    static const char *const misspelt[] = {"INPUT ERROR!", "Input Error", "input error",
                                           "INPUT_ERROR"};
    int64_t n = input->values[0];
    if (!is_accepted(n, faults)) {
        text_printf(out, "%s\n",
                    has_fault(faults, ERROR_WORDS) ? misspelt[variant_of(faults, ERROR_WORDS)]
                                                   : "INPUT ERROR");
        return true;
    }
    if (n > 2 * largest_drawn()) {
        return false;
    }
    for (int64_t row = 0; row < n; row++) {
        for (int64_t column = 0; column <= lesser(row, n - 1 - row); column++) {
            int64_t turn = turn_of(n, row, column, faults);
            int64_t letter = 'A' + (has_fault(faults, NO_WRAP) ? turn : turn % 26);
            if (letter > '~') {
                return false;
            }
            text_append_string(out, column > 0 && !has_fault(faults, UNSPACED) ? " " : "");
            text_append_char(out, (char)letter);
        }
        text_append_char(out, '\n');
    }
    return true;
}

static bool is_out_of_range(const struct specimen *input) {
    return input->values[0] < 0 || input->values[0] > largest_drawn() + 2;
}

static bool is_large_triangle(const struct specimen *input) {
    return input->values[0] > largest_drawn() / 2 &&
           is_accepted(input->values[0], (struct faults){0});
}

static bool has_no_triangle(const struct specimen *input) {
    return !is_accepted(input->values[0], (struct faults){0});
}

#define RANGE_HINT N_("Only the odd numbers from 1 to 99 have a triangle.")

static const struct mistake mistakes[] = {
    {"high-ceiling", N_("Its upper bound is off by one: it draws a triangle for 101."), RANGE_HINT,
     "101\n", .fault = HIGH_CEILING},
    {"low-ceiling", N_("Its upper bound is off by one: it refuses 99."), RANGE_HINT, "99\n",
     .fault = LOW_CEILING},
    {"no-ceiling", N_("It draws a triangle for an N that is too large."), RANGE_HINT, "101\n",
     .fault = NO_CEILING},
    {"no-floor", N_("It prints nothing for an odd N below zero."), RANGE_HINT, "-1\n",
     .fault = NO_FLOOR},
    {"refuses-one", N_("It refuses 1."), RANGE_HINT, "1\n", .fault = REFUSES_ONE},
    {"error-words", N_("It misspells the error message."),
     N_("Print exactly INPUT ERROR, in capitals and with nothing after it."), "0\n",
     .fault = ERROR_WORDS, .variants = 4},
    {"no-wrap", N_("It does not start again at A after Z."),
     N_("Count the letters written so far, and take that modulo 26."), "11\n", .fault = NO_WRAP,
     .is_told_by_inputs = true},
    {"from-the-left", N_("It fills the columns from left to right."),
     N_("The A is at the right tip, and the longest column comes last."), "3\n",
     .fault = FROM_THE_LEFT},
    {"from-the-bottom", N_("It fills each column from the bottom."),
     N_("Fill each column from the top down."), "3\n", .fault = FROM_THE_BOTTOM},
    {"unspaced", N_("It prints no spaces between the letters."),
     N_("Put one space between two letters of a row."), "3\n", .fault = UNSPACED},
    {"unchecked-size", N_("It probably allocates or fills its array before it checks N."),
     N_("N can be negative or very large. Check it first, and stop after INPUT ERROR."), "-1\n",
     .verdicts = ON_CRASH | ON_MEMORY, .fits = is_out_of_range},
    {"small-array", N_("Its array is probably too small for the largest triangles."),
     N_("The largest triangle has 99 rows and 50 columns."), "99\n", .verdicts = ON_CRASH,
     .fits = is_large_triangle},
    {"wrong-refusal", N_("It goes wrong when N has no triangle."),
     N_("Print exactly INPUT ERROR, in capitals and with nothing after it."),
     FAILS_JUST(has_no_triangle, ON_OUTPUT)},
};

const struct mistake_set triangle_mistakes = {solve, mistakes, COUNT_OF(mistakes),
                                              .seeded_count = 12};
