#include "problems/cases/mistakes.h"

#include "problems/spiral/spiral.h"

enum fault {
    NO_PADDING = 1,
    SPIRAL_WIDTH,
    ONE_CORNER_WIDTH,
    ROW_WIDTH,
    LOGARITHM_WIDTH,
    LEFT_ALIGNED,
    LEADING_SPACE,
    CLOCKWISE,
    SWAPPED,
    FROM_ZERO
};

static int64_t number_at(int64_t row, int64_t column, int fault) {
    monun_u128 found = {0};
    monun_spiral_cell(fault == SWAPPED     ? column
                      : fault == CLOCKWISE ? -row
                                           : row,
                      fault == SWAPPED ? row : column, &found);
    return (int64_t)found.low - (fault == FROM_ZERO);
}

static int64_t largest_in(monun_window window, int fault) {
    return greater(greater(number_at(window.top, window.left, fault),
                           number_at(window.top, window.right, fault)),
                   greater(number_at(window.bottom, window.left, fault),
                           number_at(window.bottom, window.right, fault)));
}

/* The number whose digits set the width of the fields in `row`. */
static int64_t yardstick(const struct specimen *input, monun_window window, int64_t row, int fault,
                         int variant) {
    int64_t ring =
        greater(greater(-window.top, window.bottom), greater(-window.left, window.right));
    switch (fault) {
    case NO_PADDING:
        return 0;
    case SPIRAL_WIDTH:
        ring = variant ? specimen_most(input, SPIRAL_TOP) : ring;
        return number_at(ring, ring, fault);
    case ONE_CORNER_WIDTH:
        return variant ? number_at(window.top, window.left, fault)
                       : number_at(window.bottom, window.right, fault);
    case ROW_WIDTH:
        return largest_in((monun_window){row, window.left, row, window.right}, fault);
    case LOGARITHM_WIDTH:
        return largest_in(window, fault) - 1;
    default:
        return largest_in(window, fault);
    }
}

static bool solve(const struct specimen *input, int fault, int variant, struct text *out) {
    const int64_t *values = input->values;
    monun_window window = {values[SPIRAL_TOP], values[SPIRAL_LEFT], values[SPIRAL_BOTTOM],
                           values[SPIRAL_RIGHT]};
    for (int64_t row = window.top; row <= window.bottom; row++) {
        int width = decimal_width(yardstick(input, window, row, fault, variant));
        for (int64_t column = window.left; column <= window.right; column++) {
            text_printf(out, "%s%*lld", column > window.left || fault == LEADING_SPACE ? " " : "",
                        fault == LEFT_ALIGNED ? -width : width,
                        (long long)number_at(row, column, fault));
        }
        text_append_char(out, '\n');
    }
    return true;
}

static bool is_far_out(const struct specimen *input) {
    return greatest(magnitude(input->values[SPIRAL_TOP]), magnitude(input->values[SPIRAL_LEFT])) >=
           200;
}

#define WIDTH_HINT N_("Right-align every number to the width of the largest one in the window.")
#define FORMULA_HINT                                                                               \
    N_("Ring k ends at (k, k) with (2k + 1)². Count back from there to each cell of the window.")

static const struct mistake mistakes[] = {
    {"no-padding", N_("It does not pad the numbers to one width."), WIDTH_HINT, "0 0 0 2\n",
     .fault = NO_PADDING},
    {"spiral-width", N_("It pads for the largest number of the spiral, not of the window."),
     WIDTH_HINT, "0 1 0 5\n", .fault = SPIRAL_WIDTH, .variants = 2},
    {"one-corner-width", N_("It takes the width from one corner of the window."),
     N_("The largest number can be at any of the four corners."), "0 -2 0 0\n",
     .fault = ONE_CORNER_WIDTH, .variants = 2},
    {"row-width", N_("It chooses a new width for each row."), WIDTH_HINT, "0 0 2 0\n",
     .fault = ROW_WIDTH},
    {"logarithm-width", N_("It counts one digit too few when the largest number is a power of 10."),
     N_("10 has two digits. Count them by dividing by 10 until nothing is left."), "1 0 1 2\n",
     .fault = LOGARITHM_WIDTH},
    {"left-aligned", N_("It puts the padding after the numbers."), WIDTH_HINT, "0 0 0 2\n",
     .fault = LEFT_ALIGNED},
    {"leading-space", N_("It prints a space before the first number of each row."),
     N_("Print the one separating space only between two numbers."), "0 0 0 0\n",
     .fault = LEADING_SPACE},
    {"clockwise", N_("Its spiral winds clockwise."),
     N_("Rows grow downwards, so the 3 is in row -1."), "0 0 1 0\n", .fault = CLOCKWISE},
    {"rows-columns-swapped", N_("It takes the rows for the columns."),
     N_("The 2 is in row 0 and column 1."), "0 0 0 1\n", .fault = SWAPPED},
    {"from-zero", N_("Its spiral starts at 0."), N_("The number at (0, 0) is 1."), "0 0 0 0\n",
     .fault = FROM_ZERO},
    {"walks-the-spiral", N_("It probably walks the spiral cell by cell, up to 100 million steps."),
     FORMULA_HINT, "5000 5000 5000 5000\n", .verdicts = ON_TIME, .fits = is_far_out},
    {"stores-the-spiral", N_("It probably stores the whole spiral, up to 100 million numbers."),
     FORMULA_HINT, "5000 5000 5000 5000\n", .verdicts = ON_MEMORY | ON_CRASH, .fits = is_far_out},
};

const struct mistake_set spiral_mistakes = {solve, mistakes, COUNT_OF(mistakes)};
