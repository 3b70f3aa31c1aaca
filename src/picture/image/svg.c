#include <string.h>

#include "base/base64.h"
#include "base/escape.h"
#include "picture/image/poster.h"

/* Past this many cells, a mosaic is smaller as an embedded picture than as rectangles. */
enum { MOST_RECTANGLES = 4096 };

/* Where the next element goes. */
static struct text *next_element(struct canvas *canvas) {
    struct svg_canvas *svg = (struct svg_canvas *)canvas;
    text_append_string(svg->out, svg->path_is_open ? "\"/>\n" : "");
    svg->path_is_open = false;
    return svg->out;
}

static void write_box(struct canvas *canvas, struct box box, rgb colour) {
    text_printf(next_element(canvas),
                "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" fill=\"#%06x\"/>\n", box.x,
                box.y, box.width, box.height, colour);
}

static void write_line(struct canvas *canvas, struct point from, struct point to, double width,
                       rgb colour) {
    struct svg_canvas *svg = (struct svg_canvas *)canvas;
    if (from.x == to.x && from.y == to.y) {
        text_printf(next_element(canvas), "<circle cx=\"%g\" cy=\"%g\" r=\"%g\" fill=\"#%06x\"/>\n",
                    from.x, from.y, width / 2, colour);
        return;
    }
    if (!svg->path_is_open || svg->path_width != width || svg->path_colour != colour) {
        text_printf(next_element(canvas), "<path stroke=\"#%06x\" stroke-width=\"%g\" d=\"", colour,
                    width);
        svg->path_is_open = true;
        svg->path_width = width;
        svg->path_colour = colour;
    }
    text_printf(svg->out, "M%.5g %.5gl%.4g %.4g", from.x, from.y, to.x - from.x, to.y - from.y);
}

static void write_text(struct canvas *canvas, struct point at, struct lettering lettering,
                       const char *string) {
    static const char *const anchors[] = {"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
    struct text *out = next_element(canvas);
    text_printf(out, "<text x=\"%.5g\" y=\"%.5g\" font-size=\"%.3g\" fill=\"#%06x\"%s%s>", at.x,
                at.y + lettering.size * 0.36, lettering.size, lettering.colour,
                anchors[lettering.anchor], lettering.bold ? " font-weight=\"bold\"" : "");
    escape_for_markup(out, string, strlen(string));
    text_append_string(out, "</text>\n");
}

#ifndef MONUN_WITHOUT_PNG
static void embed_mosaic(struct canvas *canvas, struct box box, struct mosaic mosaic) {
    struct text *out = next_element(canvas);
    struct text file = {0};
    /* Enlarged here, since some viewers would blur it. */
    size_t zoom = (size_t)box.height / mosaic.rows;
    canvas->out_of_memory |= !png_encode(mosaic, zoom > 0 ? zoom : 1, &file);
    text_printf(out,
                "<image x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" preserveAspectRatio=\"none\" "
                "image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\" "
                "href=\"data:image/png;base64,",
                box.x, box.y, box.width, box.height);
    append_base64(out, file.bytes, file.length);
    text_append_string(out, "\"/>\n");
    text_free(&file);
}
#endif

static void write_mosaic(struct canvas *canvas, struct box box, struct mosaic mosaic) {
    size_t count = mosaic.rows * mosaic.columns;
#ifndef MONUN_WITHOUT_PNG
    if (count > MOST_RECTANGLES) {
        embed_mosaic(canvas, box, mosaic);
        return;
    }
#endif
    text_printf(next_element(canvas),
                "<g transform=\"translate(%g %g) scale(%g %g)\" shape-rendering=\"crispEdges\">\n",
                box.x, box.y, box.width / (double)mosaic.columns, box.height / (double)mosaic.rows);
    for (size_t at = 0, end = 1; at < count; at = end++) {
        while (end % mosaic.columns != 0 && mosaic.colours[end] == mosaic.colours[at]) {
            end++;
        }
        size_t row = at / mosaic.columns;
        struct box run = {(double)(at % mosaic.columns), (double)row, (double)(end - at), 1};
        write_box(canvas, run, mosaic.colours[at]);
    }
    text_append_string(next_element(canvas), "</g>\n");
}

void svg_open(struct svg_canvas *svg, struct text *out, struct point size,
              const char *description) {
    *svg =
        (struct svg_canvas){{write_box, write_line, write_text, write_mosaic, false}, .out = out};
    text_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\" "
                "viewBox=\"0 0 %g %g\" stroke-linecap=\"round\" font-family=\"Helvetica, Arial, "
                "'Noto Sans', 'Noto Sans CJK KR', sans-serif\" ",
                size.x, size.y, size.x, size.y);
    if (description) {
        text_append_string(out, "role=\"img\">\n<desc>");
        escape_for_markup(out, description, strlen(description));
        text_append_string(out, "</desc>\n");
    } else {
        text_append_string(out, "aria-hidden=\"true\">\n");
    }
}

void svg_close(struct svg_canvas *svg) {
    text_append_string(next_element(&svg->canvas), "</svg>\n");
    svg->out->out_of_memory |= svg->canvas.out_of_memory;
}

bool svg_write(const struct scene *scene, struct picture_size size, struct text *out,
               struct failure *failure) {
    struct poster poster;
    bool ok = poster_plan(&poster, scene, size, failure);
    if (ok) {
        struct svg_canvas svg;
        svg_open(&svg, out, poster.size, text_string(&scene->proof));
        ok = poster_draw(&poster, &svg.canvas, failure);
        svg_close(&svg);
    }
    poster_free(&poster);
    return ok && text_ok(out, failure);
}
