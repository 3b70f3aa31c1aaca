#include "problems/lesson.h"

#include "base/i18n.h"

extern const char embedded_diamond_in[], embedded_diamond_c[];

const struct lesson diamond_lesson = {
    .statement =
        N_("A floor is covered with copies of one square tile, whose side is 2N-1 cells. The "
           "tile's centre shows the letter a. A cell d steps from the centre, where a step goes "
           "up, down, left or right, shows the letter d places after a, starting again at a after "
           "z. Cells N or more steps away show a dot. For N = 3 the tile is:\n\n"
           "  ..c..\n"
           "  .cbc.\n"
           "  cbabc\n"
           "  .cbc.\n"
           "  ..c..\n\n"
           "The tiles repeat to the right and downwards without end. Rows and columns count from "
           "0, at the top left of the first tile. Print one rectangle of this floor."),
    .input = N_("One line with five integers: N R1 C1 R2 C2."),
    .output = N_("Rows R1 to R2, one on each line. A row shows columns C1 to C2, with nothing "
                 "between them."),
    .hints[0] = N_("How many cells does the largest tile have? And how many do you have to print?"),
    .hints[1] =
        N_("You never need the tile itself. The remainders of a cell's row and column, divided by "
           "the tile's side, say where it lies in its own tile. How far is that from the centre?"),
    .hints[2] = N_(
        "Let s = 2N-1. The cell in row r and column c is d steps from its tile's centre, where\n\n"
        "  d = |r mod s - (N-1)| + |c mod s - (N-1)|\n\n"
        "Print a dot if d ≥ N, and otherwise the letter 'a' + d mod 26. That takes O(1) time for "
        "each printed cell, and no table."),
    .example = embedded_diamond_in,
    .solution = embedded_diamond_c,
};
