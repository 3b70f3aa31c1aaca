#include "problems/lesson.h"

#include "base/i18n.h"

extern const char embedded_lineup_in[], embedded_lineup_c[];

const struct lesson lineup_lesson = {
    .statement = N_("N children, numbered 1 to N, stand in a line in some order. In one move you "
                    "take any one child out of the line and put them back anywhere: at the front, "
                    "at the back, or between two others.\n\n"
                    "Find the fewest moves that put the line in the order 1, 2, ..., N."),
    .input = N_("N on the first line. Then N lines give the children's numbers, from the front of "
                "the line to the back. Each number from 1 to N appears once."),
    .output = N_("The fewest moves."),
    .hints[0] =
        N_("No child ever needs to move twice. So instead of asking who moves, ask who can stay."),
    .hints[1] = N_("The children who stay keep their order, so their numbers must already rise "
                   "from front to back. They need not stand side by side, nor have consecutive "
                   "numbers. Each of the others takes one move."),
    .hints[2] =
        N_("The answer is N minus the length of a longest increasing subsequence. Let best[i] be "
           "the length of the longest one that ends with the i-th child. It is 1 more than the "
           "largest best[j] among the earlier children with smaller numbers, or 1 if there are "
           "none. That takes O(N²) time, which is enough. For O(N log N), keep the smallest last "
           "number for each length, and place each child there by binary search."),
    .example = embedded_lineup_in,
    .solution = embedded_lineup_c,
};
