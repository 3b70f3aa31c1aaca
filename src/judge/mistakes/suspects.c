#include "judge/mistakes/suspects.h"

#include <stdlib.h>
#include <string.h>

#include "judge/budget.h"

/* Batches double up to this. Their sizes ignore the threads, so that every machine runs the same.
 */
enum { LARGEST_BATCH = 16 };

/* What a round of probes is after. On a parting input, two different mistakes disagree. */
enum aim { AIM_EXAMPLES, AIM_PARTING, AIM_TELLING, AIM_CONTROLS, AIM_LARGE_CONTROLS };

struct round {
    enum aim aim;
    size_t runs; /* for each suspect, with those that it has had; for parting inputs, in all */
    struct trial_terms terms;
};

static bool is_in_question(const struct suspects *suspects, const struct suspect *suspect) {
    return !suspect->is_unlike[suspects->likeness];
}

bool suspects_weigh(struct suspects *suspects, const struct trial *trial, bool is_shown,
                    struct failure *failure) {
    bool ok = true;
    size_t kept = 0;
    for (size_t i = 0; ok && i < suspects->count; i++) {
        struct suspect *suspect = &suspects->all[i];
        ok = suspect_weigh(suspect, suspects->task, trial, is_shown, failure);
        if (!suspect_is_cleared(suspect)) {
            suspects->all[kept++] = *suspect;
        }
    }
    suspects->count = kept;
    return ok;
}

static bool wants_more(const struct suspect *suspect, const struct round *round) {
    size_t had = round->aim == AIM_TELLING          ? suspect->tried[BEARING_TELLING]
                 : round->aim == AIM_CONTROLS       ? suspect->tried[BEARING_CONTROL]
                 : round->aim == AIM_LARGE_CONTROLS ? suspect->passed_large
                                                    : 0;
    return had < round->runs;
}

static bool are_one_mistake(const struct suspect *left, const struct suspect *right) {
    return strcmp(left->mistake->id, right->mistake->id) == 0 &&
           (!left->second || strcmp(left->second->id, right->second->id) == 0);
}

static bool is_wanted(const struct suspects *suspects, const struct round *round,
                      const struct trial *trial, bool *wanted, struct failure *failure) {
    const struct suspect *leader = NULL;
    struct prediction leading = {0};
    struct prediction other = {0};
    bool ok = true;
    *wanted = false;
    for (size_t i = 0; ok && !*wanted && i < suspects->count; i++) {
        const struct suspect *suspect = &suspects->all[i];
        if (!is_in_question(suspects, suspect) || !wants_more(suspect, round) ||
            (leader && are_one_mistake(leader, suspect))) {
            continue;
        }
        bool leads = round->aim == AIM_PARTING && !leader;
        ok = suspect_predict(suspect, suspects->task, trial, leads ? &leading : &other, failure);
        leader = leads ? suspect : leader;
        if (round->aim == AIM_PARTING) {
            *wanted =
                !leads && leading.bearing && other.bearing &&
                (leading.bearing != other.bearing || !text_equal(&leading.output, &other.output));
        } else if (round->aim == AIM_EXAMPLES) {
            *wanted = other.bearing != BEARING_UNKNOWN;
        } else {
            *wanted =
                other.bearing == (round->aim == AIM_TELLING ? BEARING_TELLING : BEARING_CONTROL);
        }
    }
    text_free(&leading.output);
    text_free(&other.output);
    return ok;
}

static bool is_worth_going_on(const struct suspects *suspects, const struct round *round) {
    const struct suspect *leader = NULL;
    for (size_t i = 0; i < suspects->count; i++) {
        const struct suspect *suspect = &suspects->all[i];
        if (is_in_question(suspects, suspect) && wants_more(suspect, round)) {
            if (round->aim != AIM_PARTING || (leader && !are_one_mistake(leader, suspect))) {
                return true;
            }
            leader = suspect;
        }
    }
    return false;
}

static bool may_run(const struct suspects *suspects, const struct round *round,
                    const struct probe *probe) {
    const struct test_case *test_case = &probe->trial.test_case;
    const struct text *failing = &suspects->first->test_case.input;
    return !test_case->skipped && !text_equal(&test_case->input, failing) &&
           (probe->state == PROBE_MADE ||
            (probe->state == PROBE_HURRIED && !round->terms.limits)) &&
           (round->aim != AIM_LARGE_CONTROLS || test_case->input.length >= failing->length);
}

static bool run_round(struct suspects *suspects, struct round round, struct failure *failure) {
    struct probes *probes = &suspects->probes;
    size_t next = round.aim == AIM_EXAMPLES ? 0 : probes->example_count;
    size_t end = round.aim == AIM_EXAMPLES ? probes->example_count : probes->count;
    bool ok = true;
    size_t ran = 0;
    while (ok && next < end && !suspects->cut_short && is_worth_going_on(suspects, &round)) {
        size_t size = (size_t)range_clamp((struct range){2, LARGEST_BATCH}, ran);
        struct probe *batch[LARGEST_BATCH];
        size_t count = 0;
        for (; ok && next < end && count < size; next++) {
            bool wanted = false;
            batch[count] = &probes->all[next];
            ok = probes_make(probes, next, failure) &&
                 (!may_run(suspects, &round, batch[count]) ||
                  is_wanted(suspects, &round, &batch[count]->trial, &wanted, failure));
            count += wanted;
        }
        ok = ok && probes_run(probes, batch, count, round.terms, failure);
        for (size_t i = 0; ok && i < count; i++) {
            ok = batch[i]->state == PROBE_MADE ||
                 suspects_weigh(suspects, &batch[i]->trial, false, failure);
        }
        ran += count;
        round.runs -= round.aim == AIM_PARTING ? (size_t)least(count, round.runs) : 0;
        suspects->cut_short = count > 0 && probes->judge->clock() > round.terms.deadline;
    }
    return ok;
}

static struct trial_terms within_share(const struct judge *judge, double deadline, double share) {
    return (struct trial_terms){.deadline = deadline - (1 - share) * (deadline - judge->clock()),
                                .may_be_warm = true};
}

static bool gather_least_evidence(struct suspects *suspects, double deadline,
                                  struct failure *failure) {
    const struct judge *judge = suspects->probes.judge;
    struct run_limits brief = trial_brief_limits(judge, suspects->first);
    struct trial_terms terms = within_share(judge, deadline, budget.least_evidence_share);
    terms.limits = &brief;
    size_t few = budget.least_probes;
    if (suspects->likeness != SAME_FAILURES) {
        return run_round(suspects, (struct round){AIM_EXAMPLES, 1, terms}, failure) &&
               run_round(suspects, (struct round){AIM_PARTING, few, terms}, failure) &&
               run_round(suspects, (struct round){AIM_TELLING, few, terms}, failure) &&
               run_round(suspects, (struct round){AIM_CONTROLS, few, terms}, failure);
    }
    /* Most programs fail on a control at once, and that spares the runs that are meant to fail. */
    bool is_costly = verdict_is_past_a_limit(trial_verdict(suspects->first));
    size_t telling = is_costly ? budget.costly_probes : few;
    return run_round(suspects,
                     (struct round){AIM_LARGE_CONTROLS, budget.least_large_controls, terms},
                     failure) &&
           run_round(suspects, (struct round){AIM_CONTROLS, few, terms}, failure) &&
           run_round(suspects, (struct round){AIM_TELLING, telling, terms}, failure);
}

static bool gather_more_evidence(struct suspects *suspects, double deadline,
                                 struct failure *failure) {
    const struct judge *judge = suspects->probes.judge;
    struct trial_terms terms = within_share(judge, deadline, budget.more_evidence_share);
    size_t weight = judge->subject->facts.weight;
    size_t few = budget.least_probes;
    size_t telling = budget_runs(budget.telling_weight, weight, few, SIZE_MAX);
    size_t controls = budget_runs(budget.control_weight, weight, few, budget.most_controls);
    return verdict_is_past_a_limit(trial_verdict(suspects->first)) ||
           (run_round(suspects, (struct round){AIM_TELLING, telling, terms}, failure) &&
            run_round(suspects, (struct round){AIM_CONTROLS, controls, terms}, failure));
}

bool suspects_probe(struct suspects *suspects, enum likeness likeness, double deadline,
                    struct failure *failure) {
    suspects->likeness = likeness;
    if (!gather_least_evidence(suspects, deadline, failure)) {
        return false;
    }
    suspects->count = suspects->cut_short ? 0 : suspects->count;
    return gather_more_evidence(suspects, deadline, failure);
}

void suspects_close(struct suspects *suspects) {
    probes_close(&suspects->probes);
    free(suspects->all);
}
