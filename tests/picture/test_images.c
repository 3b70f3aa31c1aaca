#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "sample_scene.h"

#include "base/base64.h"
#include "base/unicode.h"
#include "host/file.h"
#include "picture/image/font.h"
#include "picture/writers.h"

static const struct picture_size usual = {PICTURE_DEFAULT_SIDE, PICTURE_DEFAULT_SIDE};

static size_t count_pixels(const png_image *image, const uint8_t *pixels, rgb colour) {
    size_t count = 0;
    for (size_t at = 0; at < (size_t)image->width * image->height * 3; at += 3) {
        count += (rgb)(pixels[at] << 16 | pixels[at + 1] << 8 | pixels[at + 2]) == colour;
    }
    return count;
}

TEST(a_scaled_png_keeps_its_route_and_pin) {
    struct scene scene = sample_scene(1800, 1800);
    struct text file = {0};
    struct failure failure = {0};
    assert_true(png_write(&scene, (struct picture_size){300, 300}, &file, &failure));
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, file.bytes, file.length));
    assert_int_equal(image.format, PNG_FORMAT_RGB);
    assert_in_range(image.height, 300, 500);
    uint8_t *pixels = calloc((size_t)image.width * image.height, 3);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    assert_in_range(count_pixels(&image, pixels, COLOUR_ROUTE), 500, 2000);
    /* The legend's swatch has 18 × 18 of them, and the pin 6 × 6. */
    assert_int_equal(count_pixels(&image, pixels, tone_colour(TONE_PLUM, 0)), 18 * 18 + 6 * 6);
    free(pixels);
    text_free(&file);
    sample_scene_free(&scene);
}

TEST(a_million_cells_make_a_small_file) {
    struct scene scene = sample_scene(1024, 1024);
    bool (*const writers[])(const struct scene *, struct picture_size, struct text *,
                            struct failure *) = {png_write, svg_write, html_write};
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        struct text file = {0};
        struct failure failure = {0};
        assert_true(writers[i](&scene, usual, &file, &failure));
        assert_in_range(file.length, 1000, 200000);
        text_free(&file);
    }
    sample_scene_free(&scene);
}

TEST(words_stay_words_in_markup) {
    struct scene scene = sample_scene(2, 2);
    text_append_string(&scene.title, "<b>\"title\"");
    text_append_string(&scene.caption, "<b>caption");
    text_append_string(&scene.proof, "1 <b> 2 &b; 3");
    for (int is_page = 0; is_page < 2; is_page++) {
        struct text file = {0};
        struct failure failure = {0};
        assert_true((is_page ? html_write : svg_write)(&scene, usual, &file, &failure));
        assert_null(strstr(text_string(&file), "<b>"));
        assert_non_null(strstr(text_string(&file), "&lt;b&gt;&quot;title&quot;"));
        assert_non_null(strstr(text_string(&file), "&lt;b&gt;caption"));
        assert_non_null(strstr(text_string(&file), "1 &lt;b&gt; 2 &amp;b; 3"));
        text_free(&file);
    }
    sample_scene_free(&scene);
}

TEST(base64_pads_its_last_group) {
    static const char *const expected[] = {"", "/w==", "/wA=", "/wBh", "/wBhYg=="};
    for (size_t length = 0; length < COUNT_OF(expected); length++) {
        struct text out = {0};
        append_base64(&out, "\xFF\0ab", length);
        assert_string_equal(text_string(&out), expected[length]);
        text_free(&out);
    }
}

struct ink {
    double right_edge;
    uint64_t fingerprint;
};

static void check_piece(void *user, struct point from, struct point to) {
    struct ink *ink = user;
    const double ends[] = {from.x, from.y, to.x, to.y};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        assert_true(i % 2 ? fabs(ends[i]) <= 70 : ends[i] >= 0 && ends[i] <= ink->right_edge);
        ink->fingerprint = ink->fingerprint * 1000003 + (uint64_t)lround(ends[i] * 10);
    }
}

static int compare_fingerprints(const void *left, const void *right) {
    return memcmp(left, right, sizeof(uint64_t));
}

TEST(every_character_has_its_own_shape_within_its_box) {
    static uint64_t fingerprints[UINT16_MAX];
    size_t count = 0;
    for (uint32_t code_point = '!'; code_point < UINT16_MAX; code_point++) {
        if (font_has(code_point)) {
            char string[5] = "";
            utf8_write(code_point, string);
            struct ink ink = {.right_edge = font_width(string, 100)};
            font_trace(string, (struct point){0, 0}, 100, &(struct tracer){check_piece, &ink});
            fingerprints[count++] = ink.fingerprint;
        }
    }
    assert_true(count >= ('~' - '!' + 1) + 11172);
    qsort(fingerprints, count, sizeof *fingerprints, compare_fingerprints);
    for (size_t i = 1; i < count; i++) {
        assert_int_not_equal(fingerprints[i - 1], fingerprints[i]);
    }
}

TEST(the_font_covers_every_explanation_in_both_languages) {
    struct text path = {0};
    struct text messages = {0};
    struct failure failure = {0};
    const char *root = getenv("MONUN_SOURCE");
    text_printf(&path, "%s/po/ko/explain.po", root ? root : ".");
    assert_true(file_read(text_string(&path), SIZE_MAX, &messages, &failure));
    for (size_t at = 0; at < messages.length;) {
        uint32_t code_point = 0;
        at += utf8_decode(messages.bytes + at, messages.length - at, &code_point);
        if (code_point != '\n' && !font_has(code_point)) {
            fail_msg("the font lacks U+%04X", code_point);
        }
    }
    text_free(&messages);
    text_free(&path);
}

static double luminance(rgb colour) {
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (unsigned channel = 0; channel < 3; channel++) {
        sum += weights[channel] * pow(colour_channel(colour, channel) / 255.0, 2.2);
    }
    return sum;
}

TEST(labels_can_be_read_by_lightness_alone) {
    for (unsigned shade = 0; shade < SHADE_COUNT; shade++) {
        for (enum tone tone = TONE_PAPER; tone <= TONE_WATER; tone++) {
            rgb colour = tone_colour(tone, shade);
            double contrast = (luminance(colour) + 0.05) / (luminance(colour_on(colour)) + 0.05);
            assert_true(fmax(contrast, 1 / contrast) >= 3.5);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scaled_png_keeps_its_route_and_pin),
        cmocka_unit_test(a_million_cells_make_a_small_file),
        cmocka_unit_test(words_stay_words_in_markup),
        cmocka_unit_test(base64_pads_its_last_group),
        cmocka_unit_test(every_character_has_its_own_shape_within_its_box),
        cmocka_unit_test(the_font_covers_every_explanation_in_both_languages),
        cmocka_unit_test(labels_can_be_read_by_lightness_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
