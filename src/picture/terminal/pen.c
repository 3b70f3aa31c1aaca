#include "picture/terminal/pen.h"

#include <stdlib.h>

enum { CUBE_START = 16, GREYS_START = 232, GREY_COUNT = 24 };

/* The nearer of the 6 × 6 × 6 cube's best colour and the best of the greys. */
static int nearest_of_256(rgb colour) {
    int cube = 0;
    int cube_error = 0;
    int sum = 0;
    for (unsigned channel = 0; channel < 3; channel++) {
        int level = (int)colour_channel(colour, channel);
        int index = level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40;
        cube = cube * 6 + index;
        cube_error += abs(level - (index ? 55 + 40 * index : 0));
        sum += level;
    }
    int grey = (sum / 3 - 3) / 10;
    grey = grey < GREY_COUNT ? grey : GREY_COUNT - 1;
    int grey_error = 0;
    for (unsigned channel = 0; channel < 3; channel++) {
        grey_error += abs((int)colour_channel(colour, channel) - (8 + 10 * grey));
    }
    return grey_error < cube_error ? GREYS_START + grey : CUBE_START + cube;
}

static void select_colour(const struct pen *pen, int layer, rgb colour) {
    if (pen->colours == COLOURS_TRUE) {
        text_printf(pen->out, "\033[%d;2;%u;%u;%um", layer, colour_channel(colour, 0),
                    colour_channel(colour, 1), colour_channel(colour, 2));
    } else if (pen->colours == COLOURS_256) {
        text_printf(pen->out, "\033[%d;5;%dm", layer, nearest_of_256(colour));
    }
}

void pen_write(struct pen *pen, rgb ink, rgb paper, const char *string) {
    if (!pen->is_down || ink != pen->ink) {
        select_colour(pen, 38, ink);
    }
    if (!pen->is_down || paper != pen->paper) {
        select_colour(pen, 48, paper);
    }
    *pen = (struct pen){pen->out, pen->colours, true, ink, paper};
    text_append_string(pen->out, string);
}

void pen_write_plain(struct pen *pen, const char *string) {
    if (pen->is_down && pen->colours != COLOURS_NONE) {
        text_append_string(pen->out, "\033[0m");
    }
    pen->is_down = false;
    text_append_string(pen->out, string);
}
