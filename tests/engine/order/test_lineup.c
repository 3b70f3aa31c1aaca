#include <stdlib.h>

#include "engine/order/lines.h"
#include "engine/order/top_set.h"
#include "engine/reports.h"
#include "engine/wide.h"
#include "helpers/check.h"
#include "helpers/faults.h"

static size_t naive_moves(const uint32_t *line, size_t count) {
    uint64_t *values = calloc(count, sizeof *values);
    assert_non_null(values);
    for (size_t i = 0; i < count; i++) {
        values[i] = line[i];
    }
    size_t moves = count - naive_longest_rising(values, count);
    free(values);
    return moves;
}

/* A line as a ring through child 0. */
struct link {
    uint32_t before;
    uint32_t after;
};

static void put_after(struct link *ring, uint32_t child, uint32_t after) {
    ring[child] = (struct link){after, ring[after].after};
    ring[ring[child].after].before = child;
    ring[after].after = child;
}

/* Makes the moves, and finds the line sorted with every stayer untouched. */
static void check_plan(const monun_lineup_plan *plan, const uint32_t *line, size_t count,
                       size_t fewest) {
    struct link *ring = calloc(count + 1, sizeof *ring);
    bool *stays = calloc(count + 1, sizeof *stays);
    assert_true(ring && stays);
    for (size_t i = 0; i < count; i++) {
        put_after(ring, line[i], ring[0].before);
    }
    size_t length = 0;
    const uint32_t *stayers = monun_lineup_plan_stayers(plan, &length);
    assert_int_equal(length, count - fewest);
    for (size_t i = 0; i < length; i++) {
        assert_true(i == 0 || stayers[i - 1] < stayers[i]);
        stays[stayers[i]] = true;
    }
    const monun_move *moves = monun_lineup_plan_moves(plan, &length);
    assert_int_equal(length, fewest);
    for (const monun_move *move = moves; move < moves + length; move++) {
        assert_false(stays[move->child]);
        struct link old = ring[move->child];
        ring[old.before].after = old.after;
        ring[old.after].before = old.before;
        put_after(ring, move->child, move->after);
    }
    for (size_t child = 0; child < count; child++) {
        assert_int_equal(ring[child].after, child + 1);
    }
    free(ring);
    free(stays);
}

static void check_line(const monun_context *context, const uint32_t *line, size_t count) {
    size_t fewest = naive_moves(line, count);
    size_t moves = SIZE_MAX;
    assert_ok(monun_lineup(context, line, count, &moves, NULL));
    assert_int_equal(moves, fewest);
    monun_lineup_plan *plan = NULL;
    moves = SIZE_MAX;
    assert_ok(monun_lineup(context, line, count, &moves, &plan));
    assert_int_equal(moves, fewest);
    check_plan(plan, line, count, fewest);
    monun_lineup_plan_destroy(plan);
}

TEST(known_lines) {
    size_t moves = 0;
    assert_ok(monun_lineup(NULL, (uint32_t[]){3, 7, 5, 2, 6, 1, 4}, 7, &moves, NULL));
    assert_int_equal(moves, 4);
    assert_ok(monun_lineup(NULL, (uint32_t[]){2, 1}, 2, &moves, NULL));
    assert_int_equal(moves, 1);
}

/* Builds each permutation by inserting child after child, at the digits of `code`. */
static void check_every_short_line(const monun_context *context) {
    size_t permutations = 1;
    for (uint32_t count = 1; count <= 7; count++) {
        permutations *= count;
        for (size_t code = 0; code < permutations; code++) {
            uint32_t line[7] = {0};
            size_t digits = code;
            for (uint32_t child = 1; child <= count; digits /= child++) {
                line[child - 1] = line[digits % child];
                line[digits % child] = child;
            }
            check_line(context, line, count);
        }
    }
}

TEST(every_short_line) {
    for_each_kernel(check_every_short_line);
}

static void check_lines_of_every_kind(const monun_context *context) {
    struct random random = {monun_context_kernel(context)};
    for (unsigned round = 0; round < 20 * LINE_KINDS; round++) {
        size_t count = random_scale(&random, 20000) + (round % 3 ? 0 : 4090);
        count = round < 2 * LINE_KINDS ? 100000 : count;
        uint32_t *line = make_line(&random, round % LINE_KINDS, round / LINE_KINDS % 2, count);
        check_line(context, line, count);
        free(line);
    }
}

TEST(lines_of_every_kind) {
    for_each_kernel(check_lines_of_every_kind);
}

/* Only a line of many millions would reach the set's upper levels through monun_lineup. */
TEST(the_top_set_takes_values_far_apart) {
    enum { COUNT = 300, SPACING = 70001 };
    struct random random = {4};
    for (unsigned kind = 0; kind < LINE_KINDS; kind++) {
        uint32_t *line = make_line(&random, kind, false, COUNT);
        for (size_t i = 0; i < COUNT; i++) {
            line[i] *= SPACING;
        }
        struct top_set set;
        assert_ok(monun_top_set_create(NULL, (size_t)COUNT * SPACING, &set));
        monun_top_set_deal(&set, line, COUNT);
        assert_int_equal(COUNT - set.length, naive_moves(line, COUNT));
        monun_top_set_destroy(NULL, &set);
        free(line);
    }
}

static void check_broken_lines(const monun_context *context) {
    struct random random = {5};
    for (unsigned round = 0; round < 350; round++) {
        size_t count = 1 + random_scale(&random, 20000);
        uint32_t *line = make_line(&random, round % LINE_KINDS, round % 2, count);
        size_t place = count - random_scale(&random, count);
        size_t other = (place + count - random_scale(&random, count - 1)) % count;
        const uint32_t wrong[] = {0, (uint32_t)count + 1, UINT32_MAX, 1U << 31, line[other]};
        line[place] = wrong[round % 5];
        size_t moves = 7;
        monun_lineup_plan *plan = NULL;
        assert_int_equal(monun_lineup(context, line, count, &moves, round % 3 ? NULL : &plan),
                         MONUN_INVALID_ARGUMENT);
        assert_true(moves == 7 && !plan);
        free(line);
    }
}

/* The repeat is dealt in the array, and the piles then grow too many for it. */
TEST(a_repeat_is_found_across_the_move_to_the_set) {
    enum { COUNT = 20000, STEP = 1000 };
    static uint32_t line[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        line[i] = i % (COUNT / STEP) * STEP + i / (COUNT / STEP) + 1;
    }
    check_line(NULL, line, COUNT);
    line[1] = line[2];
    size_t moves = 0;
    assert_int_equal(monun_lineup(NULL, line, COUNT, &moves, NULL), MONUN_INVALID_ARGUMENT);
}

TEST(only_permutations_are_taken) {
    for_each_kernel(check_broken_lines);
}

TEST(bad_arguments) {
    const uint32_t line[] = {1};
    size_t number = 7;
    assert_int_equal(monun_lineup(NULL, line, 0, &number, NULL), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_lineup(NULL, line, MONUN_LINEUP_MAX + 1, &number, NULL),
                     MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_lineup(NULL, NULL, 1, &number, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_lineup(NULL, line, 1, NULL, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(number, 7);
    assert_null(monun_lineup_plan_stayers(NULL, NULL));
    assert_null(monun_lineup_plan_moves(NULL, &number));
    assert_int_equal(number, 0);
    monun_lineup_plan_destroy(NULL);
}

TEST(reports_bound_the_answer_and_can_cancel) {
    enum { COUNT = 400000 };
    for (enum line_kind kind = LINE_SHUFFLED; kind <= LINE_FEW_SWAPS; kind++) {
        uint32_t *line = make_line(&(struct random){6}, kind, false, COUNT);
        struct reports reports = {.answer = naive_moves(line, COUNT)};
        monun_context *context = context_reporting_to(&reports);
        size_t moves = 0;
        assert_ok(monun_lineup(context, line, COUNT, &moves, NULL));
        assert_true(reports.count > 2 && reports.last.upper - reports.last.lower < COUNT / 2);
        reports = (struct reports){.answer = moves, .cancel_at = 2};
        monun_lineup_plan *plan = NULL;
        moves = SIZE_MAX;
        assert_int_equal(monun_lineup(context, line, COUNT, &moves, &plan), MONUN_CANCELLED);
        assert_true(moves == SIZE_MAX && !plan);
        monun_context_destroy(context);
        free(line);
    }
}

static monun_status line_up_sorted(const monun_context *context, void *wants_plan) {
    enum { COUNT = 10000 };
    uint32_t *line = make_line(&(struct random){7}, LINE_SORTED, false, COUNT);
    size_t moves = 7;
    monun_lineup_plan *plan = NULL;
    monun_status status = monun_lineup(context, line, COUNT, &moves, wants_plan ? &plan : NULL);
    assert_int_equal(moves, status == MONUN_OK ? 0 : 7);
    assert_int_equal(plan != NULL, status == MONUN_OK && wants_plan);
    monun_lineup_plan_destroy(plan);
    free(line);
    return status;
}

TEST(survives_each_failed_allocation) {
    fail_each_allocation(line_up_sorted, NULL);
    fail_each_allocation(line_up_sorted, &(bool){true});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_lines),
        cmocka_unit_test(every_short_line),
        cmocka_unit_test(lines_of_every_kind),
        cmocka_unit_test(the_top_set_takes_values_far_apart),
        cmocka_unit_test(a_repeat_is_found_across_the_move_to_the_set),
        cmocka_unit_test(only_permutations_are_taken),
        cmocka_unit_test(bad_arguments),
        cmocka_unit_test(reports_bound_the_answer_and_can_cancel),
        cmocka_unit_test(survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
