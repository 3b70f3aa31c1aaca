#include "doubling.h"

static struct case_plan open_plan(const struct task *asked, enum effort effort) {
    (void)asked, (void)effort;
    return (struct case_plan){.count = CASES, .wanted = 100, .most = SIZE_MAX, .seconds = 0.2};
}

static bool make_cases_until_broken(const struct task *asked, enum effort effort, size_t index,
                                    struct test_case *test_case, struct failure *failure) {
    test_case->skipped = index == 1;
    return index < 9 ? make_case(asked, effort, index, test_case, failure)
                     : fail(failure, STATUS_USAGE, "generator %zu", index);
}

static bool make_three_inputs(const struct task *asked, enum effort effort, size_t index,
                              struct test_case *test_case, struct failure *failure) {
    return make_case(asked, effort, index + 1 < CASES ? index % 3 : 3, test_case, failure);
}

TEST(a_right_program_passes_every_case) {
    assert_true(try_judging(NULL));
    assert_int_equal(judgement.verdict, VERDICT_AC);
    assert_int_equal(judgement.search.cases, CASES);
    assert_false(judgement.search.cut_short);
    assert_null(judgement_counterexample(&judgement));
}

TEST(the_lowest_failure_wins_however_slow_it_is) {
    judge.shrink_seconds = 0;
    for (judge.threads = 1; judge.threads <= 9; judge.threads += 8) {
        assert_shrinks(
            FAULTS({75, 75, .says = "1", .real_milliseconds = 20}, {100, 999, .exit_status = 1}),
            VERDICT_WA, 75);
        assert_int_equal(judgement.search.cases, 4);
    }
}

TEST(an_open_search_ends_in_time_and_says_when_that_was_early) {
    operations.plan = open_plan;
    judge.threads = 1;
    assert_true(try_judging(NULL));
    assert_in_range(judgement.search.cases, 199, 202);
    assert_false(judgement.search.cut_short);
    assert_true(try_judging(FAULTS({0, 9999, .cpu_seconds = 1})));
    assert_int_equal(judgement.search.cases, CASES);
    assert_true(judgement.search.cut_short);
}

TEST(an_input_counts_once) {
    operations.make_case = make_three_inputs;
    judge.shrink_seconds = 0;
    assert_true(try_judging(NULL));
    assert_int_equal(judgement.search.cases, 4);
    assert_shrinks(FAULTS({75, 75, .says = "1"}), VERDICT_WA, 75);
    assert_int_equal(judgement.search.cases, 4);
}

TEST(a_timeout_is_run_again_before_it_counts) {
    judge.limits.seconds = 1;
    judge.shrink_seconds = 0;
    assert_shrinks(FAULTS({50, 50, .cpu_seconds = INFINITY}), VERDICT_TLE, 50);
    assert_int_equal(fake_runs(50, 50, 1), 2);
}

TEST(a_helpers_fault_is_no_verdict) {
    operations.make_case = make_cases_until_broken;
    assert_false(try_judging(NULL));
    assert_string_equal(judging_failure.message, "generator 9");
    assert_shrinks(FAULTS({200, 200, .says = "1"}), VERDICT_WA, 200);
    assert_int_equal(judgement.search.cases, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(a_right_program_passes_every_case),
        JUDGE_TEST(the_lowest_failure_wins_however_slow_it_is),
        JUDGE_TEST(an_open_search_ends_in_time_and_says_when_that_was_early),
        JUDGE_TEST(an_input_counts_once),
        JUDGE_TEST(a_timeout_is_run_again_before_it_counts),
        JUDGE_TEST(a_helpers_fault_is_no_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
