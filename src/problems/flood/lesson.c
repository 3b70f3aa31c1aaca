#include "problems/lesson.h"

#include "base/i18n.h"

extern const char embedded_flood_in[], embedded_flood_c[];

const struct lesson flood_lesson = {
    .statement =
        N_("A forest is flooding, and a hedgehog must reach a den. The forest is a grid. Each "
           "minute, the water spreads from every wet cell to the cells above, below, left and "
           "right of it, and the hedgehog takes one step in one of those directions.\n\n"
           "Rock stops both of them, and neither leaves the grid. Water never enters the den, but "
           "it can enter the cell where the hedgehog started. The hedgehog cannot step onto a cell "
           "that is wet, or that gets wet in that same minute.\n\n"
           "Find the fewest minutes in which the hedgehog can reach the den."),
    .input = N_("The first line gives the number of rows and then the number of columns. The rows "
                "follow, one on each line, with no spaces. There is exactly one hedgehog and one "
                "den. Any number of cells may hold water, even none."),
    .output = N_("The fewest minutes, or KAKTUS if the hedgehog cannot reach the den."),
    .hints[0] = N_("Does anything that the hedgehog does change where the water goes?"),
    .hints[1] =
        N_("Work out first in which minute each cell gets wet. The hedgehog may enter a cell only "
           "in an earlier minute than that, so arriving as soon as possible is never worse."),
    .hints[2] =
        N_("Run one breadth-first search from all the water at once, avoiding rock and the den, to "
           "get wet[cell]. It is infinite where water never comes. Run a second from the hedgehog, "
           "entering a cell in minute t only if t < wet[cell]. The den's distance is the answer, "
           "or KAKTUS if the search never gets there. A single queue also works, if the water goes "
           "in ahead of the hedgehog. Time and memory are O(rows × columns)."),
    .example = embedded_flood_in,
    .solution = embedded_flood_c,
};
