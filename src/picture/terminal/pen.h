/* Coloured text, with an escape sequence only where the colours change. */
#ifndef MONUN_PICTURE_TERMINAL_PEN_H
#define MONUN_PICTURE_TERMINAL_PEN_H

#include "picture/writers.h"

/* Start it as {out, colours}. */
struct pen {
    struct text *out;
    enum colour_depth colours;
    bool is_down;
    rgb ink;
    rgb paper;
};

void pen_write(struct pen *pen, rgb ink, rgb paper, const char *string);

/* Writes in the terminal's own colours. */
void pen_write_plain(struct pen *pen, const char *string);

#endif
