#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/filesystem.h"
#include "input/map/map_checks.h"
#include "input/map/png_sample.h"

#define GREYS "image: greys.pgm\n"
#define USUAL GREYS "free_thresh: 0.2\n"

static const struct map_options defaults = {0};
static char folder[] = "/tmp/monun-ros-XXXXXX";

static void write_file(const char *path, const char *bytes, size_t length) {
    struct failure failure = {0};
    assert_true(file_write(path, bytes, length, &failure));
}

static int enter_folder(void **state) {
    (void)state;
    struct failure failure = {0};
    assert_true(mkdtemp(folder) && chdir(folder) == 0 && folder_create("sub", &failure));
    write_file("greys.pgm", BYTES("P2 8 1 255  0 1 51 52 203 204 205 255"));
    write_file("sub/greys.pgm", BYTES("P1 2 1 10"));
    write_file("map.yaml", BYTES(USUAL));
    write_file("-", BYTES("P1 3 1 101"));
    struct text png = png_sample_write((struct png_sample){
        .colour_type = PNG_COLOR_TYPE_GRAY_ALPHA,
        .depth = 8,
        .columns = 4,
        .rows = 1,
        .samples = "\xFF\xFF\xFF\xFE\0\xFF\0\0",
    });
    write_file("alpha.png", png.bytes, png.length);
    text_free(&png);
    return 0;
}

static int remove_folder(void **state) {
    (void)state;
    static const char *const made[] = {"greys.pgm", "sub/greys.pgm", "sub/map.yaml", "sub",
                                       "-",         "alpha.png",     "map.yaml",     folder};
    int status = 0;
    for (size_t i = 0; i < COUNT_OF(made); i++) {
        status |= remove(made[i]);
    }
    return status;
}

TEST(free_is_at_or_below_the_threshold) {
    assert_map_reads(BYTES(USUAL), defaults, "#####...");
    assert_map_reads(BYTES(GREYS "free_thresh: 0.196"), defaults, "#######.");
    assert_map_reads(BYTES(GREYS "free_thresh: 0"), defaults, "#######.");
    assert_map_reads(BYTES(GREYS "free_thresh: 1"), defaults, "........");
    assert_map_reads(BYTES(USUAL "negate: 1"), defaults, "...#####");
    assert_map_reads(BYTES(USUAL "negate: True"), defaults, "...#####");
    assert_map_reads(BYTES(USUAL "negate: no"), defaults, "#####...");
}

TEST(modes_differ_as_in_ros) {
    assert_map_reads(BYTES(USUAL "mode: Trinary"), defaults, "#####...");
    assert_map_reads(BYTES(USUAL "mode: scale"), defaults, "#####...");
    assert_map_reads(BYTES(USUAL "mode: raw\nnegate: 0"), defaults, ".#######");
    assert_map_reads(BYTES("image: alpha.png\nfree_thresh: .2"), defaults, ".###");
    assert_map_reads(BYTES("image: alpha.png\nfree_thresh: .2\nnegate: 1"), defaults, "##.#");
    assert_map_reads(BYTES("image: alpha.png\nmode: raw"), defaults, "##..");
    assert_map_refused(BYTES(USUAL "mode: costmap"), "but not this one: costmap");
}

TEST(flags_override_the_file) {
    struct map_options options = {.invert = true};
    assert_map_reads(BYTES(USUAL), options, "...#####");
    assert_map_reads(BYTES(USUAL "negate: 1"), options, "#####...");
    options = (struct map_options){.has_threshold = true, .threshold = 203};
    assert_map_reads(BYTES(USUAL), options, "####....");
    assert_map_reads(BYTES(USUAL "negate: 1"), options, "....####");
}

TEST(any_yaml_spelling_is_read) {
    static const char *const spellings[] = {
        "\xEF\xBB\xBF# saved\r\n\r\nfree_thresh: 2e-1 # low\r\nimage: \"greys.pgm\"\r\n",
        "%YAML 1.1\n---\n" USUAL "origin:\n- 1\n- 2\n...\n---\nimage: other\n",
        "{\n  \"free_thresh\": 0.2, \"origin\": [0, 0, 0],\n  'image': greys.pgm\n}",
        "notes:\n  image: other\n  list: [{mode: x}]\n" USUAL "? [mode]\n: x\n",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_map_reads(spellings[i], strlen(spellings[i]), defaults, "#####...");
    }
}

static void assert_file_reads(const char *path, const char *expected) {
    struct source source;
    struct failure failure = {0};
    assert_true(source_open(&source, path, &failure));
    assert_source_reads(&source, defaults, expected);
    source_close(&source);
}

TEST(the_image_is_relative_to_the_yaml_file) {
    write_file("sub/map.yaml", BYTES(USUAL));
    assert_file_reads("sub/map.yaml", "#.");
    assert_map_reads(BYTES("image: '-'\nfree_thresh: 0"), defaults, "#.#");

    struct text yaml = {0};
    text_printf(&yaml, "#%*s\nimage: %s/greys.pgm\nfree_thresh: 0", SOURCE_PEEK_MOST, "", folder);
    write_file("sub/map.yaml", yaml.bytes, yaml.length);
    assert_file_reads("sub/map.yaml", "#######.");
    text_free(&yaml);
}

TEST(utf16_is_read_from_a_file_named_yaml) {
    struct text wide = {0};
    text_append_string(&wide, "\xFF\xFE");
    for (const char *ascii = USUAL; *ascii; ascii++) {
        text_append(&wide, (char[]){*ascii, 0}, 2);
    }
    write_file("sub/map.yaml", wide.bytes, wide.length);
    assert_file_reads("sub/map.yaml", "#.");
    text_free(&wide);
}

TEST(faults_are_named) {
    static const char *const faults[][2] = {
        {"free_thresh: 0", "lacks the key 'image'"},
        {GREYS, "lacks the key 'free_thresh'"},
        {GREYS "free_thresh: 25", ":2: free_thresh must be a number from 0 to 1: 25"},
        {GREYS "free_thresh: nan", "must be a number"},
        {GREYS "free_thresh: 0,2", "must be a number"},
        {USUAL "negate: maybe", ":3: negate must be"},
        {USUAL GREYS, ":3: this key is given twice: image"},
        {"image:\nmode: raw", "needs one plain value: image"},
        {"image: [a]", "needs one plain value"},
        {"image: \"a\\0b\"", "needs one plain value"},
        {"image:greys.pgm", "with a space after each colon"},
        {USUAL "origin: [0, 0\n", ":4: not valid YAML"},
        {USUAL "# \xFF", "byte 36 is not YAML text"},
        {"origin: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", "nested more than 32 deep"},
        {"mode: raw\nimage: absent.pgm", "cannot read absent.pgm: No such file"},
        {"mode: raw\nimage: sub", "cannot read sub: Is a directory"},
        {"mode: raw\nimage: map.yaml", "or PPM picture\nThat is the image named in map."},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_map_refused(faults[i][0], strlen(faults[i][0]), faults[i][1]);
    }
    struct text huge = {0};
    text_printf(&huge, USUAL "#%*s", 1 << 20, "");
    assert_map_refused(huge.bytes, huge.length, "at most 1048576 bytes");
    text_free(&huge);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_is_at_or_below_the_threshold),
        cmocka_unit_test(modes_differ_as_in_ros),
        cmocka_unit_test(flags_override_the_file),
        cmocka_unit_test(any_yaml_spelling_is_read),
        cmocka_unit_test(the_image_is_relative_to_the_yaml_file),
        cmocka_unit_test(utf16_is_read_from_a_file_named_yaml),
        cmocka_unit_test(faults_are_named),
    };
    return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
