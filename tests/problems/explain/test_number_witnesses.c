/* Each witness, and each picture, is replayed against the statement with no help from an engine. */
#include <stdlib.h>
#include <string.h>

#include "explained.h"

enum { ROUNDS = 300, MOST_CHILDREN = 40, SPIRAL_REACH = 12 };

static const struct input_options no_options;

static size_t index_of(const int *line, size_t length, json_int_t child) {
    size_t at = 0;
    while (at < length && line[at] != child) {
        at++;
    }
    assert_true(at < length);
    return at;
}

static size_t longest_rising(const int *line, size_t length) {
    size_t ending_at[MOST_CHILDREN];
    size_t longest = 0;
    for (size_t i = 0; i < length; i++) {
        ending_at[i] = 1;
        for (size_t j = 0; j < i; j++) {
            ending_at[i] =
                line[j] < line[i] && ending_at[j] >= ending_at[i] ? ending_at[j] + 1 : ending_at[i];
        }
        longest = ending_at[i] > longest ? ending_at[i] : longest;
    }
    return longest;
}

static void replay_moves(int *line, size_t length, const struct explained *explained) {
    json_t *moves = json_object_get(explained->witness, "moves");
    for (size_t i = 0; i < json_array_size(moves); i++) {
        json_int_t child = integer_in(json_array_get(moves, i), "child");
        json_int_t after = integer_in(json_array_get(moves, i), "after");
        size_t from = index_of(line, length, child);
        for (size_t at = from; at + 1 < length; at++) {
            line[at] = line[at + 1];
        }
        size_t to = after == 0 ? 0 : index_of(line, length - 1, after) + 1;
        for (size_t at = length - 1; at > to; at--) {
            line[at] = line[at - 1];
        }
        line[to] = (int)child;
        assert_string_equal(style_at(explained, (int)i + 1, (int)to, UINT32_MAX), "has just moved");
        for (size_t at = 0; at < length; at++) {
            assert_true(scene_cell(&explained->explanation.scene, i + 1, at).values[0] == line[at]);
        }
    }
}

TEST(lineup_moves_sort_the_line) {
    struct random random = {5};
    for (int round = 0; round < ROUNDS; round++) {
        size_t length = (size_t)random_between(&random, 1, MOST_CHILDREN);
        int line[MOST_CHILDREN] = {0};
        for (size_t i = 0; i < length; i++) {
            size_t other =
                round % 2 && random_chance(&random, 80) ? i : random_below(&random, i + 1);
            line[i] = line[other];
            line[other] = (int)i + 1;
        }
        struct text input = {0};
        text_printf(&input, "%zu\n", length);
        for (size_t i = 0; i < length; i++) {
            text_printf(&input, "%d\n", line[i]);
        }
        struct explained explained;
        explained_open(&explained, "lineup", text_string(&input), no_options);
        size_t staying = longest_rising(line, length);
        json_t *stayers = json_object_get(explained.witness, "stayers");
        assert_int_equal(json_array_size(stayers), staying);
        assert_int_equal(json_array_size(json_object_get(explained.witness, "moves")),
                         length - staying);
        assert_string_equal(explained.answer, DIGITS(length - staying));
        for (size_t i = 0; i < staying; i++) {
            size_t at = index_of(line, length, json_integer_value(json_array_get(stayers, i)));
            assert_string_equal(style_at(&explained, 0, (int)at, 0), "stays");
        }
        replay_moves(line, length, &explained);
        for (size_t i = 0; i < length; i++) {
            assert_int_equal(line[i], i + 1);
        }
        explained_close(&explained);
        text_free(&input);
    }
}

TEST(a_long_line_is_charted_by_true_numbers_that_grow_upwards) {
    enum { LENGTH = 1013, SHIFT = 300 };
    struct text input = {0};
    text_printf(&input, "%d\n", LENGTH);
    for (int place = 1; place <= LENGTH; place++) {
        text_printf(&input, "%d\n", (place + SHIFT) % LENGTH + 1);
    }
    struct explained explained;
    explained_open(&explained, "lineup", text_string(&input), no_options);
    const struct scene *scene = &explained.explanation.scene;
    assert_true(range_holds(axis_span(&scene->rows, 0, 1), LENGTH));
    for (uint64_t row = 0; row < scene->rows.length; row++) {
        for (uint64_t column = 0; column < scene->columns.length; column++) {
            struct range places = axis_span(&scene->columns, column, 1);
            number children = 0;
            for (number place = places.low; place <= least(places.high, LENGTH); place++) {
                children +=
                    range_holds(axis_span(&scene->rows, row, 1), (place + SHIFT) % LENGTH + 1);
            }
            assert_true(scene_cell(scene, row, column).values[0] == children);
        }
    }
    explained_close(&explained);
    text_free(&input);
}

TEST(kth_counts_pin_the_answer) {
    struct random random = {6};
    for (int round = 0; round < ROUNDS; round++) {
        int64_t rows = random_between(&random, 1, 200);
        int64_t columns = random_between(&random, 1, round % 2 ? 200 : UINT32_MAX);
        int64_t k = random_between(&random, 1, rows * columns);
        char input[128];
        snprintf(input, sizeof input, "%s %s", DIGITS(rows), DIGITS(k));
        struct explained explained;
        explained_open(&explained, "kth", input,
                       (struct input_options){.columns = (uint64_t)columns});
        json_int_t row = integer_in(explained.witness, "row");
        json_int_t column = integer_in(explained.witness, "column");
        assert_in_range(row, 1, rows);
        assert_in_range(column, 1, columns);
        number product = (number)row * column;
        assert_string_equal(explained.answer, DIGITS(product));
        number below = 0;
        number at_most = 0;
        for (int64_t i = 1; i <= rows; i++) {
            below += least(columns, (product - 1) / i);
            at_most += least(columns, product / i);
        }
        assert_true(below < k && k <= at_most);
        assert_true(big_integer_in(explained.witness, "count_below") == below);
        assert_true(big_integer_in(explained.witness, "count_at_most") == at_most);
        explained_close(&explained);
    }
}

/* Of the first `columns` cells of a row, as they are shown in the end. */
static number sum_of_labels(const struct scene *scene, uint64_t row, uint64_t columns) {
    number sum = 0;
    for (uint64_t column = 0; column < columns; column++) {
        struct cell cell = scene_cell(scene, row, column);
        number value = 0;
        number_parse(
            cell_label(scene, &cell, cell_style(scene, &cell, UINT32_MAX), LABELS_FULL).text,
            &value);
        sum += value;
    }
    return sum;
}

/* A number is its set of digits. Shorter ones come first, and equally long ones in bit order. */
static void check_entry(unsigned base, unsigned rank, unsigned digits, unsigned shorter) {
    struct explained explained;
    explained_open(&explained, "decreasing", DIGITS(rank), (struct input_options){.base = base});
    assert_int_equal(integer_in(explained.witness, "shorter"), shorter);
    json_t *choices = json_object_get(explained.witness, "digits");
    json_int_t passed = shorter;
    size_t place = 0;
    for (unsigned digit = base; digit-- > 0;) {
        if (digits >> digit & 1) {
            json_t *choice = json_array_get(choices, place);
            assert_int_equal(integer_in(choice, "digit"), digit);
            assert_int_equal(explained.answer[place], "0123456789ab"[digit]);
            assert_string_equal(style_at(&explained, (int)place, (int)digit, UINT32_MAX),
                                "the answer is among them");
            assert_true(sum_of_labels(&explained.explanation.scene, place++, digit) ==
                        integer_in(choice, "skipped"));
            passed += integer_in(choice, "skipped");
        }
    }
    assert_int_equal(json_array_size(choices), place);
    assert_int_equal(passed, rank);
    explained_close(&explained);
}

TEST(decreasing_skips_add_up_to_the_rank) {
    for (unsigned base = 2; base <= 12; base += 2) {
        unsigned rank = 0;
        for (int length = 1; length <= (int)base; length++) {
            for (unsigned digits = 1, shorter = rank; digits < 1U << base; digits++) {
                if (__builtin_popcount(digits) == length) {
                    check_entry(base, rank++, digits, shorter);
                }
            }
        }
        struct explained past;
        explained_open(&past, "decreasing", DIGITS(rank), (struct input_options){.base = base});
        assert_string_equal(past.answer, "-1");
        assert_int_equal(integer_in(past.witness, "list_length"), rank);
        assert_true(json_is_null(json_object_get(past.witness, "digits")));
        explained_close(&past);
    }
}

static monun_window random_window(struct random *random, int64_t reach) {
    monun_window window = {.top = random_between(random, -reach, reach)};
    window.left = random_between(random, -reach, reach);
    window.bottom = random_between(random, window.top, reach);
    window.right = random_between(random, window.left, reach);
    return window;
}

static void explain_window(struct explained *explained, const char *problem, const char *first,
                           monun_window window) {
    char input[256];
    snprintf(input, sizeof input, "%s %s %s %s %s", first, DIGITS(window.top), DIGITS(window.left),
             DIGITS(window.bottom), DIGITS(window.right));
    explained_open(explained, problem, input, no_options);
}

static monun_cell cell_within(const json_t *cell, monun_window window) {
    number row = big_integer_in(cell, "row");
    number column = big_integer_in(cell, "column");
    assert_true(row >= window.top && row <= window.bottom);
    assert_true(column >= window.left && column <= window.right);
    return (monun_cell){(uint32_t)(row - window.top), (uint32_t)(column - window.left)};
}

static int64_t steps_from_centre(int64_t n, int64_t coordinate) {
    while (coordinate < 0) {
        coordinate += 2 * n - 1;
    }
    return llabs(coordinate % (2 * n - 1) - (n - 1));
}

/* The ramp runs from the nearest letter's ring to the farthest cell's, or the last ring. */
static void check_diamond_picture(const struct scene *scene, int64_t n, monun_window window) {
    struct range rings = {n - 1, 0};
    for (int64_t row = window.top; row <= window.bottom; row++) {
        for (int64_t column = window.left; column <= window.right; column++) {
            int64_t steps = steps_from_centre(n, row) + steps_from_centre(n, column);
            uint64_t y = (uint64_t)(row - window.top);
            uint64_t x = (uint64_t)(column - window.left);
            struct cell cell = scene_cell(scene, y, x);
            assert_true(cell.values[0] == steps);
            assert_true(x == 0 || (scene_cell(scene, y, x - 1).region != cell.region) ==
                                      (column % (2 * n - 1) == 0));
            rings =
                (struct range){least(rings.low, steps), greatest(rings.high, least(steps, n - 1))};
        }
    }
    assert_true(scene->scale.low == rings.low && scene->scale.high == rings.high);
}

TEST(diamond_arithmetic_gives_the_printed_symbol) {
    struct random random = {7};
    for (int round = 0; round < ROUNDS; round++) {
        int64_t n = random_between(&random, 1, 40);
        monun_window window = random_window(&random, 30);
        struct explained explained;
        explain_window(&explained, "diamond", DIGITS(n), window);
        json_t *cell = json_object_get(explained.witness, "cell");
        monun_cell at = cell_within(cell, window);
        int64_t steps = steps_from_centre(n, window.top + at.row) +
                        steps_from_centre(n, window.left + at.column);
        char symbol[] = {(char)(steps < n ? 'a' + steps % 26 : '.'), '\0'};
        assert_true(big_integer_in(explained.witness, "tile_side") == 2 * n - 1);
        assert_true(big_integer_in(cell, "steps") == steps);
        assert_string_equal(json_string_value(json_object_get(cell, "symbol")), symbol);
        assert_int_equal(explained.answer[at.row * (window.right - window.left + 2) + at.column],
                         *symbol);
        check_diamond_picture(&explained.explanation.scene, n, window);
        explained_close(&explained);
    }
}

struct walked {
    int number;
    enum heading heading;
};

/* Walks out from the centre: legs of 1, 1, 2, 2, 3, ... steps, turning left after each. */
static struct walked walk_to(number row, number column) {
    static const enum heading turns[] = {HEADING_RIGHT, HEADING_UP, HEADING_LEFT, HEADING_DOWN};
    for (int leg = 0, count = 1, y = 0, x = 0;; leg++) {
        for (int step = 0; step <= leg / 2; step++, count++) {
            if (y == row && x == column) {
                return (struct walked){count, turns[leg % 4]};
            }
            x += (leg % 4 == 0) - (leg % 4 == 2);
            y += (leg % 4 == 3) - (leg % 4 == 1);
        }
    }
}

static void check_spiral_cell(const json_t *cell, monun_window window) {
    monun_cell at = cell_within(cell, window);
    int64_t row = window.top + at.row;
    int64_t column = window.left + at.column;
    assert_true(big_integer_in(cell, "number") == walk_to(row, column).number);
    assert_true(big_integer_in(cell, "ring") == greatest(llabs(row), llabs(column)));
}

TEST(spiral_numbers_and_arrows_follow_the_walk) {
    struct random random = {8};
    for (int round = 0; round < ROUNDS; round++) {
        monun_window window = random_window(&random, SPIRAL_REACH);
        struct explained explained;
        explain_window(&explained, "spiral", "", window);
        const struct scene *scene = &explained.explanation.scene;
        number largest = 0;
        for (uint64_t row = 0; row < scene->rows.length; row++) {
            for (uint64_t column = 0; column < scene->columns.length; column++) {
                struct walked walked =
                    walk_to((number)window.top + row, (number)window.left + column);
                assert_int_equal(scene_cell(scene, row, column).arrow, walked.heading);
                largest = greatest(largest, walked.number);
            }
        }
        json_t *claimed = json_object_get(explained.witness, "largest");
        assert_true(big_integer_in(claimed, "number") == largest);
        assert_int_equal(integer_in(explained.witness, "width"), strlen(DIGITS(largest)));
        check_spiral_cell(claimed, window);
        check_spiral_cell(json_object_get(explained.witness, "cell"), window);
        explained_close(&explained);
    }
}

static int check_filling_order(const struct scene *scene, int n) {
    int filled = 0;
    for (int column = n / 2; column >= 0; column--) {
        for (int row = column; row < n - column; row++, filled++) {
            struct cell cell = scene_cell(scene, (uint64_t)row, (uint64_t)column);
            assert_true(cell.values[0] == filled + 1 && cell.values[1] == 'A' + filled % 26);
        }
    }
    return filled;
}

TEST(triangle_is_filled_in_order_or_names_the_broken_rule) {
    for (int n = -3; n <= 104; n++) {
        struct explained explained;
        explained_open(&explained, "triangle", DIGITS(n), no_options);
        json_t *rule = json_object_get(explained.witness, "broken_rule");
        const char *broken = n < 1 ? "too_small" : n > 100 ? "too_large" : n % 2 ? NULL : "even";
        if (broken) {
            assert_string_equal(json_string_value(rule), broken);
            assert_string_equal(explained.answer, "INPUT ERROR");
        } else {
            assert_true(json_is_null(rule));
            assert_true(big_integer_in(explained.witness, "letters") ==
                        check_filling_order(&explained.explanation.scene, n));
        }
        explained_close(&explained);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lineup_moves_sort_the_line),
        cmocka_unit_test(a_long_line_is_charted_by_true_numbers_that_grow_upwards),
        cmocka_unit_test(kth_counts_pin_the_answer),
        cmocka_unit_test(decreasing_skips_add_up_to_the_rank),
        cmocka_unit_test(diamond_arithmetic_gives_the_printed_symbol),
        cmocka_unit_test(spiral_numbers_and_arrows_follow_the_walk),
        cmocka_unit_test(triangle_is_filled_in_order_or_names_the_broken_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
