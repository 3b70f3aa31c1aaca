#include <stdlib.h>

#include "engine/integer.h"
#include "engine/order/table.h"
#include "engine/reports.h"
#include "engine/wide.h"
#include "helpers/check.h"
#include "helpers/faults.h"

static const uint64_t side = MONUN_KTH_MAX_SIDE;

/* Row by row, over only the rows that the limit cuts. */
static uint64_t naive_count(uint64_t rows, uint64_t columns, uint64_t limit) {
    uint64_t few = min_u64(rows, columns);
    uint64_t many = max_u64(rows, columns);
    uint64_t full = min_u64(limit / many, few);
    uint64_t count = full * many;
    for (uint64_t row = full + 1; row <= min_u64(few, limit); row++) {
        count += limit / row;
    }
    return count;
}

static uint64_t fast_count(uint64_t rows, uint64_t columns, uint64_t limit) {
    uint64_t count = 0;
    assert_ok(monun_kth_count(NULL, rows, columns, limit, &count));
    return count;
}

static uint64_t kth(uint64_t rows, uint64_t columns, uint64_t k) {
    uint64_t product = 0;
    assert_ok(monun_kth(NULL, rows, columns, k, &product));
    return product;
}

static void check_cell(uint64_t rows, uint64_t columns, uint64_t product) {
    uint64_t lowest = (product + columns - 1) / columns;
    while (lowest <= min_u64(rows, product) && product % lowest != 0) {
        lowest++;
    }
    bool held = lowest <= min_u64(rows, product);
    uint64_t row = 0;
    uint64_t column = 0;
    assert_int_equal(monun_kth_cell(NULL, rows, columns, product, &row, &column),
                     held ? MONUN_OK : MONUN_OUT_OF_RANGE);
    assert_int_equal(row, held ? lowest : 0);
    assert_int_equal(column, held ? product / lowest : 0);
}

static void check_rank(uint64_t rows, uint64_t columns, uint64_t k) {
    uint64_t product = kth(rows, columns, k);
    uint64_t below = naive_count(rows, columns, product - 1);
    uint64_t through = naive_count(rows, columns, product);
    assert_in_range(k, below + 1, through);
    assert_int_equal(fast_count(rows, columns, product - 1), below);
    assert_int_equal(fast_count(rows, columns, product), through);
}

TEST(every_rank_of_small_tables) {
    for (uint64_t shape = 0; shape < 400; shape++) {
        uint64_t rows = shape / 20 + 1;
        uint64_t columns = shape % 20 + 1;
        uint64_t k = 0;
        for (uint64_t product = 1; product <= rows * columns + 1; product++) {
            for (uint64_t cell = 0; cell < rows * columns; cell++) {
                if ((cell / columns + 1) * (cell % columns + 1) == product) {
                    assert_int_equal(kth(rows, columns, ++k), product);
                }
            }
            assert_int_equal(fast_count(rows, columns, product), k);
            assert_int_equal(naive_count(rows, columns, product), k);
            check_cell(rows, columns, product);
        }
    }
}

TEST(random_tables_square_and_lopsided) {
    struct random random = {1};
    for (int round = 0; round < 1500; round++) {
        uint64_t rows = random_scale(&random, 300000);
        uint64_t columns = round % 2 ? rows : random_scale(&random, side);
        uint64_t ranks[] = {random_scale(&random, rows * columns), 0, 0};
        ranks[1] = rows * columns + 1 - ranks[0];
        ranks[2] = 1 + random_below(&random, rows * columns);
        uint64_t k = ranks[round % 3];
        check_rank(rows, columns, k);
        check_cell(rows, columns, kth(columns, rows, k));
        check_cell(rows, columns, k);
    }
}

TEST(both_ends_of_the_largest_table) {
    struct random random = {2};
    assert_int_equal(kth(side, side, 1), 1);
    assert_int_equal(kth(side, side, side * side), side * side);
    assert_int_equal(fast_count(side, side, 0), 0);
    assert_int_equal(fast_count(side, side, UINT64_MAX), side * side);
    for (int round = 0; round < 100; round++) {
        uint64_t last_ranks = side * side - random_scale(&random, UINT64_C(1) << 38);
        check_rank(side, side, random_scale(&random, 5000000));
        check_rank(side, side, last_ranks);
        check_cell(side, side, kth(side, side, last_ranks));
    }
}

/* The large answers were confirmed by counting every row. */
TEST(known_answers) {
    assert_int_equal(kth(65536, 65536, 2), 2);
    assert_int_equal(kth(100000, 100000, 1000000000), 204535821);
    assert_int_equal(kth(50000000, 50000000, 1250000000000000), 466705796356128);
    assert_int_equal(kth(side, side, side * side / 2), 3443680774938319930);
}

/* A poor estimate would cost only time, which no other test would notice. */
TEST(the_estimate_is_mostly_within_its_margin) {
    struct random random = {3};
    int misses = 0;
    for (int round = 0; round < 1000; round++) {
        uint64_t rows = random_scale(&random, 3000000);
        struct table table = {rows, round % 2 ? rows : max_u64(rows, random_scale(&random, side))};
        uint64_t limit = 1 + random_below(&random, rows * table.long_side);
        uint64_t error =
            monun_table_estimate(table, limit) - fast_count(rows, table.long_side, limit);
        misses += min_u64(error, -error) > monun_table_margin(table, limit);
    }
    assert_in_range(misses, 0, 20);
}

/* Each call gives 204535821, or the count or row that goes with it. */
static monun_status make_call(const monun_context *context, int call, uint64_t *answer) {
    uint64_t column = 0;
    if (call == 0) {
        return monun_kth(context, 100000, 100000, 1000000000, answer);
    }
    return call == 1 ? monun_kth_count(context, 100000, 100000, 204535821, answer)
                     : monun_kth_cell(context, 100000, 100000, 204535821, answer, &column);
}

TEST(reports_bound_the_answer_and_can_cancel) {
    for (int call = 0; call < 3; call++) {
        struct reports reports = {0};
        assert_ok(make_call(NULL, call, &reports.answer));
        monun_context *context = context_reporting_to(&reports);
        uint64_t answer = 0;
        assert_ok(make_call(context, call, &answer));
        assert_true(reports.count > 1);
        for (size_t stop = reports.count; stop > 0; stop--) {
            reports = (struct reports){.answer = reports.answer, .cancel_at = stop};
            answer = 0;
            assert_int_equal(make_call(context, call, &answer), MONUN_CANCELLED);
            assert_int_equal(answer, 0);
        }
        monun_context_destroy(context);
    }
}

static monun_status search_near_the_end(const monun_context *context, void *user) {
    (void)user;
    uint64_t product = 0;
    monun_status status = monun_kth(context, side, side, side * side - 1, &product);
    assert_int_equal(product, status == MONUN_OK ? side * (side - 1) : 0);
    return status;
}

TEST(survives_each_failed_allocation) {
    fail_each_allocation(search_near_the_end, NULL);
}

TEST(bad_arguments_change_nothing) {
    uint64_t kept = 7;
    const uint64_t shapes[][2] = {{0, 3}, {3, 0}, {side + 1, 3}, {3, UINT64_MAX}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        uint64_t rows = shapes[i][0];
        uint64_t columns = shapes[i][1];
        assert_int_equal(monun_kth(NULL, rows, columns, 1, &kept), MONUN_OUT_OF_RANGE);
        assert_int_equal(monun_kth_count(NULL, rows, columns, 1, &kept), MONUN_OUT_OF_RANGE);
        assert_int_equal(monun_kth_cell(NULL, rows, columns, 1, &kept, &kept), MONUN_OUT_OF_RANGE);
    }
    assert_int_equal(monun_kth(NULL, 3, 4, 0, &kept), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_kth(NULL, 3, 4, 13, &kept), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_kth_cell(NULL, 3, 4, 0, &kept, &kept), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_kth(NULL, 3, 4, 1, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_kth_count(NULL, 3, 4, 1, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_kth_cell(NULL, 3, 4, 1, &kept, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(kept, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rank_of_small_tables),
        cmocka_unit_test(random_tables_square_and_lopsided),
        cmocka_unit_test(both_ends_of_the_largest_table),
        cmocka_unit_test(known_answers),
        cmocka_unit_test(the_estimate_is_mostly_within_its_margin),
        cmocka_unit_test(reports_bound_the_answer_and_can_cancel),
        cmocka_unit_test(survives_each_failed_allocation),
        cmocka_unit_test(bad_arguments_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
