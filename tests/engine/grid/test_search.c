/* Each test asks one search many things, so whatever a query leaves behind spoils a later one. */
#include <stdlib.h>
#include <string.h>

#include "engine/grid/naive.h"
#include "engine/reports.h"
#include "helpers/faults.h"

enum { UNTOUCHED = 987654321 };

/* Neither the grid nor the context is there any more when the search is used. */
static monun_search *search_of(const struct plan *plan) {
    monun_context *context = NULL;
    assert_ok(monun_context_create(NULL, &context));
    monun_grid *grid = plan_to_grid(NULL, plan);
    monun_search *search = NULL;
    assert_ok(monun_search_create(context, grid, &search));
    monun_grid_destroy(grid);
    monun_context_destroy(context);
    return search;
}

static void check_route(const monun_context *context, monun_search *search, const struct plan *plan,
                        monun_cell from, monun_cell to) {
    uint32_t *distances = naive_distances(plan, from);
    uint32_t expected = distances[plan_index(plan, to)];
    uint32_t steps = UNTOUCHED;
    assert_ok(monun_search_route(context, search, from, to, &steps, NULL));
    assert_int_equal(steps, expected);

    monun_route *route = (monun_route *)search;
    steps = UNTOUCHED;
    assert_ok(monun_search_route(context, search, from, to, &steps, &route));
    assert_int_equal(steps, expected);
    assert_int_equal(route == NULL, expected == MONUN_NEVER);
    if (route) {
        size_t count = 0;
        const monun_cell *cells = plan_check_route(plan, route, from, to, &count);
        assert_int_equal(count, expected + 1);
        for (size_t step = 0; step < count; step++) {
            assert_int_equal(distances[plan_index(plan, cells[step])], step);
        }
    }
    monun_route_destroy(route);
    free(distances);
}

static void check_distances(const monun_context *context, monun_search *search,
                            const struct plan *plan, const monun_cell *from, size_t count) {
    struct plan sources = plan_create(plan->rows, plan->columns);
    for (size_t index = 0; index < count; index++) {
        sources.open[plan_index(plan, from[index])] = 1;
    }
    uint32_t *expected = naive_water_minutes(plan, &sources, NULL);
    uint32_t *distances = calloc(plan->cells + 1, sizeof *distances);
    assert_non_null(distances);
    assert_ok(monun_search_distances(context, search, from, count, distances, plan->cells + 1));
    assert_int_equal(memcmp(distances, expected, plan->cells * sizeof *expected), 0);
    assert_int_equal(distances[plan->cells], 0);
    free(distances);
    free(expected);
    plan_destroy(&sources);
}

static void check_every_pair(struct plan plan) {
    monun_search *search = search_of(&plan);
    check_distances(NULL, search, &plan, NULL, 0);
    for (size_t pair = 0; pair < plan.cells * plan.cells; pair++) {
        if (plan.open[pair / plan.cells] && plan.open[pair % plan.cells]) {
            const monun_cell ends[] = {plan_cell(&plan, pair / plan.cells),
                                       plan_cell(&plan, pair % plan.cells)};
            check_route(NULL, search, &plan, ends[0], ends[1]);
            check_distances(NULL, search, &plan, ends, 2);
        }
    }
    monun_search_destroy(search);
    plan_destroy(&plan);
}

TEST(every_small_query_matches_the_oracle) {
    for (uint32_t rows = 1; rows <= 9; rows++) {
        for (uint32_t columns = 1; rows * columns <= 9; columns++) {
            for (uint64_t bits = 0; bits >> rows * columns == 0; bits++) {
                check_every_pair(plan_from_bits(rows, columns, bits));
            }
        }
    }
}

static void check_queries(const monun_context *context, struct random *random, struct plan plan) {
    enum { ENDS = 5 };
    monun_cell ends[ENDS];
    for (size_t end = 0; end < ENDS; end++) {
        ends[end] = plan_open_somewhere(&plan, random);
    }
    monun_search *search = search_of(&plan);
    for (size_t end = 1; end < ENDS; end++) {
        check_route(context, search, &plan, ends[end], ends[random_below(random, ENDS)]);
        if (end % 2) {
            check_distances(context, search, &plan, ends, end);
        }
    }
    monun_search_destroy(search);
    plan_destroy(&plan);
}

static void check_random_queries(const monun_context *context) {
    struct random random = {17};
    for (int round = 0; round < 150; round++) {
        check_queries(context, &random, plan_any(&random));
    }
    check_queries(context, &random, plan_noise(&random, 203, 301, 70));
}

TEST(random_queries_match_the_oracle) {
    for_each_kernel(check_random_queries);
}

/* The front is in more tiles at once than the painter has sheets. */
TEST(distances_may_start_all_over_the_map) {
    enum { SOURCES = 6000 };
    struct random random = {5};
    struct plan plan = plan_noise(&random, 301, 299, 80);
    monun_cell *from = calloc(SOURCES, sizeof *from);
    assert_non_null(from);
    for (size_t index = 0; index < SOURCES; index++) {
        from[index] = plan_open_somewhere(&plan, &random);
    }
    monun_search *search = search_of(&plan);
    check_distances(NULL, search, &plan, from, SOURCES);
    monun_search_destroy(search);
    free(from);
    plan_destroy(&plan);
}

struct corridor {
    struct plan plan;
    monun_search *search;
    monun_cell from;
    monun_cell to;
    uint32_t *distances;
};

static struct corridor corridor_create(uint32_t rows, uint32_t columns) {
    struct corridor corridor = {.plan = plan_serpentine(rows, columns), .to = {rows - 1, 0}};
    corridor.search = search_of(&corridor.plan);
    corridor.distances = calloc(corridor.plan.cells, sizeof *corridor.distances);
    assert_non_null(corridor.distances);
    return corridor;
}

static void check_as_new(const struct corridor *corridor) {
    check_route(NULL, corridor->search, &corridor->plan, corridor->to, corridor->from);
}

static void corridor_destroy(struct corridor *corridor) {
    free(corridor->distances);
    monun_search_destroy(corridor->search);
    plan_destroy(&corridor->plan);
}

static monun_status attempt_route(const monun_context *context, void *user) {
    const struct corridor *corridor = user;
    uint32_t steps = UNTOUCHED;
    monun_route *route = user;
    monun_status status =
        monun_search_route(context, corridor->search, corridor->from, corridor->to, &steps, &route);
    if (status == MONUN_OK) {
        monun_route_destroy(route);
    } else {
        assert_true(steps == UNTOUCHED && route == user);
    }
    return status;
}

static monun_status attempt_distances(const monun_context *context, void *user) {
    const struct corridor *corridor = user;
    const monun_cell from[] = {corridor->from, corridor->to};
    corridor->distances[0] = UNTOUCHED;
    monun_status status = monun_search_distances(context, corridor->search, from, 2,
                                                 corridor->distances, corridor->plan.cells);
    assert_true(status == MONUN_OK || status == MONUN_CANCELLED ||
                corridor->distances[0] == UNTOUCHED);
    return status;
}

static void check_refused(struct corridor corridor, monun_status status) {
    assert_int_equal(attempt_route(NULL, &corridor), status);
    assert_int_equal(attempt_distances(NULL, &corridor), status);
}

TEST(bad_queries_are_refused) {
    struct corridor good = corridor_create(9, 12);
    const monun_cell bad_ends[] = {{9, 0}, {0, 12}, {1, 0}};
    for (size_t index = 0; index < 6; index++) {
        struct corridor bad = good;
        *(index % 2 ? &bad.from : &bad.to) = bad_ends[index / 2];
        check_refused(bad, index < 4 ? MONUN_OUT_OF_RANGE : MONUN_INVALID_ARGUMENT);
    }
    struct corridor bad = good;
    bad.search = NULL;
    check_refused(bad, MONUN_INVALID_ARGUMENT);
    bad = good;
    bad.plan.cells--;
    assert_int_equal(attempt_distances(NULL, &bad), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_search_route(NULL, good.search, good.from, good.to, NULL, NULL),
                     MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_search_distances(NULL, good.search, NULL, 1, good.distances, SIZE_MAX),
                     MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_search_distances(NULL, good.search, &good.to, 1, NULL, SIZE_MAX),
                     MONUN_INVALID_ARGUMENT);
    check_as_new(&good);
    corridor_destroy(&good);
}

TEST(a_search_needs_a_grid_with_rows) {
    monun_search *search = NULL;
    monun_grid *grid = NULL;
    assert_int_equal(monun_search_create(NULL, grid, &search), MONUN_INVALID_ARGUMENT);
    assert_ok(monun_grid_create(NULL, 5, &grid));
    assert_int_equal(monun_search_create(NULL, grid, &search), MONUN_INVALID_ARGUMENT);
    assert_ok(monun_grid_append_filled(grid, true, 1));
    assert_int_equal(monun_search_create(NULL, grid, NULL), MONUN_INVALID_ARGUMENT);
    assert_null(search);
    monun_search_destroy(search);
    monun_grid_destroy(grid);
}

static monun_status attempt_all(const monun_context *context, void *user) {
    struct corridor corridor = *(const struct corridor *)user;
    monun_grid *grid = plan_to_grid(NULL, &corridor.plan);
    corridor.search = NULL;
    monun_status status = monun_search_create(context, grid, &corridor.search);
    monun_grid_destroy(grid);
    assert_int_equal(corridor.search == NULL, status != MONUN_OK);
    if (status == MONUN_OK) {
        status = attempt_route(context, &corridor);
        status = status == MONUN_OK ? attempt_distances(context, &corridor) : status;
        check_as_new(&corridor);
    }
    monun_search_destroy(corridor.search);
    return status;
}

TEST(a_search_survives_every_failed_allocation) {
    struct corridor corridor = corridor_create(21, 40);
    fail_each_allocation(attempt_all, &corridor);
    corridor_destroy(&corridor);
}

TEST(a_search_survives_being_cancelled) {
    struct corridor corridor = corridor_create(601, 600);
    struct reports reports;
    monun_context *context = context_reporting_to(&reports);
    for (int turn = 0; turn < 2; turn++) {
        reports = (struct reports){.answer = UINT32_MAX, .cancel_at = 1};
        assert_int_equal((turn ? attempt_route : attempt_distances)(context, &corridor),
                         MONUN_CANCELLED);
        check_as_new(&corridor);
    }
    monun_context_destroy(context);
    corridor_destroy(&corridor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_query_matches_the_oracle),
        cmocka_unit_test(random_queries_match_the_oracle),
        cmocka_unit_test(distances_may_start_all_over_the_map),
        cmocka_unit_test(bad_queries_are_refused),
        cmocka_unit_test(a_search_needs_a_grid_with_rows),
        cmocka_unit_test(a_search_survives_every_failed_allocation),
        cmocka_unit_test(a_search_survives_being_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
