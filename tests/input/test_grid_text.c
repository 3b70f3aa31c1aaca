/* Grids, saved in every style, are read back cell for cell on every kernel. */
#include <stdlib.h>
#include <string.h>

#include "input/saved_text.h"

struct drawing {
    uint32_t rows;
    uint32_t columns;
    char *cells;
    size_t start;
    size_t den;
};

static struct drawing random_drawing(struct random *random, unsigned round) {
    static const uint32_t widths[] = {1,  2,  7,  8,  9,  10,  31,  32, 33,
                                      41, 63, 64, 65, 73, 128, 129, 300};
    static const unsigned wetness[] = {0, 1, 30};
    struct drawing drawing;
    drawing.columns = round % 100 == 0 ? 70001 : widths[random_below(random, COUNT_OF(widths))];
    uint64_t most_rows = round % 100 == 0 ? 3 : round % 25 == 0 ? 150000 / drawing.columns : 12;
    drawing.rows = (drawing.columns == 1 ? 2U : 1U) + (uint32_t)random_below(random, most_rows);
    size_t count = (size_t)drawing.rows * drawing.columns;
    drawing.cells = malloc(count);
    assert_non_null(drawing.cells);
    unsigned wet = wetness[random_below(random, COUNT_OF(wetness))];
    size_t dry_until = random_below(random, count);
    for (size_t i = 0; i < count; i++) {
        drawing.cells[i] = ".X"[random_below(random, 2)];
        if (i >= dry_until && random_chance(random, wet)) {
            drawing.cells[i] = '*';
        }
    }
    drawing.start = random_below(random, count);
    drawing.den = (drawing.start + 1 + random_below(random, count - 1)) % count;
    drawing.cells[drawing.start] = 'S';
    drawing.cells[drawing.den] = 'D';
    return drawing;
}

/* Returns the place of cell `marked`. With `swapped`, the header gives the width first. */
static struct place save_drawing(struct saved_text *saved, const struct drawing *drawing,
                                 bool spaced, bool swapped, size_t marked) {
    struct place place = {0};
    save_number(saved, swapped ? drawing->columns : drawing->rows);
    save_blank(saved);
    save_number(saved, swapped ? drawing->rows : drawing->columns);
    for (size_t i = 0; i < (size_t)drawing->rows * drawing->columns; i++) {
        if (i % drawing->columns == 0) {
            save_line_end(saved);
        } else if (spaced) {
            save_blank(saved);
        }
        place = i == marked ? saved->place : place;
        save_symbol(saved, drawing->cells[i]);
    }
    if (random_chance(saved->random, 70)) {
        save_line_end(saved);
    }
    return place;
}

static void assert_reads_as(const struct instance *instance, const struct drawing *drawing) {
    assert_int_equal(monun_grid_rows(instance->grid), drawing->rows);
    assert_int_equal(monun_grid_columns(instance->grid), drawing->columns);
    for (uint32_t i = 0; i < drawing->rows * drawing->columns; i++) {
        monun_cell cell = {i / drawing->columns, i % drawing->columns};
        assert_int_equal(monun_grid_is_open(instance->grid, cell), drawing->cells[i] != 'X');
        assert_int_equal(monun_grid_is_open(instance->sources, cell), drawing->cells[i] == '*');
    }
    assert_int_equal(instance->from.row * drawing->columns + instance->from.column, drawing->start);
    assert_int_equal(instance->to.row * drawing->columns + instance->to.column, drawing->den);
}

static void check_round_trips(const monun_context *context) {
    struct random random = {1};
    for (unsigned round = 0; round < 500; round++) {
        struct drawing drawing = random_drawing(&random, round);
        struct saved_text saved = saved_text_start(&random);
        save_drawing(&saved, &drawing, random_chance(&random, 50), false, 0);
        struct instance instance;
        struct failure failure = {0};
        bool ok = read_saved(&saved, "flood", context, &instance, &failure);
        assert_string_equal(failure.message, "");
        assert_true(ok);
        assert_reads_as(&instance, &drawing);
        instance_free(&instance);
        free(drawing.cells);
    }
}

static void check_faults(const monun_context *context) {
    struct random random = {2};
    for (unsigned round = 0; round < 500; round++) {
        struct drawing drawing = random_drawing(&random, round);
        size_t fault = random_below(&random, (size_t)drawing.rows * drawing.columns);
        drawing.cells[fault] = fault > drawing.start && round % 2 ? 'S' : '#';
        struct saved_text saved = saved_text_start(&random);
        struct place place =
            save_drawing(&saved, &drawing, random_chance(&random, 50), false, fault);
        struct instance instance;
        struct failure failure = {0};
        assert_false(read_saved(&saved, "flood", context, &instance, &failure));
        assert_names_place(&failure, place);
        assert_non_null(
            strstr(failure.message, drawing.cells[fault] == 'S' ? "a second one" : "found '#'"));
        free(drawing.cells);
    }
}

static void check_swaps(const monun_context *context) {
    struct random random = {3};
    for (unsigned round = 1; round < 200; round++) {
        struct drawing drawing = random_drawing(&random, round);
        struct saved_text saved = saved_text_start(&random);
        /* Single cells on one line carry no shape. */
        bool spaced = !saved.one_line && random_chance(&random, 50);
        bool detectable =
            drawing.rows != drawing.columns && !(saved.one_line && drawing.columns == 1);
        save_drawing(&saved, &drawing, spaced, true, 0);
        struct instance instance;
        struct failure failure = {0};
        bool ok = read_saved(&saved, "flood", context, &instance, &failure);
        assert_int_equal(ok, !detectable);
        if (ok) {
            instance_free(&instance);
        } else if (!strstr(failure.message, "look swapped")) {
            fail_msg("round %u: %s", round, failure.message);
        }
        free(drawing.cells);
    }
}

TEST(every_style_gives_the_same_grid) {
    for_each_kernel(check_round_trips);
}

TEST(a_wrong_cell_is_named_by_line_and_column) {
    for_each_kernel(check_faults);
}

TEST(swapped_sizes_are_never_reshaped) {
    for_each_kernel(check_swaps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_style_gives_the_same_grid),
        cmocka_unit_test(a_wrong_cell_is_named_by_line_and_column),
        cmocka_unit_test(swapped_sizes_are_never_reshaped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
