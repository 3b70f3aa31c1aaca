#include "input/map/png_map.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"

/* Deflate turns one byte into at most this many. */
enum { DEFLATE_BEST_RATIO = 1032 };

/* It lives outside the function that calls setjmp, so that longjmp leaves it intact. */
struct png_reader {
    struct raster *raster;
    png_structp png;
    png_infop info;
    bool truncated;
    bool out_of_memory;
    uint8_t *read_ahead;
    struct source ahead; /* what is left of `read_ahead` */
    uint8_t *pixels;
    struct text passes[PNG_INTERLACE_ADAM7_PASSES]; /* packed rows of an interlaced picture */
};

static void on_error(png_structp png, png_const_charp message) {
    struct png_reader *reader = png_get_error_ptr(png);
    if (reader->out_of_memory) {
        fail_no_memory(reader->raster->failure);
    } else if (reader->truncated) {
        refuse_truncated(reader->raster);
    } else {
        refuse_raster(reader->raster, _("the PNG file is damaged: %s"), message);
    }
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    struct png_reader *reader = png_get_mem_ptr(png);
    void *block = malloc(size);
    reader->out_of_memory |= !block;
    return block;
}

static void supply_bytes(png_structp png, png_bytep bytes, size_t size) {
    struct png_reader *reader = png_get_io_ptr(png);
    size_t length = source_read(&reader->ahead, bytes, size);
    if (length + source_read(reader->raster->source, bytes + length, size - length) < size) {
        reader->truncated = true;
        png_error(png, "truncated");
    }
}

/* libpng claims whole rows up front. See first that the file is long enough to fill one. */
static bool read_ahead_one_row(struct png_reader *reader) {
    size_t size = png_get_rowbytes(reader->png, reader->info) / DEFLATE_BEST_RATIO + 1;
    reader->read_ahead = malloc(size);
    if (!reader->read_ahead) {
        return fail_no_memory(reader->raster->failure);
    }
    if (source_read(reader->raster->source, reader->read_ahead, size) < size) {
        return refuse_truncated(reader->raster);
    }
    source_from_memory(&reader->ahead, "", reader->read_ahead, size);
    return true;
}

static void read_packed_row(struct png_reader *reader, uint32_t columns) {
    png_read_row(reader->png, reader->pixels, NULL);
    pack_pixels(&reader->raster->rule, reader->pixels, png_get_channels(reader->png, reader->info),
                columns, reader->raster->bits);
}

static bool read_rows(struct png_reader *reader) {
    bool ok = true;
    for (uint32_t row = 0; ok && row < reader->raster->rows; row++) {
        read_packed_row(reader, reader->raster->columns);
        ok = raster_append_row(reader->raster);
    }
    return ok;
}

/* libpng's macros for the passes mix signs, which is harmless within the limits on a side. */
static uint32_t pass_columns(const struct raster *raster, int pass) {
    return (uint32_t)PNG_PASS_COLS((int)raster->columns, pass);
}

static bool read_pass(struct png_reader *reader, int pass) {
    struct raster *raster = reader->raster;
    uint32_t columns = pass_columns(raster, pass);
    int rows = columns > 0 ? PNG_PASS_ROWS((int)raster->rows, pass) : 0;
    for (int row = 0; row < rows; row++) {
        read_packed_row(reader, columns);
        text_append(&reader->passes[pass], raster->bits, packed_size(columns));
    }
    return text_ok(&reader->passes[pass], raster->failure);
}

static void spread_pass_row(struct png_reader *reader, int pass, uint32_t row) {
    uint32_t columns = pass_columns(reader->raster, pass);
    size_t start = (row >> PNG_PASS_ROW_SHIFT(pass)) * packed_size(columns);
    const uint8_t *cells = (const uint8_t *)reader->passes[pass].bytes;
    for (uint32_t i = 0; i < columns; i++) {
        uint32_t column = (uint32_t)PNG_COL_FROM_PASS_COL((int)i, pass);
        unsigned open = (unsigned)cells[start + i / 8] >> (i % 8) & 1;
        reader->raster->bits[column / 8] |= (uint8_t)(open << (column % 8));
    }
}

/* Each pass is kept at one bit a pixel, where libpng's own way would need the whole picture. */
static bool read_interlaced_rows(struct png_reader *reader) {
    struct raster *raster = reader->raster;
    bool ok = true;
    for (int pass = 0; ok && pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        ok = read_pass(reader, pass);
    }
    for (uint32_t row = 0; ok && row < raster->rows; row++) {
        memset(raster->bits, 0, packed_size(raster->columns));
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
            if (PNG_ROW_IN_INTERLACE_PASS((int)row, pass)) {
                spread_pass_row(reader, pass, row);
            }
        }
        ok = raster_append_row(raster);
    }
    return ok;
}

static bool decode(struct png_reader *reader) {
    png_structp png = reader->png;
    png_infop info = reader->info;
    png_set_read_fn(png, reader, supply_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Text and colour profiles are skipped, never inflated. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    if (!raster_start(reader->raster, png_get_image_width(png, info),
                      png_get_image_height(png, info)) ||
        !read_ahead_one_row(reader)) {
        return false;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_read_update_info(png, info);
    reader->pixels = png_malloc(png, png_get_rowbytes(png, info));
    bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    if (!(interlaced ? read_interlaced_rows(reader) : read_rows(reader))) {
        return false;
    }
    png_read_end(png, NULL);
    return true;
}

static bool decode_catching_errors(struct png_reader *reader) {
    if (setjmp(png_jmpbuf(reader->png))) {
        return false;
    }
    return decode(reader);
}

bool read_png(struct raster *raster) {
    struct png_reader reader = {.raster = raster};
    source_from_memory(&reader.ahead, "", "", 0);
    reader.png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &reader, on_error, ignore_warning,
                                          &reader, allocate, NULL);
    reader.info = png_create_info_struct(reader.png);
    bool ok = reader.info ? decode_catching_errors(&reader) : fail_no_memory(raster->failure);
    png_free(reader.png, reader.pixels);
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    free(reader.read_ahead);
    for (size_t pass = 0; pass < COUNT_OF(reader.passes); pass++) {
        text_free(&reader.passes[pass]);
    }
    return ok;
}
