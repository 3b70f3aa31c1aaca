/* What the pictures of the four grid problems share. */
#ifndef MONUN_PROBLEMS_EXPLAIN_MAP_SCENE_H
#define MONUN_PROBLEMS_EXPLAIN_MAP_SCENE_H

#include "problems/explain/explainer.h"

/* Flood's two fields then take 4 GiB. */
enum { MOST_DRAWN_CELLS = 1 << 29 };

#define CLOSED_STYLE(name, glyph)                                                                  \
    { name, TONE_SOLID, glyph, .backdrop = true, .plain_name = N_("blocked") }

/* Makes the whole grid the scene. `route` is optional. */
void stage_map(struct scene *scene, const struct instance *instance, const monun_route *route);

struct mark mark_at(const char *name, char letter, monun_cell cell);

/* The kinds of margin in which nothing happens that the picture needs. */
enum { CLOSED_MARGIN = 1, OPEN_MARGIN = 2 };

/*
 * Narrows a large map to what lies inside such a margin, or to the surroundings of a route that
 * would be lost in it. The route and the marks must be set, and stay in the picture.
 */
void crop_map(struct scene *scene, unsigned empty_margins);

/* The grid's cell at a place in the scene. */
static inline monun_cell map_cell(const struct scene *scene, uint64_t row, uint64_t column) {
    return (monun_cell){(uint32_t)(scene->rows.first + row),
                        (uint32_t)(scene->columns.first + column)};
}

/* A field's value at a place in the scene, with NO_VALUE for MONUN_NEVER. */
number field_value(const monun_field *field, const struct scene *scene, uint64_t row,
                   uint64_t column);

/* The largest value on an open cell of the scene, or 0. */
number field_largest(const monun_field *field, const struct scene *scene);

#endif
