/* Patterns that the grid problems' generators share. */
#ifndef MONUN_PROBLEMS_CASES_PAINT_H
#define MONUN_PROBLEMS_CASES_PAINT_H

#include "base/random.h"
#include "problems/cases/board.h"

/* Ends included. What lies beyond the board is left out. */
struct box {
    int top;
    int left;
    int bottom;
    int right;
};

struct box box_whole(const struct specimen *board);
struct box box_inset(struct box box, int margin);
struct box box_random(const struct specimen *board, struct random *random);

void paint_box(struct specimen *board, struct box box, enum cell_role role);
void paint_frame(struct specimen *board, struct box box, enum cell_role role);

/* Gives `role` to a share of the cells, which is drawn between the two percentages. */
void paint_noise(struct specimen *board, struct random *random, enum cell_role role,
                 int least_percent, int most_percent);

/* Gives `role` to one cell, an open one if there is any. Returns the cell. */
int paint_one(struct specimen *board, struct random *random, enum cell_role role);

/* Mirrors the board, or not, in each direction. */
void paint_mirror(struct specimen *board, struct random *random);

/* These close the whole board and open a corridor or a tree from the top left. */

/* To and fro along the rows or the columns, between walls `thickness` cells thick. */
void paint_snake(struct specimen *board, struct random *random, int thickness);

/* Round and inwards. */
void paint_coil(struct specimen *board);

/* Up and down diagonal staircases, which fills two thirds of the board where a snake fills half. */
void paint_stairs(struct specimen *board);

/* A maze without loops. */
void paint_maze(struct specimen *board, struct random *random);

/* A snake or a coil. */
void paint_corridor(struct specimen *board, struct random *random);

/* Cuts a blank board down to one of its thinnest forms, lying or standing. */
void paint_narrow(struct specimen *board, struct random *random);

#endif
