/* The work that maps full of ties take, in tiles visited. An open map takes 0.4 for each cell. */
#include "engine/treasure/oracle.h"
#include "engine/treasure/ties.h"

enum { MOST_WORK_FOR_A_CELL = 8 };

static bool hold_to_budget(void *budget, const monun_progress *progress) {
    return progress->done <= *(const uint64_t *)budget;
}

/* The search is cancelled if it passes the budget. Destroys the plan. */
static uint32_t solve_within_budget(struct plan plan) {
    uint64_t budget = MOST_WORK_FOR_A_CELL * (uint64_t)plan.cells;
    monun_context *context = NULL;
    assert_ok(monun_context_create(NULL, &context));
    assert_ok(monun_context_set_progress(context, hold_to_budget, &budget));
    monun_grid *grid = plan_to_grid(NULL, &plan);
    uint32_t distance = 0;
    assert_ok(monun_treasure(context, grid, &distance, NULL, NULL));
    monun_grid_destroy(grid);
    monun_context_destroy(context);
    plan_destroy(&plan);
    return distance;
}

TEST(lakes_take_a_few_sweeps) {
    static const struct {
        struct lakes lakes;
        uint32_t answer;
    } cases[] = {
        {{1, 1, 1, 0, 0}, 1200},  {{1, 1, 5, 0, 0}, 1200},  {{1, 2, 1, 0, 0}, 1200},
        {{3, 3, 1, 0, 0}, 1200},  {{1, 1, 1, 50, 0}, 1200}, {{1, 1, 1, 50, 2}, 1647},
        {{1, 1, 1, 50, 6}, 1200},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(solve_within_budget(plan_lakes(601, 601, cases[i].lakes)),
                         cases[i].answer);
    }
}

TEST(stripes_and_chevrons_take_a_few_sweeps) {
    static const struct {
        struct stripes stripes;
        uint32_t answer;
    } cases[] = {
        {{1, 1, 4, 2, 0}, 1200},  {{1, -1, 4, 2, 0}, 1200}, {{1, 1, 3, 2, 0}, 1200},
        {{1, 1, 16, 8, 0}, 1200}, {{1, 2, 6, 3, 0}, 1200},  {{2, 3, 12, 6, 0}, 1200},
        {{1, -1, 4, 2, 1}, 1497}, {{1, -1, 8, 4, 1}, 1495}, {{1, -2, 8, 4, 1}, 1795},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(solve_within_budget(plan_stripes(601, 601, cases[i].stripes)),
                         cases[i].answer);
    }
}

TEST(ten_times_the_cells_keep_the_budget) {
    assert_int_equal(solve_within_budget(plan_lakes(1901, 1901, (struct lakes){1, 1, 1, 0, 0})),
                     3800);
    assert_int_equal(solve_within_budget(plan_stripes(1901, 1901, (struct stripes){1, 1, 4, 2, 0})),
                     3800);
}

/* Opposite corners are land, so the answer is their distance at least. */
TEST(seeded_members_keep_the_budget) {
    struct random random = {6};
    for (unsigned round = 0; round < 40; round++) {
        uint32_t rows = (uint32_t)random_between(&random, 250, 350);
        uint32_t columns = round % 2 ? rows : (uint32_t)random_between(&random, 250, 350);
        struct plan plan = round % 4 ? plan_stripes(rows, columns, any_stripes(&random))
                                     : plan_lakes(rows, columns, any_lakes(&random));
        assert_true(solve_within_budget(plan) >= rows + columns - 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lakes_take_a_few_sweeps),
        cmocka_unit_test(stripes_and_chevrons_take_a_few_sweeps),
        cmocka_unit_test(ten_times_the_cells_keep_the_budget),
        cmocka_unit_test(seeded_members_keep_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
