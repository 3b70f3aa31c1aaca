#include "judge/repair/repair.h"

#include <math.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "host/terminal.h"
#include "judge/budget.h"
#include "judge/repair/screening.h"

enum { OWN_SEED = 1, FRESH_SEED };

struct quest {
    const struct judgement *judgement;
    struct repair *repair;
    struct judge screener;
    struct judge prover;
    struct witnesses witnesses;
    struct screening screening;
    size_t *round; /* room for every edit */
};

/* An edit can hide a stray index, by moving what it hits. */
static bool keeps_fault(const struct quest *quest, const struct judge *edited, bool *keeps,
                        struct failure *failure) {
    const struct judgement *judgement = quest->judgement;
    struct sanitizer_finding finding = {0};
    bool ok =
        judgement->sanitizer.line == 0 || sanitizer_finding_is_incidental(&judgement->sanitizer) ||
        !edited->subject->operations->sanitize ||
        edited->subject->operations->sanitize(edited->subject, judgement_counterexample(judgement),
                                              judgement->limits, NULL, &finding, failure);
    *keeps = finding.line > 0 && finding.line == judgement->sanitizer.line;
    sanitizer_finding_free(&finding);
    return ok;
}

/* Adds the inputs that it passed to `passed`. */
static bool passes_suite(struct quest *quest, const struct judge *edited, uint64_t seed,
                         struct hash_set *passed, bool *passes, struct failure *failure) {
    edited->task->operations->reseed(edited->task, seed);
    struct search search = {0};
    struct judge timed = *edited;
    if (seed == FRESH_SEED) {
        timed.search_seconds =
            fmin(budget.repair.fresh_seconds, (edited->deadline - edited->clock()) / 2);
    }
    bool ok = search_cases(&timed, &search, failure);
    bool has_failed = trial_verdict(&search.failing) != VERDICT_AC;
    *passes = !has_failed && !search.warm_disagrees && edited->clock() <= edited->deadline;
    if (has_failed) {
        witnesses_learn(&quest->witnesses, edited, &search.failing);
    }
    for (size_t i = 0; ok && i < search.passed.capacity; i++) {
        ok = search.passed.slots[i] == 0 || hash_set_add(passed, search.passed.slots[i], failure);
    }
    search_free(&search);
    return ok;
}

static bool prove(struct quest *quest, size_t edit, struct failure *failure) {
    const struct editor *editor = quest->screening.editor;
    progress_line_show(quest->prover.activity, 0, 0);
    struct batch *batch =
        editor->operations->build(editor, (struct batch_order){&edit, 1, true}, failure);
    if (!batch) {
        return false;
    }
    struct judge edited = judge_of_version(&quest->prover, batch->versions[0]);
    struct hash_set passed = {0};
    bool passes = edited.subject != NULL;
    bool keeps = false;
    bool ok = (!passes || witnesses_pass(&quest->witnesses, &edited, false, &passes, failure)) &&
              (!passes || passes_suite(quest, &edited, OWN_SEED, &passed, &passes, failure)) &&
              (!passes || passes_suite(quest, &edited, FRESH_SEED, &passed, &passes, failure)) &&
              (!passes || keeps_fault(quest, &edited, &keeps, failure));
    struct repair *repair = quest->repair;
    if (ok && passes && !keeps) {
        repair->end = REPAIR_FOUND;
        repair->cases = passed.count;
        repair->line = editor->operations->quote(editor, edit, &repair->before, &repair->after);
        ok = text_ok(&repair->before, failure) && text_ok(&repair->after, failure);
    }
    hash_set_free(&passed);
    editor->operations->discard(batch);
    return ok;
}

static size_t keep_survivors(struct quest *quest, size_t first, size_t count) {
    size_t kept = 0;
    for (size_t i = first; i < count; i++) {
        if (quest->screening.fates[quest->round[i]] == EDIT_SURVIVES) {
            quest->round[kept++] = quest->round[i];
        }
    }
    return kept;
}

static bool has_ended(const struct quest *quest, const struct judge *timed) {
    return quest->repair->end == REPAIR_FOUND || timed->clock() > timed->deadline;
}

/* The case that one survivor fails usually does for the others too, and in one build. */
static bool run_round(struct quest *quest, size_t count, struct failure *failure) {
    bool ok = screen(&quest->screening, quest->round, count, failure);
    count = keep_survivors(quest, 0, count);
    while (ok && count > 0 && !has_ended(quest, &quest->prover)) {
        size_t known = quest->witnesses.count;
        ok = prove(quest, quest->round[0], failure);
        bool has_learnt = quest->witnesses.count > known && quest->witnesses.all[known].seconds > 0;
        if (ok && has_learnt && count > 2) {
            ok = screen(&quest->screening, quest->round + 1, count - 1, failure);
        }
        count = keep_survivors(quest, 1, count);
    }
    return ok;
}

static bool run_rounds(struct quest *quest, struct failure *failure) {
    struct screening *screening = &quest->screening;
    bool ok = true;
    for (size_t next = 0;
         ok && next < screening->edit_count && !has_ended(quest, &quest->screener);) {
        size_t count = 0;
        while (count < screening->batch_size * quest->screener.threads &&
               next < screening->edit_count) {
            quest->round[count++] = next++;
        }
        ok = run_round(quest, count, failure);
    }
    struct repair *repair = quest->repair;
    repair->tried = screening->tried;
    if (screening->editor->source_is_too_long) {
        repair->end = REPAIR_TOO_LONG;
    } else if (repair->end != REPAIR_FOUND) {
        bool has_tried_all =
            screening->tried == screening->edit_count && !has_ended(quest, &quest->prover);
        repair->end = has_tried_all ? REPAIR_NONE_WORKS : REPAIR_OUT_OF_TIME;
    }
    return ok;
}

void repair_assess(const struct judge *judge, const struct editor *editor,
                   const struct judgement *judgement, struct repair *repair) {
    if (!editor || judgement->verdict == VERDICT_AC) {
        repair->end = REPAIR_NOTHING_TO_EDIT;
    } else if (!judge->task->operations->reseed) {
        repair->end = REPAIR_NO_FRESH_CASES;
    } else {
        repair->end = judgement->steadiness.passes > 0 ? REPAIR_UNSTEADY : REPAIR_POSSIBLE;
    }
}

static void set_terms(struct quest *quest, const struct judge *judge) {
    quest->screener = *judge;
    quest->screener.effort = EFFORT_DEFAULT;
    quest->screener.warm = quest->judgement->started_over ? NULL : judge->warm;
    quest->screener.activity = _("Checking an edit on all cases");
    if (quest->judgement->verdict == VERDICT_TLE) {
        quest->screener.limits.seconds *= budget.repair.time_share;
    }
    quest->prover = quest->screener;
    quest->screener.deadline = judge->clock() + budget.repair.screening_seconds;
    quest->prover.deadline = judge->clock() + budget.repair.seconds;
}

/* A batch needs the program itself as its control. */
static size_t first_batch_size(const struct quest *quest) {
    if (quest->judgement->verdict == VERDICT_CE) {
        return 1;
    }
    return quest->witnesses.needs_speed ? budget.repair.slow_batch : MOST_IN_BATCH;
}

bool repair_seek(const struct judge *judge, struct editor *editor,
                 const struct judgement *judgement, struct repair *repair,
                 struct failure *failure) {
    progress_line_show(_("Looking for an edit"), 0, 0);
    struct quest quest = {.judgement = judgement, .repair = repair};
    set_terms(&quest, judge);
    struct screening *screening = &quest.screening;
    *screening = (struct screening){
        .judge = &quest.screener, .editor = editor, .witnesses = &quest.witnesses};
    bool ok = editor->operations->propose(editor, judgement, &screening->edit_count, failure) &&
              witnesses_gather(&quest.witnesses, &quest.screener, judgement, failure);
    screening->batch_size = first_batch_size(&quest);
    screening->fates = calloc(screening->edit_count + 1, sizeof *screening->fates);
    size_t *round = calloc(screening->edit_count + 1, sizeof *round);
    quest.round = round;
    ok = ok &&
         (screening->fates && quest.round ? run_rounds(&quest, failure) : fail_no_memory(failure));
    progress_line_clear();
    free(round);
    free(screening->fates);
    witnesses_free(&quest.witnesses);
    return ok;
}

void repair_free(struct repair *repair) {
    text_free(&repair->before);
    text_free(&repair->after);
}
