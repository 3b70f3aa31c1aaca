/* A whole still picture: the title, one panel or a storyboard, the legend and the proof. */
#ifndef MONUN_PICTURE_IMAGE_POSTER_H
#define MONUN_PICTURE_IMAGE_POSTER_H

#include "picture/image/panel.h"

struct poster {
    const struct scene *scene;
    struct panel panel;
    size_t panel_count;
    size_t panels_across;
    struct legend legend;
    struct text notes;
    struct point size;
};

/* Free it after a failure too. */
bool poster_plan(struct poster *poster, const struct scene *scene, struct picture_size size,
                 struct failure *failure);
void poster_free(struct poster *poster);

/* On a canvas of the poster's size. */
bool poster_draw(const struct poster *poster, struct canvas *canvas, struct failure *failure);

#endif
