#include <stdlib.h>

#include "engine/order/lines.h"
#include "engine/order/rising.h"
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

/* Returns whether the skim got to the end, after `dealt` values were dealt by the definition. */
static bool check_skim(const uint64_t *values, size_t count, size_t dealt) {
    uint64_t tops[8];
    struct patience game = {.values = values, .count = count, .dealt = dealt, .tops = tops};
    for (size_t i = 0; i < dealt; i++) {
        size_t pile = 0;
        while (pile < game.length && tops[pile] < values[i]) {
            pile++;
        }
        tops[pile] = values[i];
        game.length += pile == game.length;
    }
    size_t stuck_at = 0;
    assert_ok(monun_patience_skim(&game, &stuck_at));
    assert_int_equal(game.dealt, stuck_at == count ? count : dealt);
    assert_int_equal(game.length, naive_longest_rising(values, game.dealt));
    return stuck_at == count;
}

TEST(a_skim_of_any_short_sequence_is_exact_or_changes_nothing) {
    enum { COUNT = 7, SYMBOLS = 5, SEQUENCES = 78125 };
    size_t outcomes[2] = {0};
    for (size_t code = 0; code < SEQUENCES; code++) {
        uint64_t values[COUNT];
        for (size_t i = 0, rest = code; i < COUNT; i++, rest /= SYMBOLS) {
            values[i] = rest % SYMBOLS;
        }
        for (size_t dealt = 1; dealt < COUNT; dealt += 2) {
            outcomes[check_skim(values, COUNT, dealt)]++;
        }
    }
    assert_true(outcomes[false] > 0 && outcomes[true] > 0);
}

/* Stretches that rise, jitter, stand still, fall or lag behind, so that skims start and fail. */
static void fill_with_stretches(struct random *random, uint64_t *values, size_t count) {
    uint64_t level = UINT64_C(1) << 63;
    for (size_t i = 0; i < count;) {
        uint64_t slope = (uint64_t)random_between(random, -1, 5);
        uint64_t lag = random_scale(random, 1000000);
        unsigned lagging = (unsigned)random_scale(random, 128) - 1;
        for (size_t left = random_scale(random, count); left > 0 && i < count; left--) {
            level += slope;
            values[i++] = level - (random_chance(random, lagging) ? random_below(random, lag) : 0);
        }
    }
}

TEST(long_sequences_that_are_sorted_in_parts) {
    enum { COUNT = 100000 };
    static uint64_t values[COUNT];
    struct random random = {2};
    for (unsigned round = 0; round < 24; round++) {
        fill_with_stretches(&random, values, COUNT);
        check_values(values, COUNT);
        struct reports reports = {.answer = naive_longest_rising(values, COUNT)};
        monun_context *context = context_reporting_to(&reports);
        size_t length = 0;
        assert_ok(monun_longest_rising_u64(context, values, COUNT, &length, NULL));
        monun_context_destroy(context);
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

static void *refuse_large_block(void *user, void *block, size_t size) {
    (void)user;
    return size > LONG_COUNT * sizeof(uint64_t) / 2 ? NULL : realloc(block, size);
}

static void *allocate_small_block(void *user, size_t size) {
    return refuse_large_block(user, NULL, size);
}

static void release_block(void *user, void *block) {
    (void)user;
    free(block);
}

TEST(nearly_sorted_values_need_no_room_for_all_their_piles) {
    static uint64_t values[LONG_COUNT];
    for (size_t i = 0; i < LONG_COUNT; i++) {
        values[i] = i % 50 ? i : i * 7919 % LONG_COUNT;
    }
    const monun_allocator allocator = {.allocate = allocate_small_block,
                                       .reallocate = refuse_large_block,
                                       .release = release_block};
    monun_context *context = NULL;
    assert_ok(monun_context_create(&allocator, &context));
    size_t length = 0;
    assert_ok(monun_longest_rising_u64(context, values, LONG_COUNT, &length, NULL));
    assert_int_equal(length, naive_longest_rising(values, LONG_COUNT));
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
        cmocka_unit_test(a_skim_of_any_short_sequence_is_exact_or_changes_nothing),
        cmocka_unit_test(long_sequences_that_are_sorted_in_parts),
        cmocka_unit_test(reports_bound_the_answer_and_can_cancel),
        cmocka_unit_test(nearly_sorted_values_need_no_room_for_all_their_piles),
        cmocka_unit_test(survives_each_failed_allocation),
        cmocka_unit_test(null_stands_only_for_no_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
