/* Joins a problem's programs, cases and spec into the task that the judge works on. */
#include <math.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "folders/external_task.h"
#include "folders/output_rules.h"
#include "folders/package/trials.h"
#include "folders/package/validators.h"
#include "judge/budget.h"
#include "judge/compare.h"
#include "judge/trial.h"
#include "spec/validate.h"

bool external_answer_within(const struct external_task *self, double seconds,
                            const struct text *input, struct text *output,
                            struct failure *failure) {
    double slowest = (double)self->record->slowest_milliseconds / 1000.0;
    struct helper_call call = {.input = input,
                               .seconds = seconds + budget.reference_patience * slowest};
    return helper_output(self->helpers.reference, call, output, failure);
}

static bool answer(const struct task *task, const struct text *input, struct text *output,
                   struct failure *failure) {
    const struct external_task *self = external(task);
    return external_answer_within(self,
                                  self->request.given_case ? INFINITY : budget.reference_seconds,
                                  input, output, failure);
}

static bool compare(const struct task *task, const struct test_case *test_case,
                    const struct text *actual, struct comparison *comparison,
                    struct failure *failure) {
    const struct external_task *self = external(task);
    const struct text *expected = test_case->has_answer ? &test_case->answer : NULL;
    if (HOST_READS_PACKAGES && self->problem.package && self->problem.package->compares) {
        return icpc_compare(self->problem.package, &self->helpers, test_case, actual, comparison,
                            failure);
    }
    if (self->helpers.checker) {
        return (self->problem.loose_spacing ? compare_trimmed_by_checker : compare_by_checker)(
            self->helpers.checker, &test_case->input, expected, actual, comparison, failure);
    }
    if (!expected) {
        comparison->verdict = VERDICT_AC;
    } else if (self->request.has_tolerance) {
        comparison->verdict = compare_with_tolerance(expected, actual, self->request.tolerance);
    } else if (self->problem.loose_spacing) {
        comparison->verdict = compare_across_lines(expected, actual);
    } else {
        comparison->verdict = compare_outputs(expected, actual);
    }
    return true;
}

/* A package's checker was written for its tests, and may well fail on an input of ours. That input
 * then shows nothing, and must not cost the verdict that a test has given. */
bool external_compare(const struct task *task, const struct test_case *test_case,
                      const struct text *actual, struct comparison *comparison,
                      struct failure *failure) {
    const struct helper *checker = external(task)->helpers.checker;
    if (compare(task, test_case, actual, comparison, failure)) {
        return true;
    }
    if (!test_case->mutated || !checker || !checker->file->is_packaged ||
        failure->status != STATUS_USAGE) {
        return false;
    }
    *failure = (struct failure){0};
    comparison->verdict = VERDICT_AC;
    return true;
}

static bool has_typed_spec(const struct external_task *self) {
    return external_has_spec(self) && !self->problem.guesses;
}

bool external_validate(const struct external_task *self, const struct test_case *test_case,
                       struct failure *failure) {
    const struct text *input = &test_case->input;
    if (has_typed_spec(self) && input->length <= TOKENS_MOST_BYTES &&
        !spec_validate(&self->made.ladder.rungs[0]->spec, input, SPACING_ANY, _("the input"),
                       failure)) {
        if (failure->about_content) {
            failure_add_line(failure, _("The spec came from: %s"), self->problem.spec.name.bytes);
        }
        return false;
    }
    return helpers_validate(&self->helpers, test_case,
                            test_case->mutated ? TRUST_REFUSAL_TOO : TRUST_SUCCESS, failure);
}

static bool validate(const struct task *task, const struct test_case *test_case,
                     struct failure *failure) {
    return external_validate(external(task), test_case, failure);
}

static bool confirm(const struct task *task, const struct test_case *test_case, bool *disagrees,
                    struct failure *failure) {
    const struct helpers *helpers = &external(task)->helpers;
    struct helper_call call = {.input = &test_case->input, .trust = TRUST_NOTHING};
    struct run_result run = {0};
    bool ok = true;
    for (const struct helper *each = helpers->all; ok && each < helpers->all + helpers->count;
         each++) {
        struct failure refusal = {0};
        if (helper_serves_as(each, ROLE_VALIDATOR) && helper_has_run_warm(each) &&
            !validator_check(each, test_case, TRUST_NOTHING, &refusal)) {
            *disagrees = true;
            ok = refusal.about_content;
            *failure = ok ? *failure : refusal;
        }
    }
    if (ok && helper_has_run_warm(helpers->reference) && !test_case->answer_is_stored) {
        ok = helper_run(helpers->reference, call, &run, failure);
        *disagrees |= !run_succeeded(&run) || !text_equal(&run.output, &test_case->answer);
    }
    run_result_free(&run);
    return ok;
}

static void start_over(const struct task *task) {
    const struct external_task *self = external(task);
    struct search_record *record = self->record;
    helpers_cool(&self->helpers);
    record->slow_mutants = record->slow_inputs[0] = record->slow_inputs[1] = 0;
    record->boldest_rung = record->longest_input = 0;
    record->refused_inputs = record->unanswered_inputs = 0;
    record->tripping_inputs = record->unfair_inputs = 0;
    record->dissenter = NULL;
}

static const struct spec *spec_for(const struct task *task, const struct text *input,
                                   struct failure *failure) {
    const struct external_task *self = external(task);
    if (self->derived) {
        return derived_inputs_spec(self->derived, input, failure);
    }
    const struct spec_cases *rung = ladder_rung_of(&self->made.ladder, input);
    if (!rung) {
        fail_no_memory(failure);
    }
    return rung ? &rung->spec : NULL;
}

static void close_task(struct task *task) {
    struct external_task *self = (struct external_task *)task;
    if (self->record) {
        sanitized_reference_close(&self->record->sanitized);
    }
    text_free(&self->first_made);
    derived_inputs_close(self->derived);
    made_inputs_close(&self->made);
    suite_close(&self->suite);
    helpers_close(&self->helpers);
    problem_files_free(&self->problem);
    free(self->record);
    free(self);
}

static const char *name_of(const struct external_task *self) {
    const struct external_request *request = &self->request;
    const char *const names[] = {
        request->folder, request->companion, request->statement, request->reference,
        self->problem.spec.name.length ? self->problem.spec.name.bytes : NULL};
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        if (names[index]) {
            return names[index];
        }
    }
    return self->problem.files[0].path;
}

static enum spec_standing standing_of(const struct external_task *self) {
    if (has_typed_spec(self)) {
        return SPEC_IS_EXACT;
    }
    return self->helpers.validator ? SPEC_IS_HINT : SPEC_IS_GUESSED;
}

static void describe(struct external_task *self) {
    const struct helpers *helpers = &self->helpers;
    bool has_spec = external_has_spec(self);
    bool makes_cases = external_makes_inputs(self) || suite_is_open_ended(&self->suite);
    self->operations = (struct task_operations){
        .plan = external_plan,
        .pace = external_pace,
        .make_case = external_make_case,
        .reseed = helpers->reference && makes_cases ? external_reseed : NULL,
        .answer = helpers->reference ? answer : NULL,
        .validate = problem_files_find(&self->problem, ROLE_VALIDATOR) || has_typed_spec(self)
                        ? validate
                        : NULL,
        .compare = external_compare,
        .is_fair = external_is_fair,
        .confirm = confirm,
        .start_over = start_over,
        .spec_for = self->derived || has_spec ? spec_for : NULL,
        .quote_spec = has_spec ? external_quote_spec : NULL,
        .notes = external_notes,
        .close = close_task};
    self->task = (struct task){
        .operations = &self->operations,
        .name = name_of(self),
        .title = self->problem.title.length > 0 ? self->problem.title.bytes : NULL,
        .origin = self->problem.origin.length > 0 ? self->problem.origin.bytes : NULL,
        .limits = self->problem.limits,
        .output_megabytes = self->problem.output_megabytes,
        .standing = standing_of(self),
        .guesses_spec = self->problem.guesses,
        .needs_no_answer = problem_needs_no_answer(&self->problem),
        .weight = helper_weight(helpers->reference) + helper_weight(helpers->validator) +
                  helper_weight(helpers->checker)};
}

/* A reference may build and still not run here, as when it imports a package that is missing. */
static bool try_references(struct external_task *self, struct failure *failure) {
    const struct helper *reference = self->helpers.reference;
    if (!reference || !reference->may_do_without || reference->file->is_packaged ||
        self->suite.count == 0) {
        return true;
    }
    struct trial first = {0};
    bool ok = suite_case(&self->suite, 0, &first.test_case, failure) &&
              helpers_try_references(&self->helpers, &first.test_case.input, failure);
    trial_free(&first);
    return ok;
}

/* Without a spec, inputs are shrunk by what the suite's have in common. A validator tells more than
 * a guess knows. */
static bool derive_inputs(struct external_task *self, struct failure *failure) {
    bool is_wanted = external_has_spec(self)
                         ? self->problem.guesses && self->helpers.validator
                         : self->helpers.reference || problem_needs_no_answer(&self->problem);
    if (!is_wanted || self->problem.output_only) {
        return true;
    }
    self->derived = derived_inputs_open(&self->suite, self->helpers.validator, failure);
    return self->derived != NULL;
}

/* An accepted program that has spaces where a sample has line ends shows that the judge takes both.
 */
static bool learn_spacing(struct external_task *self, struct failure *failure) {
    if (!(request_has_samples(&self->request) || self->request.companion) ||
        !self->helpers.reference || self->suite.count == 0) {
        return true;
    }
    struct trial first = {0};
    struct test_case *sample = &first.test_case;
    struct text *output = &first.run.output;
    bool ok = suite_case(&self->suite, 0, sample, failure);
    self->problem.loose_spacing |=
        ok && sample->has_answer &&
        answer(&self->task, &sample->input, output, &(struct failure){0}) &&
        compare_outputs(&sample->answer, output) == VERDICT_PE &&
        compare_across_lines(&sample->answer, output) == VERDICT_AC;
    trial_free(&first);
    return ok;
}

static bool prepare_spec(struct external_task *self, struct failure *failure) {
    if (!external_has_spec(self) || self->request.given_case) {
        return true;
    }
    struct sanitized_reference *sanitized = &self->record->sanitized;
    sanitized->reference = self->helpers.reference;
    sanitized->legal = self->made.ladder.samples;
    if (self->suite.count > 0) {
        return true;
    }
    self->first_made_list[0] = &self->first_made;
    sanitized->legal = (struct samples){self->first_made_list, 1};
    return external_try_spec(self, failure);
}

struct task *external_task_open(const struct external_request *request, struct runner *runner,
                                struct failure *failure) {
    struct external_task *self = calloc(1, sizeof *self);
    if (!self) {
        fail_no_memory(failure);
        return NULL;
    }
    self->request = *request;
    self->record = calloc(1, sizeof *self->record);
    bool ok =
        (self->record || fail_no_memory(failure)) &&
        problem_files_gather(&self->problem, request, failure) &&
        problem_files_check_complete(&self->problem, request, failure) &&
        helpers_build(&self->helpers, &self->problem, request, runner, failure) &&
        suite_open(&self->suite, &self->problem, &self->helpers, failure) &&
        (!HOST_READS_PACKAGES || !self->problem.package || package_try_programs(self, failure)) &&
        try_references(self, failure) &&
        made_inputs_open(&self->made, &self->problem, &self->suite, failure) &&
        derive_inputs(self, failure) && learn_spacing(self, failure) && prepare_spec(self, failure);
    if (!ok) {
        close_task(&self->task);
        return NULL;
    }
    describe(self);
    return &self->task;
}
