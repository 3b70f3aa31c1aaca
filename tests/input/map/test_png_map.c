#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "input/map/map_checks.h"
#include "input/map/png_sample.h"

static void assert_png_reads(struct png_sample sample, struct map_options options,
                             const char *expected) {
    struct text file = png_sample_write(sample);
    assert_map_reads(file.bytes, file.length, options, expected);
    text_free(&file);
}

/* An opaque grey pixel. The palette runs from white to black. Returns whether it is light. */
static bool add_random_pixel(struct random *random, const struct png_sample *sample,
                             struct text *samples) {
    unsigned largest = (1U << sample->depth) - 1;
    unsigned value = (unsigned)random_below(random, largest + 1);
    unsigned colours = sample->colour_type % 4 == PNG_COLOR_TYPE_RGB ? 3 : 1;
    unsigned channels = colours + (sample->colour_type & PNG_COLOR_MASK_ALPHA ? 1 : 0);
    for (unsigned channel = 0; channel < channels; channel++) {
        unsigned written = channel < colours ? value : largest;
        if (sample->depth == 16) {
            text_append_char(samples, (char)(written >> 8));
        }
        text_append_char(samples, (char)written);
    }
    return (value > largest / 2) != (sample->colour_type == PNG_COLOR_TYPE_PALETTE);
}

static void check_random_picture(struct random *random, struct png_sample sample) {
    png_color palette[256];
    for (int i = 0, last = (1 << sample.depth) - 1; i <= last && i < 256; i++) {
        png_byte grey = (png_byte)(255 - i * 255 / last);
        palette[i] = (png_color){grey, grey, grey};
    }
    struct text samples = {0};
    struct text map = {0};
    for (uint32_t i = 0; i < sample.rows * sample.columns; i++) {
        text_append_string(&map, i > 0 && i % sample.columns == 0 ? "/" : "");
        text_append_char(&map, add_random_pixel(random, &sample, &samples) ? '.' : '#');
    }
    sample.palette = palette;
    sample.samples = samples.bytes;
    assert_png_reads(sample, (struct map_options){0}, text_string(&map));
    text_free(&samples);
    text_free(&map);
}

TEST(every_colour_type_and_depth_interlaced_or_not) {
    static const int kinds[][3] = {
        /* the colour type, its least depth and its greatest */
        {PNG_COLOR_TYPE_GRAY, 1, 16},       {PNG_COLOR_TYPE_PALETTE, 1, 8},
        {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16}, {PNG_COLOR_TYPE_RGB, 8, 16},
        {PNG_COLOR_TYPE_RGB_ALPHA, 8, 16},
    };
    static const uint32_t sides[] = {1, 2, 3, 4, 5, 8, 9, 67};
    struct random random = {1};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (int depth = kinds[kind][1]; depth <= kinds[kind][2]; depth *= 2) {
            for (size_t i = 0; i < 2 * COUNT_OF(sides) * COUNT_OF(sides); i++) {
                check_random_picture(&random, (struct png_sample){
                                                  .colour_type = kinds[kind][0],
                                                  .depth = depth,
                                                  .interlaced = i % 2,
                                                  .columns = sides[i / 2 % COUNT_OF(sides)],
                                                  .rows = sides[i / 2 / COUNT_OF(sides)],
                                              });
            }
        }
    }
}

static struct png_sample one_row(int colour_type, int depth, uint32_t columns,
                                 const void *samples) {
    return (struct png_sample){.colour_type = colour_type,
                               .depth = depth,
                               .columns = columns,
                               .rows = 1,
                               .samples = samples};
}

TEST(colour_counts_by_its_brightness) {
    struct png_sample primaries = one_row(PNG_COLOR_TYPE_RGB, 8, 3, "\xFF\0\0\0\xFF\0\0\0\xFF");
    assert_png_reads(primaries, (struct map_options){0}, "#.#");
    assert_png_reads(primaries, (struct map_options){.has_threshold = true, .threshold = 76},
                     "..#");
    assert_png_reads(primaries, (struct map_options){.has_threshold = true, .threshold = 77},
                     "#.#");
}

TEST(transparency_shows_white_behind) {
    struct png_sample blacks = one_row(PNG_COLOR_TYPE_GRAY_ALPHA, 8, 4, "\0\0\0\x7F\0\x80\0\xFF");
    assert_png_reads(blacks, (struct map_options){0}, "..##");
    assert_png_reads(blacks, (struct map_options){.invert = true}, "##..");

    struct png_sample keyed = one_row(PNG_COLOR_TYPE_GRAY, 8, 2, "\3\4");
    keyed.transparent_colour = &(png_color_16){.gray = 3};
    assert_png_reads(keyed, (struct map_options){0}, ".#");

    struct png_sample indexed = one_row(PNG_COLOR_TYPE_PALETTE, 1, 2, "\0\1");
    indexed.palette = (png_color[2]){{0}};
    indexed.palette_alphas = (png_byte[]){255, 0};
    assert_png_reads(indexed, (struct map_options){0}, "#.");
}

/* libpng's own limit is a million. A blank row also compresses as far as anything can. */
TEST(a_very_wide_blank_picture_is_read) {
    enum { COLUMNS = 1 << 21 };
    char *blacks = calloc(COLUMNS, 1);
    char *map = calloc(COLUMNS + 1, 1);
    assert_true(blacks && map);
    memset(map, '#', COLUMNS);
    assert_png_reads(one_row(PNG_COLOR_TYPE_GRAY, 8, COLUMNS, blacks), (struct map_options){0},
                     map);
    free(blacks);
    free(map);
}

static struct text small_file(bool interlaced) {
    struct png_sample sample = one_row(PNG_COLOR_TYPE_GRAY, 8, 2, "abcdefghijklmnopqrstuvwxyz");
    sample.rows = 13;
    sample.interlaced = interlaced;
    return png_sample_write(sample);
}

TEST(every_prefix_is_truncated_and_every_flipped_byte_refused) {
    for (int interlaced = 0; interlaced < 2; interlaced++) {
        struct text file = small_file(interlaced);
        for (size_t length = 2; length < file.length; length++) {
            assert_map_refused(file.bytes, length, "map: the picture is truncated");
        }
        /* Newer libpng forgives the last checksum, which guards no data. */
        for (size_t at = 2; at < file.length - sizeof(uint32_t); at++) {
            file.bytes[at] ^= 1;
            assert_map_refused(file.bytes, file.length, "map: ");
            file.bytes[at] ^= 1;
        }
        file.bytes[20] ^= 1;
        assert_map_refused(file.bytes, file.length, "the PNG file is damaged: IHDR: CRC error");
        text_free(&file);
    }
}

static void assert_claimed_size_refused(uint32_t columns, uint32_t rows, const char *cause) {
    enum { CHUNK_TYPE = 12, WIDTH = 16, HEIGHT = 20, CHECKSUM = 29 };
    struct text file = small_file(true);
    png_bytep bytes = (png_bytep)file.bytes;
    png_save_uint_32(bytes + WIDTH, columns);
    png_save_uint_32(bytes + HEIGHT, rows);
    png_save_uint_32(bytes + CHECKSUM,
                     (uint32_t)crc32(0, bytes + CHUNK_TYPE, CHECKSUM - CHUNK_TYPE));
    assert_map_refused(bytes, file.length, cause);
    text_free(&file);
}

TEST(a_header_cannot_claim_what_the_file_lacks) {
    assert_claimed_size_refused(16777217, 1, "is 16777217 by 1 pixels, but the limits");
    assert_claimed_size_refused(65536, 65536, "limits");
    assert_claimed_size_refused(16777216, 255, "truncated");
    assert_claimed_size_refused(1, 16777216, "damaged");
}

TEST(no_memory_is_survived) {
    for (int interlaced = 0; interlaced < 2; interlaced++) {
        struct text file = small_file(interlaced);
        assert_map_survives_no_memory(file.bytes, file.length);
        text_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_colour_type_and_depth_interlaced_or_not),
        cmocka_unit_test(colour_counts_by_its_brightness),
        cmocka_unit_test(transparency_shows_white_behind),
        cmocka_unit_test(a_very_wide_blank_picture_is_read),
        cmocka_unit_test(every_prefix_is_truncated_and_every_flipped_byte_refused),
        cmocka_unit_test(a_header_cannot_claim_what_the_file_lacks),
        cmocka_unit_test(no_memory_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
