/* Threads share one context and one grid, and must each get what a single thread gets. Under
 * ThreadSanitizer this also shows that no engine writes to anything shared. */
#include <pthread.h>
#include <stdlib.h>

#include "engine/order/lines.h"
#include "helpers/check.h"

enum { THREADS = 4, SIDE = 150, CELLS = SIDE * SIDE, CHILDREN = 20000 };

/* cmocka's assertions are for one thread, so a worker only gathers what it sees. */
struct worker {
    const monun_context *context;
    const monun_grid *grid;
    const monun_grid *sources;
    const uint32_t *line;
    uint64_t digest;
    unsigned failures;
};

static bool absorb(void *user, const char *bytes, size_t length) {
    struct worker *worker = user;
    for (size_t i = 0; i < length; i++) {
        worker->digest = worker->digest * 1099511628211U + (uint8_t)bytes[i];
    }
    return true;
}

/* Takes a call's status, and then the result that the call left. */
static void note(struct worker *worker, monun_status status, const void *result, size_t size) {
    worker->failures += status != MONUN_OK;
    absorb(worker, result, size);
}

static void note_field(struct worker *worker, monun_status status, monun_field **field) {
    note(worker, status, monun_field_values(*field), *field ? CELLS * sizeof(uint32_t) : 0);
    monun_field_destroy(*field);
    *field = NULL;
}

static void note_route(struct worker *worker, monun_status status, monun_route **route) {
    size_t count = 0;
    const monun_cell *cells = monun_route_cells(*route, &count);
    note(worker, status, cells, count * sizeof *cells);
    monun_route_destroy(*route);
    *route = NULL;
}

static void call_pattern_engines(struct worker *worker) {
    monun_window window = {10, 20, 300, 150};
    note(worker, monun_diamond_write(worker->context, 40, window, absorb, worker), NULL, 0);
    note(worker, monun_spiral_write(worker->context, window, absorb, worker), NULL, 0);
    note(worker, monun_triangle_write(worker->context, 401, window, absorb, worker), NULL, 0);
}

static void call_order_engines(struct worker *worker) {
    const monun_context *context = worker->context;
    uint64_t numbers[4] = {0};
    monun_status status = monun_kth(context, 1000000, 900000, 400000000000, &numbers[0]);
    note(worker, status, numbers, sizeof numbers);
    status = monun_kth_cell(context, 1000000, 900000, numbers[0], &numbers[1], &numbers[2]);
    note(worker, status, numbers, sizeof numbers);
    size_t length = 0;
    status = monun_longest_rising_u64(context, numbers, 4, &length, NULL);
    note(worker, status, &length, sizeof length);
    char digits[MONUN_DECREASING_TEXT_SIZE] = "";
    note(worker, monun_decreasing_at(36, 123456789, digits), digits, sizeof digits);

    monun_lineup_plan *plan = NULL;
    status = monun_lineup(context, worker->line, CHILDREN, &length, NULL);
    note(worker, status, &length, sizeof length);
    status = monun_lineup(context, worker->line, CHILDREN, &length, &plan);
    const monun_move *moves = monun_lineup_plan_moves(plan, &length);
    note(worker, status, moves, length * sizeof *moves);
    monun_lineup_plan_destroy(plan);
}

static void call_grid_engines(struct worker *worker) {
    const monun_context *context = worker->context;
    const monun_grid *grid = worker->grid;
    const monun_grid *sources = worker->sources;
    monun_cell from = {0, 0};
    monun_cell to = {0, SIDE - 1};
    uint32_t answers[4] = {0};
    monun_route *route = NULL;
    monun_field *field = NULL;
    note_route(worker, monun_walls(context, grid, from, to, &answers[0], &route), &route);
    note_route(worker, monun_flood(context, grid, sources, from, to, &answers[1], &route), &route);
    note_route(worker, monun_treasure(context, grid, &answers[2], NULL, &route), &route);
    note_field(worker, monun_cheese(context, grid, &answers[3], &field), &field);
    note_field(worker, monun_walls_costs(context, grid, from, &field), &field);
    note_field(worker, monun_grid_distances(context, grid, from, &field), &field);
    note_field(worker, monun_flood_water_minutes(context, grid, sources, &to, &field), &field);
    note_field(worker, monun_flood_hedgehog_minutes(context, grid, sources, from, to, &field),
               &field);
    note(worker, MONUN_OK, answers, sizeof answers);
}

static void *call_every_engine(void *worker) {
    call_pattern_engines(worker);
    call_order_engines(worker);
    call_grid_engines(worker);
    return NULL;
}

/* The top row is open. */
static monun_grid *random_map(const monun_context *context, struct random *random) {
    monun_grid *grid = NULL;
    assert_ok(monun_grid_create(context, SIDE, &grid));
    assert_ok(monun_grid_append_filled(grid, true, SIDE));
    for (uint32_t cell = SIDE; cell < CELLS; cell++) {
        monun_cell at = {cell / SIDE, cell % SIDE};
        assert_ok(monun_grid_set_open(grid, at, random_chance(random, 70)));
    }
    return grid;
}

static void check_threads(const monun_context *context) {
    struct random random = {1};
    monun_grid *grid = random_map(context, &random);
    monun_grid *sources = NULL;
    assert_ok(monun_grid_create(context, SIDE, &sources));
    assert_ok(monun_grid_append_filled(sources, false, SIDE - 1));
    assert_ok(monun_grid_append_filled(sources, true, 1));
    uint32_t *line = make_line(&random, LINE_SORTED_THEN_SHUFFLED, false, CHILDREN);

    struct worker alone = {context, grid, sources, .line = line};
    struct worker workers[THREADS];
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        workers[i] = alone;
        assert_int_equal(pthread_create(&threads[i], NULL, call_every_engine, &workers[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    }
    /* Last, so that anything set up on first use would be raced for. */
    call_every_engine(&alone);
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(workers[i].failures, 0);
        assert_int_equal(workers[i].digest, alone.digest);
    }
    free(line);
    monun_grid_destroy(sources);
    monun_grid_destroy(grid);
}

TEST(threads_share_a_context_and_a_grid) {
    check_threads(NULL);
    for_each_kernel(check_threads);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_share_a_context_and_a_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
