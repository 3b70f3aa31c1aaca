/* PNG files for tests, written by libpng. */
#ifndef MONUN_TESTS_PNG_SAMPLE_H
#define MONUN_TESTS_PNG_SAMPLE_H

#include <png.h>

#include "base/text.h"

struct png_sample {
    int colour_type;
    int depth;
    bool interlaced;
    uint32_t columns;
    uint32_t rows;
    const void *samples; /* row by row, a byte each, or two at depth 16 */
    const png_color *palette;
    const png_byte *palette_alphas;         /* optional; one for each of the 2^depth entries */
    const png_color_16 *transparent_colour; /* optional */
};

struct text png_sample_write(struct png_sample sample);

#endif
