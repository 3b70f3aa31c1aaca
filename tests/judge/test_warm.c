#include "doubling.h"

enum { LAST = (CASES - 1) * CASE_STEP };

static unsigned starts_over;

static bool mark_a_sample(const struct task *asked, enum effort effort, size_t index,
                          struct test_case *test_case, struct failure *failure) {
    test_case->is_sample = index == 20;
    return make_case(asked, effort, index, test_case, failure);
}

static bool pad_one_case(const struct task *asked, enum effort effort, size_t index,
                         struct test_case *test_case, struct failure *failure) {
    bool ok = make_case(asked, effort, index, test_case, failure);
    text_append_string(&test_case->input, index == 30 ? "\n\n\n" : "");
    return ok;
}

static bool doubt_the_first_time(const struct task *asked, const struct test_case *test_case,
                                 bool *disagrees, struct failure *failure) {
    (void)asked, (void)test_case, (void)failure;
    *disagrees |= starts_over == 0;
    return true;
}

static void count_start(const struct task *asked) {
    (void)asked;
    starts_over++;
}

TEST(the_first_cases_and_the_samples_run_fresh_and_few_others) {
    operations.make_case = mark_a_sample;
    judge.warm = fake_warm_subject(NULL);
    assert_true(try_judging(NULL));
    assert_int_equal(judgement.verdict, VERDICT_AC);
    assert_int_equal(judgement.search.cases, CASES);
    assert_int_equal(judgement.search.warm_cases, CASES - 5);
    assert_int_equal(fake_runs(0, 3L * CASE_STEP, 0), 4);
    assert_int_equal(fake_runs(20L * CASE_STEP, 20L * CASE_STEP, 0), 1);
    assert_in_range(fake_runs(0, LAST, 0), 6, 11);
    assert_false(judgement.started_over);
}

TEST(the_reported_time_is_that_of_the_slowest_case_in_a_fresh_run) {
    judge.warm = fake_warm_subject(FAULTS({600, 600, .cpu_seconds = 0.3}));
    assert_true(try_judging(FAULTS({600, 600, .cpu_seconds = 0.1})));
    assert_float_equal(judgement.search.worst_seconds, 0.101, 1e-6);
}

TEST(a_failure_is_reported_from_fresh_runs_and_shrunk_in_warm_ones) {
    judge.warm = fake_warm_subject(FAULTS({310, 99999, .says = "1"}));
    assert_shrinks(FAULTS({310, 99999, .says = "1"}), VERDICT_WA, 310);
    assert_false(judgement.search.failing.run.was_warm);
    assert_false(judgement.shrinking.smallest.run.was_warm);
    assert_int_equal(fake_runs(301, 308, 0), 0);
    assert_int_equal(fake_runs(309, 309, 0), 1); /* the nearest that passes */
    assert_false(judgement.started_over);
}

TEST(a_failure_that_only_a_warm_run_has_is_no_verdict) {
    judge.warm = fake_warm_subject(FAULTS({300, 300, .exit_status = 1}));
    assert_true(try_judging(NULL));
    assert_int_equal(judgement.verdict, VERDICT_AC);
    assert_int_equal(judgement.search.cases, CASES);
    assert_int_equal(judgement.search.warm_cases, 0);
    assert_true(judgement.started_over);
}

TEST(after_a_disagreement_the_cases_that_passed_warm_are_run_again) {
    const struct fault *real = FAULTS({275, 275, .says = "1"}, {900, 900, .says = "1"});
    judge.has_shrink_time = true;
    judge.warm = fake_warm_subject(FAULTS({900, 900, .says = "2"}));
    assert_shrinks(real, VERDICT_WA, 275);
    assert_true(judgement.started_over);
}

TEST(a_slowest_or_largest_case_that_fails_fresh_is_found) {
    judge.has_shrink_time = true;
    judge.warm = fake_warm_subject(FAULTS({600, 600, .cpu_seconds = 0.3}));
    assert_shrinks(FAULTS({600, 600, .says = "1"}), VERDICT_WA, 600);
    operations.make_case = pad_one_case;
    judge.warm = fake_warm_subject(NULL);
    assert_shrinks(FAULTS({750, 750, .exit_status = 3}), VERDICT_RE, 750);
}

TEST(a_shrunk_input_that_fails_only_warm_is_not_reported) {
    judge.warm = fake_warm_subject(FAULTS({301, 99999, .says = "1"}));
    assert_shrinks(FAULTS({310, 99999, .says = "1"}), VERDICT_WA, 310);
    assert_true(judgement.started_over);
}

TEST(a_task_whose_own_programs_disagree_starts_over_once) {
    operations.confirm = doubt_the_first_time;
    operations.start_over = count_start;
    assert_shrinks(FAULTS({310, 99999, .says = "1"}), VERDICT_WA, 310);
    assert_int_equal(starts_over, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(the_first_cases_and_the_samples_run_fresh_and_few_others),
        JUDGE_TEST(the_reported_time_is_that_of_the_slowest_case_in_a_fresh_run),
        JUDGE_TEST(a_failure_is_reported_from_fresh_runs_and_shrunk_in_warm_ones),
        JUDGE_TEST(a_failure_that_only_a_warm_run_has_is_no_verdict),
        JUDGE_TEST(after_a_disagreement_the_cases_that_passed_warm_are_run_again),
        JUDGE_TEST(a_slowest_or_largest_case_that_fails_fresh_is_found),
        JUDGE_TEST(a_shrunk_input_that_fails_only_warm_is_not_reported),
        JUDGE_TEST(a_task_whose_own_programs_disagree_starts_over_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
