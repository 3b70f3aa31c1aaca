/*
 * What a problem shows, in terms that every writer understands. A scene stores no cells: it names a
 * function that describes any one of them, so it can be 10^18 cells wide, and each cell says when
 * it changes, so no frame is ever stored. Names in styles, marks and quantities are marked with
 * N_().
 */
#ifndef MONUN_PICTURE_SCENE_H
#define MONUN_PICTURE_SCENE_H

#include <monun/grid.h>

#include "base/text.h"
#include "picture/axis.h"
#include "picture/palette.h"

enum { SCENE_MOST_STYLES = 8, SCENE_MOST_VALUES = 3, SCENE_MOST_MARKS = 2, CELL_MOST_CHANGES = 2 };

/* In place of one of a cell's values, which are never negative. */
enum { NO_VALUE = -1 };

enum heading { HEADING_NONE, HEADING_RIGHT, HEADING_UP, HEADING_LEFT, HEADING_DOWN };

/* A bit for `struct style`'s `shows`. */
#define SHOWS(value_index) (1U << (value_index))

/* One way that a cell can look. */
struct style {
    const char *name; /* NULL keeps it out of the legend */
    enum tone tone;
    const char *glyphs;   /* for a terminal: one ASCII character, or for a ramp several */
    const char *brackets; /* optional: the two characters around its label on a terminal */
    const char *symbol;   /* optional: its label in a legend, when that is always the same */
    unsigned shows;       /* the values that make up its label */
    bool backdrop;        /* walls and the like, whose glyph fills the cell */
    bool pinned; /* on the route, it stays in sight at any scale, unless it would hide that */
    const char *plain_name; /* optional: its name on a map file, which tells no story */
};

struct change {
    uint32_t step;
    uint8_t style;
};

struct cell {
    uint8_t style; /* at step 0, unless a change comes then */
    uint8_t change_count;
    struct change changes[CELL_MOST_CHANGES]; /* the last one that is due counts */
    number values[SCENE_MOST_VALUES];         /* the first picks the shade of a ramp */
    uint32_t route_step;                      /* when the route, if it passes, gets here */
    enum heading arrow;
    uint8_t region; /* a border runs between neighbours whose regions differ */
};

/* The meaning of one of the cells' values. */
struct quantity {
    const char *name; /* NULL when unused */
    bool is_letter;
};

struct mark {
    const char *name; /* NULL when unused */
    char letter;      /* 0 draws a frame round the cell instead */
    uint64_t row;
    uint64_t column;
};

struct timeline {
    const char *caption; /* translated, with one %s; NULL when nothing changes */
    struct range span;
    number unit; /* how much of the span one step covers */
    uint32_t last_step;
    uint32_t key_step; /* the last that a still picture shows, unless it has room for more */
    bool storyboard;   /* a still picture shows several steps */
};

/* Start it as {0}. With no rows, it is words alone. */
struct scene {
    struct text title;
    struct text caption;    /* how to read the picture */
    const char *label_note; /* optional, and translated: how to read the cells' full labels */
    struct text proof;      /* a line for each paragraph */

    struct axis rows;
    struct axis columns;
    bool is_map; /* its detail is worth showing down to a pixel a cell */
    bool has_plain_names;

    bool in_report;    /* beside a verdict, where a picture that cannot be read is left out */
    bool adds_nothing; /* the picture shows no more than the input and the proof do */

    /* `cell` arrives with style 0, no changes and no values. */
    void (*describe)(const struct scene *scene, uint64_t row, uint64_t column, struct cell *cell);
    const void *subject;
    const monun_grid *grid; /* a map's, all of it: the axes say which part the scene is */

    /* Optional, for sides that fit 32 bits: parts the cells in two kinds, which scaling blends. It
     * is asked about every cell. Without it, one cell stands for its block. */
    bool (*is_solid)(const struct scene *scene, uint64_t row, uint64_t column);

    const struct style *styles;
    size_t style_count;
    struct quantity quantities[SCENE_MOST_VALUES];
    struct range scale; /* the values at the two ends of a ramp */
    struct timeline timeline;

    const monun_cell *route; /* numbered as on the axes */
    size_t route_length;
    const char *route_name;
    struct mark walker; /* takes one cell of the route at each step */
    struct mark marks[SCENE_MOST_MARKS];
    const char *border_name; /* NULL when there are no regions */
    const char *arrow_name;  /* NULL when there are no arrows */
};

void scene_free(struct scene *scene);

/* Lets the steps run through `span`, with one value to a step unless that makes too many. */
void scene_set_timeline(struct scene *scene, const char *caption, struct range span);

/* Gives the cell `style` from the step that reaches `moment`. A moment past the span never comes.
 */
void cell_change(struct cell *cell, const struct scene *scene, number moment, unsigned style);

/* For writers. */

struct cell scene_cell(const struct scene *scene, uint64_t row, uint64_t column);
const struct style *cell_style(const struct scene *scene, const struct cell *cell, uint32_t step);
const char *style_name(const struct scene *scene, const struct style *style);
unsigned cell_shade(const struct scene *scene, const struct cell *cell);
rgb cell_colour(const struct scene *scene, const struct cell *cell, uint32_t step);

enum label_detail { LABELS_NONE, LABELS_LETTERS, LABELS_FULL };

struct label {
    char text[SCENE_MOST_VALUES * sizeof(struct number_text)];
};

/* Whether a value is part of the style's label. Colons join them. */
bool label_shows(const struct scene *scene, const struct style *style, size_t value,
                 enum label_detail detail);

struct label cell_label(const struct scene *scene, const struct cell *cell,
                        const struct style *style, enum label_detail detail);

/* Whether a report would rather leave the picture out than draw it with these labels. */
bool scene_is_unreadable(const struct scene *scene, enum label_detail labels);

/* The longest label of any cell at any step. It visits every cell. */
size_t scene_label_width(const struct scene *scene, enum label_detail detail);

/* Appends words such as "Minute 3". */
void scene_caption_step(const struct scene *scene, uint32_t step, struct text *out);

/* The step for frame `index` of `count`, which are spread evenly from 0 to `last`. */
uint32_t spread_step(uint32_t last, size_t index, size_t count);

/* The step that panel `index` of `count` shows in a still picture. */
uint32_t scene_panel_step(const struct scene *scene, size_t index, size_t count);

#endif
