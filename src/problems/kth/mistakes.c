#include "problems/cases/mistakes.h"

#include "problems/kth/kth.h"

enum fault {
    NARROW_SQUARE = 1,
    NARROW_COUNT,
    NO_CAP,
    SHORT_LOOP,
    FROM_ZERO,
    STOPS_EARLY,
    UNSORTED,
    LAST_MIDDLE,
    ENDS_TOO_SOON,
    ONE_BELOW
};

/* The usual ways to write the search. In a right program, all give the same answer. */
enum style {
    MEETING,     /* while low < high, and prints low */
    CROSSING,    /* while low <= high, and prints low */
    REMEMBERING, /* the same, and prints the last middle that was high enough */
    BRACKETING,  /* while low + 1 < high, and prints high */
    STYLES
};

/* A variant is a style, a search from 1 or from 0, and a search up to N × N or up to k. */
enum { UP_TO_SQUARE = 2 * STYLES, SEARCHES = 2 * UP_TO_SQUARE };

/* Rows with one quotient are added together, so that a diagnosis takes no time. */
static int64_t count_up_to(int64_t bound, int64_t n, struct faults faults) {
    int64_t rows = lesser(has_fault(faults, SHORT_LOOP) ? n - 1 : n, bound);
    int64_t row = has_fault(faults, NO_CAP) ? 0 : lesser(rows, bound / n);
    int64_t count = row * n;
    while (row < rows) {
        int64_t in_row = bound / (row + 1);
        int64_t last = lesser(rows, bound / in_row);
        count += (last - row) * in_row;
        row = last;
    }
    return has_fault(faults, NARROW_COUNT) ? wrap_to_32_bits(count) : count;
}

static int64_t search(int64_t n, int64_t k, int64_t low, int64_t high, enum style style,
                      struct faults faults) {
    bool too_soon = has_fault(faults, ENDS_TOO_SOON);
    bool keeps_middle = style == BRACKETING || (style == MEETING && !too_soon);
    int64_t least_gap = style == BRACKETING ? 2 : style == MEETING || too_soon;
    int64_t remembered = 0;
    int64_t middle = 0;
    while (high - low >= least_gap) {
        middle = (low + high) / 2;
        int64_t count = count_up_to(middle, n, faults);
        if (has_fault(faults, STOPS_EARLY) && count == k) {
            return middle;
        }
        if (count >= k) {
            remembered = middle;
            high = middle - !keeps_middle;
        } else {
            low = middle + (style != BRACKETING);
        }
    }
    if (has_fault(faults, LAST_MIDDLE)) {
        return middle;
    }
    return style == REMEMBERING || (style == BRACKETING && too_soon) ? remembered
           : style == BRACKETING                                     ? high
                                                                     : low;
}

static bool solve(const struct specimen *input, struct faults faults, struct text *out) {
    int64_t n = input->values[KTH_N];
    int64_t k = input->values[KTH_K];
    int64_t rank = k + has_fault(faults, FROM_ZERO);
    /* Two faults are in one search, so they share its variant. */
    int variant = (int)greater(faults.each[0].variant, faults.each[1].variant);
    int other = (int)lesser(faults.each[0].variant, faults.each[1].variant);
    if (rank > n * n || (other != 0 && other != variant)) {
        return false;
    }
    if (has_fault(faults, UNSORTED)) {
        return answer_with(out, ((rank - 1) / n + 1) * ((rank - 1) % n + 1));
    }
    int64_t square = has_fault(faults, NARROW_SQUARE) ? wrap_to_32_bits(n * n) : n * n;
    int64_t low = variant % UP_TO_SQUARE < STYLES;
    int64_t high = variant < UP_TO_SQUARE ? square : k;
    return answer_with(out, search(n, rank, low, high, (enum style)(variant % STYLES), faults) -
                                has_fault(faults, ONE_BELOW));
}

static bool has_least_wide_square(const struct specimen *input) {
    int64_t n = input->values[KTH_N];
    return n * n > INT32_MAX && (n - 1) * (n - 1) <= INT32_MAX;
}

static bool has_large_table(const struct specimen *input) {
    return input->values[KTH_N] >= 1000;
}

#define LEAST_HINT N_("Print the least x that had at least k products up to it.")
#define COUNT_HINT N_("Row i holds min(N, x / i) products up to x, for each i from 1 to N.")

static const struct mistake mistakes[] = {
    {"square-overflow", N_("It works out N × N in 32 bits, which overflows from N = 46341 on."),
     N_("Make N a 64-bit integer before you multiply, or search only up to k."), "46341\n2\n",
     .fault = NARROW_SQUARE, .variants = UP_TO_SQUARE, .is_told_by_inputs = true,
     .verdicts = ON_OUTPUT | ON_TIME, .fits = has_least_wide_square},
    {"count-overflow", N_("It counts the products in 32 bits, and the count overflows."),
     N_("There can be 10 billion products. Count in 64 bits, or search only up to k."),
     "50366\n1\n", .fault = NARROW_COUNT, .variants = UP_TO_SQUARE},
    {"no-cap", N_("It counts more than N products in a row of the table."), COUNT_HINT, "2\n4\n",
     .fault = NO_CAP},
    {"short-loop", N_("It leaves out the last row or the last column of the table."), COUNT_HINT,
     "2\n3\n", .fault = SHORT_LOOP, .variants = SEARCHES},
    {"from-zero", N_("It prints the product after the k-th."),
     N_("k counts from 1: look for the least x with at least k products up to it."), "2\n1\n",
     .fault = FROM_ZERO, .variants = SEARCHES},
    {"stops-early", N_("It stops as soon as the count equals k, on a number that is no product."),
     N_("Keep searching for the least x with at least k products up to it."), "3\n6\n",
     .fault = STOPS_EARLY, .variants = SEARCHES},
    {"unsorted", N_("It prints the k-th cell of the table, read row by row."),
     N_("The products are sorted first, and the k-th of that list is wanted."), "3\n3\n",
     .fault = UNSORTED},
    {"every-product", N_("It probably stores or visits every product, up to 10 billion of them."),
     N_("Binary search the answer, and count the products up to x with one division a row."),
     "100000\n1000000000\n", .verdicts = ON_ANY_LIMIT, .fits = has_large_table},
    {"last-middle", N_("It prints the last number that its search tried, which can be too small."),
     LEAST_HINT, "1\n1\n", .fault = LAST_MIDDLE, .variants = SEARCHES},
    {"ends-too-soon", N_("Its search leaves one candidate untested."),
     N_("Both ends of the range can be the answer. With high = mid - 1, loop while low <= high."),
     "2\n2\n", .fault = ENDS_TOO_SOON, .variants = SEARCHES},
    {"one-below", N_("Its answer is 1 too small: the last x with fewer than k products up to it."),
     LEAST_HINT, "1\n1\n", .fault = ONE_BELOW},
};

const struct mistake_set kth_mistakes = {solve, mistakes, COUNT_OF(mistakes), .seeded_count = 8};
