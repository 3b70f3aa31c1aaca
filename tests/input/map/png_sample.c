#include "input/map/png_sample.h"

static void append_bytes(png_structp png, png_bytep bytes, size_t length) {
    text_append(png_get_io_ptr(png), bytes, length);
}

static void flush_nothing(png_structp png) {
    (void)png;
}

struct text png_sample_write(struct png_sample sample) {
    struct text file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append_bytes, flush_nothing);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, sample.columns, sample.rows, sample.depth, sample.colour_type,
                 sample.interlaced, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (sample.colour_type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, sample.palette, 1 << sample.depth);
    }
    if (sample.palette_alphas || sample.transparent_colour) {
        png_set_tRNS(png, info, sample.palette_alphas,
                     sample.palette_alphas ? 1 << sample.depth : 0, sample.transparent_colour);
    }
    png_write_info(png, info);
    png_set_packing(png);
    size_t stride = (size_t)sample.columns * png_get_channels(png, info) << (sample.depth == 16);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        for (size_t row = 0; row < sample.rows; row++) {
            png_write_row(png, (png_const_bytep)sample.samples + row * stride);
        }
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return file;
}
