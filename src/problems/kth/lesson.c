#include "problems/lesson.h"

#include "base/i18n.h"

extern const char embedded_kth_in[], embedded_kth_c[];

const struct lesson kth_lesson = {
    .statement =
        N_("A multiplication table has N rows and N columns, numbered from 1. Row i, column j "
           "holds i × j. Write all N² products in one list, repeats included, and sort it from "
           "small to large. For N = 3 the list is 1, 2, 2, 3, 3, 4, 6, 6, 9.\n\n"
           "Find the k-th number in the list, counting from 1."),
    .input = N_("N on the first line, and k on the second."),
    .output = N_("The k-th smallest product."),
    .hints[0] = N_("The table is far too large to store or sort. Turn the question around: given a "
                   "number x, could you tell how far into the list it comes?"),
    .hints[1] = N_("Row i holds the multiples of i, so one division tells you how many of them are "
                   "at most x. The total over all rows never falls as x grows."),
    .hints[2] = N_("Let count(x) be the sum of min(N, x / i) for i from 1 to N, rounding each "
                   "division down. The answer is the smallest x with count(x) ≥ k. It is never "
                   "more than k, so find it by binary search from 1 to k. Use 64-bit integers, "
                   "since N² does not fit in 32 bits. That takes O(N log k) time and O(1) memory."),
    .example = embedded_kth_in,
    .solution = embedded_kth_c,
};
