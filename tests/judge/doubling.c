#include "doubling.h"

#include <stdlib.h>
#include <string.h>

struct task_operations operations;
struct task task;
struct judge judge;
struct judgement judgement;
struct failure judging_failure;

long value_of(const struct text *input) {
    return strtol(text_string(input), NULL, 10);
}

static struct case_plan closed_plan(const struct task *asked, enum effort effort) {
    (void)asked, (void)effort;
    return (struct case_plan){.count = CASES};
}

bool make_case(const struct task *asked, enum effort effort, size_t index,
               struct test_case *test_case, struct failure *failure) {
    (void)asked, (void)effort, (void)failure;
    text_printf(&test_case->name, "step-%zu", index);
    text_printf(&test_case->input, "%zu\n", index * CASE_STEP);
    return true;
}

static bool answer(const struct task *asked, const struct text *input, struct text *right,
                   struct failure *failure) {
    (void)asked;
    text_printf(right, "%ld\n", 2 * value_of(input));
    return value_of(input) != BREAKS_REFERENCE || fail(failure, STATUS_USAGE, "reference");
}

bool validate(const struct task *asked, const struct test_case *test_case,
              struct failure *failure) {
    (void)asked;
    *failure = (struct failure){.status = STATUS_USAGE, .about_content = true};
    return value_of(&test_case->input) != INVALID;
}

static struct spec spec;

static const struct spec *spec_for(const struct task *asked, const struct text *input,
                                   struct failure *failure) {
    (void)asked, (void)input, (void)failure;
    return &spec;
}

/* Each prints 0 between two bounds, or fails there. */
static const struct known_mistake mistakes[] = {
    {"zero-to-500", "Zero.", "Hint.", "300\n", true, .detail = (const long[]){100, 500}},
    {"zero-to-end", "Zero.", "Hint.", "900\n", true, .detail = (const long[]){100, 9999}},
    {"zero-to-end", "Zero.", "Hint.", NULL, true, .detail = (const long[]){100, 8888}},
    {"twin", "Zero.", "Hint.", NULL, true, .detail = (const long[]){800, 9999}},
    {"other-twin", "Zero.", "Hint.", NULL, true, .detail = (const long[]){800, 8888}},
    {"zero-at-600", "Zero.", "Hint.", NULL, true, .is_told_by_inputs = true,
     .detail = (const long[]){600, 650}},
    {"zero-at-600-too", "Zero.", "Hint.", NULL, true, .detail = (const long[]){600, 625}},
    {"fails-at-700", "Fails.", "Hint.", NULL, .is_told_by_inputs = true,
     .detail = (const long[]){700, 750}},
    {"within-700", "Fails.", "Hint.", NULL, .is_told_by_inputs = true, .spares_some = true,
     .detail = (const long[]){700, 750}},
    {"crashes-late", "Crash.", "Hint.", NULL, .has_output = false},
    {"too-slow", "Slow.", "Hint.", NULL, .has_output = false},
};

static bool strikes(const struct known_mistake *mistake, const struct text *input) {
    const long *bounds = mistake ? mistake->detail : NULL;
    return bounds && value_of(input) >= bounds[0] && value_of(input) <= bounds[1];
}

static bool mistake_output(const struct task *asked, const struct known_mistake *mistake,
                           const struct known_mistake *second, const struct text *input,
                           struct text *output, bool *known, struct failure *failure) {
    (void)asked, (void)failure;
    text_printf(output, "%ld\n",
                strikes(mistake, input) || strikes(second, input) ? 0 : 2 * value_of(input));
    *known = true;
    return true;
}

static bool mistake_fits(const struct task *asked, const struct known_mistake *mistake,
                         const struct text *input, enum verdict verdict) {
    (void)asked;
    if (mistake->has_output) {
        return strcmp(mistake->id, "zero-at-600") == 0 && value_of(input) == 600 &&
               verdict == VERDICT_WA;
    }
    if (mistake->is_told_by_inputs) {
        return strikes(mistake, input);
    }
    if (strcmp(mistake->id, "too-slow") == 0) {
        return verdict == VERDICT_TLE;
    }
    return verdict == VERDICT_RE && value_of(input) >= 500;
}

bool try_judging(const struct fault *faults) {
    judgement_free(&judgement);
    judgement = (struct judgement){0};
    judge.subject = fake_subject(faults);
    return judgement_reach(&judge, NULL, &judgement, &judging_failure);
}

void assert_shrinks(const struct fault *faults, enum verdict verdict, long smallest) {
    assert_true(try_judging(faults));
    assert_int_equal(judgement.verdict, verdict);
    const struct trial *trial = judgement_counterexample(&judgement);
    assert_non_null(trial);
    assert_int_equal(value_of(&trial->test_case.input), smallest);
}

const char *diagnosis(void) {
    return judgement.diagnosis.count > 0 ? judgement.diagnosis.causes[0].id : "none";
}

int doubling_setup(void **state) {
    (void)state;
    operations = (struct task_operations){.plan = closed_plan,
                                          .make_case = make_case,
                                          .answer = answer,
                                          .validate = validate,
                                          .spec_for = spec_for,
                                          .mistake_output = mistake_output,
                                          .mistake_fits = mistake_fits};
    task = (struct task){&operations, "twice", .mistakes = mistakes,
                         .mistake_count = COUNT_OF(mistakes)};
    judge = (struct judge){
        .task = &task, .limits = {100, 256 * MEGABYTE}, .threads = 3, .clock = fake_clock};
    fake_weight = 1;
    assert_true(spec_parse(&spec, "N:0..99999", "spec", &judging_failure));
    return 0;
}

int doubling_teardown(void **state) {
    (void)state;
    judgement_free(&judgement);
    judgement = (struct judgement){0};
    return 0;
}
