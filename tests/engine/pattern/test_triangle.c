#include <stdlib.h>

#include "engine/pattern/text.h"
#include "engine/wide.h"
#include "helpers/check.h"

static bool is_inside(int64_t n, int64_t row, int64_t column) {
    return column >= 0 && column <= row && row < n - column;
}

/* The columns to the right have the heights 1, 3, 5 and so on. */
static wide naive_order(int64_t n, int64_t row, int64_t column) {
    wide columns = (wide)(n / 2 - column);
    return columns * columns + (uint64_t)(row - column);
}

static void write_naively(uint64_t n, monun_window window, struct text *text) {
    bool room = true;
    for (int64_t row = window.top; row <= window.bottom && room; row++) {
        for (int64_t column = window.left;
             column <= window.right && is_inside((int64_t)n, row, column) && room; column++) {
            append_text(text, " ", column > window.left);
            char letter = (char)('A' + naive_order((int64_t)n, row, column) % 26);
            room = append_text(text, &letter, 1);
        }
        room = append_text(text, "\n", 1);
    }
}

static const struct pattern triangle = {monun_triangle_write, write_naively};

static monun_window whole(int64_t n) {
    return (monun_window){0, 0, n - 1, n / 2};
}

TEST(known_triangles) {
    check_text_equals(&triangle, 1, whole(1), "A\n");
    check_text_equals(&triangle, 5, whole(5), "E\nF B\nG C A\nH D\nI\n");
    check_text_equals(&triangle, 5, (monun_window){0, 1, 4, 1}, "\nB\nC\nD\n\n");
}

TEST(cells_follow_the_filling_order) {
    for (int64_t n = 1; n < 120; n += 2) {
        wide filled = 0;
        for (int64_t column = n / 2 + 1; column >= -1; column--) {
            for (int64_t row = -1; row <= n; row++) {
                char letter = '?';
                monun_u128 order = {0};
                monun_status status =
                    monun_triangle_cell((uint64_t)n, row, column, &letter, &order);
                if (!is_inside(n, row, column)) {
                    assert_true(status == MONUN_OUT_OF_RANGE && letter == '?');
                    continue;
                }
                assert_ok(status);
                assert_true(widen(order) == filled && naive_order(n, row, column) == filled);
                assert_int_equal(letter, 'A' + (int)(filled++ % 26));
            }
        }
        check_text(&triangle, (uint64_t)n, whole(n));
    }
}

TEST(every_window_of_small_triangles) {
    for (int64_t n = 1; n <= 15; n += 2) {
        int64_t width = n / 2 + 1;
        for (int64_t first = 0; first < n * width; first++) {
            for (int64_t last = first; last < n * width; last++) {
                monun_window window = {first / width, first % width, last / width, last % width};
                if (window.left <= window.right) {
                    check_text(&triangle, (uint64_t)n, window);
                }
            }
        }
    }
}

TEST(random_windows_near_the_edges) {
    struct random random = {1};
    for (int round = 0; round < 600; round++) {
        int64_t n = (int64_t)(random_scale(&random, round % 2 ? 5000 : MONUN_PATTERN_MAX) - 1) | 1;
        int64_t row = random_between(&random, 0, n - 1);
        int64_t edge = row < n - row ? row : n - 1 - row;
        char letter = 0;
        assert_ok(monun_triangle_cell((uint64_t)n, row, edge / 2, &letter, NULL));
        assert_int_equal(letter, 'A' + (int)(naive_order(n, row, edge / 2) % 26));

        int64_t top = row - (int64_t)random_scale(&random, 2000);
        int64_t left = edge - (int64_t)random_scale(&random, 200000);
        uint64_t cells = round % 11 ? 10000 : 300000;
        check_text(&triangle, (uint64_t)n, random_window(&random, top, left, cells, whole(n)));
    }
}

TEST(endless_rows_and_columns) {
    int64_t n = MONUN_PATTERN_MAX - 1;
    const monun_window windows[] = {
        whole(n), {n / 2, 0, n - 1, n / 2}, {0, 0, n - 1, 2}, {0, n / 2, n - 1, n / 2}};
    for (size_t i = 0; i < sizeof windows / sizeof *windows; i++) {
        check_text(&triangle, (uint64_t)n, windows[i]);
    }
}

TEST(bad_sizes_and_windows) {
    char letter = '?';
    assert_int_equal(monun_triangle_cell(0, 0, 0, &letter, NULL), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_triangle_cell(MONUN_PATTERN_MAX + 1, 0, 0, &letter, NULL),
                     MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_triangle_cell(4, 0, 0, &letter, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_triangle_cell(5, 0, 0, NULL, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(letter, '?');
    assert_int_equal(monun_triangle_write(NULL, 4, whole(3), append_text, NULL),
                     MONUN_INVALID_ARGUMENT);
    const monun_window outside[] = {{-1, 0, 4, 2}, {0, -1, 4, 2}, {0, 0, 5, 2}, {0, 0, 4, 3}};
    for (size_t i = 0; i < sizeof outside / sizeof *outside; i++) {
        assert_int_equal(monun_triangle_write(NULL, 5, outside[i], append_text, NULL),
                         MONUN_OUT_OF_RANGE);
    }
}

TEST(keeps_the_writer_contract) {
    check_writer_contract(&triangle, 1401, whole(1401));
    check_writer_contract(&triangle, 4001, (monun_window){3, 500, 3990, 650});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_triangles),
        cmocka_unit_test(cells_follow_the_filling_order),
        cmocka_unit_test(every_window_of_small_triangles),
        cmocka_unit_test(random_windows_near_the_edges),
        cmocka_unit_test(endless_rows_and_columns),
        cmocka_unit_test(bad_sizes_and_windows),
        cmocka_unit_test(keeps_the_writer_contract),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
