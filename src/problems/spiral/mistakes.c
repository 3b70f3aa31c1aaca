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

static int64_t number_at(int64_t row, int64_t column, struct faults faults) {
    monun_u128 found = {0};
    monun_spiral_cell(has_fault(faults, SWAPPED)     ? column
                      : has_fault(faults, CLOCKWISE) ? -row
                                                     : row,
                      has_fault(faults, SWAPPED) ? row : column, &found);
    return (int64_t)found.low - has_fault(faults, FROM_ZERO);
}

static int64_t largest_in(monun_window window, struct faults faults) {
    return greater(greater(number_at(window.top, window.left, faults),
                           number_at(window.top, window.right, faults)),
                   greater(number_at(window.bottom, window.left, faults),
                           number_at(window.bottom, window.right, faults)));
}

/* The corners at which a program may look for the largest number. */
enum corners { LAST_CORNER, FIRST_CORNER, FIRST_AND_LAST, TOP_RIGHT, BOTTOM_LEFT, CORNER_CHOICES };

static int64_t largest_at(monun_window window, enum corners corners, struct faults faults) {
    bool is_top = corners == FIRST_CORNER || corners == TOP_RIGHT;
    bool is_left = corners == FIRST_CORNER || corners == BOTTOM_LEFT;
    return greater(number_at(is_top ? window.top : window.bottom,
                             is_left ? window.left : window.right, faults),
                   corners == FIRST_AND_LAST ? number_at(window.top, window.left, faults) : 0);
}

/* The number whose digits set the width of the fields in `row`. */
static int64_t yardstick(const struct specimen *input, monun_window window, int64_t row,
                         struct faults faults) {
    if (has_fault(faults, NO_PADDING)) {
        return 0;
    }
    if (has_fault(faults, SPIRAL_WIDTH)) {
        int64_t ring =
            variant_of(faults, SPIRAL_WIDTH)
                ? specimen_most(input, SPIRAL_TOP)
                : greater(greater(-window.top, window.bottom), greater(-window.left, window.right));
        return number_at(ring, ring, faults);
    }
    if (has_fault(faults, ROW_WIDTH)) {
        window.top = window.bottom = row;
    }
    int64_t largest =
        has_fault(faults, ONE_CORNER_WIDTH)
            ? largest_at(window, (enum corners)variant_of(faults, ONE_CORNER_WIDTH), faults)
            : largest_in(window, faults);
    return largest - has_fault(faults, LOGARITHM_WIDTH);
}

static bool solve(const struct specimen *input, struct faults faults, struct text *out) {
    const int64_t *values = input->values;
    monun_window window = {values[SPIRAL_TOP], values[SPIRAL_LEFT], values[SPIRAL_BOTTOM],
                           values[SPIRAL_RIGHT]};
    for (int64_t row = window.top; row <= window.bottom; row++) {
        int width = decimal_width(yardstick(input, window, row, faults));
        for (int64_t column = window.left; column <= window.right; column++) {
            text_printf(out, "%s%*lld",
                        column > window.left || has_fault(faults, LEADING_SPACE) ? " " : "",
                        has_fault(faults, LEFT_ALIGNED) ? -width : width,
                        (long long)number_at(row, column, faults));
        }
        text_append_char(out, '\n');
    }
    return true;
}

static bool is_far_out(const struct specimen *input) {
    return greatest(magnitude(input->values[SPIRAL_TOP]), magnitude(input->values[SPIRAL_LEFT])) >=
           200;
}

static bool is_any_window(const struct specimen *input) {
    (void)input;
    return true;
}

#define WIDTH_HINT N_("Right-align every number to the width of the largest one in the window.")
#define FORMULA_HINT                                                                               \
    N_("Ring k ends at (k, k) with (2k + 1)². Count back from there to each cell of the window.")

static const struct mistake mistakes[] = {
    {"no-padding", N_("It does not pad the numbers to one width."), WIDTH_HINT, "0 0 0 2\n",
     .fault = NO_PADDING},
    {"spiral-width", N_("It pads for the largest number of the spiral, not of the window."),
     WIDTH_HINT, "0 1 0 5\n", .fault = SPIRAL_WIDTH, .variants = 2},
    {"one-corner-width", N_("It takes the width from only one or two corners of the window."),
     N_("The largest number can be at any of the four corners."), "0 -2 0 0\n",
     .fault = ONE_CORNER_WIDTH, .variants = CORNER_CHOICES},
    {"row-width", N_("It chooses a new width for each row."), WIDTH_HINT, "0 0 2 0\n",
     .fault = ROW_WIDTH},
    {"logarithm-width", N_("It counts one digit too few when the largest number is a power of 10."),
     N_("10 has two digits. Count them by dividing by 10 until nothing is left."), "1 0 1 2\n",
     .fault = LOGARITHM_WIDTH, .is_told_by_inputs = true},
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
    {"wrong-padding", N_("Its numbers are right, but the spaces around them are not."), WIDTH_HINT,
     .verdicts = ON_SPACING, .fits = is_any_window},
};

const struct mistake_set spiral_mistakes = {solve, mistakes, COUNT_OF(mistakes),
                                            .seeded_count = 12};
