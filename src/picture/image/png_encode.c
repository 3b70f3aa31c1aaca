/* Pixels as a PNG file. */
#include <png.h>
#include <stdlib.h>

#include "picture/image/canvas.h"

static void append_bytes(png_structp png, png_bytep bytes, size_t length) {
    text_append(png_get_io_ptr(png), bytes, length);
}

static void flush_nothing(png_structp png) {
    (void)png;
}

/* libpng's own handler would print. */
static void give_up(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static bool write_rows(png_structp png, png_infop info, const struct mosaic *mosaic, size_t zoom,
                       png_bytep row) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_IHDR(png, info, (png_uint_32)(mosaic->columns * zoom),
                 (png_uint_32)(mosaic->rows * zoom), 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Flat colours repeat exactly, and filters would only hide that from the compressor. */
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_write_info(png, info);
    for (size_t y = 0; y < mosaic->rows * zoom; y++) {
        const rgb *colours = mosaic->colours + y / zoom * mosaic->columns;
        for (size_t i = 0; i < 3 * mosaic->columns * zoom; i++) {
            row[i] = (png_byte)colour_channel(colours[i / 3 / zoom], (unsigned)(i % 3));
        }
        png_write_row(png, row);
    }
    png_write_end(png, info);
    return true;
}

bool png_encode(struct mosaic mosaic, size_t zoom, struct text *out) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    png_bytep row = calloc(mosaic.columns * zoom, 3);
    bool ok = info && row;
    if (ok) {
        png_set_write_fn(png, out, append_bytes, flush_nothing);
        ok = write_rows(png, info, &mosaic, zoom, row);
    }
    png_destroy_write_struct(&png, &info);
    free(row);
    return ok && !out->out_of_memory;
}
