/* One of the ten problems' inputs, as the fast readers need it. */
#ifndef MONUN_INPUT_FORMAT_H
#define MONUN_INPUT_FORMAT_H

#include <monun/grid.h>

#include "base/misfit.h"
#include "host/overwrite.h"
#include "spec/spec.h"

enum { FORMAT_MOST_FIELDS = 5, FORMAT_MOST_SYMBOLS = 5 };

enum input_shape {
    SHAPE_INTEGERS, /* the fields alone */
    SHAPE_SEQUENCE, /* one field N, then a permutation of 1..N, one number a line */
    SHAPE_GRID      /* two fields, the sizes, then the rows */
};

enum cell_role { CELL_OPEN, CELL_CLOSED, CELL_SOURCE, CELL_START, CELL_GOAL };

struct grid_symbol {
    char symbol;
    enum cell_role role;
    const char *meaning; /* marked with N_() */
};

enum grid_ends {
    ENDS_NONE,
    ENDS_CORNERS, /* top left to bottom right, both open */
    ENDS_MARKED   /* exactly one CELL_START and one CELL_GOAL */
};

struct grid_format {
    bool width_first;
    bool spaced;
    bool open_border; /* an original limit: no closed cell on the border */
    enum grid_ends ends;
    const struct grid_symbol *symbols;
};

/* A cell that a flag names. */
struct placed_cell {
    bool given;
    monun_cell cell;
};

/* How to read a picture or a bare block of text as a map. */
struct map_options {
    const char *open_symbols; /* --open, or NULL */
    bool has_threshold;
    unsigned threshold; /* --threshold: the darkest open grey, in 0..255 */
    bool invert;
    const struct overwrite_guard *guard; /* optional: checks the picture that a ROS file names */
    uint64_t most_drawn_cells; /* refuses a larger grid, in the judge's text too; 0 for none */
};

/* All zero is the forgiving reader with no flags. */
struct input_options {
    bool strict;     /* the exact layout and the original limits; no maps */
    bool any_layout; /* with `strict`, leaves only the limits */

    /* The engine refuses a sequence with a repeat anyway, so search for it only then. */
    bool leave_repeats;

    bool any_size;
    uint64_t columns; /* 0 when not given */
    unsigned base;    /* 0 when not given */
    struct placed_cell from;
    struct placed_cell to;
    const monun_cell *sources;
    size_t source_count;
    struct map_options map;
};

/* What a problem says about its input. */
struct input_terms {
    const char *spec; /* the layout and the original limits, which bind validate, gen and judge */
    bool any_integer; /* those limits bind only what is generated */

    /* The limits of solve and explain, for the numbers before any sequence or grid. */
    struct range extended[FORMAT_MOST_FIELDS];

    /* Optional: tightens one of those by the `earlier` ones. Returns the rule that did so, as a
     * formula, or NULL. */
    const char *(*narrow)(size_t field, const number *earlier, const struct input_options *options,
                          struct range *range);

    /* What a grid's cells mean. */
    enum grid_ends ends;
    struct grid_symbol symbols[FORMAT_MOST_SYMBOLS]; /* the unused ones have symbol 0 */
};

/* What follows from that. */
struct input_format {
    const struct input_terms *terms;
    enum input_shape shape;
    size_t field_count; /* the numbers before any sequence or grid */
    struct grid_format grid;
    struct spec spec;
};

/* False when the spec has a mistake. */
bool format_prepare(struct input_format *format, const struct input_terms *terms,
                    struct failure *failure);

bool format_ends_line(const struct input_format *format, size_t field);

/* A field's original limits, leaving its rules aside. */
struct range format_original_range(const struct input_format *format, size_t field);

/* The values that a field may take after the `earlier` ones. `rules` is optional, and gets those
 * that had a say, as formulas. */
struct range format_field_range(const struct input_format *format, size_t field,
                                const number *earlier, const struct input_options *options,
                                struct phrase *rules);

/* All the rules between the fields under the original limits, in the same form. */
struct phrase format_rules(const struct input_format *format);

/* The layout in a few words, for a person who is about to type it. */
void format_describe(const struct input_format *format, struct text *out);

size_t format_symbol_count(const struct grid_format *grid);

/* Keeps a grid's second side within the most cells. Returns that rule if it applied, or NULL. */
const char *format_cap_area(struct range *side, number other_side);

/* Refuses the grid in the input called `name` once it is known to have too many `cells` to draw. */
bool check_drawn_cells(const struct map_options *options, number cells, const char *name,
                       struct failure *failure);

/* NULL when the grid has no symbol for `role`. */
const struct grid_symbol *format_symbol(const struct grid_format *grid, enum cell_role role);

#endif
