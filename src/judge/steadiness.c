#include "judge/steadiness.h"

#include "judge/budget.h"

/* A timeout has had its second run in the search. */
bool check_steadiness(const struct judge *judge, const struct trial *failing,
                      struct steadiness *steadiness, struct failure *failure) {
    if (trial_verdict(failing) == VERDICT_TLE) {
        return true;
    }
    double deadline = judge->clock() + budget.repeats.seconds;
    bool is_costly = verdict_is_past_a_limit(trial_verdict(failing));
    size_t runs = budget_runs(budget.repeats.weight,
                              is_costly ? budget.overrun_weight : judge->subject->facts.weight,
                              budget.least_repeats, budget.most_repeats);
    struct trial again = {0};
    bool ok = true;
    for (; ok && runs > 0 && judge->clock() < deadline; runs--) {
        ok = trial_repeat(judge, failing, &again, failure);
        steadiness->runs++;
        steadiness->passes += trial_verdict(&again) == VERDICT_AC;
        steadiness->varies |= !trials_are_same_failure(failing, &again);
    }
    trial_free(&again);
    return ok;
}
