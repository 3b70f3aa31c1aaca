#include "problems/cases/mistakes.h"

#include "problems/cases/board.h"

/* A search that ends at all ends in time on fewer cells, so a timeout there is an endless loop. */
bool is_beyond_tiny_grid(const struct specimen *input) {
    return board_area(input) > 25;
}

bool is_large_grid(const struct specimen *input) {
    int64_t longest = greater(input->rows, input->columns);
    return board_area(input) >= 400 || longest + 1 >= specimen_most(input, 0);
}

bool has_separate_areas(const struct specimen *input) {
    int first = board_find(input, CELL_OPEN);
    if (first == NO_CELL) {
        return false;
    }
    int steps[SPECIMEN_MOST_CELLS];
    board_distances(input, first, steps);
    bool is_any_cut_off = false;
    for (int cell = first; cell < board_area(input); cell++) {
        is_any_cut_off |= input->cells[cell] == CELL_OPEN && steps[cell] == UNREACHED;
    }
    return is_any_cut_off;
}
