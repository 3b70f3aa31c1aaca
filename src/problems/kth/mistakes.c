#include "problems/cases/mistakes.h"

#include "problems/kth/kth.h"

enum fault {
    NARROW_SQUARE = 1,
    NARROW_COUNT,
    NO_CAP,
    SHORT_LOOP,
    FROM_ZERO,
    STOPS_EARLY,
    UNSORTED
};

/* The usual ways to write the search. They part only when the answer is outside the bounds. */
enum search { MEETING, CROSSING, REMEMBERING, SEARCHES };

/* Rows with one quotient are added together, so that a diagnosis takes no time. */
static int64_t count_up_to(int64_t bound, int64_t n, int fault) {
    int64_t rows = lesser(fault == SHORT_LOOP ? n - 1 : n, bound);
    int64_t row = fault == NO_CAP ? 0 : lesser(rows, bound / n);
    int64_t count = row * n;
    while (row < rows) {
        int64_t in_row = bound / (row + 1);
        int64_t last = lesser(rows, bound / in_row);
        count += (last - row) * in_row;
        row = last;
    }
    return fault == NARROW_COUNT ? wrap_to_32_bits(count) : count;
}

static int64_t search(int64_t n, int64_t k, int64_t high, int fault, enum search style) {
    int64_t low = 1;
    int64_t remembered = 0;
    while (style == MEETING ? low < high : low <= high) {
        int64_t middle = (low + high) / 2;
        int64_t count = count_up_to(middle, n, fault);
        if (fault == STOPS_EARLY && count == k) {
            return middle;
        }
        if (count >= k) {
            remembered = middle;
            high = style == MEETING ? middle : middle - 1;
        } else {
            low = middle + 1;
        }
    }
    return style == REMEMBERING ? remembered : low;
}

/* The variants are each search up to N × N, and then each search up to k. */
static bool solve(const struct specimen *input, int fault, int variant, struct text *out) {
    int64_t n = input->values[KTH_N];
    int64_t k = input->values[KTH_K];
    if (fault == UNSORTED) {
        return answer_with(out, ((k - 1) / n + 1) * ((k - 1) % n + 1));
    }
    if (fault == FROM_ZERO && k++ == n * n) {
        return false;
    }
    int64_t high = variant >= SEARCHES ? k : n * n;
    if (fault == NARROW_SQUARE) {
        high = wrap_to_32_bits(high);
    }
    return answer_with(out, search(n, k, high, fault, (enum search)(variant % SEARCHES)));
}

static bool has_large_table(const struct specimen *input) {
    return input->values[KTH_N] >= 1000;
}

#define COUNT_HINT N_("Row i holds min(N, x / i) products up to x, for each i from 1 to N.")

static const struct mistake mistakes[] = {
    {"square-overflow", N_("It works out N × N in 32 bits, which overflows from N = 46341 on."),
     N_("Make N a 64-bit integer before you multiply, or search only up to k."), "46341\n2\n",
     .fault = NARROW_SQUARE, .variants = SEARCHES},
    {"count-overflow", N_("It counts the products in 32 bits, and the count overflows."),
     N_("There can be 10 billion products. Count in 64 bits, or search only up to k."),
     "50366\n1\n", .fault = NARROW_COUNT, .variants = 2},
    {"no-cap", N_("It counts more than N products in a row of the table."), COUNT_HINT, "2\n4\n",
     .fault = NO_CAP},
    {"short-loop", N_("It leaves out the last row of the table."), COUNT_HINT, "2\n3\n",
     .fault = SHORT_LOOP, .variants = 2 * SEARCHES},
    {"from-zero", N_("It prints the product after the k-th."),
     N_("k counts from 1: look for the least x with at least k products up to it."), "2\n1\n",
     .fault = FROM_ZERO},
    {"stops-early", N_("It stops as soon as the count equals k, on a number that is no product."),
     N_("Keep searching for the least x with at least k products up to it."), "3\n6\n",
     .fault = STOPS_EARLY, .variants = 2 * SEARCHES},
    {"unsorted", N_("It prints the k-th cell of the table, read row by row."),
     N_("The products are sorted first, and the k-th of that list is wanted."), "3\n3\n",
     .fault = UNSORTED},
    {"every-product", N_("It probably stores or visits every product, up to 10 billion of them."),
     N_("Binary search the answer, and count the products up to x with one division a row."),
     "100000\n1000000000\n", .verdicts = ON_ANY_LIMIT, .fits = has_large_table},
};

const struct mistake_set kth_mistakes = {solve, mistakes, COUNT_OF(mistakes)};
