#include "doubling.h"

static struct case_plan open_plan(const struct task *asked, enum effort effort) {
    (void)asked, (void)effort;
    return (struct case_plan){.count = CASES, .is_open = true, .weight = 2};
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
    judge.has_shrink_time = true;
    for (judge.threads = 1; judge.threads <= 9; judge.threads += 8) {
        assert_shrinks(
            FAULTS({75, 75, .says = "1", .real_milliseconds = 20}, {100, 999, .exit_status = 1}),
            VERDICT_WA, 75);
        assert_int_equal(judgement.search.cases, 4);
    }
}

TEST(an_open_search_is_counted_in_runs_by_their_weight) {
    operations.plan = open_plan;
    for (judge.threads = 1; judge.threads <= 9; judge.threads += 8) {
        assert_true(try_judging(FAULTS({0, 999, .cpu_seconds = 0.01 * judge.threads / 9})));
        assert_int_equal(judgement.search.cases, 300);
        assert_false(judgement.search.cut_short);
    }
    fake_weight = 10;
    assert_true(try_judging(NULL));
    assert_int_equal(judgement.search.cases, 75);
}

TEST(a_search_that_the_clock_ends_has_run_the_required_cases_and_says_so) {
    operations.plan = open_plan;
    assert_true(try_judging(FAULTS({0, 9999, .cpu_seconds = 1})));
    assert_int_equal(judgement.search.cases, CASES);
    assert_true(judgement.search.cut_short);
}

TEST(an_input_counts_once) {
    operations.make_case = make_three_inputs;
    judge.has_shrink_time = true;
    assert_true(try_judging(NULL));
    assert_int_equal(judgement.search.cases, 4);
    assert_shrinks(FAULTS({75, 75, .says = "1"}), VERDICT_WA, 75);
    assert_int_equal(judgement.search.cases, 4);
}

TEST(a_timeout_is_run_again_before_it_counts) {
    judge.limits.seconds = 1;
    judge.has_shrink_time = true;
    assert_shrinks(FAULTS({50, 50, .cpu_seconds = INFINITY}), VERDICT_TLE, 50);
    assert_int_equal(fake_runs(50, 50, 1), 2);
}

TEST(a_helpers_fault_is_no_verdict) {
    operations.make_case = make_cases_until_broken;
    task.mistake_count = 0;
    assert_false(try_judging(NULL));
    assert_string_equal(judging_failure.message, "generator 9");
    assert_shrinks(FAULTS({200, 200, .says = "1"}), VERDICT_WA, 200);
    assert_int_equal(judgement.search.cases, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(a_right_program_passes_every_case),
        JUDGE_TEST(the_lowest_failure_wins_however_slow_it_is),
        JUDGE_TEST(an_open_search_is_counted_in_runs_by_their_weight),
        JUDGE_TEST(a_search_that_the_clock_ends_has_run_the_required_cases_and_says_so),
        JUDGE_TEST(an_input_counts_once),
        JUDGE_TEST(a_timeout_is_run_again_before_it_counts),
        JUDGE_TEST(a_helpers_fault_is_no_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
