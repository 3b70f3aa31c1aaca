#include "doubling.h"

#include <string.h>

#include "report/summary.h"

static bool make_only_long(const struct task *asked, enum effort effort, size_t index,
                           struct test_case *test_case, struct failure *failure) {
    (void)asked, (void)effort, (void)failure;
    text_printf(&test_case->input, "%zu\n", 98765 + index);
    return true;
}

static bool notes_hold(const char *part) {
    struct text notes = {0};
    summary_list_notes(&(struct report){.judgement = &judgement}, &notes);
    bool holds = strstr(text_string(&notes), part);
    text_free(&notes);
    return holds;
}

/* With nothing after it, so that its runs can be counted. */
static void search_and_shrink(const struct fault *faults) {
    judgement_free(&judgement);
    judgement = (struct judgement){0};
    judge.subject = fake_subject(faults);
    struct search *search = &judgement.search;
    assert_true(search_cases(&judge, search, &judging_failure));
    assert_true(shrink(&judge, &search->failing, INFINITY, &search->passed, &judgement.shrinking,
                       &judging_failure));
}

TEST(a_candidate_must_be_valid_and_answered) {
    assert_shrinks(FAULTS({13, 13, .says = "1"}, {25, 30, .says = "1"}), VERDICT_WA, 25);
    assert_int_equal(judgement.shrinking.end, SHRINK_NO_STEP_LEFT);
    assert_shrinks(FAULTS({17, 99, .says = "1"}), VERDICT_WA, 18);
    assert_shrinks(FAULTS({13, 99, .says = "1"}), VERDICT_WA, 14);
}

TEST(a_candidate_must_fail_in_the_same_way) {
    assert_shrinks(FAULTS({1, 19, .exit_status = 1}, {20, 99, .says = "1"}), VERDICT_WA, 20);
    assert_shrinks(FAULTS({1, 19, .exit_status = 1}, {20, 99, .exit_status = 2}), VERDICT_RE, 20);
    assert_shrinks(FAULTS({1, 19, .errors = "KeyError", .exit_status = 1},
                          {20, 99, .errors = "IndexError", .exit_status = 1}),
                   VERDICT_RE, 20);
}

TEST(only_an_exact_spec_proves_an_input_the_smallest) {
    task.mistake_count = 0;
    const struct fault *faults = FAULTS({337, 337, .says = "1"}, {900, 999, .says = "1"});
    assert_shrinks(faults, VERDICT_WA, 337);
    assert_false(judgement_is_smallest(&judgement));
    task.standing = SPEC_IS_EXACT;
    assert_shrinks(faults, VERDICT_WA, 337);
    assert_true(judgement_is_smallest(&judgement));
    search_and_shrink(faults);
    assert_int_equal(fake_runs(0, 336, 0), 337 - 2);
}

TEST(shrinking_stops_when_the_given_time_is_up_and_says_so) {
    judge.has_shrink_time = true;
    judge.shrink_seconds = 0.1;
    assert_shrinks(FAULTS({1, 24, .sleeps = true}, {25, 25, .says = "1"}), VERDICT_WA, 25);
    assert_int_equal(judgement.shrinking.end, SHRINK_OUT_OF_TIME);
    assert_true(notes_hold("Time cut the shrinking short"));
}

TEST(a_budget_of_runs_ends_on_one_input_at_any_speed_and_on_any_number_of_threads) {
    operations.make_case = make_only_long;
    fake_weight = 500;
    judge.threads = 1;
    assert_true(try_judging(FAULTS({12345, 99999, .exit_status = 1})));
    long reached = value_of(&judgement_counterexample(&judgement)->test_case.input);
    assert_in_range(reached, 12346, 50000);
    for (judge.threads = 2; judge.threads <= 16; judge.threads *= 2) {
        assert_shrinks(FAULTS({12345, 99999, .exit_status = 1, .cpu_seconds = 0.01}), VERDICT_RE,
                       reached);
        assert_int_equal(judgement.shrinking.end, SHRINK_OUT_OF_RUNS);
        assert_false(notes_hold("Time cut"));
    }
    judge.has_shrink_time = true;
    judge.shrink_seconds = 100;
    assert_shrinks(FAULTS({12345, 99999, .exit_status = 1}), VERDICT_RE, 12345);
}

TEST(a_candidate_that_hangs_is_passed_over_and_spoils_the_proof) {
    task.standing = SPEC_IS_EXACT;
    assert_shrinks(FAULTS({12, 12, .cpu_seconds = INFINITY}, {20, 25, .says = "1"}), VERDICT_WA,
                   20);
    assert_false(judgement_is_smallest(&judgement));
}

TEST(an_input_that_two_steps_lead_to_runs_once) {
    search_and_shrink(FAULTS({100, 100, .says = "1"}));
    assert_int_equal(fake_runs(1, 1, 0), 1);
}

TEST(a_failure_that_is_slow_to_see_takes_the_shortest_step_first) {
    operations.make_case = make_only_long;
    judge.threads = 1;
    assert_shrinks(FAULTS({8, 99999, .floods = true}), VERDICT_OLE, 8);
    assert_int_equal(fake_runs(10, 98764, 0), 0);
}

TEST(an_unvalidated_result_says_so_and_keeps_the_original) {
    task.standing = SPEC_IS_GUESSED;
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
        JUDGE_TEST(only_an_exact_spec_proves_an_input_the_smallest),
        JUDGE_TEST(shrinking_stops_when_the_given_time_is_up_and_says_so),
        JUDGE_TEST(a_budget_of_runs_ends_on_one_input_at_any_speed_and_on_any_number_of_threads),
        JUDGE_TEST(a_candidate_that_hangs_is_passed_over_and_spoils_the_proof),
        JUDGE_TEST(an_input_that_two_steps_lead_to_runs_once),
        JUDGE_TEST(a_failure_that_is_slow_to_see_takes_the_shortest_step_first),
        JUDGE_TEST(an_unvalidated_result_says_so_and_keeps_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
