#include "doubling.h"

static void assert_diagnosis(const struct fault *faults, const char *id) {
    assert_true(try_judging(faults));
    assert_int_not_equal(judgement.verdict, VERDICT_AC);
    assert_string_equal(diagnosis(), id);
}

TEST(a_mistake_is_named_only_when_all_outputs_match) {
    assert_diagnosis(FAULTS({100, 500, .says = "0"}), "zero-to-500");
    assert_diagnosis(FAULTS({100, 9999, .says = "0"}), "zero-to-end");
    assert_diagnosis(FAULTS({100, 475, .says = "0"}), "none");
    assert_diagnosis(FAULTS({100, 500, .says = "0"}, {725, 725, .says = "0"}), "none");
    assert_diagnosis(FAULTS({100, 500, .says = "0"}, {725, 725, .exit_status = 1}), "none");
    assert_diagnosis(FAULTS({99, 500, .says = "0"}), "none");
    assert_diagnosis(FAULTS({800, 9999, .says = "0"}), "none");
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
    assert_diagnosis(FAULTS({300, 300, .sleeps = true}, {100, 500, .says = "0"}), "none");
    assert_true(judgement.diagnosis_cut_short);
}

/* A heavy language gets only the first probes, so a further fault shows or not by its place. */
TEST(the_diagnosis_is_the_same_at_any_speed_and_on_any_number_of_threads) {
    unsigned named = 0;
    fake_weight = 1000;
    for (long odd = 525; odd < 1000; odd += CASE_STEP) {
        judge.threads = 1;
        assert_true(try_judging(FAULTS({100, 500, .says = "0"}, {odd, odd, .says = "1"})));
        const char *alone = diagnosis();
        named += judgement.diagnosis.count > 0;
        judge.threads = 9;
        assert_diagnosis(
            FAULTS({100, 500, .says = "0", .cpu_seconds = 0.05}, {odd, odd, .says = "1"}), alone);
        assert_false(judgement.diagnosis_cut_short);
    }
    assert_in_range(named, 1, 18);
}

TEST(a_likely_mistake_must_fit_the_shrunk_input_too) {
    assert_diagnosis(FAULTS({500, 999, .exit_status = 1}), "crashes-late");
    assert_diagnosis(FAULTS({490, 999, .exit_status = 1}), "none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(a_mistake_is_named_only_when_all_outputs_match),
        JUDGE_TEST(a_program_that_is_too_slow_on_some_input_is_still_diagnosed),
        JUDGE_TEST(without_time_for_the_evidence_nothing_is_named),
        JUDGE_TEST(the_diagnosis_is_the_same_at_any_speed_and_on_any_number_of_threads),
        JUDGE_TEST(a_likely_mistake_must_fit_the_shrunk_input_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
