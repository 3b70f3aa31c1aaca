#include "judge/clues/clues.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "host/terminal.h"
#include "judge/budget.h"
#include "judge/clues/nearest.h"
#include "judge/judgement.h"
#include "spec/neighbours.h"

/* The shares of the runs. What is left after the first two goes to checks. */
enum { NEAR_ONE_IN = 8, EXPLORING_ONE_IN = 3, CHECK_ONE_IN = 5, MOST_OWN_CASES = 24 };

/* A cause that is only likely, and points at no line, leaves the learner still looking. */
static bool are_wanted(const struct judgement *judgement) {
    const struct diagnosis *diagnosis = &judgement->diagnosis;
    bool is_explained = (judgement->sanitizer.line > 0 &&
                         !sanitizer_finding_is_incidental(&judgement->sanitizer)) ||
                        judgement->steadiness.varies;
    for (size_t i = 0; i < diagnosis->count; i++) {
        const struct cause *cause = &diagnosis->causes[i];
        is_explained |= cause->is_matched || cause->spares_method || cause->line > 0;
    }
    return !is_explained;
}

/* Where a method is too slow or too large, the edge is the machine's, and costly to find. */
static bool can_sample(const struct judge *judge, const struct judgement *judgement) {
    bool time_is_up = judge->has_shrink_time && judgement->shrinking.end == SHRINK_OUT_OF_TIME;
    return !time_is_up &&
           (!verdict_is_past_a_limit(judgement->verdict) || judgement->shrinking.sudden);
}

/* Without a reference, an input of our own can show a crash, but no wrong answer. */
static bool can_make_inputs(const struct task *task, const struct trial *example) {
    bool rests_on_answer =
        example->test_case.has_answer && run_verdict(&example->run) == VERDICT_AC;
    return task->operations->spec_for && example->test_case.input.length <= MOST_SAMPLED_BYTES &&
           (task->operations->answer || (task->needs_no_answer && !rests_on_answer));
}

/* The one that the report quotes, if it does, so that the names agree. `*parsed` is malloc'd. */
static const struct spec *find_spec(const struct task *task, const struct judgement *judgement,
                                    struct spec **parsed, struct failure *failure) {
    if (!task->operations->quote_spec) {
        const struct text *input = &judgement_counterexample(judgement)->test_case.input;
        return task->operations->spec_for(task, input, failure);
    }
    struct text text = {0};
    *parsed = malloc(sizeof **parsed);
    bool ok = ((*parsed && task->operations->quote_spec(
                               task, &judgement->search.failing.test_case.input, &text)) ||
               fail_no_memory(failure)) &&
              spec_parse(*parsed, text_string(&text), task->name, failure);
    text_free(&text);
    return ok ? *parsed : NULL;
}

static void explore(struct sampling *sampling, size_t runs) {
    enum { ATTEMPTS_PER_RUN = 4 };
    struct text input = {0};
    for (size_t left = runs * ATTEMPTS_PER_RUN; left > 0 && runs > 0 && sampling->runs_left;
         left--) {
        enum origin origin = left % 3 ? ORIGIN_DRAWN : ORIGIN_VARIED;
        if (origin == ORIGIN_DRAWN) {
            sampling_draw(sampling, 0, &input);
        } else {
            sampling_vary(sampling, &input);
        }
        runs -= sampling_offer(sampling, &input, origin);
    }
    text_free(&input);
    sampling_run(sampling);
}

/* Returns the fields that it names. */
static field_set tell_claim(const struct sampling *sampling, const struct claim *claim,
                            struct clues *clues) {
    struct text traits = {0};
    field_set named = 0;
    for (const struct trait *trait = claim->traits; trait < claim->traits + claim->count; trait++) {
        text_append_string(&traits, trait == claim->traits ? "" : _(", and "));
        trait_describe(trait, sampling->spec, &traits);
        named |= field_bit(trait->measure->field) | field_bit(trait->measure->other);
    }
    if (claim->count > 0 && claim->is_exact && (claim->with == 0 || claim->without == 0)) {
        string_list_printf(&clues->traits,
                           _("It fails exactly when %s. That held on all %zu inputs tried."),
                           text_string(&traits), sampling->count);
    } else if (claim->count > 0 && claim->is_exact) {
        string_list_printf(&clues->traits,
                           _("It fails exactly when %s. That held on %zu fresh inputs."),
                           text_string(&traits), claim->with + claim->without);
    } else if (claim->count > 0) {
        string_list_printf(&clues->traits,
                           _("It fails only when %s. It failed %zu of %zu fresh inputs of that "
                             "kind, and none of %zu others."),
                           text_string(&traits), claim->failures, claim->with, claim->without);
    }
    clues->traits.out_of_memory |= traits.out_of_memory;
    text_free(&traits);
    return named;
}

/* A guess takes a statement's names where it can, and otherwise goes through the small letters. */
static void tell_places(const struct document *example, field_set named, struct text *legend) {
    for (uint32_t token = 0; named && token < example->tokens.count; token++) {
        field_set field = named & field_bit(example->fields[token]);
        const char *name = field ? document_field(example, token)->name : "";
        named &= ~field;
        if (islower((unsigned char)*name)) {
            struct place place = place_of(&example->tokens, token);
            text_append_string(legend, legend->length > 0 ? " " : "");
            text_printf(legend,
                        example->spec->scalars & field
                            ? _("In the input, %s is value %u of line %u.")
                            : _("In the input, the first %s is value %u of line %u."),
                        name, place.value, place.line);
        }
    }
}

static void seek_by_spec(struct sampling *sampling, const struct judgement *judgement,
                         const struct document *example, struct clues *clues) {
    const struct task *task = sampling->judge->task;
    const struct trial *trial = judgement_counterexample(judgement);
    size_t runs = sampling->runs_left;
    measures_list(&sampling->measures, example, span_of(&trial->test_case.answer),
                  sampling->pattern.expected_word);
    sampling_check(sampling, !sampling->measures.out_of_memory);
    sampling_record(sampling, trial, ORIGIN_VARIED);
    if (judgement->shrinking.shrunk &&
        judgement->search.failing.test_case.input.length <= TOKENS_MOST_BYTES) {
        sampling_record(sampling, &judgement->search.failing, ORIGIN_VARIED);
    }
    nearest_explore(sampling, example, runs / NEAR_ONE_IN);
    struct claim claim = {0};
    if (!verdict_is_past_a_limit(judgement->verdict)) {
        explore(sampling, runs / EXPLORING_ONE_IN);
        claim = claim_find(sampling, runs / CHECK_ONE_IN);
    }
    field_set named = tell_claim(sampling, &claim, clues);
    named |= nearest_choose(sampling, example, &claim, clues);
    if (task->standing != SPEC_IS_EXACT) {
        tell_places(example, named, &clues->legend);
    }
}

static void tell_outputs(const struct sampling *sampling, const struct judgement *judgement,
                         struct clues *clues) {
    if (judgement->search.cases == 1 && sampling->failures == sampling->count &&
        sampling->count > budget.clues.least_refuters) {
        string_list_printf(&clues->traits, _("It also fails on every one of %zu other inputs."),
                           sampling->count - 1);
    }
    if (sampling->failures == 1 && sampling->slow_runs == 0 && clues->traits.count == 0 &&
        sampling->count > budget.clues.least_runs / 2) {
        string_list_printf(&clues->traits,
                           _("It passes every one of %zu other inputs, so this one is special."),
                           sampling->count - 1);
    }
    struct text sentence = {0};
    output_pattern_describe(&sampling->pattern, &sentence);
    if (sentence.length > 0) {
        string_list_add(&clues->traits, sentence.bytes);
    }
    clues->traits.out_of_memory |= sentence.out_of_memory;
    text_free(&sentence);
}

static void seek(struct sampling *sampling, const struct judgement *judgement,
                 struct clues *clues) {
    const struct task *task = sampling->judge->task;
    const struct trial *trial = judgement_counterexample(judgement);
    struct case_plan plan = task->operations->plan(task, sampling->judge->effort);
    struct spec *parsed = NULL;
    struct document example = {0};
    output_pattern_open(&sampling->pattern, trial);
    if (can_make_inputs(task, trial)) {
        /* Only a built-in problem's cases cost nothing to make, and leave no mark on the notes. */
        sampling->suite_count = task->standing == SPEC_IS_EXACT && !plan.is_open ? plan.count : 0;
        sampling->spec = find_spec(task, judgement, &parsed, sampling->failure);
        sampling->ok =
            sampling->spec && sampling_check(sampling, document_read(&example, sampling->spec,
                                                                     &trial->test_case.input));
        if (sampling->ok && example.fits) {
            seek_by_spec(sampling, judgement, &example, clues);
        }
    } else if (sampling->pattern.standing && !plan.is_open) {
        sampling_record(sampling, trial, ORIGIN_VARIED);
        size_t end = (size_t)least(plan.count, judgement->search.cases + MOST_OWN_CASES);
        for (size_t index = judgement->search.cases; sampling->runs_left && index < end; index++) {
            sampling_offer_case(sampling, index);
        }
        sampling_run(sampling);
    }
    tell_outputs(sampling, judgement, clues);
    document_free(&example);
    free(parsed);
}

bool clues_seek(const struct judge *judge, const struct judgement *judgement, struct clues *clues,
                struct failure *failure) {
    clues->were_sought = are_wanted(judgement);
    if (!clues->were_sought || !can_sample(judge, judgement)) {
        return true;
    }
    struct sampling *sampling = calloc(1, sizeof *sampling);
    if (!sampling) {
        return fail_no_memory(failure);
    }
    progress_line_show(_("Looking for a pattern"), 0, 0);
    const struct clue_budget *plan = &budget.clues;
    const struct trial *example = judgement_counterexample(judgement);
    const struct trial quickest = {.run.cpu_seconds = judgement->search.best_seconds};
    sampling->judge = judge;
    sampling->failure = failure;
    sampling->ok = true;
    sampling->limits = trial_brief_limits(judge, judgement->shrinking.sudden ? &quickest : example);
    sampling->deadline =
        judge->clock() + (judge->has_shrink_time ? judge->shrink_seconds : plan->all.seconds);
    sampling->runs_left =
        budget_runs(plan->all.weight, judge->subject->facts.weight + judge->task->weight,
                    plan->least_runs, plan->most_runs);
    seek(sampling, judgement, clues);
    clues->cut_short = sampling->cut_short;
    bool ok = sampling->ok;
    sampling_free(sampling);
    free(sampling);
    return ok && string_list_ok(&clues->traits, failure) && text_ok(&clues->nearest, failure) &&
           text_ok(&clues->contrast, failure) && text_ok(&clues->legend, failure);
}

void clues_free(struct clues *clues) {
    text_free(&clues->nearest);
    text_free(&clues->contrast);
    text_free(&clues->legend);
    string_list_free(&clues->traits);
}
