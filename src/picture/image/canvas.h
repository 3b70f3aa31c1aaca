/* The few shapes that pictures are made of. SVG and PNG each draw them in their own way. */
#ifndef MONUN_PICTURE_IMAGE_CANVAS_H
#define MONUN_PICTURE_IMAGE_CANVAS_H

#include "base/text.h"
#include "picture/palette.h"

/* In pixels, from the top left. */
struct point {
    double x;
    double y;
};

struct box {
    double x;
    double y;
    double width;
    double height;
};

/* Each is the number of half widths that lie left of the point. */
enum anchor { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END };

struct lettering {
    double size;
    rgb colour;
    enum anchor anchor;
    bool bold;
};

/* Colours in reading order. */
struct mosaic {
    const rgb *colours;
    size_t rows;
    size_t columns;
};

struct canvas {
    void (*box)(struct canvas *canvas, struct box box, rgb colour);

    /* Its ends are round, so a line of no length is a disc. */
    void (*line)(struct canvas *canvas, struct point from, struct point to, double width,
                 rgb colour);

    /* `at` is halfway up the capitals. */
    void (*text)(struct canvas *canvas, struct point at, struct lettering lettering,
                 const char *string);

    void (*mosaic)(struct canvas *canvas, struct box box, struct mosaic mosaic);

    bool out_of_memory;
};

/* A terminal column of text takes at most about this much of the letters' size. */
#define COLUMN_WIDTH 0.54

/* A canvas that appends one <svg> element to a text. */
struct svg_canvas {
    struct canvas canvas;
    struct text *out;
    bool path_is_open; /* lines of one width and colour share a <path> */
    double path_width;
    rgb path_colour;
};

/* `description` is for screen readers; with none, they skip the picture. */
void svg_open(struct svg_canvas *svg, struct text *out, struct point size, const char *description);
void svg_close(struct svg_canvas *svg);

/* Appends a PNG file with `zoom` pixels each way to a colour. False when memory ran out. */
bool png_encode(struct mosaic mosaic, size_t zoom, struct text *out);

#endif
