/* Every grid call, with bad arguments, with no memory, and cancelled. */
#include <stdlib.h>

#include "engine/grid/plan.h"
#include "engine/reports.h"
#include "helpers/faults.h"

enum call {
    WALLS,
    WALLS_ROUTE,
    FLOOD,
    FLOOD_ROUTE,
    HEDGEHOG_MINUTES,
    WATER_MINUTES,
    WALLS_COSTS,
    DISTANCES,
    CHEESE,
    CHEESE_HOURS,
    CALLS
};

struct job {
    enum call call;
    monun_grid *grid;
    monun_grid *sources;
    monun_cell from;
    monun_cell to;
    uint64_t answer; /* of the last run that succeeded: its number, or its field's largest value */
};

struct results {
    uint32_t *number;
    monun_route **route;
    monun_field **field;
};

static monun_status dispatch(const monun_context *context, const struct job *job,
                             struct results out) {
    switch (job->call) {
    case WALLS:
        return monun_walls(context, job->grid, job->from, job->to, out.number, NULL);
    case WALLS_ROUTE:
        return monun_walls(context, job->grid, job->from, job->to, out.number, out.route);
    case FLOOD:
        return monun_flood(context, job->grid, job->sources, job->from, job->to, out.number, NULL);
    case FLOOD_ROUTE:
        return monun_flood(context, job->grid, job->sources, job->from, job->to, out.number,
                           out.route);
    case HEDGEHOG_MINUTES:
        return monun_flood_hedgehog_minutes(context, job->grid, job->sources, job->from, job->to,
                                            out.field);
    case WATER_MINUTES:
        return monun_flood_water_minutes(context, job->grid, job->sources, &job->to, out.field);
    case WALLS_COSTS:
        return monun_walls_costs(context, job->grid, job->from, out.field);
    case DISTANCES:
        return monun_grid_distances(context, job->grid, job->from, out.field);
    case CHEESE:
        return monun_cheese(context, job->grid, out.number, NULL);
    default:
        return monun_cheese(context, job->grid, out.number, out.field);
    }
}

static uint32_t largest_value(const monun_grid *grid, const monun_field *field) {
    const uint32_t *values = monun_field_values(field);
    uint32_t largest = 0;
    for (size_t left = (size_t)monun_grid_rows(grid) * monun_grid_columns(grid); left-- > 0;) {
        largest = values[left] != MONUN_NEVER && values[left] > largest ? values[left] : largest;
    }
    return largest;
}

/* Runs the job, and asserts that a failure leaves the results alone. */
static monun_status attempt(const monun_context *context, void *user) {
    enum { UNTOUCHED = 987654321 };
    struct job *job = user;
    uint32_t number = UNTOUCHED;
    monun_route *route = user;
    monun_field *field = user;
    monun_status status = dispatch(context, job, (struct results){&number, &route, &field});
    if (status != MONUN_OK) {
        assert_true(number == UNTOUCHED && route == user && field == user);
        return status;
    }
    job->answer = field == user ? number : largest_value(job->grid, field);
    monun_route_destroy(route == user ? NULL : route);
    monun_field_destroy(field == user ? NULL : field);
    return status;
}

/* A corridor from corner to corner, with water at one end. */
static struct job corridor_job(uint32_t rows, uint32_t columns) {
    struct plan plan = plan_serpentine(rows, columns);
    struct job job = {.from = {0, 2}, .to = {rows - 1, columns - 1}};
    job.grid = plan_to_grid(NULL, &plan);
    assert_ok(monun_grid_create(NULL, columns, &job.sources));
    assert_ok(monun_grid_append_filled(job.sources, false, rows));
    assert_ok(monun_grid_set_open(job.sources, (monun_cell){0, 0}, true));
    plan_destroy(&plan);
    return job;
}

static void destroy_job(struct job *job) {
    monun_grid_destroy(job->grid);
    monun_grid_destroy(job->sources);
}

/* Asserts that the calls from `first` to `last` fail with `status`. */
static void check_refused(struct job job, enum call first, enum call last, monun_status status) {
    for (job.call = first; job.call <= last; job.call++) {
        assert_int_equal(attempt(NULL, &job), status);
    }
}

static void check_bad_end(struct job good, monun_cell end, monun_status status) {
    struct job job = good;
    job.from = end;
    check_refused(job, WALLS, HEDGEHOG_MINUTES, status);
    check_refused(job, WALLS_COSTS, DISTANCES, status);
    job = good;
    job.to = end;
    check_refused(job, WALLS, WATER_MINUTES, status);
}

TEST(an_end_must_be_an_open_cell) {
    struct job job = corridor_job(9, 12);
    check_bad_end(job, (monun_cell){9, 0}, MONUN_OUT_OF_RANGE);
    check_bad_end(job, (monun_cell){0, 12}, MONUN_OUT_OF_RANGE);
    check_bad_end(job, (monun_cell){1, 0}, MONUN_INVALID_ARGUMENT);
    destroy_job(&job);
}

TEST(water_must_fit_the_grid_and_spare_the_ends) {
    struct job good = corridor_job(9, 12);
    struct job job = good;
    job.from = (monun_cell){0, 0};
    check_refused(job, FLOOD, HEDGEHOG_MINUTES, MONUN_INVALID_ARGUMENT);
    job = good;
    job.to = (monun_cell){0, 0};
    check_refused(job, FLOOD, WATER_MINUTES, MONUN_INVALID_ARGUMENT);
    for (uint32_t wider = 0; wider <= 1; wider++) {
        struct job other = corridor_job(10 - wider, 12 + wider);
        job = good;
        job.sources = other.sources;
        check_refused(job, FLOOD, WATER_MINUTES, MONUN_INVALID_ARGUMENT);
        monun_field *field = NULL;
        assert_int_equal(monun_flood_water_minutes(NULL, job.grid, job.sources, NULL, &field),
                         MONUN_INVALID_ARGUMENT);
        destroy_job(&other);
    }
    destroy_job(&good);
}

TEST(a_call_needs_rows_and_somewhere_to_answer) {
    struct job job = {0};
    check_refused(job, WALLS, CHEESE_HOURS, MONUN_INVALID_ARGUMENT);
    assert_ok(monun_grid_create(NULL, 5, &job.grid));
    check_refused(job, WALLS, CHEESE_HOURS, MONUN_INVALID_ARGUMENT);
    destroy_job(&job);

    job = corridor_job(9, 12);
    for (job.call = WALLS; job.call < CALLS; job.call++) {
        assert_int_equal(dispatch(NULL, &job, (struct results){0}), MONUN_INVALID_ARGUMENT);
    }
    destroy_job(&job);
}

TEST(every_search_survives_every_failed_allocation) {
    struct job job = corridor_job(21, 40);
    for (job.call = WALLS; job.call < CALLS; job.call++) {
        fail_each_allocation(attempt, &job);
    }
    /* A route through walls grows piece by piece. */
    for (uint32_t row = 1; row < 21; row += 2) {
        assert_ok(monun_grid_set_open(job.grid, (monun_cell){row, 0}, false));
        assert_ok(monun_grid_set_open(job.grid, (monun_cell){row, 39}, false));
    }
    job.call = WALLS_ROUTE;
    fail_each_allocation(attempt, &job);
    assert_int_equal(job.answer, 10);
    destroy_job(&job);
}

/* The den lies just across a wall, but the way there outgrows the first crops. */
TEST(a_flood_in_crops_survives_every_failed_allocation) {
    struct job job = corridor_job(6001, 30);
    job.to = (monun_cell){2, 2};
    job.call = FLOOD_ROUTE;
    fail_each_allocation(attempt, &job);
    assert_int_equal(job.answer, 56);
    destroy_job(&job);
}

static void *allocate_little(void *user, size_t size) {
    (void)user;
    return size <= 4096 ? malloc(size) : NULL;
}

static void *reallocate_little(void *user, void *block, size_t size) {
    (void)user;
    return size <= 4096 ? realloc(block, size) : NULL;
}

static void release_little(void *user, void *block) {
    (void)user;
    free(block);
}

TEST(a_short_route_does_not_pay_for_the_whole_grid) {
    const monun_allocator allocator = {
        .allocate = allocate_little, .reallocate = reallocate_little, .release = release_little};
    monun_context *context = NULL;
    assert_ok(monun_context_create(&allocator, &context));
    struct job job = corridor_job(1001, 1000);
    job.from = (monun_cell){500, 500};
    job.to = (monun_cell){500, 505};
    job.call = FLOOD_ROUTE;
    assert_ok(attempt(context, &job));
    assert_int_equal(job.answer, 5);
    destroy_job(&job);
    monun_context_destroy(context);
}

static monun_status attempt_appends(const monun_context *context, void *user) {
    static const uint8_t one_open[3] = {1};
    (void)user;
    monun_grid *grid = NULL;
    monun_status status = monun_grid_create(context, 3, &grid);
    assert_int_equal(grid == NULL, status != MONUN_OK);
    uint64_t open = 0;
    /* Each round doubles the rows, so each must allocate. */
    for (uint32_t way = 0, rows = 8; status == MONUN_OK && way < 6; way++, rows *= 2) {
        uint32_t before = monun_grid_rows(grid);
        status = way % 3 == 0   ? monun_grid_append_bytes(grid, one_open, rows, 0)
                 : way % 3 == 1 ? monun_grid_append_bits(grid, one_open, rows, 0)
                                : monun_grid_append_filled(grid, true, rows);
        uint32_t added = status == MONUN_OK ? rows : 0;
        open += way % 3 == 2 ? 3 * added : added;
        assert_int_equal(monun_grid_rows(grid), before + added);
        assert_int_equal(monun_grid_count_open(grid), open);
    }
    monun_grid_destroy(grid);
    return status;
}

TEST(a_failed_append_leaves_the_grid_as_it_was) {
    fail_each_allocation(attempt_appends, NULL);
}

static void check_progress(const monun_context *kernel_context, struct job *job) {
    assert_ok(attempt(kernel_context, job));
    struct reports reports = {.answer = job->answer};
    monun_context *context = context_reporting_to(&reports);
    assert_ok(monun_context_set_kernel(context, monun_context_kernel(kernel_context)));
    assert_ok(attempt(context, job));
    assert_true(reports.count > 0);

    const size_t first_and_last[] = {1, reports.count};
    for (size_t turn = 0; turn < 2; turn++) {
        reports = (struct reports){.answer = job->answer, .cancel_at = first_and_last[turn]};
        assert_int_equal(attempt(context, job), MONUN_CANCELLED);
        assert_int_equal(reports.count, reports.cancel_at);
    }
    monun_context_destroy(context);
}

static void check_progress_of_all(const monun_context *context) {
    struct job job = corridor_job(1201, 1200);
    for (job.call = WALLS; job.call <= DISTANCES; job.call++) {
        if (job.call != WALLS && job.call != WALLS_COSTS) {
            check_progress(context, &job);
        }
    }
    monun_grid_destroy(job.grid);
    assert_ok(monun_grid_create(NULL, 1200, &job.grid));
    assert_ok(monun_grid_append_filled(job.grid, false, 1201));
    assert_ok(monun_grid_set_open(job.grid, job.from, true));
    assert_ok(monun_grid_set_open(job.grid, job.to, true));
    const enum call erosions[] = {WALLS, WALLS_ROUTE, WALLS_COSTS, CHEESE, CHEESE_HOURS};
    for (size_t turn = 0; turn < sizeof erosions / sizeof *erosions; turn++) {
        job.call = erosions[turn];
        check_progress(context, &job);
    }
    destroy_job(&job);
}

TEST(long_searches_report_true_bounds_and_can_be_cancelled) {
    for_each_kernel(check_progress_of_all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_end_must_be_an_open_cell),
        cmocka_unit_test(water_must_fit_the_grid_and_spare_the_ends),
        cmocka_unit_test(a_call_needs_rows_and_somewhere_to_answer),
        cmocka_unit_test(every_search_survives_every_failed_allocation),
        cmocka_unit_test(a_flood_in_crops_survives_every_failed_allocation),
        cmocka_unit_test(a_short_route_does_not_pay_for_the_whole_grid),
        cmocka_unit_test(a_failed_append_leaves_the_grid_as_it_was),
        cmocka_unit_test(long_searches_report_true_bounds_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
