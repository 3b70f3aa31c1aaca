#include "doubling.h"

#include "helpers/literal.h"
#include "judge/habits/habits.h"

static void assert_habit(const struct fault *faults, const char *id, bool is_matched) {
    assert_true(try_judging(faults));
    assert_string_equal(diagnosis(), id);
    assert_true(judgement.diagnosis.count == 0 ||
                judgement.diagnosis.causes[0].is_matched == is_matched);
}

TEST(prompts_and_debugging_lines_are_extra_output) {
    assert_habit(FAULTS({0, 99999, .before = "N? "}), HABIT_EXTRA_OUTPUT, true);
    assert_true(judgement.diagnosis.causes[0].spares_method);
    assert_habit(FAULTS({0, 99999, .before = "[7, 8]\n"}), HABIT_EXTRA_OUTPUT, true);
}

TEST(extra_output_on_some_inputs_is_another_story) {
    assert_habit(FAULTS({20, 90, .before = "-1\n"}), HABIT_EXTRA_OUTPUT, false);
    assert_false(judgement.diagnosis.causes[0].spares_method);
}

TEST(an_answer_that_is_there_by_chance_is_no_habit) {
    task.mistake_count = 0;
    assert_habit(FAULTS({0, 99999, .says = "7 0"}), "none", false);
    assert_habit(
        FAULTS({0, 99999, .says = "even: 0 50 100 150 200 250 300 350 400 450 500 550 600"}),
        "none", false);
}

TEST(a_bad_status_is_named_only_beside_the_right_output) {
    task.mistake_count = 0;
    assert_habit(FAULTS({0, 99999, .exit_status = 3}), HABIT_EXIT_STATUS, true);
    assert_habit(FAULTS({0, 99999, .says = "0", .exit_status = 3}), "none", false);
    assert_habit(FAULTS({0, 99999, .before = "N? ", .exit_status = 3}), HABIT_EXIT_STATUS, true);
    assert_string_equal(judgement.diagnosis.causes[1].id, HABIT_EXTRA_OUTPUT);
}

TEST(a_guess_gives_way_to_a_habit_that_contradicts_it) {
    assert_habit(FAULTS({500, 999, .says = "", .exit_status = 1}), "crashes-late", false);
    assert_habit(FAULTS({500, 999, .exit_status = 1}), HABIT_EXIT_STATUS, true);
    assert_int_equal(judgement.diagnosis.count, 1);
}

static bool answer_yes(const struct task *asked, const struct text *input, struct text *right,
                       struct failure *failure) {
    (void)asked, (void)input, (void)failure;
    text_append_string(right, "YES\n");
    return true;
}

TEST(the_case_of_letters_is_named_when_it_is_the_usual_fault) {
    task.mistake_count = 0;
    operations.answer = answer_yes;
    assert_habit(FAULTS({0, 99999, .says = "Yes"}), HABIT_LETTER_CASE, true);
    assert_habit(FAULTS({0, 30, .says = "Yes"}), "none", false);
}

static const char *habit_of_one_case(const struct fault *faults) {
    struct test_case only = {.name = *LITERAL("mine"), .input = *LITERAL("4\n")};
    judgement_free(&judgement);
    judgement = (struct judgement){0};
    judge.subject = fake_subject(faults);
    assert_true(judgement_reach(&judge, &only, &judgement, &judging_failure));
    assert_int_equal(fake_runs(5, 99999, 0), 0);
    return diagnosis();
}

TEST(one_case_gives_only_what_it_proves) {
    assert_string_equal(habit_of_one_case(FAULTS({0, 9, .before = "N? "})), HABIT_EXTRA_OUTPUT);
    assert_string_equal(habit_of_one_case(FAULTS({0, 9, .before = "7 "})), "none");
    judge.has_shrink_time = true;
    assert_habit(FAULTS({0, 99999, .before = "N? "}), "none", false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(prompts_and_debugging_lines_are_extra_output),
        JUDGE_TEST(extra_output_on_some_inputs_is_another_story),
        JUDGE_TEST(an_answer_that_is_there_by_chance_is_no_habit),
        JUDGE_TEST(a_bad_status_is_named_only_beside_the_right_output),
        JUDGE_TEST(a_guess_gives_way_to_a_habit_that_contradicts_it),
        JUDGE_TEST(the_case_of_letters_is_named_when_it_is_the_usual_fault),
        JUDGE_TEST(one_case_gives_only_what_it_proves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
