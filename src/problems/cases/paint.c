#include "problems/cases/paint.h"

#include "problems/cases/cases.h"

struct box box_whole(const struct specimen *board) {
    return (struct box){0, 0, board->rows - 1, board->columns - 1};
}

struct box box_inset(struct box box, int margin) {
    return (struct box){box.top + margin, box.left + margin, box.bottom - margin,
                        box.right - margin};
}

struct box box_random(const struct specimen *board, struct random *random) {
    struct box box;
    int height = draw(random, 1, board->rows);
    int width = draw(random, 1, board->columns);
    box.top = draw(random, 0, board->rows - height);
    box.left = draw(random, 0, board->columns - width);
    box.bottom = box.top + height - 1;
    box.right = box.left + width - 1;
    return box;
}

static void paint_cell(struct specimen *board, int row, int column, enum cell_role role) {
    if (row >= 0 && row < board->rows && column >= 0 && column < board->columns) {
        board->cells[row * board->columns + column] = (uint8_t)role;
    }
}

void paint_box(struct specimen *board, struct box box, enum cell_role role) {
    for (int row = box.top; row <= box.bottom; row++) {
        for (int column = box.left; column <= box.right; column++) {
            paint_cell(board, row, column, role);
        }
    }
}

void paint_frame(struct specimen *board, struct box box, enum cell_role role) {
    paint_box(board, (struct box){box.top, box.left, box.top, box.right}, role);
    paint_box(board, (struct box){box.bottom, box.left, box.bottom, box.right}, role);
    paint_box(board, (struct box){box.top, box.left, box.bottom, box.left}, role);
    paint_box(board, (struct box){box.top, box.right, box.bottom, box.right}, role);
}

void paint_noise(struct specimen *board, struct random *random, enum cell_role role,
                 int least_percent, int most_percent) {
    unsigned percent = (unsigned)draw(random, least_percent, most_percent);
    for (int cell = 0; cell < board_area(board); cell++) {
        if (random_chance(random, percent)) {
            board->cells[cell] = (uint8_t)role;
        }
    }
}

int paint_one(struct specimen *board, struct random *random, enum cell_role role) {
    int open = board_count(board, CELL_OPEN);
    int skip = draw(random, 0, (open ? open : board_area(board)) - 1);
    int cell = 0;
    while ((open && board->cells[cell] != CELL_OPEN) || skip-- > 0) {
        cell++;
    }
    board->cells[cell] = (uint8_t)role;
    return cell;
}

void paint_mirror(struct specimen *board, struct random *random) {
    if (random_chance(random, 50)) {
        board_flip_rows(board);
    }
    if (random_chance(random, 50)) {
        board_flip_columns(board);
    }
}

void paint_snake(struct specimen *board, struct random *random, int thickness) {
    bool upright = random_chance(random, 50);
    if (upright) {
        board_transpose(board);
    }
    paint_box(board, box_whole(board), CELL_CLOSED);
    int last = board->columns - 1;
    for (int row = 0, turn = last; row < board->rows; row += thickness + 1, turn = last - turn) {
        paint_box(board, (struct box){row, 0, row, last}, CELL_OPEN);
        paint_box(board, (struct box){row, turn, row + thickness, turn}, CELL_OPEN);
    }
    if (upright) {
        board_transpose(board);
    }
}

/* The closed neighbour on `side`, if opening it would make no loop; otherwise NO_CELL. */
static int diggable(const struct specimen *board, int cell, int side) {
    int next = board_neighbour(board, cell, side);
    if (next == NO_CELL || board->cells[next] != CELL_CLOSED) {
        return NO_CELL;
    }
    for (int around = 0; around < SIDES; around++) {
        int other = board_neighbour(board, next, around);
        if (other != NO_CELL && other != cell && board->cells[other] != CELL_CLOSED) {
            return NO_CELL;
        }
    }
    return next;
}

void paint_coil(struct specimen *board) {
    paint_box(board, box_whole(board), CELL_CLOSED);
    for (int cell = 0, side = SIDE_RIGHT; cell != NO_CELL; cell = diggable(board, cell, side)) {
        board->cells[cell] = CELL_OPEN;
        if (diggable(board, cell, side) == NO_CELL) {
            side = (side + 1) % SIDES;
        }
    }
}

/* Opens the wall on `diagonal` at its upper end, and trims the step that would then be a loop. */
static void link_stairs(struct specimen *board, int diagonal) {
    int column = (int)lesser(diagonal, board->columns - 1);
    int row = diagonal - column;
    paint_cell(board, row, column, CELL_OPEN);
    paint_cell(board, row ? row - 1 : 0, row ? column : column + 1, CELL_CLOSED);
}

void paint_stairs(struct specimen *board) {
    enum { FIRST_WALL = 2, PERIOD = 3 };
    for (int cell = 0; cell < board_area(board); cell++) {
        int diagonal = cell / board->columns + cell % board->columns;
        board->cells[cell] = diagonal % PERIOD == FIRST_WALL ? CELL_CLOSED : CELL_OPEN;
    }
    /* Every other wall opens at its lower end, which is the upper end of the transposed board. */
    for (int half = 0; half < 2; half++) {
        for (int wall = FIRST_WALL + half * PERIOD; wall < board->rows + board->columns;
             wall += 2 * PERIOD) {
            link_stairs(board, wall);
        }
        board_transpose(board);
    }
}

void paint_maze(struct specimen *board, struct random *random) {
    paint_box(board, box_whole(board), CELL_CLOSED);
    int trail[SPECIMEN_MOST_CELLS];
    int length = 0;
    trail[length++] = 0;
    board->cells[0] = CELL_OPEN;
    while (length > 0) {
        int first = draw(random, 0, SIDES - 1);
        int next = NO_CELL;
        for (int turn = 0; next == NO_CELL && turn < SIDES; turn++) {
            next = diggable(board, trail[length - 1], (first + turn) % SIDES);
        }
        if (next == NO_CELL) {
            length--;
        } else {
            board->cells[next] = CELL_OPEN;
            trail[length++] = next;
        }
    }
}

void paint_corridor(struct specimen *board, struct random *random) {
    if (random_chance(random, 50)) {
        paint_coil(board);
    } else {
        paint_snake(board, random, 1);
    }
}

void paint_narrow(struct specimen *board, struct random *random) {
    int length = (int)greater(board->rows, board->columns);
    int width = (int)specimen_range(board, 0).low + (random_chance(random, 50) ? 0 : 1);
    width = (int)lesser(width, length);
    if (random_chance(random, 50)) {
        specimen_resize(board, width, length);
    } else {
        specimen_resize(board, length, width);
    }
}
