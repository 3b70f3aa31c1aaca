#include "doubling.h"

#include "judge/budget.h"
#include "judge/marking/exam.h"

static struct exam exam;
static unsigned cases_made;
static unsigned starts_over;

static void set_exam(size_t most_overruns) {
    exam_free(&exam);
    exam.most_overruns = most_overruns;
    judge.has_shrink_time = true;
    judge.exam = &exam;
    assert_true(exam_set(&exam, &judge, &judging_failure));
}

static int teardown(void **state) {
    exam_free(&exam);
    exam = (struct exam){0};
    return doubling_teardown(state);
}

static struct marks sit(const struct fault *faults) {
    assert_true(try_judging(faults));
    return judgement.search.marks;
}

/* As the manual has it: each case in turn, until enough of them have passed a limit. */
static void assert_marks(const enum verdict verdicts[CASES], size_t most_overruns) {
    const struct marks *marks = &judgement.search.marks;
    enum verdict first = VERDICT_AC;
    size_t run = 0;
    size_t passed = 0;
    for (size_t overruns = 0; run < CASES && overruns < most_overruns; run++) {
        assert_int_equal(marks->all[run].verdict, verdicts[run]);
        first = first == VERDICT_AC ? verdicts[run] : first;
        passed += verdicts[run] == VERDICT_AC;
        overruns += verdicts[run] == VERDICT_TLE || verdicts[run] == VERDICT_OLE;
    }
    assert_int_equal(judgement.verdict, first);
    assert_int_equal(marks->run, run);
    assert_int_equal(marks->passed, passed);
}

TEST(marks_are_those_of_running_each_case_in_turn) {
    static const struct {
        enum verdict verdict;
        struct fault fault;
    } kinds[] = {{VERDICT_WA, {.says = "1"}},
                 {VERDICT_RE, {.exit_status = 3}},
                 {VERDICT_TLE, {.cpu_seconds = INFINITY}},
                 {VERDICT_OLE, {.floods = true}}};
    struct random random = {16};
    for (unsigned round = 0; round < 300; round++) {
        enum verdict verdicts[CASES] = {0};
        struct fault faults[CASES + 1] = {0};
        unsigned percent = (unsigned)random_below(&random, 60);
        for (size_t index = 1, count = 0; index < CASES; index++) {
            if (random_chance(&random, percent)) {
                size_t kind = (size_t)random_below(&random, COUNT_OF(kinds));
                verdicts[index] = kinds[kind].verdict;
                faults[count] = kinds[kind].fault;
                faults[count].low = faults[count].high = (long)index * CASE_STEP;
                count++;
            }
        }
        judge.threads = 1 + round % 4;
        judge.warm = round % 3 ? NULL : fake_warm_subject(faults);
        set_exam(1 + (size_t)random_below(&random, 12));
        sit(faults);
        assert_marks(verdicts, exam.most_overruns);
    }
}

TEST(an_endless_loop_costs_little_more_than_the_bound) {
    set_exam(5);
    assert_int_equal(sit(FAULTS({0, 99999, .cpu_seconds = INFINITY})).run, 5);
    assert_in_range(fake_runs(0, 99999, 0), 6, 6 + 2 * judge.threads);
    assert_false(judgement.search.cut_short);
}

TEST(the_worst_time_covers_the_cases_after_the_first_failure) {
    set_exam(5);
    sit(FAULTS({100, 100, .says = "1"}, {900, 900, .cpu_seconds = 2}));
    assert_float_equal(judgement.search.worst_seconds, 2.001, 1e-6);
    assert_int_equal(judgement.search.cases, 5);
}

TEST(a_later_failure_that_only_a_warm_run_has_costs_no_mark) {
    set_exam(5);
    judge.warm = fake_warm_subject(FAULTS({200, 200, .says = "1"}, {700, 700, .says = "1"}));
    assert_int_equal(sit(FAULTS({200, 200, .says = "1"})).passed, CASES - 1);
    assert_true(judgement.started_over);
}

TEST(programs_share_a_hash_only_when_they_fail_alike) {
    set_exam(5);
    uint64_t model = sit(FAULTS({200, 300, .says = "1"})).failures_hash;
    assert_int_equal(sit(FAULTS({199, 301, .says = "1"})).failures_hash, model);
    assert_int_not_equal(sit(FAULTS({200, 300, .says = "3"})).failures_hash, model);
    assert_int_not_equal(sit(FAULTS({225, 325, .says = "1"})).failures_hash, model);
    model = sit(FAULTS({200, 300, .exit_status = 1, .errors = "KeyError"})).failures_hash;
    assert_int_not_equal(
        sit(FAULTS({200, 300, .exit_status = 1, .errors = "IndexError"})).failures_hash, model);
}

static bool doubt_500(const struct task *asked, const struct test_case *test_case,
                      enum verdict verdict, bool *fair, struct failure *failure) {
    (void)asked, (void)verdict, (void)failure;
    *fair = value_of(&test_case->input) != 500;
    return true;
}

TEST(an_unfair_case_counts_against_nobody) {
    operations.is_fair = doubt_500;
    set_exam(5);
    assert_int_equal(sit(FAULTS({500, 500, .says = "1"})).passed, CASES);
    assert_int_equal(judgement.verdict, VERDICT_AC);
    assert_int_equal(sit(FAULTS({475, 525, .says = "1"})).passed, CASES - 2);
}

static struct case_plan open_plan(const struct task *asked, enum effort effort) {
    (void)asked, (void)effort;
    return (struct case_plan){.count = 6, .is_open = true};
}

/* Two equal files, two more cases, and then monun's own: each of those is another on every call. */
static bool make_fickle_case(const struct task *asked, enum effort effort, size_t index,
                             struct test_case *test_case, struct failure *failure) {
    test_case->answer_is_stored = index < 2;
    test_case->mutated = index > 3;
    test_case->skipped = index == 5;
    return make_case(asked, effort, index > 3 ? 100 + cases_made++ : index / 2, test_case, failure);
}

TEST(the_cases_are_made_once_whatever_the_language) {
    operations.plan = open_plan;
    operations.make_case = make_fickle_case;
    judge.threads = 1;
    judge.effort = EFFORT_QUICK;
    set_exam(5);
    assert_int_equal(exam.count, budget.search[EFFORT_QUICK].weight / budget.exam.run_weight - 2);
    unsigned made = cases_made;
    assert_int_equal(sit(NULL).passed, exam.count);
    fake_weight = 75;
    assert_int_equal(sit(NULL).passed, exam.count);
    assert_int_equal(cases_made, made);
}

static bool doubt_until_cold(const struct task *asked, const struct test_case *test_case,
                             bool *disagrees, struct failure *failure) {
    (void)asked, (void)failure;
    *disagrees |= starts_over == 0 && value_of(&test_case->input) == 500;
    return true;
}

static void count_start(const struct task *asked) {
    (void)asked;
    starts_over++;
}

TEST(an_answer_that_only_a_warm_reference_gives_is_made_again) {
    operations.confirm = doubt_until_cold;
    operations.start_over = count_start;
    set_exam(5);
    assert_int_equal(starts_over, 1);
    assert_int_equal(exam.count, CASES);
}

TEST(a_case_that_is_not_held_is_made_again) {
    set_exam(5);
    exam.cases[8].is_held = false;
    text_free(&exam.cases[8].trial.test_case.input);
    assert_int_equal(sit(FAULTS({200, 200, .says = "1"})).passed, CASES - 1);
}

#define EXAM_TEST(name) cmocka_unit_test_setup_teardown(name, doubling_setup, teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        EXAM_TEST(marks_are_those_of_running_each_case_in_turn),
        EXAM_TEST(an_endless_loop_costs_little_more_than_the_bound),
        EXAM_TEST(the_worst_time_covers_the_cases_after_the_first_failure),
        EXAM_TEST(a_later_failure_that_only_a_warm_run_has_costs_no_mark),
        EXAM_TEST(programs_share_a_hash_only_when_they_fail_alike),
        EXAM_TEST(an_unfair_case_counts_against_nobody),
        EXAM_TEST(the_cases_are_made_once_whatever_the_language),
        EXAM_TEST(an_answer_that_only_a_warm_reference_gives_is_made_again),
        EXAM_TEST(a_case_that_is_not_held_is_made_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
