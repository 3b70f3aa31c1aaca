/* A specimen's grid, as generators and faulty solvers look at it. Cells are numbered row by row. */
#ifndef MONUN_PROBLEMS_CASES_BOARD_H
#define MONUN_PROBLEMS_CASES_BOARD_H

#include "problems/cases/specimen.h"

enum { NO_CELL = -1, UNREACHED = -1 };

/* The four sides. The four corners follow them, for solvers that wrongly move diagonally. */
enum { SIDE_RIGHT, SIDE_DOWN, SIDE_LEFT, SIDE_UP, SIDES, SIDES_AND_CORNERS = 8 };

/* The orders in which a program can try the four sides. */
enum { SIDE_ORDERS = 24 };

/* 0 unless the specimen is a grid. */
static inline int board_area(const struct specimen *board) {
    return board->rows * board->columns;
}

/* NO_CELL beyond the border. */
int board_neighbour(const struct specimen *board, int cell, int side);
bool board_on_border(const struct specimen *board, int cell);

int board_count(const struct specimen *board, enum cell_role role);

/* The first cell with this role, or NO_CELL. */
int board_find(const struct specimen *board, enum cell_role role);

/* Fills `sides` with order number `which`, below SIDE_ORDERS, and then the corners. */
void board_side_order(int which, int sides[SIDES_AND_CORNERS]);

/* The steps from `start` to each cell, avoiding closed ones. Returns a farthest cell. */
int board_distances(const struct specimen *board, int start, int *steps);

void board_transpose(struct specimen *board);
void board_flip_rows(struct specimen *board);
void board_flip_columns(struct specimen *board);

#endif
