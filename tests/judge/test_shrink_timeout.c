#include "doubling.h"

static bool validate_whole_steps(const struct task *asked, const struct test_case *test_case,
                                 struct failure *failure) {
    return validate(asked, test_case, failure) && value_of(&test_case->input) % CASE_STEP == 0;
}

TEST(no_fine_steps_are_spent_on_an_input_that_is_only_slow) {
    judge.threads = 1;
    judge.limits.seconds = 0.8;
    assert_shrinks(FAULTS({26, 49, .cpu_seconds = 0.12}, {50, 50, .cpu_seconds = INFINITY}),
                   VERDICT_TLE, 50);
    /* One step and its probe are all that ran under less than the real limit. */
    assert_int_equal(fake_runs(26, 49, 0) - fake_runs(26, 49, 0.8), 2);
    assert_false(judgement.shrinking.sudden);
}

TEST(an_endless_loop_is_shrunk_with_one_long_run) {
    judge.limits.seconds = 0.8;
    assert_shrinks(FAULTS({18, 25, .cpu_seconds = INFINITY}), VERDICT_TLE, 18);
    assert_int_equal(fake_runs(18, 24, 0.8), 1);
    assert_int_equal(judgement.shrinking.end, SHRINK_NO_STEP_LEFT);
    assert_true(judgement.shrinking.sudden);
    assert_int_equal(judgement.diagnosis.count, 0);
}

TEST(candidates_that_never_ran_do_not_show_an_endless_loop) {
    judge.limits.seconds = 0.2;
    operations.validate = validate_whole_steps;
    assert_shrinks(FAULTS({25, 25, .cpu_seconds = INFINITY}), VERDICT_TLE, 25);
    assert_int_equal(judgement.shrinking.end, SHRINK_NO_STEP_LEFT);
    assert_false(judgement.shrinking.sudden);
}

TEST(an_input_that_is_only_slow_is_no_timeout) {
    judge.limits.seconds = 0.4;
    task.standing = SPEC_IS_EXACT;
    assert_shrinks(FAULTS({19, 22, .cpu_seconds = 0.12}, {23, 25, .cpu_seconds = INFINITY}),
                   VERDICT_TLE, 23);
    assert_false(judgement.shrinking.sudden);
    assert_string_equal(diagnosis(), "too-slow");
    assert_true(judgement_is_smallest(&judgement));
}

TEST(an_input_at_the_edge_of_the_limit_is_not_reported) {
    judge.limits.seconds = 1;
    assert_shrinks(FAULTS({19, 22, .cpu_seconds = 1.1}, {23, 25, .cpu_seconds = INFINITY}),
                   VERDICT_TLE, 23);
    assert_true(judgement.shrinking.in_doubt);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(no_fine_steps_are_spent_on_an_input_that_is_only_slow),
        JUDGE_TEST(an_endless_loop_is_shrunk_with_one_long_run),
        JUDGE_TEST(candidates_that_never_ran_do_not_show_an_endless_loop),
        JUDGE_TEST(an_input_that_is_only_slow_is_no_timeout),
        JUDGE_TEST(an_input_at_the_edge_of_the_limit_is_not_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
