#include <stdlib.h>

#include "engine/pattern/text.h"
#include "engine/wide.h"
#include "helpers/check.h"

static int64_t naive_steps(int64_t n, int64_t row, int64_t column) {
    int64_t side = 2 * n - 1;
    return llabs((row % side + side) % side - (n - 1)) +
           llabs((column % side + side) % side - (n - 1));
}

static char naive_symbol(int64_t n, int64_t row, int64_t column) {
    int64_t steps = naive_steps(n, row, column);
    return (char)(steps < n ? 'a' + steps % 26 : '.');
}

static void write_naively(uint64_t n, monun_window window, struct text *text) {
    for (int64_t row = window.top; row <= window.bottom; row++) {
        for (int64_t column = window.left; column <= window.right; column++) {
            if (!append_text(text, (char[]){naive_symbol((int64_t)n, row, column)}, 1)) {
                return;
            }
        }
        append_text(text, "\n", 1);
    }
}

static const struct pattern diamond = {monun_diamond_write, write_naively};

TEST(known_windows) {
    check_text_equals(&diamond, 2, (monun_window){0, 0, 2, 4}, ".b..b\nbabba\n.b..b\n");
    check_text_equals(&diamond, 27, (monun_window){0, 26, 0, 26}, "a\n");
    check_text_equals(&diamond, 20000, (monun_window){0}, ".\n");
}

TEST(every_window_of_small_tiles) {
    for (int64_t n = 1; n <= 4; n++) {
        int64_t side = 2 * n - 1;
        for (int64_t corner = 0; corner < side * side; corner++) {
            for (int64_t size = 0; size < 9 * side * side; size++) {
                monun_window window = {.top = corner / side - side, .left = corner % side - side};
                window.bottom = window.top + size / (3 * side);
                window.right = window.left + size % (3 * side);
                check_text(&diamond, (uint64_t)n, window);
            }
        }
    }
}

TEST(every_narrow_strip_down_a_tile) {
    for (int64_t left = -5; left < 170; left++) {
        for (int64_t extra = 0; extra < 50; extra += 1 + extra) {
            check_text(&diamond, 81, (monun_window){-3, left, 165, left + extra});
        }
    }
}

TEST(random_windows_near_edges_and_centres) {
    struct random random = {1};
    for (int round = 0; round < 600; round++) {
        int64_t n = (int64_t)random_scale(&random, round % 3 ? 300000 : MONUN_PATTERN_MAX);
        int64_t anywhere = random_between(&random, -n, n);
        const int64_t corners[][2] = {{0, 0},        {n, n},
                                      {0, n},        {n, 0},
                                      {anywhere, n}, {anywhere, n - anywhere},
                                      {-n, -n},      {whole_plane.top, whole_plane.right}};
        int64_t top = corners[round % 8][0] - (int64_t)random_scale(&random, 2000);
        int64_t left = corners[round % 8][1] - (int64_t)random_scale(&random, 2000);
        uint64_t cells = round % 11 ? 10000 : 500000;
        check_text(&diamond, (uint64_t)n, random_window(&random, top, left, cells, whole_plane));
    }
}

TEST(endless_rows_and_columns) {
    const uint64_t sizes[] = {1, 2, 1000, 65536, 65537, 200000, MONUN_PATTERN_MAX};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        int64_t centre = (int64_t)sizes[i] - 1;
        check_text(&diamond, sizes[i], whole_plane);
        check_text(&diamond, sizes[i], (monun_window){centre, -9, centre, whole_plane.right});
        check_text(&diamond, sizes[i], (monun_window){-9, centre, whole_plane.bottom, centre});
    }
}

TEST(single_cells) {
    struct random random = {2};
    for (int round = 0; round < 20000; round++) {
        int64_t n = (int64_t)random_scale(&random, MONUN_PATTERN_MAX);
        int64_t row = random_between(&random, whole_plane.top, whole_plane.bottom);
        int64_t column = random_between(&random, whole_plane.left, whole_plane.right);
        char symbol = 0;
        uint64_t steps = 0;
        assert_ok(monun_diamond_cell((uint64_t)n, row, column, &symbol, round % 2 ? &steps : NULL));
        assert_int_equal(symbol, naive_symbol(n, row, column));
        assert_int_equal(steps, round % 2 ? naive_steps(n, row, column) : 0);
    }
}

TEST(bad_sizes_and_cells) {
    char symbol = '?';
    const uint64_t sizes[] = {0, MONUN_PATTERN_MAX + 1, UINT64_MAX};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        assert_int_equal(monun_diamond_cell(sizes[i], 0, 0, &symbol, NULL), MONUN_OUT_OF_RANGE);
        assert_int_equal(monun_diamond_write(NULL, sizes[i], whole_plane, append_text, NULL),
                         MONUN_OUT_OF_RANGE);
    }
    assert_int_equal(monun_diamond_cell(3, INT64_MIN, 0, &symbol, NULL), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_diamond_cell(3, 0, 0, NULL, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(symbol, '?');
}

TEST(keeps_the_writer_contract) {
    check_writer_contract(&diamond, 300, (monun_window){0, 0, 999, 999});
    check_writer_contract(&diamond, 3, (monun_window){0, 0, 299999, 2});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_windows),
        cmocka_unit_test(every_window_of_small_tiles),
        cmocka_unit_test(every_narrow_strip_down_a_tile),
        cmocka_unit_test(random_windows_near_edges_and_centres),
        cmocka_unit_test(endless_rows_and_columns),
        cmocka_unit_test(single_cells),
        cmocka_unit_test(bad_sizes_and_cells),
        cmocka_unit_test(keeps_the_writer_contract),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
