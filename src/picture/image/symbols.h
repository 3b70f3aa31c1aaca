/* The signs that a panel and its legend both draw. */
#ifndef MONUN_PICTURE_IMAGE_SYMBOLS_H
#define MONUN_PICTURE_IMAGE_SYMBOLS_H

#include "picture/image/canvas.h"
#include "picture/scene.h"

#define BORDER_WIDTH 2.5

struct box box_around(struct point centre, struct point size);

/* A pinned style's square, with a light rim. */
void draw_pin(struct canvas *canvas, struct point centre, double size, rgb colour);

/* A letter in a disc as high as `size`, or a frame of that size. */
void draw_mark(struct canvas *canvas, struct point centre, struct point size, char letter);

void draw_arrow(struct canvas *canvas, struct point centre, enum heading heading);

#endif
