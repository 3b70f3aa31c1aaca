/* Row and column numbers beside a board that has room for them. */
#ifndef MONUN_PICTURE_TERMINAL_RULERS_H
#define MONUN_PICTURE_TERMINAL_RULERS_H

#include "picture/terminal/board.h"

/* Appends the line above the cells. */
void write_column_ruler(const struct board *board, struct text *out);

/* Appends the start of the line that holds `row` of the view. */
void write_row_number(const struct board *board, size_t row, struct text *out);

#endif
