#include <stdlib.h>

#include "engine/grid/naive.h"

/* Checks the plan against the oracle, destroys it, and gives its hours. */
static uint32_t check_cheese(const monun_context *context, struct plan plan) {
    monun_grid *grid = plan_to_grid(context, &plan);
    uint32_t expected_hours = 0;
    uint32_t *expected = naive_cheese_hours(&plan, &expected_hours);
    uint32_t hours = MONUN_NEVER;
    assert_ok(monun_cheese(context, grid, &hours, NULL));
    assert_int_equal(hours, expected_hours);

    monun_field *cell_hours = NULL;
    hours = MONUN_NEVER;
    assert_ok(monun_cheese(context, grid, &hours, &cell_hours));
    assert_int_equal(hours, expected_hours);
    plan_check_field(&plan, cell_hours, expected);
    free(expected);
    monun_grid_destroy(grid);
    plan_destroy(&plan);
    return hours;
}

TEST(a_hole_joins_the_air_once_it_is_opened) {
    const char *text = "00000/01110/00110/01010/01110/00000";
    assert_int_equal(check_cheese(NULL, plan_from_text(text, "0")), 2);
}

TEST(air_lies_beyond_the_grid) {
    assert_int_equal(check_cheese(NULL, plan_from_text("000/000", "0")), 0);
    assert_int_equal(check_cheese(NULL, plan_from_text("11111", "0")), 1);
    assert_int_equal(check_cheese(NULL, plan_from_text("111/111/111", "0")), 3);
}

/* No kernel but the portable one takes a grid this small. */
TEST(every_small_plan_matches_the_oracle) {
    for (uint32_t rows = 1; rows <= 12; rows++) {
        for (uint32_t columns = 1; rows * columns <= 12; columns++) {
            for (uint64_t bits = 0; bits >> rows * columns == 0; bits++) {
                check_cheese(NULL, plan_from_bits(rows, columns, bits));
            }
        }
    }
}

/* Row 16 and column 32 start a block in every kernel. */
static void check_corner_patches(const monun_context *context) {
    for (uint64_t bits = 0; bits < 1 << 9; bits++) {
        struct plan plan = plan_create(19, 35);
        for (uint32_t bit = 0; bit < 9; bit++) {
            plan.open[plan_index(&plan, (monun_cell){14 + bit / 3, 30 + bit % 3})] =
                bits >> bit & 1;
        }
        check_cheese(context, plan);
    }
}

TEST(every_patch_where_four_blocks_meet_matches_the_oracle) {
    for_each_kernel(check_corner_patches);
}

static void check_random_plans(const monun_context *context) {
    struct random random = {2638};
    for (int round = 0; round < 600; round++) {
        check_cheese(context, plan_any(&random));
    }
}

TEST(random_plans_match_the_oracle) {
    for_each_kernel(check_random_plans);
}

static void check_large_plans(const monun_context *context) {
    struct random random = {8};
    for (unsigned percent_open = 20; percent_open < 100; percent_open += 20) {
        check_cheese(context, plan_noise(&random, 260, 490, percent_open));
    }
}

TEST(long_frontiers_match_the_oracle) {
    for_each_kernel(check_large_plans);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hole_joins_the_air_once_it_is_opened),
        cmocka_unit_test(air_lies_beyond_the_grid),
        cmocka_unit_test(every_small_plan_matches_the_oracle),
        cmocka_unit_test(every_patch_where_four_blocks_meet_matches_the_oracle),
        cmocka_unit_test(random_plans_match_the_oracle),
        cmocka_unit_test(long_frontiers_match_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
