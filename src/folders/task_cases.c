/* Which cases a problem's search has, and in which order. */
#include <string.h>

#include "base/i18n.h"
#include "folders/external_task.h"
#include "folders/second_opinion.h"
#include "host/clock.h"
#include "judge/budget.h"
#include "judge/trial.h"

enum {
    MOST_SAMPLE_BYTES = 1024,
    LONG_INPUT_BYTES = 16 << 10,
    MUTANT_ONE_IN = 3, /* beside a guess, since a validator tells limits that no sample shows */
    TRIED_STEPS = 64,
    SERIALS_PER_SEED = 1000000 /* more than any search runs */
};

static void raise_to(atomic_size_t *most, size_t value) {
    size_t seen = *most;
    while (value > seen && !atomic_compare_exchange_weak(most, &seen, value)) {
    }
}

struct case_plan external_plan(const struct task *task, enum effort effort) {
    const struct external_task *self = external(task);
    const struct folder_suite *suite = &self->suite;
    bool makes = external_makes_inputs(self);
    struct case_plan plan = {.count = suite->count,
                             .is_open = makes || suite_is_open_ended(suite),
                             .weight = task->weight,
                             .cut_short = suite->cut_short};
    if (plan.is_open) {
        plan.count = suite->required + (makes ? budget.required_mixed_cases : 0);
    }
    if (external_has_spec(self)) {
        plan.least = suite->required + budget.least_spec_cases[effort];
    }
    /* Beside our own inputs, they make one case in four. */
    for (size_t index = 0; index < suite->generator_count; index++) {
        size_t weight = helper_weight(suite->generators[index].helper) / (makes ? 4 : 1);
        plan.weight = (size_t)greatest(plan.weight, task->weight + weight);
    }
    return plan;
}

/* How many of the first `serial` cases after the required ones come from the generators. */
static size_t generated_among(const struct external_task *self, size_t serial) {
    if (!suite_is_open_ended(&self->suite)) {
        return 0;
    }
    return serial <= budget.early_mixed_cases ? serial / 2
                                              : (serial + budget.early_mixed_cases) / 4;
}

/* How many of our own first `count` inputs come from the spec, and are no mutants. */
static size_t steps_among(const struct external_task *self, size_t count) {
    if (!external_has_spec(self)) {
        return 0;
    }
    return self->derived ? count - count / MUTANT_ONE_IN : count;
}

void external_pace(const struct task *task, size_t planned, double seconds) {
    const struct external_task *self = external(task);
    size_t serial = planned - (size_t)least(planned, self->suite.required);
    self->record->planned_steps = steps_among(self, serial - generated_among(self, serial));
    self->record->started = clock_seconds();
    self->record->planned_seconds = seconds;
}

void external_reseed(const struct task *task, uint64_t seed) {
    external(task)->record->reseeding = seed - 1;
}

static size_t serial_shift(const struct external_task *self) {
    return (size_t)self->record->reseeding * SERIALS_PER_SEED;
}

/* With slow programs, the cautious guesses would otherwise take all the time. */
static bool is_overdue(const struct external_task *self, size_t rung) {
    const struct search_record *record = self->record;
    size_t count = self->made.ladder.count;
    return record->planned_seconds > 0 && rung + 1 < count &&
           clock_seconds() - record->started >
               record->planned_seconds * (double)(rung + 1) / (double)count;
}

static bool blame_reference(const struct external_task *self, struct failure *failure) {
    fail(failure, STATUS_USAGE, _("the reference '%s' disagrees with a stored answer"),
         self->helpers.reference->file->path);
    advise_on_several_answers(&self->helpers, failure);
    return false;
}

/* A wrong reference would have right programs blamed, so it must agree with the short samples. */
static bool check_reference(const struct external_task *self, const struct test_case *sample,
                            struct failure *failure) {
    const struct task *task = &self->task;
    bool is_only_evidence = self->problem.guesses;
    if (!self->helpers.reference || self->helpers.reference->file->is_packaged ||
        (sample->input.length > MOST_SAMPLE_BYTES && !is_only_evidence)) {
        return true;
    }
    struct text output = {0};
    struct comparison comparison = {.verdict = VERDICT_AC};
    struct failure too_slow = {0};
    bool answered =
        is_only_evidence
            ? helper_output(self->helpers.reference, (struct helper_call){.input = &sample->input},
                            &output, failure)
            : task->operations->answer(task, &sample->input, &output, &too_slow);
    bool ok = answered ? task->operations->compare(task, sample, &output, &comparison, failure)
                       : !is_only_evidence;
    text_free(&comparison.comment);
    text_free(&output);
    return ok && (comparison.verdict == VERDICT_AC || blame_reference(self, failure));
}

static bool answer_own_case(const struct external_task *self, struct test_case *test_case,
                            struct failure *failure) {
    if (!self->helpers.reference) {
        return true;
    }
    double start = clock_seconds();
    test_case->has_answer =
        helper_output(self->helpers.reference, (struct helper_call){.input = &test_case->input},
                      &test_case->answer, failure);
    raise_to(&self->record->slowest_milliseconds, (size_t)((clock_seconds() - start) * 1000));
    return test_case->has_answer;
}

/* A folder's samples are known by their path, as oj and ICPC packages name them. */
static bool is_sample_file(const struct external_task *self, size_t index) {
    const struct suite_entry *entry =
        index < self->suite.count ? &self->suite.entries[index] : NULL;
    return entry && entry->file && !entry->helper &&
           (!self->request.folder || entry->file->quoted || entry->file->is_pasted ||
            strstr(entry->file->path, "sample"));
}

static bool make_own_case(const struct external_task *self, size_t index,
                          struct test_case *test_case, struct failure *failure) {
    index += index < self->suite.required ? 0 : serial_shift(self);
    if (!suite_case(&self->suite, index, test_case, failure)) {
        return false;
    }
    if (test_case->skipped) {
        return true;
    }
    test_case->is_sample = is_sample_file(self, index);
    bool is_short_file = index < self->suite.count && !self->suite.entries[index].helper &&
                         test_case->input.length <= MOST_SAMPLE_BYTES;
    bool ok =
        external_validate(self, test_case, failure) &&
        (test_case->has_answer ? check_reference(self, test_case, failure)
                               : answer_own_case(self, test_case, failure)) &&
        (!is_short_file || check_second_opinions(&self->task, &self->helpers, test_case, failure));
    if (!ok && failure->status == STATUS_USAGE) {
        failure->about_content = false;
        failure_add_line(failure, _("The input came from: %s"), text_string(&test_case->name));
    }
    return ok;
}

/* An input of ours that the validator refuses, or that the reference cannot answer, is no case.
 * `fault` then says why. */
static bool admit(const struct external_task *self, double seconds, atomic_uint *slow_runs,
                  struct test_case *test_case, struct failure *fault) {
    const struct helpers *helpers = &self->helpers;
    /* Before the search, a refusal may be quoted. */
    enum warm_trust trust = self->record->planned_seconds > 0 ? TRUST_REFUSAL_TOO : TRUST_SUCCESS;
    if (!helpers_validate(helpers, test_case, trust, fault)) {
        self->record->refused_inputs++;
    } else if (helpers->reference) {
        double start = clock_seconds();
        test_case->has_answer =
            external_answer_within(self, seconds, &test_case->input, &test_case->answer, fault);
        test_case->skipped = !test_case->has_answer;
        self->record->unanswered_inputs += test_case->skipped;
        *slow_runs += test_case->skipped && clock_seconds() - start >= seconds;
    } else {
        test_case->skipped = false;
    }
    return !test_case->skipped || fault->status == STATUS_USAGE;
}

static bool make_mutant(const struct external_task *self, size_t serial,
                        struct test_case *test_case, struct failure *fault) {
    static const enum reach reaches[] = {REACH_TINY, REACH_SEEN, REACH_LIMITS};
    size_t large_one_in =
        serial <= budget.early_mixed_cases ? budget.early_large_one_in : budget.large_one_in;
    enum reach reach = serial % large_one_in == large_one_in / 2
                           ? REACH_LARGE
                           : reaches[serial % COUNT_OF(reaches)];
    if (self->record->slow_mutants >= budget.most_slow_mutants && reach >= REACH_LIMITS) {
        return true;
    }
    text_printf(&test_case->name, "mutation-%zu", serial);
    return derived_inputs_mutant(self->derived, serial + serial_shift(self), reach,
                                 &test_case->input, fault) &&
           (test_case->input.length == 0 || admit(self, self->problem.limits.seconds,
                                                  &self->record->slow_mutants, test_case, fault));
}

static bool make_step(const struct external_task *self, size_t step, struct test_case *test_case,
                      struct failure *fault) {
    struct search_record *record = self->record;
    struct climb climb = {step, record->planned_steps, .seed = 1 + record->reseeding};
    size_t rung = ladder_rung_at(&self->made.ladder, climb);
    if (is_overdue(self, rung)) {
        return true;
    }
    if (!ladder_case(&self->made.ladder, climb, &test_case->name, &test_case->input)) {
        return fail_no_memory(fault);
    }
    bool is_long = test_case->input.length >= LONG_INPUT_BYTES;
    bool was_slow = record->slow_inputs[is_long] >= budget.most_slow_mutants;
    if (test_case->input.length == 0) {
        return true;
    }
    if (is_long && was_slow) {
        record->unanswered_inputs++;
        return true;
    }
    const struct helper *reference = self->helpers.reference;
    double seconds = self->problem.limits.seconds;
    if (was_slow) {
        seconds = budget.brief_seconds;
    } else if (is_long && reference) {
        seconds = toolchain_limits(reference->program.toolchain, self->problem.limits).seconds;
    }
    bool ok = admit(self, seconds, &record->slow_inputs[is_long], test_case, fault);
    if (!test_case->skipped) {
        raise_to(&record->boldest_rung, rung);
        raise_to(&record->longest_input, test_case->input.length);
    }
    return ok;
}

bool external_make_case(const struct task *task, enum effort effort, size_t index,
                        struct test_case *test_case, struct failure *failure) {
    (void)effort;
    const struct external_task *self = external(task);
    if (index < self->suite.required || !external_makes_inputs(self)) {
        return make_own_case(self, index, test_case, failure);
    }
    size_t serial = index - self->suite.required + 1;
    size_t generated = generated_among(self, serial);
    if (generated > generated_among(self, serial - 1)) {
        return make_own_case(self, self->suite.required + generated - 1, test_case, failure);
    }
    size_t made = serial - generated;
    size_t steps = steps_among(self, made);
    struct failure fault = {0};
    test_case->skipped = test_case->mutated = true;
    bool ok =
        steps > steps_among(self, made - 1)
            ? make_step(self, steps - 1, test_case, &fault)
            : make_mutant(self, external_has_spec(self) ? made - steps : serial, test_case, &fault);
    *failure = ok ? *failure : fault;
    return ok && text_ok(&test_case->name, failure);
}

bool external_try_spec(struct external_task *self, struct failure *failure) {
    struct trial tried = {.test_case.skipped = true};
    struct test_case *test_case = &tried.test_case;
    struct failure fault = {0};
    self->record->planned_steps = TRIED_STEPS;
    bool ok = true;
    for (size_t step = 0; ok && test_case->skipped && step < TRIED_STEPS &&
                          self->record->slow_inputs[false] <= budget.most_slow_mutants;
         step++) {
        text_truncate(&test_case->name, 0);
        ok = make_step(self, step, test_case, &fault);
    }
    if (!ok || (test_case->skipped && fault.status != STATUS_SUCCESS)) {
        *failure = fault;
        failure->about_content = false;
        if (ok) {
            failure_add_line(failure,
                             _("That was so for every input that was made from the spec."));
        }
        ok = false;
    }
    text_assign(&self->first_made, &test_case->input);
    self->record->refused_inputs = self->record->unanswered_inputs = 0;
    trial_free(&tried);
    return ok && text_ok(&self->first_made, failure);
}
