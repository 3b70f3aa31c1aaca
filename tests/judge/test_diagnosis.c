#include "doubling.h"

static void describe_diagnosis(struct text *out) {
    for (size_t i = 0; i < judgement.diagnosis.count; i++) {
        const struct cause *cause = &judgement.diagnosis.causes[i];
        const char *before = cause->is_rival ? "|" : "+";
        text_printf(out, "%s%s%s", i > 0 ? before : "", cause->id, cause->is_matched ? "" : "?");
    }
}

/* `causes` has a ? after one that is only likely, a | before a rival and a + before another. */
static void assert_diagnosis(const struct fault *faults, const char *causes) {
    assert_true(try_judging(faults));
    assert_int_not_equal(judgement.verdict, VERDICT_AC);
    struct text found = {0};
    describe_diagnosis(&found);
    assert_string_equal(text_string(&found), causes);
    text_free(&found);
}

TEST(a_mistake_is_matched_only_when_all_outputs_match) {
    assert_diagnosis(FAULTS({100, 500, .says = "0"}), "zero-to-500");
    assert_diagnosis(FAULTS({100, 9999, .says = "0"}), "zero-to-end");
    assert_diagnosis(FAULTS({100, 475, .says = "0"}), "");
    assert_diagnosis(FAULTS({99, 500, .says = "0"}), "zero-to-500?");
    assert_diagnosis(FAULTS({100, 500, .says = "1"}), "");
}

TEST(mistakes_with_the_same_outputs_are_named_together) {
    assert_diagnosis(FAULTS({800, 9999, .says = "0"}), "twin?|other-twin?");
}

TEST(two_known_mistakes_at_once_are_both_named) {
    assert_diagnosis(FAULTS({100, 500, .says = "0"}, {600, 650, .says = "0"}),
                     "zero-to-500?+zero-at-600?");
    /* Either twin could be the second. */
    assert_diagnosis(FAULTS({100, 500, .says = "0"}, {800, 9999, .says = "0"}), "zero-to-500?");
}

TEST(a_mistake_is_likely_behind_a_few_other_failures) {
    assert_diagnosis(FAULTS({100, 500, .says = "0"}, {725, 725, .says = "0"}), "zero-to-500?");
    assert_diagnosis(FAULTS({100, 500, .says = "0"},
                            {700, 999, .errors = "Error", .says = "", .exit_status = 1}),
                     "zero-to-500?");
    assert_diagnosis(
        FAULTS({100, 500, .says = "0"}, {0, 25, .says = "", .exit_status = 1, .errors = "Error"}),
        "zero-to-500?");
    assert_diagnosis(FAULTS({600, 650, .says = "0"}, {0, 25, .says = "1"}), "");
    assert_diagnosis(FAULTS({100, 500, .says = "0"}, {525, 700, .says = "1"}), "");
    assert_diagnosis(FAULTS({100, 100, .says = "0"},
                            {101, 999, .errors = "Error", .says = "", .exit_status = 1}),
                     "");
}

TEST(a_mistake_shows_through_extra_text_and_a_bad_status) {
    assert_diagnosis(FAULTS({100, 500, .says = "answer: 0"}), "zero-to-500?");
    assert_diagnosis(FAULTS({100, 500, .says = "0 or 1"}), "zero-to-500?");
    assert_diagnosis(FAULTS({100, 500, .says = "1 0 1"}), "");
    assert_diagnosis(FAULTS({100, 500, .says = "0", .exit_status = 3}, {0, 999, .exit_status = 3}),
                     "zero-to-500+exit-status");
    assert_diagnosis(FAULTS({0, 999, .exit_status = 3}), "exit-status");
}

TEST(a_mistake_is_likely_when_just_its_inputs_fail_in_any_way) {
    judge.limits.seconds = 0.2;
    assert_diagnosis(FAULTS({600, 650, .says = "7"}), "zero-at-600?");
    assert_diagnosis(FAULTS({600, 650, .cpu_seconds = INFINITY}), "zero-at-600?");
    assert_diagnosis(FAULTS({600, 650, .errors = "Error", .says = "", .exit_status = 1}),
                     "zero-at-600?");
    assert_diagnosis(FAULTS({700, 750, .says = "7"}), "fails-at-700?");
    assert_diagnosis(FAULTS({700, 725, .says = "7"}), "within-700?");
    assert_diagnosis(FAULTS({700, 775, .says = "7"}), "");
    assert_diagnosis(FAULTS({600, 999, .errors = "Error", .says = "", .exit_status = 1}),
                     "crashes-late?");
}

TEST(a_mistake_is_likely_when_failures_begin_at_its_very_edge) {
    assert_diagnosis(FAULTS({600, 999, .says = "7"}), "zero-at-600?");
    assert_diagnosis(FAULTS({599, 999, .says = "7"}), "");
}

/* The two differ on one input in forty, which a heavy language's few probes would miss. */
TEST(inputs_that_part_two_mistakes_are_sought_out) {
    fake_weight = 1000;
    assert_diagnosis(FAULTS({600, 625, .says = "0"}), "zero-at-600-too");
    assert_diagnosis(FAULTS({600, 650, .says = "0"}), "zero-at-600");
}

TEST(a_program_that_is_too_slow_on_some_input_is_still_diagnosed) {
    judge.limits.seconds = 0.2;
    assert_diagnosis(FAULTS({900, 900, .cpu_seconds = INFINITY}, {100, 500, .says = "0"}),
                     "zero-to-500");
}

TEST(without_time_for_the_evidence_nothing_is_named) {
    judge.has_shrink_time = true;
    judge.shrink_seconds = 0.2;
    judge.threads = 1;
    assert_diagnosis(FAULTS({300, 300, .sleeps = true}, {100, 500, .says = "0"}), "");
    assert_true(judgement.diagnosis_cut_short);
}

/* A heavy language gets only the first probes, so a further fault shows or not by its place. */
TEST(the_diagnosis_is_the_same_at_any_speed_and_on_any_number_of_threads) {
    unsigned matched = 0;
    fake_weight = 1000;
    for (long odd = 525; odd < 1000; odd += CASE_STEP) {
        judge.threads = 1;
        assert_true(try_judging(FAULTS({100, 500, .says = "0"}, {odd, odd, .says = "1"})));
        struct text alone = {0};
        describe_diagnosis(&alone);
        matched += judgement.diagnosis.causes[0].is_matched;
        judge.threads = 9;
        assert_diagnosis(
            FAULTS({100, 500, .says = "0", .cpu_seconds = 0.05}, {odd, odd, .says = "1"}),
            text_string(&alone));
        text_free(&alone);
        assert_false(judgement.diagnosis_cut_short);
    }
    assert_in_range(matched, 1, 18);
}

TEST(a_likely_mistake_must_fit_the_shrunk_input_too) {
    assert_diagnosis(FAULTS({500, 999, .says = "", .exit_status = 1}), "crashes-late?");
    assert_diagnosis(FAULTS({490, 999, .says = "", .exit_status = 1}), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(a_mistake_is_matched_only_when_all_outputs_match),
        JUDGE_TEST(mistakes_with_the_same_outputs_are_named_together),
        JUDGE_TEST(two_known_mistakes_at_once_are_both_named),
        JUDGE_TEST(a_mistake_is_likely_behind_a_few_other_failures),
        JUDGE_TEST(a_mistake_shows_through_extra_text_and_a_bad_status),
        JUDGE_TEST(a_mistake_is_likely_when_just_its_inputs_fail_in_any_way),
        JUDGE_TEST(a_mistake_is_likely_when_failures_begin_at_its_very_edge),
        JUDGE_TEST(inputs_that_part_two_mistakes_are_sought_out),
        JUDGE_TEST(a_program_that_is_too_slow_on_some_input_is_still_diagnosed),
        JUDGE_TEST(without_time_for_the_evidence_nothing_is_named),
        JUDGE_TEST(the_diagnosis_is_the_same_at_any_speed_and_on_any_number_of_threads),
        JUDGE_TEST(a_likely_mistake_must_fit_the_shrunk_input_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
