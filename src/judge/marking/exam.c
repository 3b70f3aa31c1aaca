#include "judge/marking/exam.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "host/terminal.h"
#include "judge/budget.h"
#include "judge/search.h"

struct setting {
    struct exam *exam;
    const struct judge *judge;
    struct search_extent extent;
    atomic_size_t held_bytes;
    atomic_bool warm_disagrees;
};

static bool make_answered(const struct judge *judge, size_t index, struct trial *trial,
                          struct failure *failure) {
    const struct task *task = judge->task;
    return task->operations->make_case(task, judge->effort, index, &trial->test_case, failure) &&
           (trial->test_case.skipped || trial_find_answer(judge, trial, failure));
}

/* A case of monun's making may not come out the same twice, since a clock has a say in it. */
static void hold_if_there_is_room(struct setting *setting, struct exam_case *made) {
    struct test_case *test_case = &made->trial.test_case;
    size_t bytes = test_case->input.length + test_case->answer.length;
    made->is_held = test_case->mutated ||
                    atomic_fetch_add(&setting->held_bytes, bytes) < budget.exam.held_bytes;
    if (!made->is_held) {
        text_free(&test_case->input);
        text_free(&test_case->answer);
    }
}

/* A hit is the end of the time, or an answer that only a warm run gives. */
static enum job_outcome set_case(void *context, const struct job *job, struct failure *failure) {
    struct setting *setting = context;
    const struct judge *judge = setting->judge;
    if (search_extent_is_over(&setting->extent, job->index, judge->clock())) {
        return JOB_HIT;
    }
    struct exam_case *made = &setting->exam->cases[job->index];
    struct test_case *test_case = &made->trial.test_case;
    made->index = job->index;
    if (!make_answered(judge, job->index, &made->trial, failure)) {
        return JOB_FAILED;
    }
    bool disagrees = false;
    if (!test_case->skipped && !trial_confirm(judge, &made->trial, &disagrees, failure)) {
        return JOB_FAILED;
    }
    setting->warm_disagrees |= disagrees;
    hold_if_there_is_room(setting, made);
    return disagrees ? JOB_HIT : JOB_MISSED;
}

/* Test files count even when two are alike, so that the total is the one that their owner knows. */
static bool keep_distinct_before(struct exam *exam, size_t end, struct failure *failure) {
    struct hash_set seen = {0};
    size_t kept = 0;
    bool ok = true;
    for (size_t i = 0; i < exam->count; i++) {
        struct exam_case *made = &exam->cases[i];
        const struct test_case *test_case = &made->trial.test_case;
        uint64_t hash = text_hash(&test_case->input);
        bool is_repeat =
            made->is_held && !test_case->answer_is_stored && hash_set_holds(&seen, hash);
        if (i >= end || test_case->skipped || is_repeat) {
            trial_free(&made->trial);
        } else {
            ok = ok && hash_set_add(&seen, hash, failure);
            exam->cases[kept++] = *made;
        }
    }
    exam->count = kept;
    hash_set_free(&seen);
    return ok;
}

static bool try_setting(struct exam *exam, const struct judge *judge, bool *warm_disagrees,
                        struct failure *failure) {
    struct case_plan plan = judge->task->operations->plan(judge->task, judge->effort);
    struct setting setting = {exam, judge,
                              .extent = search_extent(judge, plan, budget.exam.run_weight)};
    exam->cases = calloc(setting.extent.end + 1, sizeof *exam->cases);
    if (!exam->cases) {
        return fail_no_memory(failure);
    }
    exam->count = setting.extent.end;
    size_t hit = NO_HIT;
    bool ok = parallel_find(0, exam->count, judge->threads, set_case, &setting, &hit, failure);
    exam->cut_short = hit != NO_HIT || plan.cut_short;
    *warm_disagrees = setting.warm_disagrees;
    return ok && keep_distinct_before(exam, hit, failure);
}

bool exam_set(struct exam *exam, const struct judge *judge, struct failure *failure) {
    const struct task *task = judge->task;
    progress_line_show(_("Generating inputs"), 0, 0);
    bool warm_disagrees = false;
    bool ok = try_setting(exam, judge, &warm_disagrees, failure);
    if (ok && warm_disagrees) {
        exam_free(exam);
        task->operations->start_over(task);
        ok = try_setting(exam, judge, &warm_disagrees, failure);
    }
    progress_line_clear();
    return ok &&
           (exam->count > 0 || fail(failure, STATUS_USAGE, _("%s has no case to run"), task->name));
}

bool exam_case(const struct exam *exam, const struct judge *judge, size_t index,
               struct trial *trial, struct failure *failure) {
    const struct exam_case *made = &exam->cases[index];
    if (!made->is_held) {
        return make_answered(judge, made->index, trial, failure);
    }
    trial_copy_case(trial, &made->trial);
    trial->test_case.is_sample = made->trial.test_case.is_sample;
    return true;
}

void exam_free(struct exam *exam) {
    while (exam->count > 0) {
        trial_free(&exam->cases[--exam->count].trial);
    }
    free(exam->cases);
    exam->cases = NULL;
}
