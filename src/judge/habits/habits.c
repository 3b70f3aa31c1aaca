#include "judge/habits/habits.h"

#include <string.h>

#include "judge/judgement.h"

static bool is(const struct cause *cause, const char *id) {
    return strcmp(cause->id, id) == 0;
}

/* NULL unless the mistake was chosen by the verdict alone. */
static const struct known_mistake *guess_behind(const struct task *task,
                                                const struct cause *cause) {
    for (size_t i = 0; i < task->mistake_count; i++) {
        const struct known_mistake *mistake = &task->mistakes[i];
        if (is(cause, mistake->id) && !mistake->has_output && !mistake->is_told_by_inputs) {
            return mistake;
        }
    }
    return NULL;
}

/* A matched habit tells why a run crashed or passed a limit, and a guess at that stands only if it
 * is one way to come by the habit. A program that never sees its input only looks like a mistake.
 */
static bool contradicts(const struct task *task, const struct cause *habit,
                        const struct cause *known, const struct trial *failing) {
    if (known->is_matched || !habit->is_matched) {
        return false;
    }
    if (is(habit, HABIT_READS_A_FILE) || is(habit, HABIT_WRITES_A_FILE) ||
        is(habit, HABIT_SOURCE_ENCODING)) {
        return true;
    }
    const struct known_mistake *guess = guess_behind(task, known);
    if (guess && is(habit, HABIT_HUGE_ARRAY)) {
        return !task->operations->mistake_fits(task, guess, &failing->test_case.input, VERDICT_MLE);
    }
    return guess && !(is(habit, HABIT_OUT_OF_BOUNDS) && trial_verdict(failing) == VERDICT_RE);
}

/* Takes what it adds. A known mistake with the habit's own id gains just the line. */
static void add_habit(struct diagnosis *diagnosis, struct cause *habit) {
    struct cause *same = diagnosis_find(diagnosis, habit->id);
    struct cause *added = diagnosis_add(diagnosis, habit->id, false);
    if (added) {
        *added = *habit;
        *habit = (struct cause){0};
    } else if (same && same->line == 0) {
        same->line = habit->line;
        text_assign(&same->source_line, &habit->source_line);
    }
}

static void merge(const struct task *task, const struct trial *failing, struct diagnosis *habits,
                  struct diagnosis *diagnosis) {
    for (size_t i = 0; i < habits->count; i++) {
        for (size_t known = diagnosis->count; known-- > 0;) {
            if (contradicts(task, &habits->causes[i], &diagnosis->causes[known], failing)) {
                diagnosis_remove(diagnosis, known);
            }
        }
    }
    bool has_known = diagnosis->count > 0;
    bool is_settled = has_known && diagnosis->causes[0].is_matched;
    for (size_t i = 0; i < habits->count; i++) {
        /* Beside a known mistake a likely habit is noise, unless that was seen through extra text.
         */
        struct cause *habit = &habits->causes[i];
        if (habit->is_matched || !has_known || (!is_settled && is(habit, HABIT_EXTRA_OUTPUT))) {
            add_habit(diagnosis, habit);
        }
    }
}

static bool ask_subject(const struct subject *subject, const struct symptoms *symptoms,
                        struct diagnosis *habits, struct failure *failure) {
    return !subject->operations->name_habits ||
           subject->operations->name_habits(subject, symptoms, habits, failure);
}

bool habits_seek(const struct judge *judge, enum habit_scope scope, struct judgement *judgement,
                 struct failure *failure) {
    const struct subject *subject = judge->subject;
    struct survey survey = {.judge = judge, .first = &judgement->search.failing};
    struct symptoms symptoms = {.limits = judge->limits,
                                .failing = judgement_counterexample(judgement),
                                .finding = &judgement->sanitizer,
                                .survey = scope == HABITS_BY_SURVEY ? &survey : NULL,
                                .has_passed_any = judgement->search.passed.count > 0,
                                .is_steady = !judgement->steadiness.varies,
                                .is_sudden = judgement->shrinking.sudden};
    struct diagnosis habits = {0};
    bool ok = (!subject->operations->sanitize ||
               subject->operations->sanitize(subject, symptoms.failing, judge->limits,
                                             symptoms.survey, &judgement->sanitizer, failure)) &&
              (scope == HABITS_OFF || (habits_of_output(judge, &symptoms, &habits, failure) &&
                                       ask_subject(subject, &symptoms, &habits, failure)));
    for (size_t i = 0; judgement->machine_doubt.length > 0 && i < habits.count; i++) {
        habits.causes[i].is_matched = false;
    }
    merge(judge->task, symptoms.failing, &habits, &judgement->diagnosis);
    judgement->diagnosis_cut_short |= survey.cut_short;
    diagnosis_free(&habits);
    survey_free(&survey);
    return ok;
}

bool habits_seek_in_build(const struct judge *judge, struct judgement *judgement,
                          struct failure *failure) {
    struct symptoms symptoms = {.compiler_messages = &judgement->compiler_messages,
                                .limits = judge->limits};
    return ask_subject(judge->subject, &symptoms, &judgement->diagnosis, failure);
}
