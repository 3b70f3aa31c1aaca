#include "judge/clues/sampling.h"

#include <stdlib.h>

#include "judge/budget.h"
#include "spec/make.h"
#include "spec/validate.h"

static bool keep_going(struct sampling *sampling, bool ok) {
    sampling->ok &= ok;
    sampling->runs_left = sampling->ok ? sampling->runs_left : 0;
    return ok;
}

bool sampling_check(struct sampling *sampling, bool has_memory) {
    return keep_going(sampling, has_memory || fail_no_memory(sampling->failure));
}

static bool take_readings(const struct sampling *sampling, const struct test_case *test_case,
                          number *readings, bool *fits) {
    struct document document;
    bool ok = document_read(&document, sampling->spec, &test_case->input);
    *fits = document.fits;
    for (size_t at = 0; ok && *fits && at < sampling->measures.count; at++) {
        ok = measure_read(&sampling->measures.all[at], &document, span_of(&test_case->answer),
                          &readings[at]);
    }
    document_free(&document);
    return ok;
}

void sampling_record(struct sampling *sampling, const struct trial *trial, enum origin origin) {
    const struct test_case *test_case = &trial->test_case;
    struct sampled entry = {.origin = origin,
                            .fails = trial_verdict(trial) != VERDICT_AC,
                            .answer = text_hash(&test_case->answer),
                            .readings = calloc(sampling->measures.count + 1, sizeof(number))};
    text_assign(&entry.input, &test_case->input);
    struct sampled *all =
        array_reserve(sampling->all, sampling->count, &sampling->capacity, sizeof *all);
    sampling->all = all ? all : sampling->all;
    bool fits = true;
    bool ok = all && entry.readings && !entry.input.out_of_memory &&
              (!sampling->spec || take_readings(sampling, test_case, entry.readings, &fits)) &&
              hash_set_add(&sampling->seen, text_hash(&entry.input), sampling->failure);
    sampling_check(sampling, ok);
    if (ok && fits) {
        all[sampling->count++] = entry;
        sampling->failures += entry.fails;
    } else {
        text_free(&entry.input);
        free(entry.readings);
    }
    if (trial != sampling->pattern.example) {
        output_pattern_test(&sampling->pattern, trial, origin >= ORIGIN_DRAWN);
    }
}

/* A slow program, or a brute force for a reference, gets only tiny inputs from then on. */
static enum scale draw_scale(struct sampling *sampling) {
    return sampling->slow_runs < budget.most_slow_mutants && random_chance(&sampling->random, 60)
               ? SCALE_MIDDLING
               : SCALE_TINY;
}

/* A fault in one of the task's cases is not the program's, and the verdict stands without it. */
static void make_case(struct sampling *sampling, size_t index, struct test_case *test_case) {
    const struct judge *judge = sampling->judge;
    struct failure fault = {0};
    if (!judge->task->operations->make_case(judge->task, judge->effort, index, test_case, &fault)) {
        test_case->skipped = true;
        *sampling->failure = fault.status == STATUS_USAGE ? *sampling->failure : fault;
        keep_going(sampling, fault.status == STATUS_USAGE);
    }
}

void sampling_draw(struct sampling *sampling, number size, struct text *input) {
    if (sampling->suite_count > 0 && size == 0 && random_chance(&sampling->random, 50)) {
        struct trial trial = {0};
        make_case(sampling, (size_t)random_below(&sampling->random, sampling->suite_count),
                  &trial.test_case);
        text_assign(input, &trial.test_case.input);
        trial_free(&trial);
        return;
    }
    struct recipe recipe = {draw_scale(sampling), size, .trusts_indexes = true};
    sampling_check(sampling,
                   spec_follow(sampling->spec, recipe, &sampling->random, input, &(size_t){0}));
}

const struct sampled *sampling_draw_failing(struct sampling *sampling) {
    uint64_t skipped = random_below(&sampling->random, sampling->failures);
    const struct sampled *entry = sampling->all;
    while (!entry->fails || skipped-- > 0) {
        entry++;
    }
    return entry;
}

void sampling_vary(struct sampling *sampling, struct text *input) {
    const struct text *parent = &sampling_draw_failing(sampling)->input;
    enum scale scale = draw_scale(sampling);
    sampling_check(sampling, spec_mutate(sampling->spec, parent, scale, &sampling->random, input));
}

/* Takes the trial if it is wanted, and frees it otherwise. */
static bool enqueue(struct sampling *sampling, struct trial *trial, enum origin origin) {
    const struct text *input = &trial->test_case.input;
    uint64_t hash = text_hash(input);
    bool is_wanted = sampling_check(sampling, !input->out_of_memory) && sampling->runs_left > 0 &&
                     !trial->test_case.skipped && input->length > 0 &&
                     input->length <= MOST_SAMPLED_BYTES && !hash_set_holds(&sampling->seen, hash);
    if (is_wanted && sampling->spec) {
        sampling_check(sampling, spec_admits(sampling->spec, input, &is_wanted));
    }
    if (!is_wanted || !sampling->ok ||
        !keep_going(sampling, hash_set_add(&sampling->seen, hash, sampling->failure))) {
        trial_free(trial);
        return false;
    }
    sampling->runs_left--;
    sampling->waiting[sampling->waiting_count++] =
        (struct waiting_entry){*trial, origin, ENTRY_LATE};
    if (sampling->waiting_count == MOST_WAITING) {
        sampling_run(sampling);
    }
    return true;
}

bool sampling_offer(struct sampling *sampling, const struct text *input, enum origin origin) {
    struct trial trial = {.test_case.mutated = true};
    text_assign(&trial.test_case.input, input);
    return sampling_check(sampling, !input->out_of_memory) && enqueue(sampling, &trial, origin);
}

void sampling_offer_case(struct sampling *sampling, size_t index) {
    struct trial trial = {0};
    make_case(sampling, index, &trial.test_case);
    enqueue(sampling, &trial, ORIGIN_DRAWN);
}

/* A hit is a slow run, which may be the last that is allowed, or the end of the time. */
static enum job_outcome try_entry(void *context, const struct job *job, struct failure *failure) {
    struct sampling *sampling = context;
    const struct judge *judge = sampling->judge;
    const struct task *task = judge->task;
    struct waiting_entry *entry = &sampling->waiting[job->index];
    struct trial *trial = &entry->trial;
    double start = judge->clock();
    entry->outcome = start > sampling->deadline ? ENTRY_LATE : ENTRY_REFUSED;
    if (entry->outcome == ENTRY_LATE) {
        return JOB_HIT;
    }
    if (task->operations->validate &&
        !task->operations->validate(task, &trial->test_case, failure)) {
        return failure->about_content ? JOB_MISSED : JOB_FAILED;
    }
    if (!trial_find_answer(judge, trial, failure)) {
        text_truncate(&trial->test_case.answer, 0); /* it is asked again, if it was overtaken */
        if (failure->status != STATUS_USAGE) {
            return JOB_FAILED;
        }
        bool was_slow = judge->clock() - start >= budget.reference_seconds;
        entry->outcome = was_slow ? ENTRY_SLOW : ENTRY_REFUSED;
        return was_slow ? JOB_HIT : JOB_MISSED;
    }
    struct trial_terms terms = {job, sampling->deadline, &sampling->limits, .may_be_warm = true};
    if (!trial_run(judge, trial, terms, failure)) {
        return failure->status == STATUS_USAGE ? JOB_MISSED : JOB_FAILED;
    }
    entry->outcome = trial_was_cancelled(trial)                      ? ENTRY_LATE
                     : verdict_is_past_a_limit(trial_verdict(trial)) ? ENTRY_SLOW
                                                                     : ENTRY_JUDGED;
    return entry->outcome == ENTRY_JUDGED ? JOB_MISSED : JOB_HIT;
}

/* Asking costs several runs, so it ends once the first few failures have all been fair. */
static bool is_fair(struct sampling *sampling, struct trial *trial) {
    if (trial_verdict(trial) == VERDICT_AC ||
        (sampling->fair_failures >= budget.clues.fair_failures && !sampling->has_met_unfair)) {
        return true;
    }
    bool fair =
        keep_going(sampling, trial_skip_if_unfair(sampling->judge, trial, sampling->failure)) &&
        !trial->test_case.skipped;
    sampling->fair_failures += fair;
    sampling->has_met_unfair |= !fair;
    sampling->runs_left -= sampling->has_met_unfair && sampling->runs_left > 0;
    return fair;
}

/* False when nothing more is to run. */
static bool read_outcome(struct sampling *sampling, struct waiting_entry *entry) {
    if (entry->outcome == ENTRY_JUDGED && is_fair(sampling, &entry->trial)) {
        sampling_record(sampling, &entry->trial, entry->origin);
    }
    sampling->cut_short |= entry->outcome == ENTRY_LATE;
    sampling->slow_runs += entry->outcome == ENTRY_SLOW;
    return sampling->ok && !sampling->cut_short &&
           sampling->slow_runs < budget.clues.most_slow_runs;
}

void sampling_run(struct sampling *sampling) {
    size_t count = sampling->waiting_count;
    bool goes_on = sampling->ok;
    for (size_t next = 0, hit = NO_HIT; goes_on && next < count;) {
        goes_on = keep_going(sampling, parallel_find(next, count, sampling->judge->threads,
                                                     try_entry, sampling, &hit, sampling->failure));
        for (; goes_on && next < count && next <= hit; next++) {
            goes_on = read_outcome(sampling, &sampling->waiting[next]);
        }
        /* The rest were made before the inputs had to be tiny. */
        if (hit != NO_HIT && sampling->slow_runs == budget.most_slow_mutants) {
            break;
        }
    }
    sampling->runs_left = goes_on ? sampling->runs_left : 0;
    while (sampling->waiting_count > 0) {
        trial_free(&sampling->waiting[--sampling->waiting_count].trial);
    }
}

void sampling_free(struct sampling *sampling) {
    for (size_t at = 0; at < sampling->count; at++) {
        text_free(&sampling->all[at].input);
        free(sampling->all[at].readings);
    }
    free(sampling->all);
    hash_set_free(&sampling->seen);
}
