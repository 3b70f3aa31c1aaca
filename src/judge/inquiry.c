#include "judge/inquiry.h"

#include "base/i18n.h"
#include "judge/budget.h"
#include "judge/diagnose.h"
#include "judge/shrink_timeout.h"

static bool shrink_and_examine(const struct judge *judge, struct judgement *judgement,
                               struct suspects *suspects, struct failure *failure) {
    const struct trial *first = &judgement->search.failing;
    if (trial_verdict(first) == VERDICT_TLE) {
        return shrink_timeout(judge, &judgement->search, &judgement->shrinking, failure);
    }
    double deadline = judge->clock() +
                      (judge->has_shrink_time ? judge->shrink_seconds : budget.shrinking.seconds);
    bool by_output = run_verdict(&first->run) == VERDICT_AC && !judgement->steadiness.varies;
    bool ok =
        (!by_output || suspects_examine(suspects, judge, first, deadline, failure)) &&
        shrink(judge, first, deadline, &judgement->search.passed, &judgement->shrinking, failure);
    judgement->diagnosis_cut_short = suspects->cut_short;
    return ok;
}

static void name_mistake(struct diagnosis *diagnosis, const struct known_mistake *mistake) {
    struct cause *cause = diagnosis_add(diagnosis, mistake->id, mistake->has_output);
    if (cause) {
        text_append_string(&cause->message, _(mistake->sentence));
        text_append_string(&cause->hint, _(mistake->hint));
    }
}

bool shrink_and_diagnose(const struct judge *judge, struct judgement *judgement,
                         struct failure *failure) {
    struct trial *smallest = &judgement->shrinking.smallest;
    struct suspects suspects;
    bool ok = suspects_open(&suspects, judge->task, failure) &&
              suspects_narrow(&suspects, judge->task, &judgement->search.failing, failure) &&
              shrink_and_examine(judge, judgement, &suspects, failure);
    if (ok && judgement->shrinking.shrunk) {
        ok = trial_confirm(judge, smallest, &judgement->search.warm_disagrees, failure) &&
             check_steadiness(judge, smallest, &judgement->steadiness, failure) &&
             suspects_narrow(&suspects, judge->task, smallest, failure);
    }
    if (ok && !judgement->steadiness.varies) {
        const struct known_mistake *culprit = suspects_culprit(&suspects);
        if (culprit && (!judgement->shrinking.sudden || culprit->may_never_end)) {
            name_mistake(&judgement->diagnosis, culprit);
        }
    }
    suspects_close(&suspects);
    return ok;
}
