/* One input to one problem, read and checked. */
#ifndef MONUN_INPUT_INSTANCE_H
#define MONUN_INPUT_INSTANCE_H

#include "input/format.h"
#include "input/source.h"

struct instance {
    /* The format's fields, in its order. Past NUMBER_HUGE, an any_integer field is held there. */
    number values[FORMAT_MOST_FIELDS];
    struct input_options options;
    const char *warning; /* optional: a translated sentence on a doubtful reading */

    /* SHAPE_SEQUENCE */
    uint32_t *sequence;
    size_t length;
    struct sequence_places *places;

    /* SHAPE_GRID */
    bool is_map;         /* read from a map file, not from the judge's text */
    monun_grid *grid;    /* every cell but CELL_CLOSED is open */
    monun_grid *sources; /* open where water starts; NULL when there is none */
    monun_cell from;     /* unless the format has ENDS_NONE */
    monun_cell to;
};

/* On failure there is nothing to free. `context` is optional. */
bool instance_read(const struct input_format *format, struct source *source,
                   const struct input_options *options, const monun_context *context,
                   struct instance *instance, struct failure *failure);

/* The check that `leave_repeats` put off. The source's name must still be valid. */
bool instance_check_repeats(const struct instance *instance, struct failure *failure);

void instance_free(struct instance *instance);

#endif
