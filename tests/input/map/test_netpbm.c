#include "input/map/map_checks.h"

static const struct map_options defaults = {0};

TEST(each_format_gives_the_same_map) {
    const char *map = ".#./##.";
    assert_map_reads(BYTES("P1\n3 2\n0 1 0\n1 1 0\n"), defaults, map);
    assert_map_reads(BYTES("P1 3 2 010110"), defaults, map);
    assert_map_reads(BYTES("P2\n3 2\n15\n15 7 8\n0 1 14"), defaults, map);
    assert_map_reads(BYTES("P3\n3 2\n1\n1 1 1 1 0 1 0 1 0  0 0 0 0 0 1 1 1 0\n"), defaults, map);
    assert_map_reads(BYTES("P4\n3 2\n\x5F\xC0"), defaults, map);
    assert_map_reads(BYTES("P5\n3 2\n255\n\xFF\x7F\x80\0\n\xC8"), defaults, map);
    assert_map_reads(BYTES("P5\n3 2\n65535\n\xFF\0\x7F\xFF\x80\0\0\xFF\0\0\xC8\0"), defaults, map);
    assert_map_reads(BYTES("P6\n3 2\n1\n\1\1\1\1\0\1\0\1\0\0\0\0\0\0\1\1\1\0"), defaults, map);
}

TEST(headers_take_comments_and_any_line_end) {
    assert_map_reads(BYTES("P5# one\n2 # two\r1\n#\n255# three\n#\xFF"), defaults, "#.");
    assert_map_reads(BYTES("P5\r\n2 1\r\n255\r\n\xFF\0"), defaults, ".#");
    assert_map_reads(BYTES("P5\n2 1\n255\r\n\xFF"), defaults, "#.");
    assert_map_reads(BYTES("P2\n2 1\n9\n9 # between\n0\n# after\n"), defaults, ".#");
    assert_map_reads(BYTES("P1\n1 1\n0\nP1\n1 1\n1\n"), defaults, ".");
}

TEST(threshold_and_invert_move_the_split) {
    static const char greys[] = "P2 5 1 255 0 99 100 128 255";
    struct map_options options = {.invert = true};
    assert_map_reads(BYTES(greys), options, "...##");
    assert_map_reads(BYTES("P4 3 1 \x40"), options, "#.#");
    options = (struct map_options){.has_threshold = true, .threshold = 100};
    assert_map_reads(BYTES(greys), options, "##...");
    options.invert = true;
    assert_map_reads(BYTES(greys), options, "..###");
    options = (struct map_options){.has_threshold = true, .threshold = 0};
    assert_map_reads(BYTES(greys), options, ".....");
}

static void add_random_row(struct random *random, char kind, size_t columns, struct text *file,
                           struct text *map) {
    unsigned packed = 0;
    for (size_t column = 0; column < columns; column++) {
        unsigned grey = (unsigned)random_below(random, 256);
        text_append_char(map, grey >= 128 ? '.' : '#');
        packed |= (unsigned)(grey < 128) << (7 - column % 8);
        if (kind == '2') {
            text_printf(file, "%u ", grey);
        } else if (kind == '5') {
            text_append_char(file, (char)grey);
        } else if (column % 8 == 7 || column + 1 == columns) {
            text_append_char(file, (char)packed);
            packed = 0;
        }
    }
}

TEST(rows_cross_bytes_pieces_and_buffers) {
    static const size_t widths[] = {1, 7, 8, 9, 64, 65, 4095, 4096, 4097, 30011};
    struct random random = {1};
    for (const char *kind = "245"; *kind; kind++) {
        for (size_t i = 0; i < COUNT_OF(widths); i++) {
            struct text file = {0};
            struct text map = {0};
            text_printf(&file, "P%c\n%zu 3\n%s", *kind, widths[i], *kind == '4' ? "" : "255\n");
            for (int row = 0; row < 3; row++) {
                text_append_string(&map, row > 0 ? "/" : "");
                add_random_row(&random, *kind, widths[i], &file, &map);
            }
            assert_map_reads(file.bytes, file.length, defaults, text_string(&map));
            text_free(&file);
            text_free(&map);
        }
    }
}

TEST(every_prefix_is_truncated) {
    static const char *const files[] = {"P5\n# c\n2 2\n255\nabcd", "P4\n9 2\nabcd",
                                        "P2\n2 2\n9\n1 2 3 4", "P1\n2 2\n0101"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (size_t length = 2; files[i][length]; length++) {
            assert_map_refused(files[i], length, "map: the picture is truncated");
        }
    }
    assert_map_refused(BYTES("P5 2 5 255 abcde"), "after 2 of 5 rows");
    assert_map_refused(BYTES("P6 16777216 255 65535 abc"), "truncated");
}

TEST(sizes_past_the_limits_are_refused) {
    assert_map_refused(BYTES("P4 16777217 1 "), "is 16777217 by 1 pixels, but the limits");
    assert_map_refused(BYTES("P4 1 16777217 "), "limits");
    assert_map_refused(BYTES("P4 65536 65536 "), "4294967295 in all");
    assert_map_refused(BYTES("P4 65535 65537 "), "truncated");
    assert_map_refused(BYTES("P4 0 3 "), "limits");
    assert_map_refused(BYTES("P4 18446744073709551617 99999999999999999999999999999999999999999 "),
                       "limits");
}

TEST(bad_content_is_named) {
    assert_map_refused(BYTES("P2\n-1 1\n9\n"), "header holds something");
    assert_map_refused(BYTES("P5\n1 1\n255x"), "header holds something");
    assert_map_refused(BYTES("P2 1 1 0 0"), "maxval is 0");
    assert_map_refused(BYTES("P2 1 1 65536 0"), "maxval is 65536");
    assert_map_refused(BYTES("P2 1 2 9 3 10"), "row 1 holds the value 10");
    assert_map_refused(BYTES("P5 1 1 9 \x0A"), "row 0 holds the value 10");
    assert_map_refused(BYTES("P1 2 1 02"), "holds the value 2");
    assert_map_refused(BYTES("P2 1 2 9 3 x"), "row 1 holds something");
    assert_map_refused(BYTES("P2 1 2 9 3 4 5"), "more than the 1 by 2 pixels");
    assert_map_refused(BYTES("P5 1 1 255 ab"), "more than");
}

TEST(no_memory_is_survived) {
    assert_map_survives_no_memory(BYTES("P1 1 20 01010101010101010101"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_gives_the_same_map),
        cmocka_unit_test(headers_take_comments_and_any_line_end),
        cmocka_unit_test(threshold_and_invert_move_the_split),
        cmocka_unit_test(rows_cross_bytes_pieces_and_buffers),
        cmocka_unit_test(every_prefix_is_truncated),
        cmocka_unit_test(sizes_past_the_limits_are_refused),
        cmocka_unit_test(bad_content_is_named),
        cmocka_unit_test(no_memory_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
