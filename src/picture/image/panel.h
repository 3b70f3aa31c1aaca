/* A view's cells on a canvas, with their rulers, route and marks. */
#ifndef MONUN_PICTURE_IMAGE_PANEL_H
#define MONUN_PICTURE_IMAGE_PANEL_H

#include "picture/image/canvas.h"
#include "picture/view.h"
#include "picture/writers.h"

struct panel {
    struct view view;
    struct point cell;   /* the size of a spot */
    struct point rulers; /* the room left of the cells and above them */
    struct point size;   /* of all of it */
    enum label_detail labels;
    bool is_ruled; /* with lines between the cells */
    double label_size;
    double route_width;
    double pin_size;  /* 0 when pins are not drawn */
    double disc_size; /* under a label on the route */
    double mark_size;
};

/* Cells of at most `largest_cell` pixels within `room`. Free its view, after a failure too. */
bool panel_fit(struct panel *panel, const struct scene *scene, struct point room,
               double largest_cell, struct failure *failure);

/* All of it at one step, with its top left at `origin`. */
void panel_draw(const struct panel *panel, struct canvas *canvas, struct point origin,
                uint32_t step);

/* Only what is the same at every step, which lies on top of the rest. */
void panel_draw_fixtures(const struct panel *panel, struct canvas *canvas, struct point origin);

#define SWATCH_HEIGHT 20.0

double swatch_width(const struct legend_entry *entry);
void swatch_draw(const struct scene *scene, const struct legend_entry *entry, struct canvas *canvas,
                 struct point origin);

#endif
