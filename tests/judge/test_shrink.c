#include "doubling.h"

#include <string.h>

#include "report/report.h"

static bool make_only_975(const struct task *asked, enum effort effort, size_t index,
                          struct test_case *test_case, struct failure *failure) {
    test_case->skipped = index * CASE_STEP != 975;
    return make_case(asked, effort, index, test_case, failure);
}

static bool repeat_then_shorten(const struct task *asked, const struct text *input,
                                struct candidate_sink *sink, struct failure *failure) {
    (void)asked, (void)input, (void)failure;
    long steps[] = {7, 7, 99, 8};
    for (size_t i = 0; i < COUNT_OF(steps) && offer(sink, steps[i]); i++) {
    }
    return true;
}

static bool leap_to_nine(const struct task *asked, const struct text *input,
                         struct candidate_sink *sink, struct failure *failure) {
    (void)asked, (void)input, (void)failure;
    offer(sink, 9);
    return true;
}

TEST(a_candidate_must_be_valid_and_answered) {
    assert_shrinks(FAULTS({13, 13, .says = "1"}, {25, 30, .says = "1"}), VERDICT_WA, 25);
    assert_int_equal(judgement.shrinking.end, SHRINK_NO_STEP_LEFT);
    assert_shrinks(FAULTS({17, 99, .says = "1"}), VERDICT_WA, 18);
    operations.enumerate_smaller = enumerate;
    assert_shrinks(FAULTS({13, 99, .says = "1"}), VERDICT_WA, 14);
}

TEST(a_candidate_must_fail_in_the_same_way) {
    assert_shrinks(FAULTS({1, 19, .exit_status = 1}, {20, 99, .says = "1"}), VERDICT_WA, 20);
    assert_shrinks(FAULTS({1, 19, .exit_status = 1}, {20, 99, .exit_status = 2}), VERDICT_RE, 20);
    assert_shrinks(FAULTS({1, 19, .errors = "KeyError", .exit_status = 1},
                          {20, 99, .errors = "IndexError", .exit_status = 1}),
                   VERDICT_RE, 20);
}

TEST(only_an_enumeration_proves_an_input_the_smallest) {
    const struct fault *faults = FAULTS({7, 9, .says = "1"}, {40, 99, .says = "1"});
    assert_shrinks(faults, VERDICT_WA, 40);
    operations.shrink_leaps = leap_to_nine;
    assert_shrinks(faults, VERDICT_WA, 7);
    assert_false(judgement_is_smallest(&judgement));
    operations.shrink_leaps = NULL;
    operations.enumerate_smaller = enumerate;
    assert_shrinks(faults, VERDICT_WA, 7);
    assert_true(judgement_is_smallest(&judgement));
}

TEST(shrinking_stops_when_its_time_is_up) {
    judge.shrink_seconds = 0.1;
    assert_shrinks(FAULTS({1, 24, .sleeps = true}, {25, 25, .says = "1"}), VERDICT_WA, 25);
    assert_int_equal(judgement.shrinking.end, SHRINK_OUT_OF_TIME);
}

TEST(a_candidate_that_hangs_is_passed_over_and_spoils_the_proof) {
    operations.enumerate_smaller = enumerate;
    assert_shrinks(FAULTS({12, 12, .cpu_seconds = INFINITY}, {20, 25, .says = "1"}), VERDICT_WA,
                   20);
    assert_false(judgement_is_smallest(&judgement));
}

/* From 975, steps of 1 help all the way to 900. Halving helps only from 969 down to 960. */
TEST(a_small_step_that_keeps_helping_lets_the_bold_ones_try_again) {
    operations.make_case = make_only_975;
    assert_shrinks(FAULTS({480, 484, .says = "1"}, {900, 975, .says = "1"}), VERDICT_WA, 480);
}

TEST(an_input_that_two_steps_lead_to_runs_once) {
    operations.shrink_steps = repeat_then_shorten;
    assert_shrinks(FAULTS({100, 100, .says = "1"}), VERDICT_WA, 100);
    assert_int_equal(fake_runs(7, 7, 0), 1);
}

TEST(a_failure_that_is_slow_to_see_takes_the_shortest_step_first) {
    operations.shrink_steps = repeat_then_shorten;
    judge.threads = 1;
    assert_shrinks(FAULTS({8, 8, .floods = true}, {99, 100, .floods = true}), VERDICT_OLE, 8);
    assert_int_equal(fake_runs(99, 99, 0), 0);
}

TEST(an_unvalidated_result_says_so_and_keeps_the_original) {
    task.unvalidated = true;
    assert_shrinks(FAULTS({60, 99, .says = "1"}), VERDICT_WA, 60);
    struct report report = {&judgement, .command_start = "judge", .command_end = ""};
    struct text out = {0};
    assert_true(report_for_terminal(&report, false, 80, &out, &judging_failure));
    assert_true(report_as_json(&report, &out, &judging_failure));
    assert_non_null(strstr(out.bytes, "not validated"));
    assert_non_null(strstr(out.bytes, "Input:\n60\n"));
    assert_non_null(strstr(out.bytes, "before shrinking:\n75\n"));
    assert_non_null(strstr(out.bytes, "\"validated\": false"));
    text_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(a_candidate_must_be_valid_and_answered),
        JUDGE_TEST(a_candidate_must_fail_in_the_same_way),
        JUDGE_TEST(only_an_enumeration_proves_an_input_the_smallest),
        JUDGE_TEST(shrinking_stops_when_its_time_is_up),
        JUDGE_TEST(a_candidate_that_hangs_is_passed_over_and_spoils_the_proof),
        JUDGE_TEST(a_small_step_that_keeps_helping_lets_the_bold_ones_try_again),
        JUDGE_TEST(an_input_that_two_steps_lead_to_runs_once),
        JUDGE_TEST(a_failure_that_is_slow_to_see_takes_the_shortest_step_first),
        JUDGE_TEST(an_unvalidated_result_says_so_and_keeps_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
