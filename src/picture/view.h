/* A scene brought down to the room that a writer has. Each spot stands for a block of cells. It
 * shows one real cell, blended with a solid one by their shares of the block. The route keeps every
 * block that it passes. */
#ifndef MONUN_PICTURE_VIEW_H
#define MONUN_PICTURE_VIEW_H

#include "picture/scene.h"

enum { LINK_RIGHT = 1, LINK_DOWN = 2 };

enum { FULL_COVER = 16 };

struct spot {
    uint64_t row; /* the cell that it shows */
    uint64_t column;
    monun_cell solid;    /* the cell that it blends in */
    uint8_t cover;       /* how much of that, out of FULL_COVER */
    uint32_t route_step; /* MONUN_NEVER off the route */
    uint8_t links;       /* the neighbours that the route joins it to */
    uint8_t heading;     /* where the route goes next */
};

struct view {
    const struct scene *scene;
    size_t rows;
    size_t columns;
    uint64_t row_stride; /* the size of a block */
    uint64_t column_stride;
    struct spot *spots; /* in reading order */
    size_t route_spots;
    size_t pinned_spots;
    bool hides_pins; /* a writer sets it when they would crowd out the route */
};

struct view_room {
    size_t rows;
    size_t columns;
    bool tall_spots; /* twice as high as wide, as characters are */
};

/* For a scene that has rows. Free it after a failure too. */
bool view_create(struct view *view, const struct scene *scene, struct view_room room,
                 struct failure *failure);
void view_free(struct view *view);

bool view_is_scaled(const struct view *view);
struct cell view_cell(const struct view *view, size_t spot);

/* For a spot with some cover. */
struct cell view_solid_cell(const struct view *view, size_t spot);

rgb view_colour(const struct view *view, size_t spot, uint32_t step);

/* Whether pins that are each `pin_spots` long would cover too much of the route. */
bool view_pins_crowd(const struct view *view, double pin_spots);

/* Whether a border runs between two neighbouring spots. */
bool view_has_border(const struct view *view, size_t spot, size_t neighbour);

/* The spot under a mark at `step`. */
size_t view_mark_spot(const struct view *view, const struct mark *mark, uint32_t step);

/* The marks in use and then the walker, in the order to draw them. Returns how many. */
size_t view_marks(const struct view *view, const struct mark *marks[SCENE_MOST_MARKS + 1]);

/* Appends how to read the picture with these labels, and whether it was scaled. */
void view_notes(const struct view *view, enum label_detail labels, struct text *out);

/* The same, and what else a still picture of `panels` steps leaves out. */
void view_still_notes(const struct view *view, size_t panels, enum label_detail labels,
                      struct text *out);

enum legend_kind { LEGEND_STYLE, LEGEND_ROUTE, LEGEND_MARK, LEGEND_BORDER, LEGEND_ARROW };

struct legend_entry {
    enum legend_kind kind;
    const char *name; /* translated */
    const struct style *style;
    const struct mark *mark;
};

struct legend {
    struct legend_entry entries[SCENE_MOST_STYLES + SCENE_MOST_MARKS + 4];
    size_t count;
};

/* Lists only what can be seen: at the key step, or else at any. */
struct legend view_legend(const struct view *view, bool key_step_only);

/* Appends the entry's name, and for a ramp the values at its ends. */
void legend_words(const struct scene *scene, const struct legend_entry *entry, struct text *out);

#endif
