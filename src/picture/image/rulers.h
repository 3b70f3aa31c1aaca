/* Row and column numbers beside a panel. */
#ifndef MONUN_PICTURE_IMAGE_RULERS_H
#define MONUN_PICTURE_IMAGE_RULERS_H

#include "picture/image/panel.h"

/* The room that they take left of the cells and above them. */
struct point rulers_room(const struct scene *scene);

/* `corner` is the top left of the cells. */
void rulers_draw(const struct panel *panel, struct canvas *canvas, struct point corner);

#endif
