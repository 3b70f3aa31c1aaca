#include "judge/search.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "host/terminal.h"
#include "host/threads.h"
#include "judge/budget.h"
#include "judge/marking/exam.h"
#include "judge/record_holders.h"

struct run_record {
    size_t index;
    uint64_t input_hash;
    double seconds;
    uint64_t memory_bytes;
    enum verdict verdict;
    bool was_warm;
};

struct sweep {
    const struct judge *judge;
    const struct test_case *only;
    struct search_extent extent;
    const struct marks *marks; /* with an exam */
    unsigned hangs;
    bool has_failed; /* only with an exam does the sweep then go on */
    bool has_timed_out;
    atomic_bool warm_disagrees;
    atomic_size_t later_failures;
    size_t counted_passes; /* up to the last hit */
    size_t counted_overruns;
    atomic_size_t overruns; /* those, and any since */

    struct lock lock; /* for all below */
    size_t done;
    size_t passed;
    struct run_record *runs; /* in the order in which they ended, some past the failure */
    size_t run_count;
    size_t run_capacity;
    struct record_holders holders;
    struct trial failing;
    size_t failing_index;
};

static struct run_record record_of(size_t index, const struct trial *trial) {
    return (struct run_record){index,
                               text_hash(&trial->test_case.input),
                               trial->run.cpu_seconds,
                               trial->run.memory_bytes,
                               trial_verdict(trial),
                               trial->run.was_warm};
}

static void show_progress(const struct sweep *sweep) {
    char label[128];
    snprintf(label, sizeof label, _("Judging: %zu passed"), sweep->passed);
    progress_line_show(sweep->judge->activity ? sweep->judge->activity : label, sweep->done,
                       sweep->extent.end);
}

static enum job_outcome note_run(struct sweep *sweep, size_t index, const struct trial *trial,
                                 struct failure *failure) {
    if (sweep->marks && !marks_enter(sweep->marks, index, trial, failure)) {
        return JOB_FAILED;
    }
    struct run_record record = record_of(index, trial);
    lock_take(&sweep->lock);
    if (record.was_warm && record.verdict == VERDICT_AC) {
        record_holders_offer(&sweep->holders, index, trial);
    }
    struct run_record *runs =
        array_reserve(sweep->runs, sweep->run_count, &sweep->run_capacity, sizeof *runs);
    if (runs) {
        sweep->runs = runs;
        runs[sweep->run_count++] = record;
    }
    sweep->done++;
    sweep->passed += record.verdict == VERDICT_AC;
    show_progress(sweep);
    lock_release(&sweep->lock);
    return runs || fail_no_memory(failure) ? JOB_MISSED : JOB_FAILED;
}

/* The verdict is settled, and this failure only costs a mark. A hit is a disagreement. */
static enum job_outcome note_later_failure(struct sweep *sweep, size_t index, struct trial *trial,
                                           struct failure *failure) {
    bool disagrees = false;
    if (sweep->later_failures++ < budget.exam.confirmed_failures &&
        !trial_confirm(sweep->judge, trial, &disagrees, failure)) {
        return JOB_FAILED;
    }
    sweep->warm_disagrees |= disagrees;
    sweep->overruns += verdict_is_past_a_limit(trial_verdict(trial));
    return disagrees ? JOB_HIT : note_run(sweep, index, trial, failure);
}

static enum job_outcome note_failure(struct sweep *sweep, size_t index, struct trial *trial,
                                     struct failure *failure) {
    if (!trial_skip_if_unfair(sweep->judge, trial, failure)) {
        return JOB_FAILED;
    }
    if (trial->test_case.skipped) {
        return JOB_MISSED;
    }
    if (sweep->has_failed && (sweep->has_timed_out || trial_verdict(trial) != VERDICT_TLE)) {
        return note_later_failure(sweep, index, trial, failure);
    }
    lock_take(&sweep->lock);
    if (index < sweep->failing_index) {
        sweep->failing_index = index;
        trial_move(&sweep->failing, trial);
    }
    lock_release(&sweep->lock);
    return JOB_HIT;
}

static bool make_case(const struct sweep *sweep, size_t index, struct trial *trial,
                      struct failure *failure) {
    const struct task *task = sweep->judge->task;
    struct test_case *test_case = &trial->test_case;
    if (sweep->judge->exam) {
        return exam_case(sweep->judge->exam, sweep->judge, index, trial, failure);
    }
    if (!sweep->only) {
        return task->operations->make_case(task, sweep->judge->effort, index, test_case, failure);
    }
    text_assign(&test_case->name, &sweep->only->name);
    text_assign(&test_case->input, &sweep->only->input);
    return true;
}

static struct trial_terms terms_for(const struct job *job, const struct test_case *test_case) {
    bool may_be_warm = job->index >= budget.first_fresh_cases && !test_case->is_sample;
    return (struct trial_terms){.job = job, .may_be_warm = may_be_warm};
}

/* A hit is a failing case, the end of the time for an open-ended search, or an exam's bound. */
static enum job_outcome try_case(void *context, const struct job *job, struct failure *failure) {
    struct sweep *sweep = context;
    double now = sweep->judge->clock();
    const struct exam *exam = sweep->judge->exam;
    if (search_extent_is_over(&sweep->extent, job->index, now) ||
        (exam && sweep->overruns >= exam->most_overruns) ||
        (sweep->judge->deadline > 0 && now > sweep->judge->deadline)) {
        return JOB_HIT;
    }
    struct trial trial = {0};
    enum job_outcome outcome = JOB_MISSED;
    if (!make_case(sweep, job->index, &trial, failure) ||
        (!trial.test_case.skipped &&
         !trial_run(sweep->judge, &trial, terms_for(job, &trial.test_case), failure))) {
        outcome = JOB_FAILED;
    } else if (!trial.test_case.skipped && !trial_was_cancelled(&trial)) {
        outcome = trial_verdict(&trial) == VERDICT_AC
                      ? note_run(sweep, job->index, &trial, failure)
                      : note_failure(sweep, job->index, &trial, failure);
    }
    trial_free(&trial);
    return outcome;
}

static void count_figures(struct search *search, struct run_record record) {
    if (search->cases == search->warm_cases || record.seconds < search->best_seconds) {
        search->best_seconds = record.seconds;
    }
    if (record.seconds > search->worst_seconds) {
        search->worst_seconds = record.seconds;
    }
    if (record.memory_bytes > search->worst_memory_bytes) {
        search->worst_memory_bytes = record.memory_bytes;
    }
}

static bool count_run(struct sweep *sweep, struct run_record record, struct search *search,
                      struct failure *failure) {
    if (!record.was_warm) {
        count_figures(search, record);
    }
    sweep->counted_passes += record.verdict == VERDICT_AC;
    sweep->counted_overruns += verdict_is_past_a_limit(record.verdict);
    if (sweep->has_failed) {
        return true;
    }
    if (!hash_set_holds(&search->passed, record.input_hash)) {
        search->cases++;
        search->warm_cases += record.was_warm;
    }
    return record.verdict != VERDICT_AC ||
           hash_set_add(&search->passed, record.input_hash, failure);
}

static bool count_runs_before(struct sweep *sweep, size_t end, struct search *search,
                              struct failure *failure) {
    bool ok = true;
    for (size_t i = 0; ok && i < sweep->run_count; i++) {
        ok = sweep->runs[i].index >= end || count_run(sweep, sweep->runs[i], search, failure);
    }
    sweep->run_count = 0;
    return ok;
}

/* The case runs again with the machine to itself, and that run counts. */
static bool confirm_timeout(struct sweep *sweep, struct search *search, struct failure *failure) {
    progress_line_clear();
    progress_line_show(_("Running a slow case again"), 0, 0);
    struct trial again = {0};
    bool ok = trial_repeat(sweep->judge, &sweep->failing, &again, failure);
    if (ok && trial_verdict(&again) == VERDICT_AC) {
        search->second_chances++;
        sweep->hangs += again.run.cpu_seconds < sweep->judge->limits.seconds * budget.hang_share;
    }
    if (sweep->hangs > budget.forgiven_hangs) {
        search->hangs_at_random = !sweep->has_failed;
    } else {
        trial_move(&sweep->failing, &again);
    }
    trial_free(&again);
    return ok;
}

/* Runs the failing case again where it must, and takes note of it unless it then passes. */
static bool settle_hit(struct sweep *sweep, size_t hit, struct search *search,
                       struct failure *failure) {
    struct trial *trial = &sweep->failing;
    if ((trial_verdict(trial) == VERDICT_TLE && !confirm_timeout(sweep, search, failure)) ||
        (trial_verdict(trial) != VERDICT_AC &&
         !trial_confirm(sweep->judge, trial, &search->warm_disagrees, failure))) {
        return false;
    }
    if ((sweep->marks && !marks_enter(sweep->marks, hit, trial, failure)) ||
        !count_run(sweep, record_of(hit, trial), search, failure)) {
        return false;
    }
    sweep->has_timed_out |= trial_verdict(trial) == VERDICT_TLE;
    if (!sweep->has_failed && trial_verdict(trial) != VERDICT_AC) {
        sweep->has_failed = true;
        trial_move(&search->failing, trial);
    }
    return true;
}

static bool run_sweep(struct sweep *sweep, struct search *search, struct failure *failure) {
    const struct exam *exam = sweep->judge->exam;
    for (size_t first = 0;;) {
        size_t hit = NO_HIT;
        sweep->failing_index = NO_HIT;
        sweep->done = first;
        sweep->passed = sweep->counted_passes;
        sweep->overruns = sweep->counted_overruns;
        if (!parallel_find(first, sweep->extent.end, sweep->judge->threads, try_case, sweep, &hit,
                           failure) ||
            !count_runs_before(sweep, hit, search, failure)) {
            return false;
        }
        search->warm_disagrees = sweep->warm_disagrees;
        if (hit == NO_HIT || hit != sweep->failing_index || search->warm_disagrees) {
            if (exam) {
                marks_sum(&search->marks, hit, exam->most_overruns);
            }
            search->cut_short = !exam && (hit != NO_HIT || sweep->extent.plan.cut_short);
            return true;
        }
        if (!settle_hit(sweep, hit, search, failure)) {
            return false;
        }
        if (search->warm_disagrees || (sweep->has_failed && !exam)) {
            return true;
        }
        first = hit + 1;
    }
}

static bool rerun_record_holders(struct sweep *sweep, struct search *search,
                                 struct failure *failure) {
    const struct record_holder *holders = sweep->holders.all;
    bool ok = record_holders_rerun(&sweep->holders, sweep->judge, sweep->failing_index,
                                   &search->warm_disagrees, failure);
    for (size_t place = 0; ok && place < COUNT_OF(sweep->holders.all); place++) {
        if (holders[place].has_run) {
            count_figures(search, record_of(holders[place].index, &holders[place].trial));
        }
    }
    return ok;
}

struct search_extent search_extent(const struct judge *judge, struct case_plan plan,
                                   size_t run_weight) {
    struct allotment allotted = budget.search[judge->effort];
    allotted.seconds = judge->search_seconds > 0 ? judge->search_seconds : allotted.seconds;
    size_t end =
        budget_runs(allotted.weight, plan.weight + run_weight,
                    (size_t)greatest(plan.count, plan.least), plan.is_open ? SIZE_MAX : plan.count);
    if (judge->task->operations->pace) {
        judge->task->operations->pace(judge->task, end, allotted.seconds);
    }
    return (struct search_extent){plan, end, judge->clock() + allotted.seconds};
}

static bool search_within(const struct judge *judge, struct search_extent extent,
                          const struct test_case *only, struct search *search,
                          struct failure *failure) {
    struct sweep sweep = {.judge = judge,
                          .only = only,
                          .extent = extent,
                          .marks = judge->exam ? &search->marks : NULL};
    bool ok = run_sweep(&sweep, search, failure) && (!judge->warm || search->warm_disagrees ||
                                                     rerun_record_holders(&sweep, search, failure));
    record_holders_free(&sweep.holders);
    trial_free(&sweep.failing);
    free(sweep.runs);
    return ok && (search->cases > 0 || judge->deadline > 0 ||
                  fail(failure, STATUS_USAGE, _("%s has no case to run"), judge->task->name));
}

bool search_cases(const struct judge *judge, struct search *search, struct failure *failure) {
    const struct exam *exam = judge->exam;
    if (!exam) {
        struct case_plan plan = judge->task->operations->plan(judge->task, judge->effort);
        return search_within(judge, search_extent(judge, plan, judge->subject->facts.weight), NULL,
                             search, failure);
    }
    struct search_extent whole = {.plan.count = exam->count, .end = exam->count};
    return marks_open(&search->marks, exam->count, failure) &&
           search_within(judge, whole, NULL, search, failure);
}

bool search_one_case(const struct judge *judge, const struct test_case *only, struct search *search,
                     struct failure *failure) {
    return search_within(judge, search_extent(judge, (struct case_plan){.count = 1}, 1), only,
                         search, failure);
}

void search_free(struct search *search) {
    trial_free(&search->failing);
    hash_set_free(&search->passed);
    marks_free(&search->marks);
}
