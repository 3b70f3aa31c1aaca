#include <string.h>

#include "sample_scene.h"

#include "base/unicode.h"
#include "helpers/text_stream.h"
#include "picture/prose.h"
#include "picture/view.h"
#include "picture/writers.h"

static struct text drawn(const struct scene *scene, unsigned width, unsigned height,
                         enum colour_depth colours) {
    struct text out = {0};
    struct failure failure = {0};
    assert_true(
        terminal_write(scene, (struct screen){{width, height}, false, colours}, &out, &failure));
    return out;
}

static void assert_drawn(const struct scene *scene, unsigned width, const char *start) {
    struct text out = drawn(scene, width, 20, COLOURS_NONE);
    text_truncate(&out, strlen(start));
    assert_string_equal(text_string(&out), start);
    text_free(&out);
}

TEST(detail_gives_way_as_the_room_shrinks) {
    struct scene scene = sample_scene(3, 5);
    assert_drawn(&scene, 80,
                 "   0   1   2   3   4\n"
                 "0  A > 1 > 2 > 3 > X\n"
                 "                   v\n"
                 "1  1   #   3   #   5\n"
                 "                   v\n"
                 "2  2   3   4   5   B\n\n"
                 "n hot (heat: 0 to 6)   # 벽   X corner   >^<v route   A start   B end\n");
    assert_drawn(&scene, 17,
                 "   0  1  2  3  4\n"
                 "0  A> 1> 2> 3> Xv\n"
                 "1  1 ### 3 ### 5v\n"
                 "2  2  3  4  5  B\n\n");
    assert_drawn(&scene, 10, "A>> > > Xv\n. ##. ##v\n. . : : B\n\n");
    assert_drawn(&scene, 5, "A>>>X\n.#.#v\n..::B\n\n");
    sample_scene_free(&scene);
}

TEST(wide_captions_line_up_with_their_panels) {
    struct scene scene = sample_scene(1, 3);
    scene.timeline.storyboard = true;
    assert_drawn(&scene, 80,
                 "단계 0     단계 1     단계 2\n"
                 "  0 1 2      0 1 2      0 1 2\n"
                 "0 A>_ B    0 A>> B    0 A>> B\n");
    sample_scene_free(&scene);
}

/* Also asserts that no line leaves a colour switched on. */
static size_t widest_line(const char *text) {
    size_t widest = 0;
    size_t width = 0;
    for (bool is_coloured = false; *text;) {
        size_t length = strcspn(text, "\033\n");
        width += display_width(text, length);
        text += length;
        if (*text == '\033') {
            is_coloured = strncmp(text, "\033[0m", 4) != 0;
            text = strchr(text, 'm') + 1;
        } else if (*text++ == '\n') {
            assert_false(is_coloured);
            widest = width > widest ? width : widest;
            width = 0;
        }
    }
    return widest;
}

TEST(any_picture_fits_any_terminal) {
    struct random random = {1};
    for (int round = 0; round < 300; round++) {
        uint32_t rows = (uint32_t)random_between(&random, 1, round % 2 ? 30 : 600);
        uint32_t columns = (uint32_t)random_between(&random, 1, round % 4 < 2 ? 30 : 600);
        unsigned width = (unsigned)random_between(&random, 20, 120);
        unsigned height = (unsigned)random_between(&random, 1, 30);
        struct scene scene = sample_scene(rows, columns);
        scene.timeline.storyboard = round % 5 == 0;
        struct text out = drawn(&scene, width, height, (enum colour_depth)(round % 3));
        assert_in_range(widest_line(text_string(&out)), 1, width);
        assert_int_equal(strchr(text_string(&out), '\033') != NULL, round % 3 != COLOURS_NONE);
        assert_true(columns <= width || strstr(text_string(&out), "Scaled down"));
        text_free(&out);
        sample_scene_free(&scene);
    }
}

TEST(a_scaled_view_keeps_the_route_and_its_pins) {
    struct random random = {2};
    for (int round = 0; round < 200; round++) {
        uint32_t rows = (uint32_t)random_between(&random, 2, 500);
        uint32_t columns = (uint32_t)random_between(&random, 2, 500);
        struct view_room room = {(size_t)random_between(&random, 1, 40), 40, round % 2};
        struct scene scene = sample_scene(rows, columns);
        struct view view;
        struct failure failure = {0};
        assert_true(view_create(&view, &scene, room, &failure));
        assert_true(view.rows <= room.rows && view.columns <= room.columns);
        for (size_t at = 0; at < view.rows * view.columns; at++) {
            size_t row = at / view.columns;
            size_t column = at % view.columns;
            bool is_last = column + 1 == view.columns;
            assert_int_equal(view.spots[at].row / view.row_stride, row);
            assert_int_equal(view.spots[at].column / view.column_stride, column);
            assert_int_equal(view.spots[at].route_step != MONUN_NEVER, row == 0 || is_last);
            assert_int_equal(view.spots[at].links,
                             is_last ? LINK_DOWN * (row + 1 < view.rows) : LINK_RIGHT * (row == 0));
        }
        struct cell corner = view_cell(&view, view.columns - 1);
        assert_true(cell_style(&scene, &corner, MONUN_NEVER)->pinned);
        view_free(&view);
        sample_scene_free(&scene);
    }
}

TEST(frames_follow_each_other_where_there_is_no_terminal) {
    struct scene scene = sample_scene(1, 3);
    struct text out = {0};
    struct failure failure = {0};
    FILE *stream = text_open_stream(&out);
    assert_true(terminal_play(&scene, (struct screen){.size = {6, 5}}, stream, &failure));
    fclose(stream);
    assert_string_equal(text_string(&out),
                        "단계 0\nA>_ B \n\n단계 1\nA>> B \n\n단계 2\nA>> B \n\n");
    text_free(&out);
    sample_scene_free(&scene);
}

static void assert_wrapped(const char *prose, size_t columns, const char *expected) {
    struct text out = {0};
    wrap_prose(&out, prose, strlen(prose), columns);
    assert_string_equal(text_string(&out), expected);
    text_free(&out);
}

TEST(formulas_break_only_when_they_must) {
    assert_wrapped("look at (10, 20)", 12, "look at\n(10, 20)");
    assert_wrapped("so 9 - 2 × 3 = 3", 14, "so\n9 - 2 × 3 = 3");
    assert_wrapped("1 + 2 + 3 + 4", 9, "1 + 2 +\n3 + 4");
    assert_wrapped("1000 - 1 = 999", 9, "1000 - 1\n= 999");
}

TEST(long_numbers_are_grouped) {
    assert_string_equal(GROUPED(0), "0");
    assert_string_equal(GROUPED(-9999), "-9999");
    assert_string_equal(GROUPED(10000), "10,000");
    assert_string_equal(GROUPED(-123456), "-123,456");
    assert_string_equal(GROUPED(-NUMBER_HUGE),
                        "-1,000,000,000,000,000,000,000,000,000,000,000,000");
}

TEST(a_scaled_board_numbers_the_blocks_that_hold_round_numbers) {
    struct scene scene = sample_scene(100, 100);
    scene.is_solid = NULL;
    scene.route_length = 0;
    scene.rows.first = 995;
    scene.columns.first = -12;
    struct text out = drawn(&scene, 25, 11, COLOURS_NONE);
    /* Blocks are 10 rows by 5 columns: 0 is in the third across, and 1050 in the sixth down. */
    const char *line = text_string(&out);
    assert_memory_equal(line, "       |0        |50\n", 21);
    for (int row = 0; row < 10; row++) {
        line = strchr(line, '\n') + 1;
        assert_memory_equal(line, row == 0 ? "1000 " : row == 5 ? "1050 " : "     ", 5);
    }
    text_free(&out);
    sample_scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(detail_gives_way_as_the_room_shrinks),
        cmocka_unit_test(wide_captions_line_up_with_their_panels),
        cmocka_unit_test(any_picture_fits_any_terminal),
        cmocka_unit_test(a_scaled_view_keeps_the_route_and_its_pins),
        cmocka_unit_test(frames_follow_each_other_where_there_is_no_terminal),
        cmocka_unit_test(formulas_break_only_when_they_must),
        cmocka_unit_test(long_numbers_are_grouped),
        cmocka_unit_test(a_scaled_board_numbers_the_blocks_that_hold_round_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
