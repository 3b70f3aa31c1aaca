/* The forms that a scene can take. Each writer appends to `out`. */
#ifndef MONUN_PICTURE_WRITERS_H
#define MONUN_PICTURE_WRITERS_H

#include "picture/scene.h"

/* The most room for the cells, in pixels or in characters. The words and the legend come on top. */
struct picture_size {
    unsigned width;
    unsigned height;
};

enum { PICTURE_LEAST_SIDE = 8, PICTURE_DEFAULT_SIDE = 1024, PICTURE_MOST_SIDE = 4096 };

bool svg_write(const struct scene *scene, struct picture_size size, struct text *out,
               struct failure *failure);
bool png_write(const struct scene *scene, struct picture_size size, struct text *out,
               struct failure *failure);
bool html_write(const struct scene *scene, struct picture_size size, struct text *out,
                struct failure *failure);

enum colour_depth { COLOURS_NONE, COLOURS_256, COLOURS_TRUE };

struct screen {
    struct picture_size size;
    bool scrolls; /* a picture may run past the height rather than lose its detail */
    enum colour_depth colours;
};

/* The size of the stream's terminal, and the best colours that it owns up to. */
struct screen screen_of(FILE *stream, bool colour);

bool terminal_write(const struct scene *scene, struct screen screen, struct text *out,
                    struct failure *failure);

/* The title and the proof alone. */
bool terminal_write_words(const struct scene *scene, struct screen screen, struct text *out,
                          struct failure *failure);

/*
 * Animates the steps, and leaves the terminal as it was, after Ctrl-C too. What is no terminal gets
 * the frames one after another.
 */
bool terminal_play(const struct scene *scene, struct screen screen, FILE *stream,
                   struct failure *failure);

#endif
