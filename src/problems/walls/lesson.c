#include "problems/lesson.h"

#include "base/i18n.h"

extern const char embedded_walls_in[], embedded_walls_c[];

const struct lesson walls_lesson = {
    .statement =
        N_("A maze is a grid in which each cell is an empty room or a wall. You start in the top "
           "left room and must reach the bottom right one. Each step goes up, down, left or right, "
           "and stays inside the maze. You can walk into a room freely, but to enter a wall you "
           "must first break it.\n\n"
           "Find the fewest walls that you must break. The length of the walk does not matter."),
    .input = N_("The first line gives the number of columns and then the number of rows. Take "
                "care: the width comes first. The rows follow, one on each line, with no spaces. "
                "The top left and bottom right cells are always rooms."),
    .output = N_("The fewest walls to break."),
    .hints[0] = N_("The walk with the fewest steps may not be the one with the fewest walls, and "
                   "the best walk may go up or left. What does a single step cost?"),
    .hints[1] = N_("This is a shortest-path problem in which entering a room costs 0 and entering "
                   "a wall costs 1. Visit every cell that you can reach with no walls broken, then "
                   "those that take one, and so on."),
    .hints[2] =
        N_("Use a 0-1 breadth-first search with a double-ended queue. Take a cell from the front. "
           "For each neighbour whose cost it improves, record the new cost, and push a room at the "
           "front or a wall at the back. Cells then leave the queue in order of cost, so the cost "
           "of the bottom right cell is the answer. Time and memory are O(rows × columns). "
           "Dijkstra's algorithm works too, with an extra logarithmic factor."),
    .example = embedded_walls_in,
    .solution = embedded_walls_c,
};
