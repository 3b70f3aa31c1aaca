#include "judge/repair/witnesses.h"

#include <math.h>

#include "judge/budget.h"

/* Many edits make a loop endless, so each gets little more than the program needed. */
static double brief_seconds(const struct witnesses *witnesses, const struct judge *judge,
                            const struct trial *trial) {
    double start_up = witnesses->start_up_seconds;
    double work = fmax(trial->run.cpu_seconds - start_up, 0);
    return fmin(budget.repair.least_seconds + 3 * start_up + budget.repair.patience * work,
                2 * judge->limits.seconds);
}

static bool is_quick(const struct witnesses *witnesses, const struct trial *trial) {
    return trial->test_case.input.length <= budget.repair.most_witness_bytes &&
           !verdict_is_past_a_limit(trial_verdict(trial)) &&
           trial->run.cpu_seconds < 2 * witnesses->start_up_seconds + budget.repair.least_seconds;
}

static void add(struct witnesses *witnesses, const struct trial *trial, double seconds) {
    for (size_t i = 0; i < witnesses->count; i++) {
        if (text_equal(&witnesses->all[i].trial.test_case.input, &trial->test_case.input)) {
            return;
        }
    }
    if (witnesses->count < MOST_WITNESSES) {
        struct witness *witness = &witnesses->all[witnesses->count++];
        *witness =
            (struct witness){{.comparison.verdict = trial_verdict(trial)}, .seconds = seconds};
        trial_copy_case(&witness->trial, trial);
    }
}

/* A case that the program fails counts only if the search would count it. */
static bool try_case(struct witnesses *witnesses, const struct judge *judge, size_t index,
                     struct failure *failure) {
    const struct task *task = judge->task;
    struct trial trial = {0};
    struct run_limits limits = judge->limits;
    limits.seconds = brief_seconds(witnesses, judge, &trial);
    bool ok = task->operations->make_case(task, EFFORT_DEFAULT, index, &trial.test_case, failure);
    if (ok && !trial.test_case.skipped &&
        trial.test_case.input.length <= budget.repair.most_witness_bytes) {
        ok = trial_run(judge, &trial, (struct trial_terms){.limits = &limits, .may_be_warm = true},
                       failure);
        bool counts = ok && is_quick(witnesses, &trial);
        ok = ok && (!counts || trial_verdict(&trial) == VERDICT_AC ||
                    trial_skip_if_unfair(judge, &trial, failure));
        if (ok && counts && !trial.test_case.skipped) {
            add(witnesses, &trial, brief_seconds(witnesses, judge, &trial));
        }
    }
    trial_free(&trial);
    return ok;
}

/* Samples come first in a suite, and tell most. The rest are ever farther apart. */
static bool spread(struct witnesses *witnesses, const struct judge *judge,
                   struct failure *failure) {
    struct case_plan plan = judge->task->operations->plan(judge->task, EFFORT_DEFAULT);
    size_t end = (size_t)greatest(plan.count, plan.least);
    bool ok = true;
    double deadline = judge->clock() + budget.repair.gathering_seconds;
    for (size_t index = 0; ok && index < end && judge->clock() < deadline;
         index += 1 + index / budget.repair.witness_spread) {
        ok = try_case(witnesses, judge, index, failure);
    }
    return ok;
}

/* The counterexample rejects most edits, and so comes first unless it is costly. */
bool witnesses_gather(struct witnesses *witnesses, const struct judge *judge,
                      const struct judgement *judgement, struct failure *failure) {
    const struct trial *failing = judgement_counterexample(judgement);
    if (!failing) {
        return true;
    }
    double usual = (double)judge->subject->facts.weight * budget.repair.seconds_per_weight;
    witnesses->start_up_seconds = fmin(judgement->search.best_seconds, usual);
    if (is_quick(witnesses, failing)) {
        add(witnesses, failing, brief_seconds(witnesses, judge, failing));
    }
    bool ok = spread(witnesses, judge, failure);
    double seconds = judge->limits.seconds;
    /* Cases start small, so a timeout on the very first is an endless loop too. */
    if (judgement->shrinking.sudden ||
        (judgement->verdict == VERDICT_TLE && judgement->search.cases == 1)) {
        seconds = fmin(seconds, budget.brief_seconds + 2 * witnesses->start_up_seconds);
    } else {
        witnesses->needs_speed = failing->run.cpu_seconds * budget.repair.patience > seconds;
    }
    add(witnesses, failing, seconds);
    add(witnesses, &judgement->search.failing, 0);
    return ok;
}

void witnesses_learn(struct witnesses *witnesses, const struct judge *judge,
                     const struct trial *failing) {
    size_t count = witnesses->count;
    add(witnesses, failing,
        is_quick(witnesses, failing) ? brief_seconds(witnesses, judge, failing) : 0);
    if (witnesses->count > count) {
        witnesses->all[count].is_learnt = true;
    }
}

static bool run_on(const struct witness *witness, const struct judge *judge, double seconds,
                   enum verdict *verdict, struct failure *failure) {
    struct run_limits limits = {seconds, judge->limits.memory_bytes};
    struct trial_terms terms = {
        .deadline = judge->deadline, .limits = &limits, .may_be_warm = seconds == witness->seconds};
    struct trial trial = {0};
    trial_copy_case(&trial, &witness->trial);
    bool ok = trial_run(judge, &trial, terms, failure);
    *verdict = trial_was_cancelled(&trial) ? VERDICT_TLE : trial_verdict(&trial);
    trial_free(&trial);
    return ok;
}

bool witnesses_pass(const struct witnesses *witnesses, const struct judge *judge, bool is_in_batch,
                    bool *passes, struct failure *failure) {
    enum verdict verdict = VERDICT_AC;
    bool ok = true;
    for (size_t i = 0; ok && verdict == VERDICT_AC && i < witnesses->count; i++) {
        const struct witness *witness = &witnesses->all[i];
        if (witness->seconds > 0 || !is_in_batch) {
            ok = run_on(witness, judge,
                        witness->seconds > 0 ? witness->seconds : judge->limits.seconds, &verdict,
                        failure);
        }
    }
    *passes = verdict == VERDICT_AC;
    return ok;
}

/* One that it passed and one that it failed are enough. */
bool witnesses_agree(const struct witnesses *witnesses, const struct judge *judge, bool *agrees,
                     struct failure *failure) {
    bool has_tried[2] = {false, false};
    bool ok = true;
    *agrees = true;
    for (size_t i = 0; ok && *agrees && i < witnesses->count; i++) {
        const struct witness *witness = &witnesses->all[i];
        enum verdict was = trial_verdict(&witness->trial);
        if (witness->seconds == 0 || witness->is_learnt || was == VERDICT_TLE ||
            has_tried[was == VERDICT_AC]) {
            continue;
        }
        has_tried[was == VERDICT_AC] = true;
        enum verdict verdict = was;
        ok = run_on(witness, judge, witness->seconds, &verdict, failure);
        *agrees = verdict == was;
    }
    return ok;
}

void witnesses_free(struct witnesses *witnesses) {
    while (witnesses->count > 0) {
        trial_free(&witnesses->all[--witnesses->count].trial);
    }
}
