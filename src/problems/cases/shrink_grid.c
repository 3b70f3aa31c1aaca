/* Shrink steps for a grid. What is written for rows serves columns on the transposed grid. */
#include <string.h>

#include "problems/cases/paint.h"
#include "problems/cases/steps.h"

/* Past this area, the steps that come in pairs are too many to try. */
enum { MOST_CELLS_FOR_PAIRS = 64 };

enum axis { AXIS_ROWS, AXIS_COLUMNS, AXES };

static int lines_of(const struct specimen *board, enum axis axis) {
    return axis == AXIS_ROWS ? board->rows : board->columns;
}

static void turn_to(struct specimen *board, enum axis axis) {
    if (axis == AXIS_COLUMNS) {
        board_transpose(board);
    }
}

/* A start or a goal in the dropped lines moves to the nearest line that stays. */
static void drop_lines(struct specimen *board, enum axis axis, int first, int count) {
    count = (int)lesser(count, lines_of(board, axis) - first);
    if (count == lines_of(board, axis)) {
        return;
    }
    turn_to(board, axis);
    int start = first * board->columns;
    int end = start + count * board->columns;
    int refuge = first > 0 ? start - board->columns : end;
    for (int cell = start; cell < end; cell++) {
        if (board->cells[cell] >= CELL_START) {
            board->cells[refuge + cell % board->columns] = board->cells[cell];
        }
    }
    memmove(board->cells + start, board->cells + end, (size_t)(board_area(board) - end));
    specimen_resize(board, board->rows - count, board->columns);
    turn_to(board, axis);
}

static void drop_blocks(struct steps *steps) {
    const struct specimen *from = steps->from;
    int longest = (int)greater(from->rows, from->columns);
    for (int size = steps_halve(longest); size > 0; size = steps_halve(size)) {
        for (enum axis axis = AXIS_ROWS; axis < AXES; axis++) {
            for (int first = 0; steps->going && first < lines_of(from, axis); first += size) {
                drop_lines(&steps->candidate, axis, first, size);
                steps_offer(steps);
            }
        }
    }
    /* A corridor that winds to and fro keeps its turns only if lines go two or four at a time. */
    for (int size = 4; size >= 2; size -= 2) {
        for (enum axis axis = AXIS_ROWS; axis < AXES; axis++) {
            for (int first = 0; steps->going && first + size < lines_of(from, axis); first++) {
                drop_lines(&steps->candidate, axis, first, size);
                steps_offer(steps);
            }
        }
    }
}

static void open_block(struct steps *steps, struct box box) {
    struct specimen *board = &steps->candidate;
    bool changed = false;
    for (int row = box.top; row <= box.bottom && row < board->rows; row++) {
        for (int column = box.left; column <= box.right && column < board->columns; column++) {
            uint8_t *cell = &board->cells[row * board->columns + column];
            if (*cell == CELL_CLOSED || *cell == CELL_SOURCE) {
                *cell = CELL_OPEN;
                changed = true;
            }
        }
    }
    if (changed) {
        steps_offer(steps);
    }
}

static void simplify_cells(struct steps *steps) {
    const struct specimen *from = steps->from;
    for (int size = (int)greater(from->rows, from->columns); size > 0; size = steps_halve(size)) {
        for (int top = 0; top < from->rows; top += size) {
            for (int left = 0; steps->going && left < from->columns; left += size) {
                open_block(steps, (struct box){top, left, top + size - 1, left + size - 1});
            }
        }
    }
    for (int cell = 0; steps->going && cell < board_area(from); cell++) {
        if (from->cells[cell] == CELL_SOURCE) {
            steps->candidate.cells[cell] = CELL_CLOSED;
            steps_offer(steps);
        }
    }
}

static void reflect(struct steps *steps) {
    for (unsigned way = 1; way < 8; way++) {
        if (way & 1) {
            board_transpose(&steps->candidate);
        }
        if (way & 2) {
            board_flip_rows(&steps->candidate);
        }
        if (way & 4) {
            board_flip_columns(&steps->candidate);
        }
        steps_offer(steps);
    }
}

static void drop_crosses(struct steps *steps) {
    for (int cell = 0; steps->going && cell < board_area(steps->from); cell++) {
        drop_lines(&steps->candidate, AXIS_ROWS, cell / steps->from->columns, 1);
        drop_lines(&steps->candidate, AXIS_COLUMNS, cell % steps->from->columns, 1);
        steps_offer(steps);
    }
}

/* Dropping a line often spoils the failure in one cell only, so flip each cell after it. */
static void drop_and_flip(struct steps *steps, enum axis axis) {
    const struct specimen *from = steps->from;
    int lines = lines_of(from, axis);
    for (int line = 0; lines > 1 && line < lines; line++) {
        for (int cell = 0; steps->going && cell < board_area(from) / lines * (lines - 1); cell++) {
            drop_lines(&steps->candidate, axis, line, 1);
            uint8_t *flipped = &steps->candidate.cells[cell];
            *flipped = *flipped == CELL_OPEN ? CELL_CLOSED : CELL_OPEN;
            steps_offer(steps);
        }
    }
}

static void move_cells(struct steps *steps) {
    const struct specimen *from = steps->from;
    for (int cell = 0; cell < board_area(from); cell++) {
        for (int other = cell + 1; steps->going && other < board_area(from); other++) {
            if (from->cells[cell] > from->cells[other]) {
                steps->candidate.cells[cell] = from->cells[other];
                steps->candidate.cells[other] = from->cells[cell];
                steps_offer(steps);
            }
        }
    }
}

void steps_for_grid(struct steps *steps) {
    drop_blocks(steps);
    simplify_cells(steps);
    reflect(steps);
    if (board_area(steps->from) <= MOST_CELLS_FOR_PAIRS) {
        drop_crosses(steps);
        drop_and_flip(steps, AXIS_ROWS);
        drop_and_flip(steps, AXIS_COLUMNS);
        move_cells(steps);
    }
}
