#include <stdlib.h>

#include "engine/grid/naive.h"

static void check_walk(const monun_context *context, const struct plan *plan,
                       const monun_grid *grid, monun_cell from, monun_cell to, uint32_t expected) {
    uint32_t broken = MONUN_NEVER;
    assert_ok(monun_walls(context, grid, from, to, &broken, NULL));
    assert_int_equal(broken, expected);

    monun_route *route = NULL;
    broken = MONUN_NEVER;
    assert_ok(monun_walls(context, grid, from, to, &broken, &route));
    assert_int_equal(broken, expected);
    size_t count = 0;
    const monun_cell *cells = plan_check_route(plan, route, from, to, &count);
    struct plan walked = plan_create(plan->rows, plan->columns);
    uint32_t walls = 0;
    for (size_t step = 0; step < count; step++) {
        size_t index = plan_index(plan, cells[step]);
        walls += !plan->open[index];
        assert_false(walked.open[index]);
        walked.open[index] = 1;
    }
    assert_int_equal(walls, expected);
    plan_destroy(&walked);
    monun_route_destroy(route);
}

static void check_walls(const monun_context *context, const struct plan *plan, monun_cell from,
                        monun_cell to) {
    monun_grid *grid = plan_to_grid(context, plan);
    uint32_t *expected = naive_walls_costs(plan, from);
    monun_field *costs = NULL;
    assert_ok(monun_walls_costs(context, grid, from, &costs));
    plan_check_field(plan, costs, expected);
    check_walk(context, plan, grid, from, to, expected[plan_index(plan, to)]);
    free(expected);
    monun_grid_destroy(grid);
}

TEST(the_fewest_steps_are_not_the_fewest_walls) {
    struct plan plan = plan_from_text("010101/101000/100010", "0");
    monun_grid *grid = plan_to_grid(NULL, &plan);
    check_walk(NULL, &plan, grid, (monun_cell){0, 0}, (monun_cell){2, 5}, 1);
    monun_grid_destroy(grid);
    plan_destroy(&plan);
}

/* No kernel but the portable one takes a grid this small. */
TEST(every_small_plan_matches_the_oracle) {
    for (uint32_t rows = 1; rows <= 12; rows++) {
        for (uint32_t columns = 1; rows * columns <= 12; columns++) {
            uint64_t corners = 1 | UINT64_C(1) << (rows * columns - 1);
            for (uint64_t bits = corners; bits >> rows * columns == 0; bits += 2) {
                struct plan plan = plan_from_bits(rows, columns, bits);
                check_walls(NULL, &plan, (monun_cell){0, 0}, plan_cell(&plan, plan.cells - 1));
                plan_destroy(&plan);
            }
        }
    }
}

/* Row 16 and column 32 start a block in every kernel. */
static void check_corner_patches(const monun_context *context) {
    for (uint64_t bits = 0; bits < 1 << 9; bits++) {
        struct plan plan = plan_create(19, 35);
        for (uint32_t bit = 0; bit < 9; bit++) {
            plan.open[plan_index(&plan, (monun_cell){15 + bit / 3, 31 + bit % 3})] =
                bits >> bit & 1;
        }
        plan.open[0] = plan.open[plan.cells - 1] = 1;
        monun_cell ends[] = {{0, 0}, plan_cell(&plan, plan.cells - 1)};
        check_walls(context, &plan, ends[0], ends[1]);
        check_walls(context, &plan, ends[1], ends[0]);
        plan_destroy(&plan);
    }
}

TEST(every_patch_where_four_blocks_meet_matches_the_oracle) {
    for_each_kernel(check_corner_patches);
}

static void check_random_plans(const monun_context *context) {
    struct random random = {1261};
    for (int round = 0; round < 1500; round++) {
        struct plan plan = plan_any(&random);
        monun_cell from = plan_open_somewhere(&plan, &random);
        monun_cell to = plan_open_somewhere(&plan, &random);
        check_walls(context, &plan, from, to);
        plan_destroy(&plan);
    }
}

TEST(random_plans_match_the_oracle) {
    for_each_kernel(check_random_plans);
}

TEST(a_single_row_or_column_has_one_walk) {
    struct random random = {1};
    for (uint32_t length = 1; length <= 18; length++) {
        for (uint32_t round = 0; round < 2 * length * length; round++) {
            bool row = round % 2 == 0;
            struct plan plan = plan_noise(&random, row ? 1 : length, row ? length : 1, 50);
            size_t from = round / 2 / length;
            size_t to = round / 2 % length;
            plan.open[from] = plan.open[to] = 1;
            check_walls(NULL, &plan, plan_cell(&plan, from), plan_cell(&plan, to));
            plan_destroy(&plan);
        }
    }
}

static void check_large_plans(const monun_context *context) {
    struct random random = {8};
    for (unsigned percent_open = 10; percent_open < 100; percent_open += 20) {
        struct plan plan = plan_noise(&random, 530, 490, percent_open);
        monun_cell from = plan_open_somewhere(&plan, &random);
        plan.open[0] = 1;
        check_walls(context, &plan, from, (monun_cell){0, 0});
        plan_destroy(&plan);
    }
}

TEST(long_frontiers_match_the_oracle) {
    for_each_kernel(check_large_plans);
}

/* With no route asked for, the search turns round halfway, wherever that falls among the blocks. */
static void check_many_goals(const monun_context *context) {
    struct random random = {21};
    for (unsigned percent_open = 0; percent_open < 80; percent_open += 10) {
        struct plan plan = plan_noise(&random, 100, 130, percent_open);
        monun_cell from = plan_open_somewhere(&plan, &random);
        monun_cell goals[100];
        for (size_t goal = 0; goal < sizeof goals / sizeof *goals; goal++) {
            goals[goal] = plan_open_somewhere(&plan, &random);
        }
        monun_grid *grid = plan_to_grid(context, &plan);
        uint32_t *expected = naive_walls_costs(&plan, from);
        for (size_t goal = 0; goal < sizeof goals / sizeof *goals; goal++) {
            uint32_t broken = MONUN_NEVER;
            assert_ok(monun_walls(context, grid, from, goals[goal], &broken, NULL));
            assert_int_equal(broken, expected[plan_index(&plan, goals[goal])]);
        }
        free(expected);
        monun_grid_destroy(grid);
        plan_destroy(&plan);
    }
}

TEST(searches_from_both_ends_match_the_oracle) {
    for_each_kernel(check_many_goals);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fewest_steps_are_not_the_fewest_walls),
        cmocka_unit_test(every_small_plan_matches_the_oracle),
        cmocka_unit_test(every_patch_where_four_blocks_meet_matches_the_oracle),
        cmocka_unit_test(random_plans_match_the_oracle),
        cmocka_unit_test(a_single_row_or_column_has_one_walk),
        cmocka_unit_test(long_frontiers_match_the_oracle),
        cmocka_unit_test(searches_from_both_ends_match_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
