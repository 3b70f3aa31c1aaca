/* What the picture formats share: which pixels are open, the size limits, and their errors. */
#ifndef MONUN_INPUT_MAP_RASTER_H
#define MONUN_INPUT_MAP_RASTER_H

#include "input/format.h"
#include "input/source.h"

enum { WHITE = 255 };

enum transparency { TRANSPARENT_ON_WHITE, TRANSPARENT_CLOSED, TRANSPARENT_IGNORED };

/* The greys from `threshold` up are open, or with `dark_is_open` those below it. */
struct pixel_rule {
    unsigned threshold; /* 0..256 */
    bool dark_is_open;
    enum transparency transparency;
};

/* One picture on its way to a grid. */
struct raster {
    struct source *source;
    const struct map_options *options;
    struct pixel_rule rule;
    const monun_context *context;
    struct failure *failure;

    /* Set by raster_start. Whoever made the raster frees `grid` and `bits`. */
    uint32_t columns;
    uint32_t rows;
    monun_grid *grid;
    uint8_t *bits; /* room for one packed row */
};

/* Checks the size that a header gives, and makes the empty grid. */
bool raster_start(struct raster *raster, number columns, number rows);

/* Appends `bits` to the grid. */
bool raster_append_row(struct raster *raster);

static inline size_t packed_size(size_t cells) {
    return (cells + 7) / 8;
}

/* Packs `count` pixels of 1 to 4 one-byte channels: grey or RGB, and then perhaps alpha. */
void pack_pixels(const struct pixel_rule *rule, const uint8_t *pixels, unsigned channels,
                 size_t count, uint8_t *bits);

/* Records a fault in what `source` holds, after its name, or else the read error behind it. */
PRINTF_LIKE(3)
void map_failure_set(const struct source *source, struct failure *failure, const char *format, ...);

/* Records that the file ends before its picture does. */
void raster_set_truncated(const struct raster *raster);

/* As fail() does, these record a failure and are false. */
#define refuse_truncated(raster) (raster_set_truncated(raster), failed())
#define refuse_map(...) (map_failure_set(__VA_ARGS__), failed())
#define refuse_raster(raster, ...) refuse_map((raster)->source, (raster)->failure, __VA_ARGS__)

#endif
