#include "problems/lesson.h"

#include "base/i18n.h"

extern const char embedded_spiral_in[], embedded_spiral_c[];

const struct lesson spiral_lesson = {
    .statement =
        N_("The numbers 1, 2, 3, ... wind anticlockwise over an endless grid. 1 is in row 0, "
           "column 0, with 2 to its right and 3 above the 2. Rows are numbered downwards and "
           "columns to the right, so 3 is in row -1, column 1. The spiral starts like this:\n\n"
           "  5 4 3\n"
           "  6 1 2\n"
           "  7 8 9 10\n\n"
           "Print one rectangle of the grid, with its columns lined up."),
    .input = N_("One line with four integers: r1 c1 r2 c2."),
    .output = N_("Rows r1 to r2, one on each line. A row shows columns c1 to c2, with one space "
                 "between them. Pad each number on the left with spaces, to the width of the "
                 "longest number that you print."),
    .hints[0] =
        N_("The whole spiral does not fit in memory, but the rectangle is tiny. Draw a few more "
           "turns by hand, and look along the diagonal that runs down and to the right from 1."),
    .hints[1] = N_("The spiral is made of square rings. The cell in row r and column c lies on "
                   "ring max(|r|, |c|), and each ring ends in its bottom right corner with the "
                   "square of an odd number. How many steps before that corner is your cell?"),
    .hints[2] = N_("Let k = max(|r|, |c|). Ring k ends with m = (2k+1)². Count back from there, by "
                   "the first line that fits:\n\n"
                   "  r =  k:  m - (k-c)\n"
                   "  c = -k:  m - 2k - (k-r)\n"
                   "  r = -k:  m - 4k - (k+c)\n"
                   "  c =  k:  m - 6k - (k+r)\n\n"
                   "Find the largest number in the rectangle first, since it sets the width, and "
                   "then print. Each cell takes O(1) time."),
    .example = embedded_spiral_in,
    .solution = embedded_spiral_c,
};
