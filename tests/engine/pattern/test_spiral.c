#include <stdlib.h>
#include <string.h>

#include "engine/pattern/text.h"
#include "engine/wide.h"
#include "helpers/check.h"

/* Counts back from the odd square that ends the cell's ring. */
static wide naive_number(int64_t row, int64_t column) {
    int64_t ring = llabs(row) > llabs(column) ? llabs(row) : llabs(column);
    wide last = (wide)(2 * ring + 1) * (wide)(2 * ring + 1);
    int64_t steps_to_corner = (ring - row) + (ring - column);
    return last - (uint64_t)(row >= column ? steps_to_corner : 8 * ring - steps_to_corner);
}

/* Right-aligned in `width` bytes. Returns the number of digits. */
static size_t spell(wide number, char *field, size_t width) {
    size_t digits = 0;
    memset(field, ' ', width);
    for (; number > 0; number /= 10) {
        field[width - ++digits] = (char)('0' + number % 10);
    }
    return digits;
}

static wide naive_largest(monun_window window) {
    wide largest = 0;
    for (int64_t row = window.top; row <= window.bottom; row++) {
        for (int64_t column = window.left; column <= window.right; column++) {
            largest = naive_number(row, column) > largest ? naive_number(row, column) : largest;
        }
    }
    return largest;
}

static void write_naively(uint64_t n, monun_window window, struct text *text) {
    (void)n;
    monun_u128 largest;
    assert_ok(monun_spiral_largest(window, &largest));
    if (window.bottom - window.top < 1000 && window.right - window.left < 1000) {
        assert_true(widen(largest) == naive_largest(window));
    }
    char field[MONUN_U128_TEXT_SIZE];
    size_t width = spell(widen(largest), field, sizeof field);
    for (int64_t row = window.top; row <= window.bottom; row++) {
        for (int64_t column = window.left; column <= window.right; column++) {
            spell(naive_number(row, column), field, width);
            field[width] = column == window.right ? '\n' : ' ';
            if (!append_text(text, field, width + 1)) {
                return;
            }
        }
    }
}

static monun_status write_spiral(const monun_context *context, uint64_t n, monun_window window,
                                 monun_sink_fn sink, void *user) {
    (void)n;
    return monun_spiral_write(context, window, sink, user);
}

static const struct pattern spiral = {write_spiral, write_naively};

static void check_cell(int64_t row, int64_t column, wide expected) {
    monun_u128 number;
    assert_ok(monun_spiral_cell(row, column, &number));
    assert_true(widen(number) == expected && naive_number(row, column) == expected);
    int64_t found_row = 0;
    int64_t found_column = 0;
    assert_ok(monun_spiral_position(number, &found_row, &found_column));
    assert_true(found_row == row && found_column == column);
}

TEST(known_windows) {
    check_text_equals(&spiral, 0, (monun_window){-1, -1, 1, 1}, "5 4 3\n6 1 2\n7 8 9\n");
    check_text_equals(&spiral, 0, (monun_window){1, 1, 1, 2}, " 9 10\n");
    check_text_equals(&spiral, 0, (monun_window){5000, 5000, 5000, 5000}, "100020001\n");
}

TEST(cells_follow_a_walk) {
    static const int moves[4][2] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    int64_t row = 0;
    int64_t column = 0;
    wide number = 1;
    for (int leg = 0; leg < 300; leg++) {
        for (int step = 0; step <= leg / 2; step++) {
            check_cell(row, column, number++);
            row += moves[leg % 4][0];
            column += moves[leg % 4][1];
        }
    }
}

TEST(far_cells_and_the_corners_of_their_rings) {
    struct random random = {1};
    for (int round = 0; round < 2000; round++) {
        int64_t ring =
            round ? (int64_t)random_scale(&random, MONUN_PATTERN_MAX) : MONUN_PATTERN_MAX;
        int64_t places[] = {-ring, 1 - ring, random_between(&random, -ring, ring), ring - 1, ring};
        for (size_t i = 0; i < 25; i++) {
            check_cell(places[i / 5], places[i % 5], naive_number(places[i / 5], places[i % 5]));
        }
    }
}

TEST(every_window_near_the_centre) {
    enum { REACH = 6, SIDE = 2 * REACH + 1 };
    for (int first = 0; first < SIDE * SIDE; first++) {
        for (int last = first; last < SIDE * SIDE; last++) {
            monun_window window = {first / SIDE - REACH, first % SIDE - REACH, last / SIDE - REACH,
                                   last % SIDE - REACH};
            if (window.left <= window.right) {
                check_text(&spiral, 0, window);
            }
        }
    }
    check_text(&spiral, 0, (monun_window){-170, -170, 170, 170});
}

/* Here a carry runs through every digit, and numbers of two lengths meet. */
TEST(windows_around_each_power_of_ten) {
    struct random random = {2};
    wide power = 1;
    for (int digits = 1; digits <= 37; digits++, power *= 10) {
        int64_t row = 0;
        int64_t column = 0;
        assert_ok(monun_spiral_position(halves_of(power), &row, &column));
        for (int round = 0; round < 12; round++) {
            int64_t before = (int64_t)random_scale(&random, 300);
            check_text(&spiral, 0, (monun_window){row, column - before, row + 1, column + 150});
            check_text(&spiral, 0, (monun_window){row - before, column - 1, row + 15, column + 1});
        }
    }
}

TEST(random_windows_on_the_diagonals_and_axes) {
    struct random random = {3};
    for (int round = 0; round < 400; round++) {
        int64_t ring = (int64_t)random_scale(&random, MONUN_PATTERN_MAX);
        int64_t top = ring * (round % 3 - 1) - (int64_t)random_scale(&random, 200);
        int64_t left = ring * (round / 3 % 3 - 1) - (int64_t)random_scale(&random, 200);
        uint64_t cells = round % 11 ? 2000 : 50000;
        check_text(&spiral, 0, random_window(&random, top, left, cells, whole_plane));
    }
}

TEST(rows_longer_than_the_buffer) {
    check_text_start(&spiral, 0, (monun_window){-2, -9000, 1, 9000}, SIZE_MAX);
    check_text_start(&spiral, 0, (monun_window){7000, -170000, 7001, 190000}, SIZE_MAX);
    check_text(&spiral, 0, whole_plane);
    check_text(&spiral, 0, (monun_window){5, whole_plane.left, 5, whole_plane.right});
    check_text(&spiral, 0, (monun_window){whole_plane.top, 5, whole_plane.bottom, 6});
}

TEST(bad_cells_and_numbers) {
    monun_u128 number = {0};
    int64_t row = 7;
    wide past_the_end = naive_number(MONUN_PATTERN_MAX, MONUN_PATTERN_MAX) + 1;
    const wide outside[] = {0, past_the_end, ~(wide)0};
    for (size_t i = 0; i < sizeof outside / sizeof *outside; i++) {
        assert_int_equal(monun_spiral_position(halves_of(outside[i]), &row, &row),
                         MONUN_OUT_OF_RANGE);
    }
    assert_int_equal(monun_spiral_position(halves_of(1), &row, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_spiral_cell(0, INT64_MIN, &number), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_spiral_cell(0, 0, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_spiral_largest(whole_plane, NULL), MONUN_INVALID_ARGUMENT);
    assert_true(row == 7 && widen(number) == 0);
}

TEST(keeps_the_writer_contract) {
    check_writer_contract(&spiral, 0, (monun_window){-200, -200, 200, 200});
    check_writer_contract(&spiral, 0, (monun_window){3, -40000, 3, 40000});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_windows),
        cmocka_unit_test(cells_follow_a_walk),
        cmocka_unit_test(far_cells_and_the_corners_of_their_rings),
        cmocka_unit_test(every_window_near_the_centre),
        cmocka_unit_test(windows_around_each_power_of_ten),
        cmocka_unit_test(random_windows_on_the_diagonals_and_axes),
        cmocka_unit_test(rows_longer_than_the_buffer),
        cmocka_unit_test(bad_cells_and_numbers),
        cmocka_unit_test(keeps_the_writer_contract),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
