#include "judge/inquiry.h"

#include <string.h>

#include "base/i18n.h"
#include "judge/budget.h"
#include "judge/mistakes/diagnose.h"
#include "judge/shrink_timeout.h"

/* More mistakes than this that fit equally well say nothing. */
enum { MOST_RIVALS = 2 };

static bool shrink_and_examine(const struct judge *judge, struct judgement *judgement,
                               struct suspects *suspects, struct failure *failure) {
    struct search *search = &judgement->search;
    struct shrinking *shrinking = &judgement->shrinking;
    bool is_timeout = trial_verdict(&search->failing) == VERDICT_TLE;
    if (is_timeout && !shrink_timeout(judge, search, shrinking, failure)) {
        return false;
    }
    double deadline = judge->clock() +
                      (judge->has_shrink_time ? judge->shrink_seconds : budget.shrinking.seconds);
    bool ok = (judgement->steadiness.varies ||
               suspects_examine(suspects, judge, &search->failing, deadline, failure)) &&
              (is_timeout ||
               shrink(judge, &search->failing, deadline, &search->passed, shrinking, failure));
    if (ok && shrinking->shrunk) {
        ok = trial_confirm(judge, &shrinking->smallest, &search->warm_disagrees, failure) &&
             check_steadiness(judge, &shrinking->smallest, &judgement->steadiness, failure) &&
             suspects_reconsider(suspects, &shrinking->smallest, deadline, failure);
    }
    judgement->diagnosis_cut_short = suspects->cut_short;
    return ok;
}

static void name_mistake(struct diagnosis *diagnosis, const struct known_mistake *mistake,
                         bool is_matched, bool is_rival) {
    struct cause *cause = diagnosis_add(diagnosis, mistake->id, is_matched);
    if (cause) {
        cause->is_rival = is_rival;
        text_append_string(&cause->message, _(mistake->sentence));
        text_append_string(&cause->hint, _(mistake->hint));
    }
}

static bool has_mistake(const struct suspect *suspect, const struct known_mistake *mistake) {
    return strcmp(suspect->mistake->id, mistake->id) == 0 ||
           (suspect->second && strcmp(suspect->second->id, mistake->id) == 0);
}

/* Of two mistakes at once, only one that is in every pair left is named. */
static void name_if_common(struct diagnosis *diagnosis, const struct suspects *suspects,
                           const struct known_mistake *mistake) {
    for (size_t i = 0; i < suspects->count; i++) {
        const struct suspect *pair = &suspects->all[i];
        if (suspect_is_like(pair, suspects->likeness) && !has_mistake(pair, mistake)) {
            return;
        }
    }
    name_mistake(diagnosis, mistake, false, false);
}

static void name_suspects(struct diagnosis *diagnosis, const struct suspects *suspects) {
    const struct suspect *named[MOST_RIVALS];
    size_t count = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        const struct suspect *suspect = &suspects->all[i];
        if (!suspect_is_like(suspect, suspects->likeness) ||
            (count > 0 &&
             (suspect->mistake->spares_some || has_mistake(named[count - 1], suspect->mistake)))) {
            continue;
        }
        if (suspect->second) {
            name_if_common(diagnosis, suspects, suspect->mistake);
            name_if_common(diagnosis, suspects, suspect->second);
            return;
        }
        /* Mistakes that merely fail on the same inputs are no rivals: their outputs differ. */
        if (count == (suspects->likeness == SAME_FAILURES ? 1 : MOST_RIVALS)) {
            return;
        }
        named[count++] = suspect;
    }
    for (size_t i = 0; i < count; i++) {
        bool is_sure = count == 1 && suspects->likeness == SAME_OUTPUTS && !named[i]->is_among_text;
        name_mistake(diagnosis, named[i]->mistake, is_sure, i > 0);
    }
}

/* A mistake that has outputs fits only the very input at which it begins to fail. That counts when
 * all just below it pass, and pass at once. */
static bool suits_shrinking(const struct known_mistake *mistake,
                            const struct judgement *judgement) {
    const struct shrinking *shrinking = &judgement->shrinking;
    if (mistake->has_output) {
        return judgement->verdict == VERDICT_TLE ? shrinking->sudden
                                                 : shrinking->end >= SHRINK_NO_STEP_LEFT;
    }
    return !mistake->is_told_by_inputs && (!shrinking->sudden || mistake->may_never_end);
}

/* The one mistake that brings this verdict on both the first failure and the shrunk one. */
static const struct known_mistake *mistake_by_verdict(const struct task *task,
                                                      const struct judgement *judgement) {
    const struct trial *first = &judgement->search.failing;
    const struct trial *shown = judgement_counterexample(judgement);
    const struct known_mistake *found = NULL;
    for (size_t i = 0; i < task->mistake_count; i++) {
        const struct known_mistake *mistake = &task->mistakes[i];
        if (suits_shrinking(mistake, judgement) &&
            task->operations->mistake_fits(task, mistake, &first->test_case.input,
                                           trial_verdict(first)) &&
            task->operations->mistake_fits(task, mistake, &shown->test_case.input,
                                           trial_verdict(shown))) {
            if (found && strcmp(found->id, mistake->id) != 0) {
                return NULL;
            }
            found = mistake;
        }
    }
    return found;
}

bool shrink_and_diagnose(const struct judge *judge, struct judgement *judgement,
                         struct failure *failure) {
    struct diagnosis *diagnosis = &judgement->diagnosis;
    struct suspects suspects = {0};
    bool ok = shrink_and_examine(judge, judgement, &suspects, failure);
    if (ok && !judgement->steadiness.varies) {
        name_suspects(diagnosis, &suspects);
        const struct known_mistake *guess = mistake_by_verdict(judge->task, judgement);
        /* Outputs that were only partly foretold leave a crash unexplained. */
        bool is_open = judgement->verdict == VERDICT_RE && suspects.likeness == SAME_BUT_FOR_FEW;
        if (guess && (diagnosis->count == 0 || is_open)) {
            name_mistake(diagnosis, guess, false, false);
        }
    }
    suspects_close(&suspects);
    return ok;
}
