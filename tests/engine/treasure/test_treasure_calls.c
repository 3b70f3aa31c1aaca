/* Arguments, failed allocations, progress, cancelling, and the work that large loops take. */
#include "engine/treasure/families.h"
#include "engine/treasure/oracle.h"
#include "engine/treasure/ties.h"
#include "helpers/faults.h"

enum { UNTOUCHED = 12345 };

TEST(bad_arguments_are_refused) {
    monun_grid *grid = NULL;
    uint32_t distance = UNTOUCHED;
    assert_ok(monun_grid_create(NULL, 3, &grid));
    assert_int_equal(monun_treasure(NULL, NULL, &distance, NULL, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_treasure(NULL, grid, &distance, NULL, NULL), MONUN_INVALID_ARGUMENT);
    assert_ok(monun_grid_append_filled(grid, true, 1));
    assert_int_equal(monun_treasure(NULL, grid, NULL, NULL, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(distance, UNTOUCHED);
    monun_grid_destroy(grid);
}

TEST(ends_and_route_can_be_asked_for_apart) {
    struct plan plan = plan_from_text("LWWW/WWLL/WWWL", "L");
    monun_grid *grid = plan_to_grid(NULL, &plan);
    uint32_t distance = 0;
    monun_cell ends[2] = {{0}};
    monun_route *route = NULL;
    assert_ok(monun_treasure(NULL, grid, &distance, ends, NULL));
    assert_ok(monun_treasure(NULL, grid, &distance, NULL, &route));
    size_t count = 0;
    plan_check_route(&plan, route, ends[0], ends[1], &count);
    assert_int_equal(count, 3);
    monun_route_destroy(route);
    monun_grid_destroy(grid);
    plan_destroy(&plan);
}

struct puzzle {
    monun_grid *grid;
    uint32_t answer;
};

static struct puzzle puzzle_of(struct plan plan, uint32_t answer) {
    struct puzzle puzzle = {plan_to_grid(NULL, &plan), answer};
    plan_destroy(&plan);
    return puzzle;
}

/* Asserts the answer, or that a failed call changed nothing. */
static monun_status attempt(const monun_context *context, void *user) {
    const struct puzzle *puzzle = user;
    uint32_t distance = UNTOUCHED;
    monun_cell ends[2] = {{UNTOUCHED, 0}, {0, UNTOUCHED}};
    monun_route *route = NULL;
    monun_status status = monun_treasure(context, puzzle->grid, &distance, ends, &route);
    assert_int_equal(distance, status == MONUN_OK ? puzzle->answer : UNTOUCHED);
    assert_int_equal(ends[0].row != UNTOUCHED, status == MONUN_OK);
    assert_int_equal(ends[1].column != UNTOUCHED, status == MONUN_OK);
    assert_int_equal(route != NULL, status == MONUN_OK);
    monun_route_destroy(route);
    return status;
}

static struct plan many_loops(uint32_t side, uint32_t across) {
    struct plan plan = plan_create(across * (side + 1), across * (side + 1));
    for (uint32_t top = 0; top < plan.rows; top += side + 1) {
        for (uint32_t left = 0; left < plan.columns; left += side + 1) {
            paint(&plan, top, left, side, side, true);
            paint(&plan, top + 1, left + 1, side - 2, side - 2, false);
        }
    }
    return plan;
}

TEST(each_allocation_may_fail) {
    struct plan plans[] = {plan_band(30, 4), many_loops(9, 5), many_loops(17, 3),
                           plan_stripes(41, 41, (struct stripes){1, 1, 4, 2, 0})};
    for (size_t i = 0; i < sizeof plans / sizeof *plans; i++) {
        struct puzzle puzzle = puzzle_of(plans[i], all_pairs_diameter(&plans[i]));
        fail_each_allocation(attempt, &puzzle);
        monun_grid_destroy(puzzle.grid);
    }
}

struct watcher {
    uint32_t answer;
    uint64_t reports;
    uint64_t cancel_at; /* 0 for never */
    monun_progress latest;
};

static bool watch(void *user, const monun_progress *progress) {
    struct watcher *watcher = user;
    assert_true(progress->done > watcher->latest.done);
    assert_true(watcher->latest.lower <= progress->lower && progress->lower <= watcher->answer);
    assert_true(watcher->answer <= progress->upper && progress->upper <= watcher->latest.upper);
    watcher->latest = *progress;
    return ++watcher->reports != watcher->cancel_at;
}

static struct watcher run_watched(struct puzzle puzzle, uint64_t cancel_at) {
    struct watcher watcher = {puzzle.answer, .cancel_at = cancel_at, .latest.upper = UINT64_MAX};
    monun_context *context = NULL;
    assert_ok(monun_context_create(NULL, &context));
    assert_ok(monun_context_set_progress(context, watch, &watcher));
    assert_int_equal(attempt(context, &puzzle), cancel_at ? MONUN_CANCELLED : MONUN_OK);
    monun_context_destroy(context);
    return watcher;
}

TEST(the_bounds_close_in_and_any_report_can_cancel) {
    struct puzzle puzzles[] = {
        puzzle_of(plan_frame(5, 20001, 2), 20004), puzzle_of(many_loops(13, 64), 24),
        puzzle_of(many_loops(17, 30), 32),
        puzzle_of(plan_stripes(501, 501, (struct stripes){1, 1, 4, 2, 0}), 1000)};
    for (size_t i = 0; i < sizeof puzzles / sizeof *puzzles; i++) {
        struct watcher whole = run_watched(puzzles[i], 0);
        assert_true(whole.reports >= 3);
        assert_true(whole.latest.upper <= 2 * (uint64_t)puzzles[i].answer);
        for (uint64_t report = 1; report <= whole.reports; report++) {
            assert_int_equal(run_watched(puzzles[i], report).reports, report);
        }
        monun_grid_destroy(puzzles[i].grid);
    }
}

/* Work is counted in tiles visited, and one sweep visits at most as many as there are cells. */
static void check_near_linear(struct plan plan, uint32_t answer) {
    struct puzzle puzzle = puzzle_of(plan, answer);
    uint64_t work = run_watched(puzzle, 0).latest.done;
    assert_in_range(work, 1, 40 * monun_grid_count_open(puzzle.grid));
    monun_grid_destroy(puzzle.grid);
}

TEST(a_loop_of_500000_cells_takes_a_few_sweeps) {
    check_near_linear(plan_frame(3, 249999, 1), 250000);
}

/* Halfway round a wide frame, the way across it adds to the way along. */
TEST(wide_loops_take_a_few_sweeps) {
    for (uint32_t width = 2; width <= 6; width++) {
        struct plan small = plan_frame(20, 60, width);
        uint32_t answer = all_pairs_diameter(&small) + 10000;
        plan_destroy(&small);
        check_near_linear(plan_frame(20, 10060, width), answer);
    }
}

TEST(a_million_islands_take_one_pass) {
    struct plan plan = plan_create(3000, 3000);
    for (uint32_t top = 0; top < plan.rows; top += 3) {
        for (uint32_t left = 0; left < plan.columns; left += 3) {
            paint(&plan, top, left, 2, 2, true);
        }
    }
    check_near_linear(plan, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(ends_and_route_can_be_asked_for_apart),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(the_bounds_close_in_and_any_report_can_cancel),
        cmocka_unit_test(a_loop_of_500000_cells_takes_a_few_sweeps),
        cmocka_unit_test(wide_loops_take_a_few_sweeps),
        cmocka_unit_test(a_million_islands_take_one_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
