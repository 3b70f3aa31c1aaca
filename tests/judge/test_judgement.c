/* The search, the shrinker and the diagnosis, on a task that asks for twice a number. */
#include "helpers/check.h"

#include <stdlib.h>
#include <string.h>

#include "host/file.h"
#include "languages/program_subject.h"
#include "report/report.h"

enum { CASES = 40, CASE_STEP = 25, INVALID = 13, BREAKS_REFERENCE = 17 };

static long value_of(const struct text *input) {
    return strtol(text_string(input), NULL, 10);
}

static struct case_plan closed_plan(const struct task *task, enum effort effort) {
    (void)task, (void)effort;
    return (struct case_plan){.count = CASES};
}

static struct case_plan open_plan(const struct task *task, enum effort effort) {
    (void)task, (void)effort;
    return (struct case_plan){.count = CASES, .most = SIZE_MAX, .seconds = 0.2};
}

static bool make_case(const struct task *task, enum effort effort, size_t index,
                      struct test_case *test_case, struct failure *failure) {
    (void)task, (void)effort, (void)failure;
    text_printf(&test_case->name, "step-%zu", index);
    text_printf(&test_case->input, "%zu\n", index * CASE_STEP);
    return true;
}

static bool make_only_975(const struct task *task, enum effort effort, size_t index,
                          struct test_case *test_case, struct failure *failure) {
    test_case->skipped = index * CASE_STEP != 975;
    return make_case(task, effort, index, test_case, failure);
}

static bool make_cases_until_broken(const struct task *task, enum effort effort, size_t index,
                                    struct test_case *test_case, struct failure *failure) {
    test_case->skipped = index == 1;
    return index < 9 ? make_case(task, effort, index, test_case, failure)
                     : fail(failure, STATUS_USAGE, "generator %zu", index);
}

static bool answer(const struct task *task, const struct text *input, struct text *right,
                   struct failure *failure) {
    (void)task;
    text_printf(right, "%ld\n", 2 * value_of(input));
    return value_of(input) != BREAKS_REFERENCE || fail(failure, STATUS_USAGE, "reference");
}

static bool validate(const struct task *task, const struct text *input, struct failure *failure) {
    (void)task;
    *failure = (struct failure){.status = STATUS_USAGE, .about_content = true};
    return value_of(input) != INVALID;
}

static bool validate_whole_steps(const struct task *task, const struct text *input,
                                 struct failure *failure) {
    return validate(task, input, failure) && value_of(input) % CASE_STEP == 0;
}

static bool offer(struct candidate_sink *sink, long value) {
    char digits[32];
    int length = snprintf(digits, sizeof digits, "%ld\n", value);
    return sink->offer(sink, &(struct text){.bytes = digits, .length = (size_t)length});
}

/* The first two are no smaller, and the shrinker must see that for itself. */
static bool shrink_steps(const struct task *task, const struct text *input,
                         struct candidate_sink *sink, struct failure *failure) {
    (void)task, (void)failure;
    long value = value_of(input);
    long steps[] = {value + 1, value, value / 2, value > 0 ? value - 1 : 0};
    for (size_t i = 0; i < COUNT_OF(steps) && offer(sink, steps[i]); i++) {
    }
    return true;
}

static bool repeat_then_shorten(const struct task *task, const struct text *input,
                                struct candidate_sink *sink, struct failure *failure) {
    (void)task, (void)input, (void)failure;
    long steps[] = {7, 7, 99, 8};
    for (size_t i = 0; i < COUNT_OF(steps) && offer(sink, steps[i]); i++) {
    }
    return true;
}

static bool leap_to_nine(const struct task *task, const struct text *input,
                         struct candidate_sink *sink, struct failure *failure) {
    (void)task, (void)input, (void)failure;
    offer(sink, 9);
    return true;
}

static bool enumerate(const struct task *task, const struct text *input,
                      struct candidate_sink *sink, bool *complete, struct failure *failure) {
    (void)task, (void)failure;
    *complete = true;
    for (long value = 0; *complete && value < value_of(input); value++) {
        *complete = offer(sink, value);
    }
    return true;
}

/* Each prints 0 between two bounds. */
static const struct known_mistake mistakes[] = {
    {"zero-to-500", "Zero.", "Hint.", "300\n", true, .detail = (const long[]){100, 500}},
    {"zero-to-end", "Zero.", "Hint.", "900\n", true, .detail = (const long[]){100, 9999}},
    {"zero-to-end", "Zero.", "Hint.", NULL, true, .detail = (const long[]){100, 8888}},
    {"twin", "Zero.", "Hint.", NULL, true, .detail = (const long[]){800, 9999}},
    {"other-twin", "Zero.", "Hint.", NULL, true, .detail = (const long[]){800, 8888}},
    {"crashes-late", "Crash.", "Hint.", NULL, .has_output = false},
    {"too-slow", "Slow.", "Hint.", NULL, .has_output = false},
};

static bool mistake_output(const struct task *task, const struct known_mistake *mistake,
                           const struct text *input, struct text *output, bool *known,
                           struct failure *failure) {
    (void)task, (void)failure;
    const long *bounds = mistake->detail;
    long value = value_of(input);
    text_printf(output, "%ld\n", value >= bounds[0] && value <= bounds[1] ? 0 : 2 * value);
    *known = true;
    return true;
}

static bool mistake_fits(const struct task *task, const struct known_mistake *mistake,
                         const struct text *input, enum verdict verdict) {
    (void)task;
    if (strcmp(mistake->id, "too-slow") == 0) {
        return verdict == VERDICT_TLE;
    }
    return verdict == VERDICT_RE && value_of(input) >= 500;
}

static struct task_operations operations;
static struct task task;
static struct runner *runner;
static struct program program;
static struct program_subject solution;
static struct judge judge;
static struct judgement judgement;
static struct failure failure;

/* The program is right, unless `faults`, a shell script that has the input in n, exits first. */
static bool try_judging(const char *faults) {
    char script[2048];
    snprintf(script, sizeof script,
             "read n; between() { [ $n -ge $1 ] && [ $n -le $2 ]; }; say() { echo $1; exit; }\n"
             "%s\necho $((2 * n))",
             faults);
    judgement_free(&judgement);
    judgement = (struct judgement){0};
    program_close(&program);
    assert_true(
        program_open_command(&program, (const char *[]){"sh", "-c", script, NULL}, &failure));
    solution = program_subject(&program, runner);
    return judgement_reach(&judge, NULL, &judgement, &failure);
}

static void assert_shrinks(const char *faults, enum verdict verdict, long smallest) {
    assert_true(try_judging(faults));
    assert_int_equal(judgement.verdict, verdict);
    const struct trial *trial = judgement_counterexample(&judgement);
    assert_non_null(trial);
    assert_int_equal(value_of(&trial->test_case.input), smallest);
}

static void assert_diagnosis(const char *faults, const char *id) {
    assert_true(try_judging(faults));
    assert_int_not_equal(judgement.verdict, VERDICT_AC);
    assert_string_equal(judgement.mistake ? judgement.mistake->id : "none", id);
}

TEST(a_right_program_passes_every_case) {
    assert_true(try_judging(""));
    assert_int_equal(judgement.verdict, VERDICT_AC);
    assert_int_equal(judgement.search.cases, CASES);
    assert_null(judgement_counterexample(&judgement));
}

TEST(the_lowest_failure_wins_however_slow_it_is) {
    judge.shrink_seconds = 0;
    for (judge.threads = 1; judge.threads <= 9; judge.threads += 8) {
        assert_shrinks("between 75 75 && sleep 0.05 && say 1; between 100 999 && exit 1",
                       VERDICT_WA, 75);
        assert_int_equal(judgement.search.cases, 4);
    }
}

TEST(an_open_search_ends_in_time_but_runs_its_first_cases) {
    operations.plan = open_plan;
    assert_true(try_judging(""));
    assert_true(judgement.search.cases >= CASES);
}

TEST(a_helpers_fault_is_no_verdict) {
    operations.make_case = make_cases_until_broken;
    assert_false(try_judging(""));
    assert_string_equal(failure.message, "generator 9");
    assert_shrinks("between 200 200 && say 1", VERDICT_WA, 200);
    assert_int_equal(judgement.search.cases, 8);
}

TEST(a_candidate_must_be_valid_and_answered) {
    assert_shrinks("between 13 13 || between 25 30 && say 1", VERDICT_WA, 25);
    assert_int_equal(judgement.shrinking.end, SHRINK_NO_STEP_LEFT);
    assert_shrinks("between 17 99 && say 1", VERDICT_WA, 18);
    operations.enumerate_smaller = enumerate;
    assert_shrinks("between 13 99 && say 1", VERDICT_WA, 14);
}

TEST(a_candidate_must_fail_in_the_same_way) {
    assert_shrinks("between 1 19 && exit 1; between 20 99 && say 1", VERDICT_WA, 20);
    assert_shrinks("between 1 19 && exit 1; between 20 99 && exit 2", VERDICT_RE, 20);
    assert_shrinks("between 1 19 && echo KeyError >&2; between 20 99 && echo IndexError >&2\n"
                   "between 1 99 && exit 1",
                   VERDICT_RE, 20);
}

TEST(only_an_enumeration_proves_an_input_the_smallest) {
    const char *faults = "between 7 9 || between 40 99 && say 1";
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
    assert_shrinks("between 1 24 && sleep 60; between 25 25 && say 1", VERDICT_WA, 25);
    assert_int_equal(judgement.shrinking.end, SHRINK_OUT_OF_TIME);
}

TEST(a_candidate_that_hangs_is_passed_over_and_spoils_the_proof) {
    operations.enumerate_smaller = enumerate;
    assert_shrinks("between 12 12 && while :; do :; done; between 20 25 && say 1", VERDICT_WA, 20);
    assert_false(judgement_is_smallest(&judgement));
}

TEST(a_program_that_is_too_slow_on_some_input_is_still_diagnosed) {
    judge.limits.seconds = 0.2;
    assert_diagnosis("between 900 900 && while :; do :; done; between 100 500 && say 0",
                     "zero-to-500");
}

/* Shrinks as assert_shrinks() does, and checks all that the faults wrote to the file "$log". */
static void assert_logs(const char *faults, enum verdict verdict, long smallest,
                        const char *wanted) {
    struct text path = {0};
    struct text script = {0};
    struct text logged = {0};
    assert_true(runner_new_folder(runner, &path, &failure));
    text_append_string(&path, "/log");
    text_printf(&script, "log=%s; : >>$log\n%s", path.bytes, faults);
    assert_shrinks(script.bytes, verdict, smallest);
    assert_true(file_read(path.bytes, MEGABYTE, &logged, &failure));
    assert_string_equal(text_string(&logged), wanted);
    text_free(&logged);
    text_free(&script);
    text_free(&path);
}

/* From 975, steps of 1 help all the way to 900. Halving helps only from 969 down to 960. */
TEST(a_small_step_that_keeps_helping_lets_the_bold_ones_try_again) {
    operations.make_case = make_only_975;
    assert_shrinks("between 480 484 || between 900 975 && say 1", VERDICT_WA, 480);
}

TEST(an_input_that_two_steps_lead_to_runs_once) {
    operations.shrink_steps = repeat_then_shorten;
    assert_logs("between 7 7 && echo $n >>$log; between 100 100 && say 1", VERDICT_WA, 100, "7\n");
}

TEST(a_failure_that_is_slow_to_see_takes_the_shortest_step_first) {
    operations.shrink_steps = repeat_then_shorten;
    judge.threads = 1;
    assert_logs("between 99 99 && echo $n >>$log\n"
                "between 8 8 || between 99 100 && exec head -c 70000000 /dev/zero",
                VERDICT_OLE, 8, "");
}

#define DEFINE_UNDER_12_TICKS                                                                      \
    "under_12_ticks() { read s </proc/$$/stat; set -- $s; [ $((${14} + ${15})) -lt 12 ]; }\n"

TEST(no_fine_steps_are_spent_on_an_input_that_is_only_slow) {
    judge.limits.seconds = 0.8;
    assert_logs(DEFINE_UNDER_12_TICKS "between 98 98 && echo $n >>$log\n"
                                      "between 98 99 && while under_12_ticks; do :; done\n"
                                      "between 100 100 && while :; do :; done",
                VERDICT_TLE, 100, "");
    assert_false(judgement.shrinking.sudden);
}

/* The soft limit of one CPU second lies between the judge's 0.8 s and a candidate's 1.2 s. */
TEST(an_endless_loop_is_shrunk_with_one_long_run) {
    judge.limits.seconds = 0.8;
    assert_logs("between 18 24 && trap 'echo $n >>$log' XCPU && ulimit -S -t 1\n"
                "between 18 25 && while :; do :; done",
                VERDICT_TLE, 18, "18\n");
    assert_int_equal(judgement.shrinking.end, SHRINK_NO_STEP_LEFT);
    assert_true(judgement.shrinking.sudden);
    assert_null(judgement.mistake);
}

TEST(candidates_that_never_ran_do_not_show_an_endless_loop) {
    judge.limits.seconds = 0.2;
    operations.validate = validate_whole_steps;
    assert_shrinks("between 25 25 && while :; do :; done", VERDICT_TLE, 25);
    assert_int_equal(judgement.shrinking.end, SHRINK_NO_STEP_LEFT);
    assert_false(judgement.shrinking.sudden);
}

TEST(an_input_that_is_only_slow_is_no_timeout) {
    judge.limits.seconds = 0.4;
    operations.enumerate_smaller = enumerate;
    assert_shrinks(DEFINE_UNDER_12_TICKS "between 19 22 && while under_12_ticks; do :; done\n"
                                         "between 23 25 && while :; do :; done",
                   VERDICT_TLE, 23);
    assert_false(judgement.shrinking.sudden);
    assert_string_equal(judgement.mistake ? judgement.mistake->id : "none", "too-slow");
    assert_true(judgement_is_smallest(&judgement));
}

TEST(a_mistake_is_named_only_when_all_outputs_match) {
    assert_diagnosis("between 100 500 && say 0", "zero-to-500");
    assert_diagnosis("between 100 9999 && say 0", "zero-to-end");
    assert_diagnosis("between 100 475 && say 0", "none");
    assert_diagnosis("between 100 500 || between 725 725 && say 0", "none");
    assert_diagnosis("between 100 500 && say 0; between 725 725 && exit 1", "none");
    assert_diagnosis("between 99 500 && say 0", "none");
    assert_diagnosis("between 800 9999 && say 0", "none");
}

TEST(without_time_for_the_evidence_nothing_is_named) {
    judge.shrink_seconds = 0.2;
    assert_diagnosis("between 300 300 && sleep 60; between 100 500 && say 0", "none");
}

TEST(a_likely_mistake_must_fit_the_shrunk_input_too) {
    assert_diagnosis("between 500 999 && exit 1", "crashes-late");
    assert_diagnosis("between 490 999 && exit 1", "none");
}

TEST(an_unvalidated_result_says_so_and_keeps_the_original) {
    task.unvalidated = true;
    assert_shrinks("between 60 99 && say 1", VERDICT_WA, 60);
    struct report report = {&judgement, .command_start = "judge", .command_end = ""};
    struct text out = {0};
    assert_true(report_for_terminal(&report, false, 80, &out, &failure));
    assert_true(report_as_json(&report, &out, &failure));
    assert_non_null(strstr(out.bytes, "not validated"));
    assert_non_null(strstr(out.bytes, "Input:\n60\n"));
    assert_non_null(strstr(out.bytes, "before shrinking:\n75\n"));
    assert_non_null(strstr(out.bytes, "\"validated\": false"));
    text_free(&out);
}

static int open_judge(void **state) {
    (void)state;
    operations = (struct task_operations){.plan = closed_plan,
                                          .make_case = make_case,
                                          .answer = answer,
                                          .validate = validate,
                                          .shrink_steps = shrink_steps,
                                          .mistake_output = mistake_output,
                                          .mistake_fits = mistake_fits};
    task = (struct task){&operations, "twice", .mistakes = mistakes,
                         .mistake_count = COUNT_OF(mistakes)};
    judge = (struct judge){.task = &task,
                           .subject = &solution.subject,
                           .limits = {100, 256 * MEGABYTE},
                           .threads = 3,
                           .shrink_seconds = 100};
    runner = runner_open(&failure);
    return !runner;
}

static int close_judge(void **state) {
    (void)state;
    runner_close(runner);
    return 0;
}

#define JUDGE_TEST(name) cmocka_unit_test_setup_teardown(name, open_judge, close_judge)

int main(void) {
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(a_right_program_passes_every_case),
        JUDGE_TEST(the_lowest_failure_wins_however_slow_it_is),
        JUDGE_TEST(an_open_search_ends_in_time_but_runs_its_first_cases),
        JUDGE_TEST(a_helpers_fault_is_no_verdict),
        JUDGE_TEST(a_candidate_must_be_valid_and_answered),
        JUDGE_TEST(a_candidate_must_fail_in_the_same_way),
        JUDGE_TEST(only_an_enumeration_proves_an_input_the_smallest),
        JUDGE_TEST(shrinking_stops_when_its_time_is_up),
        JUDGE_TEST(a_candidate_that_hangs_is_passed_over_and_spoils_the_proof),
        JUDGE_TEST(a_program_that_is_too_slow_on_some_input_is_still_diagnosed),
        JUDGE_TEST(an_endless_loop_is_shrunk_with_one_long_run),
        JUDGE_TEST(candidates_that_never_ran_do_not_show_an_endless_loop),
        JUDGE_TEST(a_small_step_that_keeps_helping_lets_the_bold_ones_try_again),
        JUDGE_TEST(an_input_that_two_steps_lead_to_runs_once),
        JUDGE_TEST(a_failure_that_is_slow_to_see_takes_the_shortest_step_first),
        JUDGE_TEST(no_fine_steps_are_spent_on_an_input_that_is_only_slow),
        JUDGE_TEST(an_input_that_is_only_slow_is_no_timeout),
        JUDGE_TEST(a_mistake_is_named_only_when_all_outputs_match),
        JUDGE_TEST(without_time_for_the_evidence_nothing_is_named),
        JUDGE_TEST(a_likely_mistake_must_fit_the_shrunk_input_too),
        JUDGE_TEST(an_unvalidated_result_says_so_and_keeps_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
