/* A view's cells as lines of characters. */
#ifndef MONUN_PICTURE_TERMINAL_BOARD_H
#define MONUN_PICTURE_TERMINAL_BOARD_H

#include "picture/view.h"
#include "picture/writers.h"

struct board {
    struct view view;
    enum colour_depth colours;
    enum label_detail labels;
    size_t cell_width;
    bool half_blocks;   /* two spots to a character */
    bool borders;       /* drawn in columns and lines of their own */
    bool spaced;        /* a gap round every cell, which holds the route's arrows */
    size_t ruler_width; /* 0 without row and column numbers */
    size_t width;
    size_t height;
};

/*
 * Finds the most detailed form that fits: every cell within `whole`, or else scaled to `scaled`.
 * Free its view, after a failure too.
 */
bool board_fit(struct board *board, const struct scene *scene, enum colour_depth colours,
               struct picture_size whole, struct picture_size scaled, struct failure *failure);

/* Whether the board has a column, or a line, for a border or a link before this one. */
bool board_gap_before_column(const struct board *board, size_t column);
bool board_gap_before_row(const struct board *board, size_t row);

/* Appends `height` lines, each `width` columns wide. */
void board_write(const struct board *board, uint32_t step, struct text *out);

/* Appends the legend, in lines of at most `width` columns. */
void board_write_legend(const struct board *board, const struct legend *legend, size_t width,
                        struct text *out);

#endif
