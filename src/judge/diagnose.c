#include "judge/diagnose.h"

#include <stdatomic.h>

#include "judge/compare.h"
#include "support/i18n.h"
#include "support/terminal.h"

enum {
    MOST_MISTAKES = 64,
    MOST_CONTROLS = 256,
    LEAST_RUNS = 24 /* of each kind, when a slow program leaves no time for all */
};

/* On a telling input some suspect is wrong. On a control all are right, and so must the program be:
 * one that always prints 0 would otherwise pass for any mistake that gives 0. */
enum probe_kind { PROBE_EXAMPLE, PROBE_TELLING, PROBE_CONTROL };

struct examination {
    const struct judge *judge;
    enum probe_kind kind;
    double deadline;
    size_t case_count;
    size_t stride;
    mistake_set suspects; /* at the start, so that timing cannot change which inputs tell */
    _Atomic mistake_set remaining;
    atomic_size_t runs;
};

/* What each suspect prints for one input. */
struct predictions {
    struct text outputs[MOST_MISTAKES];
    mistake_set known;
};

static mistake_set bit(size_t index) {
    return (mistake_set)1 << index;
}

mistake_set every_mistake(const struct task *task) {
    return task->mistake_count < MOST_MISTAKES ? bit(task->mistake_count) - 1 : UINT64_MAX;
}

static bool predict(const struct task *task, mistake_set suspects, const struct text *input,
                    struct predictions *predictions, struct failure *failure) {
    for (size_t i = 0; i < MOST_MISTAKES; i++) {
        bool known = false;
        if ((suspects & bit(i)) && task->mistakes[i].has_output &&
            !(task->operations->mistake_output(task, &task->mistakes[i], input,
                                               &predictions->outputs[i], &known, failure) &&
              text_ok(&predictions->outputs[i], failure))) {
            return false;
        }
        predictions->known |= known ? bit(i) : 0;
    }
    return true;
}

static mistake_set predicted_by(const struct predictions *predictions, const struct text *output) {
    mistake_set matches = 0;
    for (size_t i = 0; i < MOST_MISTAKES; i++) {
        if ((predictions->known & bit(i)) &&
            compare_outputs(&predictions->outputs[i], output) == VERDICT_AC) {
            matches |= bit(i);
        }
    }
    return matches;
}

static void predictions_free(struct predictions *predictions) {
    for (size_t i = 0; i < MOST_MISTAKES; i++) {
        text_free(&predictions->outputs[i]);
    }
}

bool suspects_narrow(const struct task *task, const struct trial *trial, mistake_set *suspects,
                     struct failure *failure) {
    const struct text *input = &trial->test_case.input;
    if (run_verdict(&trial->run) == VERDICT_AC) {
        struct predictions predictions = {0};
        bool ok = predict(task, *suspects, input, &predictions, failure);
        *suspects = predicted_by(&predictions, &trial->run.output);
        predictions_free(&predictions);
        return ok;
    }
    for (size_t i = 0; i < MOST_MISTAKES; i++) {
        if ((*suspects & bit(i)) && (task->mistakes[i].has_output ||
                                     !task->operations->mistake_fits(
                                         task, &task->mistakes[i], input, trial_verdict(trial)))) {
            *suspects &= ~bit(i);
        }
    }
    return true;
}

static bool make_probe(const struct examination *examination, size_t index,
                       struct test_case *test_case, struct failure *failure) {
    const struct task *task = examination->judge->task;
    if (examination->kind != PROBE_EXAMPLE) {
        size_t scattered = index * examination->stride % examination->case_count;
        return task->operations->make_case(task, EFFORT_DEFAULT, scattered, test_case, failure);
    }
    /* The examples of time and memory mistakes are made to be slow, and tell nothing here. */
    const struct known_mistake *mistake = &task->mistakes[index];
    test_case->skipped = !mistake->example || !mistake->has_output;
    text_append_string(&test_case->input, test_case->skipped ? "" : mistake->example);
    return true;
}

static bool is_wanted(enum probe_kind kind, const struct predictions *predictions,
                      const struct text *answer) {
    bool telling = predicted_by(predictions, answer) != predictions->known;
    return predictions->known != 0 && (kind == PROBE_EXAMPLE || telling == (kind == PROBE_TELLING));
}

/* A run past a limit says nothing, since a program can have the mistake and be slow too. */
static void weigh(struct examination *examination, const struct trial *trial,
                  const struct predictions *predictions) {
    enum verdict verdict = trial_verdict(trial);
    if (verdict != VERDICT_TLE && verdict != VERDICT_MLE) {
        bool finished = run_verdict(&trial->run) == VERDICT_AC;
        mistake_set matches = finished ? predicted_by(predictions, &trial->run.output) : 0;
        atomic_fetch_and(&examination->remaining, matches | ~predictions->known);
        atomic_fetch_add(&examination->runs, 1);
    }
}

/* A hit is the last suspect's acquittal, or the end of the time. */
static enum job_outcome run_probe(void *context, const struct job *job, struct failure *failure) {
    struct examination *examination = context;
    const struct judge *judge = examination->judge;
    struct trial trial = {0};
    struct predictions predictions = {0};
    bool ok = make_probe(examination, job->index, &trial.test_case, failure);
    if (ok && !trial.test_case.skipped) {
        ok = trial_find_answer(judge, &trial, failure) &&
             predict(judge->task, examination->suspects, &trial.test_case.input, &predictions,
                     failure);
    }
    if (ok && is_wanted(examination->kind, &predictions, &trial.test_case.answer)) {
        struct trial_terms terms = {.job = job, .deadline = examination->deadline};
        ok = trial_run(judge, &trial, terms, failure);
        if (ok && !trial_was_cancelled(&trial)) {
            weigh(examination, &trial, &predictions);
        }
    }
    predictions_free(&predictions);
    trial_free(&trial);
    if (!ok) {
        return JOB_FAILED;
    }
    bool over = examination->remaining == 0 || clock_seconds() > examination->deadline;
    return over ? JOB_HIT : JOB_MISSED;
}

static bool run_probes(struct examination *examination, enum probe_kind kind, size_t count,
                       double deadline, struct failure *failure) {
    examination->kind = kind;
    examination->deadline = deadline;
    examination->runs = 0;
    size_t hit = NO_HIT;
    bool ok = examination->remaining == 0 || parallel_find(0, count, examination->judge->threads,
                                                           run_probe, examination, &hit, failure);
    if (hit != NO_HIT && (kind == PROBE_EXAMPLE || examination->runs < LEAST_RUNS)) {
        examination->remaining = 0;
    }
    return ok;
}

static size_t common_divisor(size_t left, size_t right) {
    return right == 0 ? left : common_divisor(right, left % right);
}

/* Visits every case once, in an order whose every beginning is spread over the whole suite. */
static size_t golden_stride(size_t count) {
    size_t stride = (size_t)((double)count * 0.618) + 1;
    while (count > 0 && common_divisor(stride, count) != 1) {
        stride++;
    }
    return stride;
}

bool suspects_examine(const struct judge *judge, double deadline, mistake_set *suspects,
                      struct failure *failure) {
    progress_line_clear();
    progress_line_show(_("Comparing with known mistakes"), 0, 0);
    size_t count = judge->task->operations->plan(judge->task, EFFORT_DEFAULT).count;
    struct examination examination = {.judge = judge,
                                      .case_count = count,
                                      .stride = golden_stride(count),
                                      .suspects = *suspects,
                                      .remaining = *suspects};
    double three_quarters = deadline - (deadline - clock_seconds()) / 4;
    bool ok =
        run_probes(&examination, PROBE_EXAMPLE, judge->task->mistake_count, deadline, failure) &&
        run_probes(&examination, PROBE_TELLING, count, three_quarters, failure) &&
        run_probes(&examination, PROBE_CONTROL, count < MOST_CONTROLS ? count : MOST_CONTROLS,
                   deadline, failure);
    *suspects = examination.remaining;
    return ok;
}

const struct known_mistake *only_suspect(const struct task *task, mistake_set suspects) {
    return __builtin_popcountll(suspects) == 1 ? &task->mistakes[__builtin_ctzll(suspects)] : NULL;
}
