/* What one spot of a board looks like. */
#ifndef MONUN_PICTURE_TERMINAL_FACE_H
#define MONUN_PICTURE_TERMINAL_FACE_H

#include "picture/terminal/board.h"

/* By enum heading. */
#define ARROW_GLYPHS " >^<v"

/* The route where it is too fine for arrows, and a frame where there is no room for brackets. */
#define POINTER_GLYPH '@'

struct face {
    char text[sizeof(struct label) + 2]; /* as wide as the board's cells */
    rgb paper;
    bool is_mark;
};

struct face spot_face(const struct board *board, size_t spot, uint32_t step);

/* For a legend: a cell that holds `label`, which may be empty. */
struct face style_face(const struct board *board, const struct style *style, unsigned shade,
                       const char *label);
struct face mark_face(const struct board *board, const struct mark *mark, const char *label);

#endif
