/* The plain kernel gets long fronts only from a compiler with no vectors, so it is tested here. */
#include "engine/grid/plan.h"
#include "engine/grid/step/step.h"

static void check_same_fronts(const monun_context *context, const monun_grid *grid,
                              monun_cell start, struct random *random) {
    struct sweep plain;
    struct sweep chosen;
    assert_ok(monun_sweep_init(&plain, context, grid));
    assert_ok(monun_sweep_init(&chosen, context, grid));
    monun_sweep_start(&plain, start);
    monun_sweep_start(&chosen, start);
    for (uint32_t level = 1; plain.front.count > 0; level++) {
        uint64_t halfway = random_chance(random, 50) ? sweep_colour(start, level++) : 0;
        monun_step_plain(&plain, &plain.front, halfway);
        monun_sweep_leap(&chosen, &chosen.front, halfway);
        size_t count = plain.front.count;
        assert_int_equal(chosen.front.count, count);
        assert_memory_equal(chosen.front.tiles, plain.front.tiles, count * sizeof(int32_t));
        assert_memory_equal(chosen.front.cells, plain.front.cells, count * sizeof(uint64_t));
    }
    monun_sweep_release(&chosen);
    monun_sweep_release(&plain);
}

static void check_kernel(const monun_context *context) {
    struct random random = {64};
    for (unsigned round = 0; round < 100; round++) {
        struct plan plan =
            round < 5 ? plan_noise(&random, 250, 270, 100 - 8 * round) : plan_any(&random);
        monun_cell start = plan_open_somewhere(&plan, &random);
        monun_grid *grid = plan_to_grid(context, &plan);
        check_same_fronts(context, grid, start, &random);
        monun_grid_destroy(grid);
        plan_destroy(&plan);
    }
}

TEST(every_kernel_gives_the_same_entries_in_the_same_order) {
    for_each_kernel(check_kernel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_gives_the_same_entries_in_the_same_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
