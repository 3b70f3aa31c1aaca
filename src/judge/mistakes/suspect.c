#include "judge/mistakes/suspect.h"

#include "judge/budget.h"
#include "judge/compare.h"

enum sight { SAW_ANSWER, SAW_PREDICTION, SAW_OTHER_OUTPUT, SAW_CRASH, SAW_LIMIT };

bool suspect_predict(const struct suspect *suspect, const struct task *task,
                     const struct trial *trial, struct prediction *prediction,
                     struct failure *failure) {
    const struct test_case *test_case = &trial->test_case;
    bool known = true;
    bool is_wrong = false;
    text_truncate(&prediction->output, 0);
    if (!suspect->mistake->has_output) {
        is_wrong = task->operations->mistake_fits(task, suspect->mistake, &test_case->input,
                                                  trial_verdict(suspect->first));
    } else if (task->operations->mistake_output(task, suspect->mistake, suspect->second,
                                                &test_case->input, &prediction->output, &known,
                                                failure)) {
        is_wrong = compare_outputs(&test_case->answer, &prediction->output) != VERDICT_AC;
    } else {
        return false;
    }
    prediction->bearing = !known ? BEARING_UNKNOWN : is_wrong ? BEARING_TELLING : BEARING_CONTROL;
    return text_ok(&prediction->output, failure);
}

/* A bad status with no word of an error, as from `void main`, leaves the output whole. */
static bool has_finished(const struct run_result *run) {
    return run_succeeded(run) ||
           (run->end == RUN_EXITED && run->errors.length == 0 && run->output.length > 0);
}

static bool is_among_text(const struct text *wanted, const struct text *output) {
    struct holding holding = output_holding(wanted, output);
    return holding.has_extra && (holding.first || holding.last);
}

static enum sight look_at(const struct trial *trial, const struct text *predicted,
                          bool *among_text) {
    const struct text *output = &trial->run.output;
    if (!has_finished(&trial->run)) {
        return trial_verdict(trial) == VERDICT_RE ? SAW_CRASH : SAW_LIMIT;
    }
    if (compare_outputs(&trial->test_case.answer, output) == VERDICT_AC) {
        return SAW_ANSWER;
    }
    if (predicted && compare_outputs(predicted, output) == VERDICT_AC) {
        return SAW_PREDICTION;
    }
    bool holds_answer = is_among_text(&trial->test_case.answer, output);
    if (!holds_answer && !(predicted && is_among_text(predicted, output))) {
        return SAW_OTHER_OUTPUT;
    }
    *among_text = true;
    return holds_answer ? SAW_ANSWER : SAW_PREDICTION;
}

bool trial_holds_answer(const struct trial *trial) {
    return look_at(trial, NULL, &(bool){false}) == SAW_ANSWER;
}

static void tally(struct suspect *suspect, const struct trial *trial, enum bearing bearing,
                  enum sight sight) {
    bool passes = bearing == BEARING_CONTROL && sight == SAW_ANSWER;
    suspect->tried[bearing]++;
    suspect->foretold += sight == SAW_PREDICTION;
    suspect->passed += passes;
    suspect->passed_large +=
        passes && trial->test_case.input.length >= suspect->first->test_case.input.length;
    suspect->odd_outputs += sight == SAW_OTHER_OUTPUT;
    suspect->crashes += sight == SAW_CRASH;

    /* A program can have the mistake and be slow too, so a run past a limit says nothing, unless
     * such a run is what has to be explained. */
    bool is_silent = sight == SAW_LIMIT && !verdict_is_past_a_limit(trial_verdict(suspect->first));
    bool is_spared = bearing == BEARING_TELLING && sight == SAW_ANSWER;
    bool *unlike = suspect->is_unlike;
    unlike[SAME_OUTPUTS] |= is_spared || suspect->odd_outputs + suspect->crashes > 0;
    size_t slack = budget.foretold_per_odd_output;
    unlike[SAME_BUT_FOR_FEW] |= is_spared || suspect->odd_outputs > suspect->foretold + slack ||
                                suspect->crashes > suspect->foretold + suspect->passed + slack;
    unlike[SAME_FAILURES] |= (is_spared && !suspect->mistake->spares_some) ||
                             (bearing == BEARING_CONTROL && !passes && !is_silent);
}

bool suspect_weigh(struct suspect *suspect, const struct task *task, const struct trial *trial,
                   bool is_shown, struct failure *failure) {
    struct prediction prediction = {0};
    bool ok = suspect_predict(suspect, task, trial, &prediction, failure);
    enum sight sight = SAW_OTHER_OUTPUT;
    if (ok && prediction.bearing != BEARING_UNKNOWN) {
        sight = look_at(trial, suspect->mistake->has_output ? &prediction.output : NULL,
                        &suspect->is_among_text);
        tally(suspect, trial, prediction.bearing, sight);
    }
    if (is_shown) {
        bool is_foretold = sight == SAW_PREDICTION || sight == SAW_ANSWER;
        suspect->is_unlike[SAME_OUTPUTS] |= !is_foretold;
        suspect->misses_shown |= !is_foretold;
        /* Probing a program that runs into a limit on every input would take long. */
        suspect->is_unlike[SAME_BUT_FOR_FEW] |=
            !is_foretold && verdict_is_past_a_limit(trial_verdict(trial));
        suspect->is_unlike[SAME_FAILURES] |= prediction.bearing != BEARING_TELLING;
    }
    text_free(&prediction.output);
    return ok;
}

bool suspect_is_like(const struct suspect *suspect, enum likeness likeness) {
    if (suspect->is_unlike[likeness]) {
        return false;
    }
    if (likeness == SAME_FAILURES) {
        return suspect->passed_large >= budget.least_large_controls;
    }
    /* A graver mistake shares some outputs with a milder one, but has many more of its own. */
    return suspect->foretold > 0 && suspect->foretold + suspect->passed > suspect->crashes &&
           ((suspect->odd_outputs == 0 && !suspect->misses_shown) ||
            (suspect->foretold >= budget.least_probes &&
             suspect->foretold >= budget.foretold_per_odd_output * suspect->odd_outputs));
}
