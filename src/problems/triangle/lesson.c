#include "problems/lesson.h"

#include "base/i18n.h"

extern const char embedded_triangle_in[], embedded_triangle_c[];

const struct lesson triangle_lesson = {
    .statement = N_("Draw a triangle of capital letters that points to the right. It has N rows, "
                    "all flush left. The first row holds one letter, and each row holds one more "
                    "as far as the middle row, after which each holds one fewer.\n\n"
                    "Fill the columns from right to left, each from top to bottom, with A, B, C "
                    "and so on. After Z comes A again.\n\n"
                    "Only an odd N between 1 and 100 makes a triangle. Any other N is an input "
                    "error, which your program must report."),
    .input = N_("One integer, N."),
    .output = N_("The rows of the triangle, with one space between letters. If N makes no "
                 "triangle, print INPUT ERROR instead."),
    .hints[0] =
        N_("The letters are filled in by columns, but printed by rows. Those need not happen in "
           "the same loop. And which values of N must you turn away before doing anything else?"),
    .hints[1] = N_(
        "Count rows and columns from 0. Column c runs from row c to row N-1-c, and the rightmost "
        "column is (N-1)/2. So from the right, the columns hold 1, 3, 5, ... letters."),
    .hints[2] =
        N_("Check N first. Then fill a table column by column and print it row by row, or do "
           "without the table. Counting from 0, there are k = (N-1)/2 - c columns to the right of "
           "column c, and they use up k² letters. So row r of that column shows\n\n"
           "  'A' + (k² + r - c) mod 26\n\n"
           "Either way takes O(N²) time, which is the size of the output."),
    .example = embedded_triangle_in,
    .solution = embedded_triangle_c,
};
