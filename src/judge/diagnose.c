#include "judge/diagnose.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "host/terminal.h"
#include "judge/compare.h"

enum { SAMPLE_RUNS = 16, MOST_CONTROLS = 200 };

/* On a telling input some suspect is wrong. On a control all are right, and so must the program be:
 * one that always prints 0 would otherwise pass for any mistake that gives 0. */
enum probe_kind { PROBE_EXAMPLE, PROBE_TELLING, PROBE_CONTROL };

struct examination {
    const struct judge *judge;
    enum probe_kind kind;
    double deadline;
    size_t most_runs;
    size_t case_count;
    size_t stride;
    const struct suspects *suspects; /* fixed, so that timing cannot change which inputs tell */
    atomic_bool *acquitted;
    atomic_size_t remaining;
    atomic_size_t runs;
};

/* What a program with one mistake prints for one input. */
struct prediction {
    struct text output;
    bool known;
};

bool suspects_open(struct suspects *suspects, const struct task *task, struct failure *failure) {
    *suspects = (struct suspects){0};
    suspects->mistakes = calloc(task->mistake_count + 1, sizeof(const struct known_mistake *));
    if (!suspects->mistakes) {
        return fail_no_memory(failure);
    }
    for (size_t i = 0; i < task->mistake_count; i++) {
        suspects->mistakes[suspects->count++] = &task->mistakes[i];
    }
    return true;
}

static bool predict(const struct task *task, const struct known_mistake *mistake,
                    const struct text *input, struct prediction *prediction,
                    struct failure *failure) {
    return !mistake->has_output ||
           (task->operations->mistake_output(task, mistake, input, &prediction->output,
                                             &prediction->known, failure) &&
            text_ok(&prediction->output, failure));
}

static bool comes_true(const struct prediction *prediction, const struct text *output) {
    return prediction->known && compare_outputs(&prediction->output, output) == VERDICT_AC;
}

bool suspects_narrow(struct suspects *suspects, const struct task *task, const struct trial *trial,
                     struct failure *failure) {
    const struct text *input = &trial->test_case.input;
    bool ok = true;
    size_t kept = 0;
    for (size_t i = 0; ok && i < suspects->count; i++) {
        const struct known_mistake *mistake = suspects->mistakes[i];
        bool accounts = false;
        if (run_verdict(&trial->run) == VERDICT_AC) {
            struct prediction prediction = {0};
            ok = predict(task, mistake, input, &prediction, failure);
            accounts = comes_true(&prediction, &trial->run.output);
            text_free(&prediction.output);
        } else if (!mistake->has_output) {
            accounts = task->operations->mistake_fits(task, mistake, input, trial_verdict(trial));
        }
        if (accounts) {
            suspects->mistakes[kept++] = mistake;
        }
    }
    suspects->count = kept;
    return ok;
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

static bool is_wanted(const struct examination *examination, const struct prediction *predictions,
                      const struct text *answer) {
    bool any_known = false;
    bool telling = false;
    for (size_t i = 0; i < examination->suspects->count; i++) {
        any_known |= predictions[i].known;
        telling |= predictions[i].known && !comes_true(&predictions[i], answer);
    }
    return any_known &&
           (examination->kind == PROBE_EXAMPLE || telling == (examination->kind == PROBE_TELLING));
}

/* A run past a limit says nothing, since a program can have the mistake and be slow too. */
static void weigh(struct examination *examination, const struct trial *trial,
                  const struct prediction *predictions) {
    enum verdict verdict = trial_verdict(trial);
    if (trial_was_cancelled(trial) || verdict == VERDICT_TLE || verdict == VERDICT_MLE) {
        return;
    }
    bool finished = run_verdict(&trial->run) == VERDICT_AC;
    for (size_t i = 0; i < examination->suspects->count; i++) {
        if (predictions[i].known &&
            !(finished && comes_true(&predictions[i], &trial->run.output)) &&
            !atomic_exchange(&examination->acquitted[i], true)) {
            examination->remaining--;
        }
    }
    examination->runs++;
}

static bool try_probe(struct examination *examination, const struct job *job, struct trial *trial,
                      struct failure *failure) {
    const struct judge *judge = examination->judge;
    const struct suspects *suspects = examination->suspects;
    struct prediction *predictions = calloc(suspects->count, sizeof *predictions);
    if (!predictions) {
        return fail_no_memory(failure);
    }
    bool ok = trial_find_answer(judge, trial, failure);
    for (size_t i = 0; ok && i < suspects->count; i++) {
        ok = predict(judge->task, suspects->mistakes[i], &trial->test_case.input, &predictions[i],
                     failure);
    }
    if (ok && is_wanted(examination, predictions, &trial->test_case.answer)) {
        struct trial_terms terms = {.job = job, .deadline = examination->deadline};
        ok = trial_run(judge, trial, terms, failure);
        if (ok) {
            weigh(examination, trial, predictions);
        }
    }
    for (size_t i = 0; i < suspects->count; i++) {
        text_free(&predictions[i].output);
    }
    free(predictions);
    return ok;
}

/* A hit is the last suspect's acquittal, the last run wanted, or the end of the time. */
static enum job_outcome run_probe(void *context, const struct job *job, struct failure *failure) {
    struct examination *examination = context;
    struct trial trial = {0};
    bool ok = make_probe(examination, job->index, &trial.test_case, failure) &&
              (trial.test_case.skipped || try_probe(examination, job, &trial, failure));
    trial_free(&trial);
    if (!ok) {
        return JOB_FAILED;
    }
    bool over = examination->remaining == 0 || examination->runs >= examination->most_runs ||
                examination->judge->clock() > examination->deadline;
    return over ? JOB_HIT : JOB_MISSED;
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

static bool run_probes(struct suspects *suspects, const struct judge *judge, enum probe_kind kind,
                       size_t most_runs, double deadline, struct failure *failure) {
    if (suspects->count == 0) {
        return true;
    }
    progress_line_show(_("Comparing with known mistakes"), 0, 0);
    const struct task *task = judge->task;
    size_t count = kind == PROBE_EXAMPLE ? task->mistake_count
                                         : task->operations->plan(task, EFFORT_DEFAULT).count;
    struct examination examination = {
        .judge = judge,
        .kind = kind,
        .deadline = deadline,
        .most_runs = most_runs,
        .case_count = count,
        .stride = golden_stride(count),
        .suspects = suspects,
        .acquitted = calloc(suspects->count, sizeof(atomic_bool)),
        .remaining = suspects->count,
    };
    if (!examination.acquitted) {
        return fail_no_memory(failure);
    }
    size_t hit = NO_HIT;
    bool ok = parallel_find(0, count, judge->threads, run_probe, &examination, &hit, failure);
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        if (!examination.acquitted[i]) {
            suspects->mistakes[kept++] = suspects->mistakes[i];
        }
    }
    suspects->count = kept;
    free(examination.acquitted);
    return ok;
}

bool suspects_sample(struct suspects *suspects, const struct judge *judge, double deadline,
                     struct failure *failure) {
    bool ok = run_probes(suspects, judge, PROBE_EXAMPLE, SIZE_MAX, deadline, failure) &&
              run_probes(suspects, judge, PROBE_TELLING, SAMPLE_RUNS, deadline, failure) &&
              run_probes(suspects, judge, PROBE_CONTROL, SAMPLE_RUNS, deadline, failure);
    if (judge->clock() > deadline) {
        suspects->count = 0;
    }
    return ok;
}

bool suspects_examine(struct suspects *suspects, const struct judge *judge, double deadline,
                      struct failure *failure) {
    return run_probes(suspects, judge, PROBE_TELLING, SIZE_MAX, deadline, failure) &&
           run_probes(suspects, judge, PROBE_CONTROL, MOST_CONTROLS, deadline, failure);
}

const struct known_mistake *suspects_culprit(const struct suspects *suspects) {
    for (size_t i = 1; i < suspects->count; i++) {
        if (strcmp(suspects->mistakes[i]->id, suspects->mistakes[0]->id) != 0) {
            return NULL;
        }
    }
    return suspects->count > 0 ? suspects->mistakes[0] : NULL;
}

void suspects_close(struct suspects *suspects) {
    free(suspects->mistakes);
}
