#include "problems/lesson.h"

#include "base/i18n.h"

extern const char embedded_cheese_in[], embedded_cheese_c[];

const struct lesson cheese_lesson = {
    .statement =
        N_("Some cheese lies on a grid, and the air around it makes it melt. Outside air is the "
           "air that can be reached from the edge of the grid by steps up, down, left or right "
           "through air.\n\n"
           "Each hour, every cheese cell that touches outside air on two or more of its four sides "
           "melts. All of these cells vanish at the same moment. The air in a hole sealed inside "
           "the cheese melts nothing, until the hole is opened and it becomes outside air.\n\n"
           "Find how many hours pass until no cheese is left."),
    .input = N_("The first line gives the number of rows and then the number of columns. The rows "
                "follow, one on each line, with one space between cells."),
    .output = N_("The hours until all the cheese has melted, which is 0 if there is none."),
    .hints[0] = N_("From a cheese cell, it is hard to tell outside air from the air in a hole. Is "
                   "there a cell that you know is always outside air?"),
    .hints[1] = N_("Search through the air from a corner, and count for each cheese cell how often "
                   "the search bumps into it. Melt nothing until the search is over. Melting can "
                   "open a hole, so the outside air is different each hour."),
    .hints[2] =
        N_("Each hour, run a breadth-first search through the air from the top left, then remove "
           "every cheese cell that it touched twice or more. Repeat until no cheese is left. That "
           "takes O(rows × columns) time for each hour, which is enough. To visit each cell only "
           "once in all, keep the counts and the visited marks, and start each hour's search from "
           "the cells that have just melted: O(rows × columns) in total."),
    .example = embedded_cheese_in,
    .solution = embedded_cheese_c,
};
