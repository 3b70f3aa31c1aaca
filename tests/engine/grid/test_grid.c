/* The grid as a container: appending rows in every way, and reading them back. */
#include <stdlib.h>
#include <string.h>

#include "engine/grid/plan.h"

static void check_cells(const monun_grid *grid, const struct plan *plan) {
    assert_int_equal(monun_grid_rows(grid), plan->rows);
    assert_int_equal(monun_grid_columns(grid), plan->columns);
    uint64_t open = 0;
    for (size_t index = 0; index < plan->cells; index++) {
        assert_int_equal(monun_grid_is_open(grid, plan_cell(plan, index)), plan->open[index]);
        open += plan->open[index];
    }
    /* A stray bit outside the grid would show here. */
    assert_int_equal(monun_grid_count_open(grid), open);
}

/* The buffer ends with the last row, so a sanitiser sees any read past it. */
static void append_encoded(monun_grid *grid, struct random *random, const uint8_t *open,
                           uint32_t rows, bool packed) {
    size_t columns = monun_grid_columns(grid);
    size_t length = packed ? (columns + 7) / 8 : columns;
    size_t stride = length + (size_t)random_below(random, 3);
    size_t size = stride * (rows - 1) + length;
    uint8_t *data = malloc(size);
    assert_non_null(data);
    memset(data, 0xff, size);
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            bool is_open = open[row * columns + column];
            if (packed) {
                data[row * stride + column / 8] ^= (uint8_t)(is_open ? 0 : 1U << column % 8);
            } else {
                data[row * stride + column] = is_open ? (uint8_t)random_between(random, 1, 255) : 0;
            }
        }
    }
    assert_ok(
        (packed ? monun_grid_append_bits : monun_grid_append_bytes)(grid, data, rows, stride));
    free(data);
}

static void append_somehow(monun_grid *grid, struct random *random, uint8_t *open, uint32_t rows) {
    size_t columns = monun_grid_columns(grid);
    uint64_t way = random_below(random, 6);
    if (way == 0) {
        bool filled = random_chance(random, 50);
        memset(open, filled, rows * columns);
        assert_ok(monun_grid_append_filled(grid, filled, rows));
    } else if (way == 1) {
        for (size_t row = 1; row < rows; row++) {
            memcpy(open + row * columns, open, columns);
        }
        assert_ok(monun_grid_append_bytes(grid, open, rows, 0));
    } else {
        append_encoded(grid, random, open, rows, way % 2 == 0);
    }
}

TEST(rows_come_back_however_they_were_appended) {
    struct random random = {1};
    for (int round = 0; round < 1000; round++) {
        struct plan plan = plan_any(&random);
        monun_grid *grid = NULL;
        assert_ok(monun_grid_create(NULL, plan.columns, &grid));
        for (uint32_t row = 0, rows; row < plan.rows; row += rows) {
            rows =
                (uint32_t)random_between(&random, 1, plan.rows - row < 20 ? plan.rows - row : 20);
            append_somehow(grid, &random, plan.open + (size_t)row * plan.columns, rows);
        }
        check_cells(grid, &plan);
        monun_grid_destroy(grid);
        plan_destroy(&plan);
    }
}

TEST(a_cell_can_be_opened_and_closed) {
    struct random random = {2};
    struct plan plan = plan_noise(&random, 17, 23, 50);
    monun_grid *grid = plan_to_grid(NULL, &plan);
    for (int round = 0; round < 500; round++) {
        size_t index = (size_t)random_below(&random, plan.cells);
        plan.open[index] = random_chance(&random, 50);
        assert_ok(monun_grid_set_open(grid, plan_cell(&plan, index), plan.open[index]));
    }
    assert_int_equal(monun_grid_set_open(grid, (monun_cell){17, 0}, true), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_grid_set_open(grid, (monun_cell){0, 23}, true), MONUN_OUT_OF_RANGE);
    assert_false(monun_grid_is_open(grid, (monun_cell){0, UINT32_MAX}));
    check_cells(grid, &plan);
    monun_grid_destroy(grid);
    plan_destroy(&plan);
}

/* plan->cells when no cell is open. */
static size_t naive_nearest(const struct plan *plan, monun_cell to) {
    size_t nearest = plan->cells;
    long long fewest = 0;
    for (size_t index = 0; index < plan->cells; index++) {
        monun_cell cell = plan_cell(plan, index);
        long long steps =
            llabs((long long)cell.row - to.row) + llabs((long long)cell.column - to.column);
        if (plan->open[index] && (nearest == plan->cells || steps < fewest)) {
            nearest = index;
            fewest = steps;
        }
    }
    return nearest;
}

TEST(the_nearest_open_cell_is_the_first_among_equals) {
    struct random random = {3};
    for (int round = 0; round < 1500; round++) {
        struct plan plan = plan_any(&random);
        monun_grid *grid = plan_to_grid(NULL, &plan);
        monun_cell to = {UINT32_MAX, UINT32_MAX};
        if (round % 10 != 0) {
            to.row = (uint32_t)random_below(&random, plan.rows + 9);
            to.column = (uint32_t)random_below(&random, plan.columns + 9);
        }
        size_t expected = naive_nearest(&plan, to);
        monun_cell nearest = plan_cell(&plan, plan.cells);
        assert_int_equal(monun_grid_nearest_open(grid, to, &nearest),
                         expected == plan.cells ? MONUN_OUT_OF_RANGE : MONUN_OK);
        assert_int_equal(plan_index(&plan, nearest), expected);
        monun_grid_destroy(grid);
        plan_destroy(&plan);
    }
}

TEST(sizes_past_the_limits_are_refused) {
    monun_grid *grid = NULL;
    assert_int_equal(monun_grid_create(NULL, 0, &grid), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_grid_create(NULL, MONUN_GRID_MAX_SIDE + 1, &grid), MONUN_OUT_OF_RANGE);
    assert_null(grid);

    assert_ok(monun_grid_create(NULL, MONUN_GRID_MAX_SIDE, &grid));
    assert_int_equal(monun_grid_append_filled(grid, true, 256), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_grid_rows(grid), 0);
    monun_grid_destroy(grid);

    const uint8_t open = 1;
    assert_ok(monun_grid_create(NULL, 1, &grid));
    assert_ok(monun_grid_append_bits(grid, &open, 1, 0));
    assert_int_equal(monun_grid_append_bits(grid, &open, UINT32_MAX, 0), MONUN_OUT_OF_RANGE);
    assert_ok(monun_grid_append_filled(grid, false, MONUN_GRID_MAX_SIDE - 1));
    assert_int_equal(monun_grid_append_bytes(grid, &open, 1, 0), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_grid_rows(grid), MONUN_GRID_MAX_SIDE);
    assert_int_equal(monun_grid_count_open(grid), 1);
    monun_grid_destroy(grid);
}

TEST(null_is_refused_or_counts_as_empty) {
    const uint8_t open = 1;
    monun_cell cell = {0, 0};
    assert_int_equal(monun_grid_create(NULL, 1, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_grid_append_bytes(NULL, &open, 1, 1), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_grid_append_bits(NULL, &open, 1, 1), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_grid_append_filled(NULL, true, 1), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_grid_set_open(NULL, cell, true), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_grid_nearest_open(NULL, cell, &cell), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_grid_rows(NULL) + monun_grid_columns(NULL), 0);
    assert_int_equal(monun_grid_count_open(NULL), 0);
    assert_false(monun_grid_is_open(NULL, cell));
    size_t count = 1;
    assert_null(monun_route_cells(NULL, &count));
    assert_int_equal(count, 0);
    assert_null(monun_field_values(NULL));

    monun_grid *grid = NULL;
    assert_ok(monun_grid_create(NULL, 1, &grid));
    assert_int_equal(monun_grid_append_bytes(grid, NULL, 1, 1), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_grid_append_bits(grid, NULL, 1, 1), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_grid_nearest_open(grid, cell, NULL), MONUN_INVALID_ARGUMENT);
    assert_ok(monun_grid_append_bytes(grid, NULL, 0, 1));
    assert_ok(monun_grid_append_filled(grid, true, 0));
    assert_int_equal(monun_grid_rows(grid), 0);
    monun_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_come_back_however_they_were_appended),
        cmocka_unit_test(a_cell_can_be_opened_and_closed),
        cmocka_unit_test(the_nearest_open_cell_is_the_first_among_equals),
        cmocka_unit_test(sizes_past_the_limits_are_refused),
        cmocka_unit_test(null_is_refused_or_counts_as_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
