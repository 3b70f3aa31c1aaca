#include "judge/mistakes/probes.h"

#include <stdlib.h>

/* Hundreds of outputs are kept. One that is this much longer than the answer shows nothing. */
enum { MOST_EXTRA_BYTES = 256 * 1024 };

bool probes_open(struct probes *probes, const struct judge *judge, struct failure *failure) {
    const struct task *task = judge->task;
    size_t count = task->mistake_count + task->operations->plan(task, EFFORT_DEFAULT).count;
    *probes =
        (struct probes){judge, calloc(count, sizeof *probes->all), task->mistake_count, count};
    return probes->all || fail_no_memory(failure);
}

static size_t common_divisor(size_t left, size_t right) {
    return right == 0 ? left : common_divisor(right, left % right);
}

static size_t scattered(size_t index, size_t count) {
    const double golden_section = 0.618;
    size_t stride = (size_t)((double)count * golden_section) + 1;
    while (common_divisor(stride, count) != 1) {
        stride++;
    }
    return index * stride % count;
}

bool probes_make(struct probes *probes, size_t index, struct failure *failure) {
    const struct task *task = probes->judge->task;
    struct probe *probe = &probes->all[index];
    struct test_case *test_case = &probe->trial.test_case;
    if (probe->state != PROBE_UNMADE) {
        return true;
    }
    probe->state = PROBE_MADE;
    size_t examples = probes->example_count;
    if (index < examples) {
        /* The examples of time and memory mistakes are made to be slow, and tell nothing here. */
        const struct known_mistake *mistake = &task->mistakes[index];
        test_case->skipped = !mistake->example || !mistake->has_output;
        text_append_string(&test_case->input, test_case->skipped ? "" : mistake->example);
    } else if (!task->operations->make_case(task, EFFORT_DEFAULT,
                                            scattered(index - examples, probes->count - examples),
                                            test_case, failure)) {
        return false;
    }
    return test_case->skipped || trial_find_answer(probes->judge, &probe->trial, failure);
}

struct batch {
    const struct judge *judge;
    struct probe **probes;
    struct trial_terms terms;
};

static enum job_outcome run_probe(void *context, const struct job *job, struct failure *failure) {
    const struct batch *batch = context;
    struct probe *probe = batch->probes[job->index];
    struct trial *trial = &probe->trial;
    struct trial_terms terms = batch->terms;
    terms.job = job;
    if (!trial_run(batch->judge, trial, terms, failure)) {
        return JOB_FAILED;
    }
    if (trial->run.output.length > trial->test_case.answer.length + MOST_EXTRA_BYTES) {
        text_free(&trial->run.output);
        trial->run.end = trial_was_cancelled(trial) ? RUN_CANCELLED : RUN_OVER_OUTPUT;
    }
    bool was_hurried = trial_verdict(trial) == VERDICT_TLE && terms.limits &&
                       terms.limits->seconds < batch->judge->limits.seconds;
    probe->state = trial_was_cancelled(trial) ? PROBE_MADE
                   : was_hurried              ? PROBE_HURRIED
                                              : PROBE_DONE;
    return JOB_MISSED;
}

bool probes_run(const struct probes *probes, struct probe **batch, size_t count,
                struct trial_terms terms, struct failure *failure) {
    size_t hit = NO_HIT;
    return parallel_find(0, count, probes->judge->threads, run_probe,
                         &(struct batch){probes->judge, batch, terms}, &hit, failure);
}

void probes_close(struct probes *probes) {
    for (size_t i = 0; probes->all && i < probes->count; i++) {
        trial_free(&probes->all[i].trial);
    }
    free(probes->all);
}
