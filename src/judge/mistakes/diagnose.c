#include "judge/mistakes/diagnose.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "host/terminal.h"

static bool is_undecided(const struct suspects *suspects) {
    bool is_any_like = false;
    for (size_t i = 0; i < suspects->count; i++) {
        is_any_like |= suspect_is_like(&suspects->all[i], suspects->likeness);
    }
    return !is_any_like && !suspects->cut_short;
}

static bool try_weaker_likenesses(struct suspects *suspects, double deadline,
                                  struct failure *failure) {
    bool ok = true;
    while (ok && suspects->count > 0 && suspects->likeness + 1 < LIKENESSES &&
           is_undecided(suspects)) {
        ok = suspects_probe(suspects, suspects->likeness + 1, deadline, failure);
    }
    return ok;
}

/* Weighs the runs so far, up to one that rules out the same outputs. */
static bool catch_up(const struct suspects *suspects, struct suspect *suspect,
                     struct failure *failure) {
    const struct probes *probes = &suspects->probes;
    bool ok = suspect_weigh(suspect, suspects->task, suspects->first, true, failure);
    for (size_t i = 0; ok && !suspect->is_unlike[SAME_OUTPUTS] && i < probes->count; i++) {
        ok = probes->all[i].state < PROBE_HURRIED ||
             suspect_weigh(suspect, suspects->task, &probes->all[i].trial, false, failure);
    }
    return ok;
}

/* Small cases run first, so a mistake of method fails near the size of the examples. A larger first
 * failure points to a limit, such as an array's size, and is no ground for the loosest guesses. */
static bool fails_early(const struct suspects *suspects) {
    size_t longest = 0;
    for (size_t i = 0; i < suspects->task->mistake_count; i++) {
        const struct known_mistake *mistake = &suspects->task->mistakes[i];
        if (mistake->has_output && mistake->example) {
            longest = (size_t)greatest(longest, strlen(mistake->example));
        }
    }
    return suspects->first->test_case.input.length < 2 * longest;
}

/* Two mistakes at once are too loose a guess for anything but the same outputs. */
static bool add_suspect(struct suspects *suspects, const struct known_mistake *mistake,
                        const struct known_mistake *second, struct failure *failure) {
    struct suspect suspect = {
        mistake, second, suspects->first,
        .is_unlike = {[SAME_OUTPUTS] = !mistake->has_output,
                      [SAME_BUT_FOR_FEW] = !mistake->has_output || second,
                      [SAME_FAILURES] = !mistake->is_told_by_inputs || second}};
    if (!catch_up(suspects, &suspect, failure)) {
        return false;
    }
    if (suspect_is_cleared(&suspect)) {
        return true;
    }
    struct suspect *all =
        array_reserve(suspects->all, suspects->count, &suspects->capacity, sizeof *all);
    if (!all) {
        return fail_no_memory(failure);
    }
    suspects->all = all;
    all[suspects->count++] = suspect;
    return true;
}

static bool is_wrong_on_first(const struct suspects *suspects, const struct known_mistake *mistake,
                              bool *is_wrong, struct failure *failure) {
    struct suspect alone = {mistake, .first = suspects->first};
    struct prediction prediction = {0};
    bool ok = !mistake->has_output ||
              suspect_predict(&alone, suspects->task, suspects->first, &prediction, failure);
    *is_wrong = prediction.bearing == BEARING_TELLING;
    text_free(&prediction.output);
    return ok;
}

/* Each pair begins with a mistake that would fail the first failure by itself. */
static bool add_pairs(struct suspects *suspects, struct failure *failure) {
    const struct task *task = suspects->task;
    bool *leads = calloc(task->mistake_count, sizeof *leads);
    bool ok = leads || fail_no_memory(failure);
    for (size_t i = 0; ok && i < task->mistake_count; i++) {
        const struct known_mistake *one = &task->mistakes[i];
        ok = is_wrong_on_first(suspects, one, &leads[i], failure);
        for (size_t j = 0; ok && leads[i] && j < task->mistake_count; j++) {
            const struct known_mistake *other = &task->mistakes[j];
            ok = leads[j] || !other->has_output || strcmp(one->id, other->id) == 0 ||
                 add_suspect(suspects, one, other, failure);
        }
    }
    free(leads);
    return ok;
}

/* Whether some run that the pair foretells is one that `half` alone does not. */
static bool needs_more_than(const struct suspects *suspects, const struct suspect *pair,
                            const struct known_mistake *half, bool *needs,
                            struct failure *failure) {
    const struct probes *probes = &suspects->probes;
    bool ok = true;
    *needs = false;
    for (size_t i = 0; ok && !*needs && i <= probes->count; i++) {
        const struct trial *trial = i == 0 ? suspects->first : &probes->all[i - 1].trial;
        struct suspect both = {pair->mistake, pair->second, .first = pair->first};
        struct suspect alone = {half, .first = pair->first};
        ok = (i > 0 && probes->all[i - 1].state != PROBE_DONE) ||
             (suspect_weigh(&both, suspects->task, trial, false, failure) &&
              suspect_weigh(&alone, suspects->task, trial, false, failure));
        *needs = both.foretold + both.passed > 0 && alone.is_unlike[SAME_OUTPUTS];
    }
    return ok;
}

static bool examine_pairs(struct suspects *suspects, double deadline, struct failure *failure) {
    bool ok =
        add_pairs(suspects, failure) && suspects_probe(suspects, SAME_OUTPUTS, deadline, failure);
    for (size_t i = 0; ok && i < suspects->count; i++) {
        struct suspect *pair = &suspects->all[i];
        bool needs = pair->second != NULL;
        ok = (!needs || needs_more_than(suspects, pair, pair->mistake, &needs, failure)) &&
             (!needs || needs_more_than(suspects, pair, pair->second, &needs, failure));
        pair->is_unlike[SAME_OUTPUTS] |= !needs;
    }
    return ok;
}

bool suspects_examine(struct suspects *suspects, const struct judge *judge,
                      const struct trial *first, double deadline, struct failure *failure) {
    const struct task *task = judge->task;
    if (task->mistake_count == 0) {
        return true;
    }
    progress_line_show(_("Comparing with known mistakes"), 0, 0);
    *suspects = (struct suspects){.task = task, .first = first};
    bool ok = probes_open(&suspects->probes, judge, failure);
    for (size_t i = 0; ok && i < task->mistake_count; i++) {
        ok = (task->mistakes[i].spares_some && !fails_early(suspects)) ||
             add_suspect(suspects, &task->mistakes[i], NULL, failure);
    }
    ok = ok && suspects_probe(suspects, SAME_OUTPUTS, deadline, failure);
    if (ok && is_undecided(suspects) && fails_early(suspects) && run_succeeded(&first->run) &&
        !trial_holds_answer(first)) {
        ok = examine_pairs(suspects, deadline, failure);
    }
    return ok && try_weaker_likenesses(suspects, deadline, failure);
}

bool suspects_reconsider(struct suspects *suspects, const struct trial *smallest, double deadline,
                         struct failure *failure) {
    return suspects_weigh(suspects, smallest, true, failure) &&
           try_weaker_likenesses(suspects, deadline, failure);
}
