#include "explained.h"
#include "picture/view.h"

enum { SIDE = 200 };

/* A bare map, in which '.' is open: the second symbol within the box, and the first round it. */
static void explain_box(struct explained *explained, const char *problem, const char symbols[2],
                        monun_window box, struct input_options options) {
    struct text input = {0};
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            text_append_char(&input, symbols[row >= box.top && row <= box.bottom &&
                                             column >= box.left && column <= box.right]);
        }
        text_append_char(&input, '\n');
    }
    options.map.open_symbols = ".";
    explained_open(explained, problem, text_string(&input), options);
    text_free(&input);
}

static void assert_holds(const struct scene *scene, monun_window box, number most_rim) {
    struct range rows = axis_span(&scene->rows, 0, scene->rows.length);
    struct range columns = axis_span(&scene->columns, 0, scene->columns.length);
    assert_in_range(rows.low, greatest(0, box.top - most_rim), box.top);
    assert_in_range(rows.high, box.bottom, least(SIDE - 1, box.bottom + most_rim));
    assert_in_range(columns.low, greatest(0, box.left - most_rim), box.left);
    assert_in_range(columns.high, box.right, least(SIDE - 1, box.right + most_rim));
}

/* In an open box, a cell's distance from the first mark follows from the numbers on the axes. */
static void assert_true_to_axes(const struct scene *scene, monun_window box) {
    struct view view;
    struct failure failure = {0};
    assert_true(view_create(&view, scene, (struct view_room){SIDE, SIDE, false}, &failure));
    monun_cell start = scene->route[0];
    for (size_t at = 0; at < view.rows * view.columns; at++) {
        number row = scene->rows.first + at / view.columns;
        number column = scene->columns.first + at % view.columns;
        number steps = magnitude(row - start.row) + magnitude(column - start.column);
        bool is_open =
            row >= box.top && row <= box.bottom && column >= box.left && column <= box.right;
        bool is_reached = is_open && steps < scene->route_length;
        assert_true(view_cell(&view, at).values[0] == (is_reached ? steps : NO_VALUE));
        assert_int_equal(view_mark_spot(&view, &scene->marks[0], 0) == at, steps == 0);
        assert_int_equal(view.spots[at].route_step != MONUN_NEVER,
                         is_reached && scene->route[steps].row == row &&
                             scene->route[steps].column == column);
    }
    view_free(&view);
}

static struct input_options between_corners(monun_window box) {
    return (struct input_options){.from = {true, {(uint32_t)box.top, (uint32_t)box.left}},
                                  .to = {true, {(uint32_t)box.bottom, (uint32_t)box.right}}};
}

TEST(an_empty_margin_is_cropped_and_the_axes_stay_true) {
    struct random random = {9};
    for (int round = 0; round < 10; round++) {
        monun_window box = {.top = random_between(&random, 0, 100)};
        box.left = random_between(&random, 0, 100);
        box.bottom = box.top + random_between(&random, 10, 99);
        box.right = box.left + random_between(&random, 10, 99);
        static const char *const problems[] = {"treasure", "flood", "walls", "cheese"};
        for (size_t i = 0; i < COUNT_OF(problems); i++) {
            struct explained explained;
            explain_box(&explained, problems[i], i < 3 ? "#." : ".#", box, between_corners(box));
            assert_holds(&explained.explanation.scene, box, 5);
            if (i < 2) {
                assert_true_to_axes(&explained.explanation.scene, box);
            }
            explained_close(&explained);
        }
    }
}

TEST(a_margin_of_cheese_is_not_empty) {
    struct explained explained;
    explain_box(&explained, "cheese", "#.", (monun_window){90, 90, 99, 99},
                (struct input_options){0});
    assert_holds(&explained.explanation.scene, (monun_window){0, 0, SIDE - 1, SIDE - 1}, 0);
    explained_close(&explained);
}

TEST(a_short_route_on_a_large_map_is_shown_from_close_by) {
    monun_window box = {1, 1, SIDE - 2, SIDE - 2};
    monun_window ends = {120, 60, 122, 63};
    struct explained explained;
    explain_box(&explained, "flood", "#.", box, between_corners(ends));
    assert_holds(&explained.explanation.scene, ends, 12);
    assert_true_to_axes(&explained.explanation.scene, box);
    explained_close(&explained);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_margin_is_cropped_and_the_axes_stay_true),
        cmocka_unit_test(a_margin_of_cheese_is_not_empty),
        cmocka_unit_test(a_short_route_on_a_large_map_is_shown_from_close_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
