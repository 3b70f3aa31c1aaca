/* Joins a problem's programs, cases and derived inputs into the task that the judge works on. */
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "folders/derived_inputs.h"
#include "folders/output_rules.h"
#include "folders/second_opinion.h"
#include "host/clock.h"
#include "judge/budget.h"
#include "judge/compare.h"
#include "judge/trial.h"

enum { MOST_SAMPLE_BYTES = 1024 };

/* What the search learns about the references. */
struct reference_record {
    atomic_uint slowest_milliseconds; /* on the problem's own cases */
    atomic_uint slow_mutants;
    atomic_uint unfair_inputs;
    const struct helper *_Atomic dissenter; /* on the last of those */
};

struct external_task {
    struct task task;
    struct task_operations operations;
    struct external_request request; /* its lists are not kept */
    struct problem_files problem;
    struct helpers helpers;
    struct folder_suite suite;
    struct derived_inputs *derived; /* NULL when there is no reference, or no input */
    struct reference_record *record;
};

static const struct external_task *external(const struct task *task) {
    return (const struct external_task *)task;
}

static bool mutates(const struct external_task *self) {
    return self->derived && self->helpers.validator;
}

static size_t weight_of(const struct helper *helper) {
    return helper ? toolchain_weight(helper->program.toolchain) : 0;
}

static struct case_plan plan(const struct task *task, enum effort effort) {
    (void)effort;
    const struct external_task *self = external(task);
    const struct folder_suite *suite = &self->suite;
    struct case_plan plan = {.count = suite->count,
                             .is_open = mutates(self) || suite_is_open_ended(suite),
                             .weight = task->weight,
                             .cut_short = suite->cut_short};
    if (plan.is_open) {
        plan.count = suite->required + (mutates(self) ? budget.required_mixed_cases : 0);
    }
    /* Beside mutation, they make one case in four. */
    for (size_t index = 0; index < suite->generator_count; index++) {
        size_t weight = weight_of(suite->generators[index].helper) / (mutates(self) ? 4 : 1);
        plan.weight = (size_t)greatest(plan.weight, task->weight + weight);
    }
    return plan;
}

/* An input of our own making gets less patience: a brute force may never finish on it. */
static bool answer_within(const struct external_task *self, double seconds,
                          const struct text *input, struct text *output, struct failure *failure) {
    double slowest = self->record->slowest_milliseconds / 1000.0;
    struct helper_call call = {.input = input,
                               .seconds = seconds + budget.reference_patience * slowest};
    return helper_output(self->helpers.reference, call, output, failure);
}

static bool answer(const struct task *task, const struct text *input, struct text *output,
                   struct failure *failure) {
    const struct external_task *self = external(task);
    return answer_within(self, self->request.given_case ? INFINITY : budget.reference_seconds,
                         input, output, failure);
}

static bool compare(const struct task *task, const struct text *input, const struct text *expected,
                    const struct text *actual, struct comparison *comparison,
                    struct failure *failure) {
    const struct external_task *self = external(task);
    if (self->helpers.checker) {
        return (self->problem.loose_spacing ? compare_trimmed_by_checker : compare_by_checker)(
            self->helpers.checker, input, expected, actual, comparison, failure);
    }
    if (self->request.has_tolerance) {
        comparison->verdict = compare_with_tolerance(expected, actual, self->request.tolerance);
    } else if (self->problem.loose_spacing) {
        comparison->verdict = compare_across_lines(expected, actual);
    } else {
        comparison->verdict = compare_outputs(expected, actual);
    }
    return true;
}

/* A wrong reference would have right programs blamed, so it must agree with the short samples. */
static bool check_reference(const struct external_task *self, const struct test_case *sample,
                            struct failure *failure) {
    if (!self->helpers.reference || sample->input.length > MOST_SAMPLE_BYTES) {
        return true;
    }
    struct text output = {0};
    struct comparison comparison = {.verdict = VERDICT_AC};
    struct failure too_slow = {0};
    bool ok = !answer(&self->task, &sample->input, &output, &too_slow) ||
              compare(&self->task, &sample->input, &sample->answer, &output, &comparison, failure);
    text_free(&comparison.comment);
    text_free(&output);
    return ok &&
           (comparison.verdict == VERDICT_AC ||
            fail(failure, STATUS_USAGE, _("the reference '%s' disagrees with a stored answer"),
                 self->helpers.reference->file->path));
}

static bool answer_own_case(const struct external_task *self, struct test_case *test_case,
                            struct failure *failure) {
    double start = clock_seconds();
    test_case->has_answer =
        helper_output(self->helpers.reference, (struct helper_call){.input = &test_case->input},
                      &test_case->answer, failure);
    unsigned taken = (unsigned)((clock_seconds() - start) * 1000);
    unsigned slowest = self->record->slowest_milliseconds;
    while (taken > slowest &&
           !atomic_compare_exchange_weak(&self->record->slowest_milliseconds, &slowest, taken)) {
    }
    return test_case->has_answer;
}

static bool make_own_case(const struct external_task *self, size_t index,
                          struct test_case *test_case, struct failure *failure) {
    if (!suite_case(&self->suite, index, test_case, failure)) {
        return false;
    }
    if (test_case->skipped) {
        return true;
    }
    const struct helper *validator = self->helpers.validator;
    bool ok = (!validator || validator_check(validator, &test_case->input, failure)) &&
              (test_case->has_answer ? check_reference(self, test_case, failure)
                                     : answer_own_case(self, test_case, failure));
    if (!ok && failure->status == STATUS_USAGE) {
        failure->about_content = false;
        failure_add_line(failure, _("The input came from: %s"), text_string(&test_case->name));
    }
    return ok;
}

/* A mutant that the validator refuses, or that the reference cannot answer, is no case. */
static bool make_mutant(const struct external_task *self, size_t serial,
                        struct test_case *test_case, struct failure *failure) {
    static const enum reach reaches[] = {REACH_TINY, REACH_SEEN, REACH_LIMITS};
    size_t large_one_in =
        serial <= budget.early_mixed_cases ? budget.early_large_one_in : budget.large_one_in;
    enum reach reach = serial % large_one_in == large_one_in / 2
                           ? REACH_LARGE
                           : reaches[serial % COUNT_OF(reaches)];
    test_case->skipped = test_case->mutated = true;
    if (self->record->slow_mutants >= budget.most_slow_mutants && reach >= REACH_LIMITS) {
        return true;
    }
    text_printf(&test_case->name, "mutation-%zu", serial);
    if (!derived_inputs_mutant(self->derived, serial, reach, &test_case->input, failure)) {
        return false;
    }
    if (test_case->input.length == 0) {
        return true;
    }
    struct failure fault = {0};
    if (validator_check(self->helpers.validator, &test_case->input, &fault)) {
        double start = clock_seconds();
        test_case->has_answer = answer_within(self, self->problem.limits.seconds, &test_case->input,
                                              &test_case->answer, &fault);
        test_case->skipped = !test_case->has_answer;
        self->record->slow_mutants +=
            test_case->skipped && clock_seconds() - start >= self->problem.limits.seconds;
    }
    if (test_case->skipped && fault.status != STATUS_USAGE) {
        *failure = fault;
        return false;
    }
    return text_ok(&test_case->name, failure);
}

static bool make_case(const struct task *task, enum effort effort, size_t index,
                      struct test_case *test_case, struct failure *failure) {
    (void)effort;
    const struct external_task *self = external(task);
    if (index < self->suite.required || !mutates(self)) {
        return make_own_case(self, index, test_case, failure);
    }
    size_t serial = index - self->suite.required + 1;
    bool early = serial <= budget.early_mixed_cases;
    if (!suite_is_open_ended(&self->suite) || serial % (early ? 2 : 4) != 0) {
        return make_mutant(self, serial, test_case, failure);
    }
    size_t generated = early ? serial / 2 : (serial + budget.early_mixed_cases) / 4;
    return make_own_case(self, self->suite.required + generated - 1, test_case, failure);
}

static bool validate(const struct task *task, const struct test_case *test_case,
                     struct failure *failure) {
    return validator_check(external(task)->helpers.validator, &test_case->input, failure);
}

static bool is_fair(const struct task *task, const struct test_case *test_case,
                    enum verdict verdict, bool *fair, struct failure *failure) {
    const struct external_task *self = external(task);
    const struct helper *dissenter = NULL;
    bool ok = second_opinion(task, &self->helpers, test_case, verdict, &dissenter, failure);
    *fair = !dissenter;
    if (dissenter) {
        self->record->dissenter = dissenter;
        self->record->unfair_inputs++;
    }
    return ok;
}

static const struct spec *spec_for(const struct task *task, const struct text *input,
                                   struct failure *failure) {
    return derived_inputs_spec(external(task)->derived, input, failure);
}

/* What an accepted program was not put through, and how to get that. */
static void note_thin_evidence(const struct external_task *self, struct text *out) {
    suite_note_repeats(&self->suite, out);
    if (self->suite.generator_count > 0 || mutates(self) || self->problem.output_only) {
        return;
    }
    text_printf(out, "%s %s\n", _("No search ran: only the fixed cases were tried."),
                self->helpers.reference
                    ? _("For a search, add --generator, or --validator to have them varied.")
                    : _("For a search, add --reference and --generator."));
}

static void notes(const struct task *task, enum verdict verdict, struct text *out) {
    const struct external_task *self = external(task);
    const struct helpers *helpers = &self->helpers;
    if (!self->request.given_case) {
        problem_files_note_unused(&self->problem, out);
        if (verdict == VERDICT_AC) {
            note_thin_evidence(self, out);
        } else if (!helpers->reference) {
            text_printf(out, "%s\n",
                        _("With no reference, only the test files are tried, smallest first."));
        }
    }
    if (helpers->passed_over && helpers->reference) {
        text_printf(out, _("The reference '%s' cannot run here, so '%s' gave the answers."),
                    helpers->passed_over->file->path, helpers->reference->file->path);
        text_append_char(out, '\n');
    }
    const struct reference_record *record = self->record;
    unsigned unfair = record->unfair_inputs;
    if (unfair > 0) {
        text_printf(
            out,
            translate_plural("The program failed %u input of monun's making that does not count, "
                             "since an accepted program such as '%s' fails it too.",
                             "The program failed %u inputs of monun's making that do not count, "
                             "since an accepted program such as '%s' fails them too.",
                             unfair),
            unfair, record->dissenter->file->path);
        text_append_char(out, '\n');
    }
}

static void close_task(struct task *task) {
    struct external_task *self = (struct external_task *)task;
    derived_inputs_close(self->derived);
    suite_close(&self->suite);
    helpers_close(&self->helpers);
    problem_files_free(&self->problem);
    free(self->record);
    free(self);
}

static void describe(struct external_task *self) {
    const struct helpers *helpers = &self->helpers;
    self->operations = (struct task_operations){.plan = plan,
                                                .make_case = make_case,
                                                .answer = helpers->reference ? answer : NULL,
                                                .validate = helpers->validator ? validate : NULL,
                                                .compare = compare,
                                                .is_fair = is_fair,
                                                .spec_for = self->derived ? spec_for : NULL,
                                                .notes = notes,
                                                .close = close_task};
    self->task =
        (struct task){.operations = &self->operations,
                      .name = self->request.folder ? self->request.folder : self->request.reference,
                      .title = self->problem.title.length > 0 ? self->problem.title.bytes : NULL,
                      .origin = self->problem.origin.length > 0 ? self->problem.origin.bytes : NULL,
                      .limits = self->problem.limits,
                      .standing = helpers->validator ? SPEC_IS_HINT : SPEC_IS_GUESSED,
                      .weight = weight_of(helpers->reference) + weight_of(helpers->validator) +
                                weight_of(helpers->checker)};
}

/* A reference may build and still not run here, as when it imports a package that is missing. */
static bool try_references(struct external_task *self, struct failure *failure) {
    const struct helper *reference = self->helpers.reference;
    if (!reference || !reference->may_do_without || self->suite.count == 0) {
        return true;
    }
    struct trial first = {0};
    bool ok = suite_case(&self->suite, 0, &first.test_case, failure) &&
              helpers_try_references(&self->helpers, &first.test_case.input, failure);
    trial_free(&first);
    return ok;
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
    bool ok = (self->record || fail_no_memory(failure)) &&
              problem_files_gather(&self->problem, request, failure) &&
              helpers_build(&self->helpers, &self->problem, request, runner, failure) &&
              suite_open(&self->suite, &self->problem, &self->helpers, failure) &&
              try_references(self, failure);
    if (ok && self->helpers.reference && !self->problem.output_only) {
        self->derived = derived_inputs_open(&self->suite, self->helpers.validator, failure);
        ok = self->derived != NULL;
    }
    if (!ok) {
        close_task(&self->task);
        return NULL;
    }
    describe(self);
    return &self->task;
}
