#include "problems/lesson.h"

#include "base/i18n.h"

extern const char embedded_treasure_in[], embedded_treasure_c[];

const struct lesson treasure_lesson = {
    .statement = N_("A map is a grid of land and sea. You can walk up, down, left or right from "
                    "one land cell to the next, but never across the sea. The distance between two "
                    "land cells is the fewest steps that lead from one to the other.\n\n"
                    "Treasure is buried in the two land cells that are farthest apart, among all "
                    "the pairs that a walk can join. Find the distance between them."),
    .input = N_("The first line gives the number of rows and then the number of columns. The rows "
                "follow, one on each line, with no spaces."),
    .output = N_("The largest distance, or 0 if no two land cells are joined."),
    .hints[0] = N_("Suppose that you knew one of the two cells. How would you find the other?"),
    .hints[1] =
        N_("One breadth-first search gives the distance from its start to every cell of that "
           "island. The map is small: how many searches can you afford? Going to the farthest cell "
           "and searching once more from there is not enough, because an island can have loops."),
    .hints[2] = N_("Run a breadth-first search from every land cell, and keep the largest distance "
                   "that any of them finds. Clear the visited marks between searches, and do not "
                   "let distance 0 double as \"not visited\", or the start is visited twice. With "
                   "V = rows × columns, that takes O(V²) time and O(V) memory."),
    .example = embedded_treasure_in,
    .solution = embedded_treasure_c,
};
