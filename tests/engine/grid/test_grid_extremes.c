/* Grids at the limits, whose answers are known without an oracle. */
#include <stdlib.h>

#include "engine/grid/plan.h"

static void check_extreme(uint32_t rows, uint32_t columns) {
    monun_cell first = {0, 0};
    monun_cell last = {rows - 1, columns - 1};
    monun_grid *grid = NULL;
    uint32_t answer = MONUN_NEVER;
    assert_ok(monun_grid_create(NULL, columns, &grid));
    assert_ok(monun_grid_append_filled(grid, true, rows));
    assert_int_equal(monun_grid_count_open(grid), (uint64_t)rows * columns);
    assert_ok(monun_flood(NULL, grid, NULL, first, last, &answer, NULL));
    assert_int_equal(answer, last.row + last.column);

    /* Walls right across the grid, two thick, just before the far end of its longer side. */
    bool tall = rows > columns;
    for (uint32_t along = 0; along < (tall ? columns : rows); along++) {
        for (uint32_t back = 1; back <= 2; back++) {
            monun_cell wall = {tall ? last.row - back : along, tall ? along : last.column - back};
            assert_ok(monun_grid_set_open(grid, wall, false));
        }
    }
    assert_ok(monun_walls(NULL, grid, first, last, &answer, NULL));
    assert_int_equal(answer, 2);
    /* They melt from both ends, a pair of cells an hour. */
    assert_ok(monun_cheese(NULL, grid, &answer, NULL));
    assert_int_equal(answer, ((tall ? columns : rows) + 1) / 2);
    monun_grid_destroy(grid);
}

TEST(the_longest_sides_work) {
    check_extreme(1, MONUN_GRID_MAX_SIDE);
    check_extreme(MONUN_GRID_MAX_SIDE, 1);
}

/* It takes 2.4 GB and a minute or so. */
TEST(the_most_cells_work) {
    if (!getenv("MONUN_HEAVY_TESTS")) {
        skip();
    }
    check_extreme(65537, 65535);
    check_extreme(255, MONUN_GRID_MAX_SIDE);
    check_extreme(MONUN_GRID_MAX_SIDE, 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longest_sides_work),
        cmocka_unit_test(the_most_cells_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
