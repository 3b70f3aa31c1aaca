#include <stdlib.h>

#include "engine/order/lines.h"
#include "engine/reports.h"
#include "engine/wide.h"
#include "helpers/check.h"
#include "helpers/faults.h"

static void check_positions(const uint64_t *values, const size_t *positions, size_t length) {
    for (size_t i = 1; i < length; i++) {
        assert_true(positions[i - 1] < positions[i]);
        assert_true(values[positions[i - 1]] < values[positions[i]]);
    }
}

/* Also checks the signed values that lie in the same order. */
static void check_values(const uint64_t *values, size_t count) {
    size_t expected = naive_longest_rising(values, count);
    size_t *positions = calloc(2 * count + 1, sizeof *positions);
    int64_t *shifted = calloc(count + 1, sizeof *shifted);
    assert_true(positions && shifted);
    for (size_t i = 0; i < count; i++) {
        shifted[i] = (int64_t)((__int128)values[i] + INT64_MIN);
    }
    size_t lengths[3] = {0};
    assert_ok(monun_longest_rising_u64(NULL, values, count, &lengths[0], NULL));
    assert_ok(monun_longest_rising_u64(NULL, values, count, &lengths[1], positions));
    assert_ok(monun_longest_rising_i64(NULL, shifted, count, &lengths[2], positions + count));
    assert_true(lengths[0] == expected && lengths[1] == expected && lengths[2] == expected);
    check_positions(values, positions, expected);
    check_positions(values, positions + count, expected);
    free(positions);
    free(shifted);
}

TEST(every_short_sequence_of_extreme_values) {
    const uint64_t extremes[] = {0, INT64_MAX, UINT64_C(1) << 63, UINT64_MAX};
    for (size_t count = 0; count <= 7; count++) {
        for (size_t code = 0; code < (size_t)1 << 2 * count; code++) {
            uint64_t values[7] = {0};
            for (size_t i = 0; i < count; i++) {
                values[i] = extremes[code >> 2 * i & 3];
            }
            check_values(values, count);
        }
    }
}

TEST(sequences_of_every_kind_with_repeats) {
    struct random random = {1};
    for (unsigned round = 0; round < 100 * LINE_KINDS; round++) {
        size_t count = random_scale(&random, 10000);
        uint32_t *line = make_line(&random, round % LINE_KINDS, round % 2, count);
        uint64_t *values = calloc(count, sizeof *values);
        assert_non_null(values);
        uint64_t repeats = random_scale(&random, 20);
        for (size_t i = 0; i < count; i++) {
            values[i] = line[i] / repeats * (UINT64_MAX / (count / repeats + 1));
        }
        check_values(values, count);
        free(values);
        free(line);
    }
}

enum { LONG_COUNT = 200000, LONG_ANSWER = 1000 };

static monun_status search_sawtooth(const monun_context *context, void *user) {
    (void)user;
    static uint64_t values[LONG_COUNT];
    static size_t positions[LONG_COUNT];
    for (size_t i = 0; i < LONG_COUNT; i++) {
        values[i] = i % LONG_ANSWER;
        positions[i] = SIZE_MAX;
    }
    size_t length = 7;
    monun_status status = monun_longest_rising_u64(context, values, LONG_COUNT, &length, positions);
    assert_int_equal(length, status == MONUN_OK ? LONG_ANSWER : 7);
    for (size_t i = status == MONUN_OK ? length : 0; i < LONG_COUNT; i++) {
        assert_true(positions[i] == SIZE_MAX);
    }
    return status;
}

TEST(reports_bound_the_answer_and_can_cancel) {
    struct reports reports = {.answer = LONG_ANSWER};
    monun_context *context = context_reporting_to(&reports);
    assert_ok(search_sawtooth(context, NULL));
    assert_int_equal(reports.last.lower, LONG_ANSWER);
    reports = (struct reports){.answer = LONG_ANSWER, .cancel_at = 2};
    assert_int_equal(search_sawtooth(context, NULL), MONUN_CANCELLED);
    monun_context_destroy(context);
}

TEST(survives_each_failed_allocation) {
    fail_each_allocation(search_sawtooth, NULL);
}

TEST(null_stands_only_for_no_values) {
    size_t length = 7;
    assert_int_equal(monun_longest_rising_i64(NULL, NULL, 1, &length, NULL),
                     MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_longest_rising_i64(NULL, NULL, 0, NULL, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(length, 7);
    assert_ok(monun_longest_rising_i64(NULL, NULL, 0, &length, NULL));
    assert_int_equal(length, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_short_sequence_of_extreme_values),
        cmocka_unit_test(sequences_of_every_kind_with_repeats),
        cmocka_unit_test(reports_bound_the_answer_and_can_cancel),
        cmocka_unit_test(survives_each_failed_allocation),
        cmocka_unit_test(null_stands_only_for_no_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
