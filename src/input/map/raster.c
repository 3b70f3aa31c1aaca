#include "input/map/raster.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/i18n.h"

void map_failure_set(const struct source *source, struct failure *failure, const char *format,
                     ...) {
    if (!source_ok(source, failure)) {
        return;
    }
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    failure_set(failure, STATUS_USAGE, "%s: %s", source->name, cause);
    failure->about_content = true;
}

bool raster_start(struct raster *raster, number columns, number rows) {
    struct range sides = {1, MONUN_GRID_MAX_SIDE};
    if (!range_holds(sides, columns) || !range_holds(sides, rows) ||
        columns * rows > MONUN_GRID_MAX_CELLS) {
        return refuse_raster(raster,
                             _("the picture is %s by %s pixels, but the limits are 1 to %s on a "
                               "side and %s in all"),
                             number_text(columns).digits, number_text(rows).digits,
                             number_text(MONUN_GRID_MAX_SIDE).digits,
                             number_text(MONUN_GRID_MAX_CELLS).digits);
    }
    if (!check_drawn_cells(raster->options, columns * rows, raster->source->name,
                           raster->failure)) {
        return false;
    }
    raster->columns = (uint32_t)columns;
    raster->rows = (uint32_t)rows;
    raster->bits = malloc(packed_size(raster->columns));
    if (!raster->bits) {
        return fail_no_memory(raster->failure);
    }
    return engine_ok(monun_grid_create(raster->context, raster->columns, &raster->grid),
                     raster->failure);
}

bool raster_append_row(struct raster *raster) {
    return engine_ok(monun_grid_append_bits(raster->grid, raster->bits, 1, 0), raster->failure);
}

void raster_set_truncated(const struct raster *raster) {
    uint32_t rows_read = monun_grid_rows(raster->grid);
    if (rows_read == 0 || rows_read == raster->rows) {
        refuse_raster(raster, _("the picture is truncated: the file ends too soon"));
    } else {
        refuse_raster(raster, _("the picture is truncated: the file ends after %u of %u rows"),
                      rows_read, raster->rows);
    }
}

/* The weights of ITU-R BT.601. */
static unsigned grey_of_colour(const uint8_t *rgb) {
    return (299U * rgb[0] + 587U * rgb[1] + 114U * rgb[2] + 500) / 1000;
}

static inline bool pixel_is_open(struct pixel_rule rule, const uint8_t *pixel, unsigned channels) {
    unsigned grey = channels >= 3 ? grey_of_colour(pixel) : pixel[0];
    unsigned alpha = channels % 2 == 0 ? pixel[channels - 1] : WHITE;
    if (alpha != WHITE && rule.transparency == TRANSPARENT_CLOSED) {
        return false;
    }
    if (alpha != WHITE && rule.transparency == TRANSPARENT_ON_WHITE) {
        grey = (grey * alpha + WHITE * (WHITE - alpha) + WHITE / 2) / WHITE;
    }
    return (grey >= rule.threshold) != rule.dark_is_open;
}

static inline uint8_t pack_byte(struct pixel_rule rule, const uint8_t *pixels, unsigned channels,
                                size_t count) {
    unsigned byte = 0;
    for (size_t i = 0; i < count; i++) {
        byte |= (unsigned)pixel_is_open(rule, pixels + i * channels, channels) << i;
    }
    return (uint8_t)byte;
}

void pack_pixels(const struct pixel_rule *rule, const uint8_t *pixels, unsigned channels,
                 size_t count, uint8_t *bits) {
    size_t done = 0;
    /* Most maps are plain grey, where constant arguments leave a loop with no branches. */
    for (; channels == 1 && done + 8 <= count; done += 8) {
        bits[done / 8] = pack_byte(*rule, pixels + done, 1, 8);
    }
    for (; done < count; done += 8) {
        size_t left = count - done;
        bits[done / 8] = pack_byte(*rule, pixels + done * channels, channels, left < 8 ? left : 8);
    }
}
