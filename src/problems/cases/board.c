#include "problems/cases/board.h"

#include <string.h>

int board_neighbour(const struct specimen *board, int cell, int side) {
    static const int down[SIDES_AND_CORNERS] = {0, 1, 0, -1, 1, 1, -1, -1};
    static const int right[SIDES_AND_CORNERS] = {1, 0, -1, 0, 1, -1, -1, 1};
    int row = cell / board->columns + down[side];
    int column = cell % board->columns + right[side];
    bool inside = row >= 0 && row < board->rows && column >= 0 && column < board->columns;
    return inside ? row * board->columns + column : NO_CELL;
}

bool board_on_border(const struct specimen *board, int cell) {
    int row = cell / board->columns;
    int column = cell % board->columns;
    return row == 0 || row == board->rows - 1 || column == 0 || column == board->columns - 1;
}

int board_count(const struct specimen *board, enum cell_role role) {
    int count = 0;
    for (int cell = 0; cell < board_area(board); cell++) {
        count += board->cells[cell] == role;
    }
    return count;
}

int board_find(const struct specimen *board, enum cell_role role) {
    const uint8_t *found = memchr(board->cells, (int)role, (size_t)board_area(board));
    return found ? (int)(found - board->cells) : NO_CELL;
}

void board_side_order(int which, int sides[SIDES_AND_CORNERS]) {
    for (int side = 0; side < SIDES_AND_CORNERS; side++) {
        sides[side] = side;
    }
    for (int place = 0; place < SIDES; place++) {
        int other = place + which % (SIDES - place);
        int moved = sides[place];
        sides[place] = sides[other];
        sides[other] = moved;
        which /= SIDES - place;
    }
}

int board_distances(const struct specimen *board, int start, int *steps) {
    for (int cell = 0; cell < board_area(board); cell++) {
        steps[cell] = UNREACHED;
    }
    int queue[SPECIMEN_MOST_CELLS];
    int tail = 0;
    queue[tail++] = start;
    steps[start] = 0;
    for (int head = 0; head < tail; head++) {
        for (int side = 0; side < SIDES; side++) {
            int next = board_neighbour(board, queue[head], side);
            if (next != NO_CELL && board->cells[next] != CELL_CLOSED && steps[next] == UNREACHED) {
                steps[next] = steps[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
    return queue[tail - 1];
}

/* Rebuilds the cells: the new one at (row, column) is the old one at that many steps from `first`.
 */
static void rearrange(struct specimen *board, int first, int row_step, int column_step) {
    uint8_t old[SPECIMEN_MOST_CELLS];
    memcpy(old, board->cells, (size_t)board_area(board));
    uint8_t *cell = board->cells;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            *cell++ = old[first + row * row_step + column * column_step];
        }
    }
}

void board_transpose(struct specimen *board) {
    specimen_resize(board, board->columns, board->rows);
    rearrange(board, 0, 1, board->rows);
}

void board_flip_rows(struct specimen *board) {
    rearrange(board, board_area(board) - board->columns, -board->columns, 1);
}

void board_flip_columns(struct specimen *board) {
    rearrange(board, board->columns - 1, board->columns, -1);
}
