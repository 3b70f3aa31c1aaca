/* A canvas of pixels, with smooth lines and letters. */
#include <math.h>
#include <stdlib.h>

#include "picture/image/font.h"
#include "picture/image/poster.h"

struct raster {
    struct canvas canvas;
    rgb *pixels;
    long width;
    long height;

    /* How much of each pixel the shape in hand covers, so that its strokes do not add up. */
    uint8_t *cover;
    struct point dirty_from;
    struct point dirty_to;
    double stroke_width;
};

/* Few levels keep the file small, and the eye sees no more. */
enum { COVER_LEVELS = 8 };

static long clamp(double place, long length) {
    return place < 0 ? 0 : place > (double)length ? length : lround(place);
}

static void fill_mosaic(struct canvas *canvas, struct box box, struct mosaic mosaic) {
    struct raster *raster = (struct raster *)canvas;
    long left = clamp(box.x, raster->width);
    long top = clamp(box.y, raster->height);
    size_t width = (size_t)(clamp(box.x + box.width, raster->width) - left);
    size_t height = (size_t)(clamp(box.y + box.height, raster->height) - top);
    for (size_t y = 0; y < height; y++) {
        const rgb *colours = mosaic.colours + y * mosaic.rows / height * mosaic.columns;
        rgb *pixels = raster->pixels + (top + (long)y) * raster->width + left;
        for (size_t x = 0; x < width; x++) {
            pixels[x] = colours[x * mosaic.columns / width];
        }
    }
}

static void fill_box(struct canvas *canvas, struct box box, rgb colour) {
    fill_mosaic(canvas, box, (struct mosaic){&colour, 1, 1});
}

static double distance_to_line(struct point point, struct point from, struct point to) {
    struct point way = {to.x - from.x, to.y - from.y};
    struct point off = {point.x - from.x, point.y - from.y};
    double square = way.x * way.x + way.y * way.y;
    double along = square > 0 ? fmax(0, fmin(1, (off.x * way.x + off.y * way.y) / square)) : 0;
    return hypot(off.x - along * way.x, off.y - along * way.y);
}

static void start_shape(struct raster *raster, double stroke_width) {
    raster->stroke_width = stroke_width;
    raster->dirty_from = (struct point){INFINITY, INFINITY};
    raster->dirty_to = (struct point){0, 0};
}

static void cover_line(void *user, struct point from, struct point to) {
    struct raster *raster = user;
    double reach = raster->stroke_width / 2 + 0.5;
    struct point low = {fmin(from.x, to.x) - reach, fmin(from.y, to.y) - reach};
    struct point high = {fmax(from.x, to.x) + reach, fmax(from.y, to.y) + reach};
    for (long y = clamp(low.y, raster->height); y < clamp(high.y, raster->height); y++) {
        for (long x = clamp(low.x, raster->width); x < clamp(high.x, raster->width); x++) {
            struct point centre = {(double)x + 0.5, (double)y + 0.5};
            long level = clamp((reach - distance_to_line(centre, from, to)) * (double)COVER_LEVELS,
                               COVER_LEVELS);
            uint8_t *cover = &raster->cover[y * raster->width + x];
            *cover = level > *cover ? (uint8_t)level : *cover;
        }
    }
    raster->dirty_from =
        (struct point){fmin(raster->dirty_from.x, low.x), fmin(raster->dirty_from.y, low.y)};
    raster->dirty_to =
        (struct point){fmax(raster->dirty_to.x, high.x), fmax(raster->dirty_to.y, high.y)};
}

static void finish_shape(struct raster *raster, rgb colour) {
    long bottom = clamp(raster->dirty_to.y, raster->height);
    long right = clamp(raster->dirty_to.x, raster->width);
    for (long y = clamp(raster->dirty_from.y, raster->height); y < bottom; y++) {
        for (long x = clamp(raster->dirty_from.x, raster->width); x < right; x++) {
            long at = y * raster->width + x;
            raster->pixels[at] = colour_mix(raster->pixels[at], colour,
                                            (double)raster->cover[at] / (double)COVER_LEVELS);
            raster->cover[at] = 0;
        }
    }
}

static void draw_line(struct canvas *canvas, struct point from, struct point to, double width,
                      rgb colour) {
    struct raster *raster = (struct raster *)canvas;
    start_shape(raster, width);
    cover_line(raster, from, to);
    finish_shape(raster, colour);
}

static void draw_text(struct canvas *canvas, struct point at, struct lettering lettering,
                      const char *string) {
    struct raster *raster = (struct raster *)canvas;
    at.x -= font_width(string, lettering.size) * (int)lettering.anchor / 2;
    start_shape(raster, fmax(1.1, lettering.size * (lettering.bold ? 0.115 : 0.085)));
    font_trace(string, at, lettering.size, &(struct tracer){cover_line, raster});
    finish_shape(raster, lettering.colour);
}

static bool render(const struct poster *poster, struct text *out, struct failure *failure) {
    size_t columns = (size_t)poster->size.x;
    size_t rows = (size_t)poster->size.y;
    struct raster raster = {
        .canvas = {fill_box, draw_line, draw_text, fill_mosaic, false},
        .pixels = calloc(rows * columns, sizeof(rgb)),
        .cover = calloc(rows, columns),
        .width = (long)columns,
        .height = (long)rows,
    };
    bool ok = (raster.pixels && raster.cover) || fail_no_memory(failure);
    ok = ok && poster_draw(poster, &raster.canvas, failure) &&
         (png_encode((struct mosaic){raster.pixels, rows, columns}, 1, out) ||
          fail_no_memory(failure));
    free(raster.pixels);
    free(raster.cover);
    return ok;
}

bool png_write(const struct scene *scene, struct picture_size size, struct text *out,
               struct failure *failure) {
    struct poster poster;
    bool ok = poster_plan(&poster, scene, size, failure) && render(&poster, out, failure);
    poster_free(&poster);
    return ok;
}
