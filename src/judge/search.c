#include "judge/search.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "host/terminal.h"
#include "host/threads.h"
#include "judge/budget.h"
#include "judge/record_holders.h"

struct pass_record {
    size_t index;
    uint64_t input_hash;
    double seconds;
    uint64_t memory_bytes;
    bool was_warm;
};

struct sweep {
    const struct judge *judge;
    const struct test_case *only;
    struct case_plan plan;
    size_t end;
    double deadline;
    unsigned hangs;

    struct lock lock; /* for all below */
    size_t finished;
    struct pass_record *passes; /* in the order in which they ended, some past the failure */
    size_t pass_count;
    size_t pass_capacity;
    struct record_holders holders;
    struct trial failing;
    size_t failing_index;
};

static struct pass_record record_of(size_t index, const struct trial *trial) {
    return (struct pass_record){index, text_hash(&trial->test_case.input), trial->run.cpu_seconds,
                                trial->run.memory_bytes, trial->run.was_warm};
}

static void show_progress(const struct sweep *sweep) {
    char label[128];
    snprintf(label, sizeof label, _("Judging: %zu passed"), sweep->finished);
    progress_line_show(sweep->judge->activity ? sweep->judge->activity : label, sweep->finished,
                       sweep->end);
}

static enum job_outcome note_pass(struct sweep *sweep, size_t index, const struct trial *trial,
                                  struct failure *failure) {
    struct pass_record record = record_of(index, trial);
    lock_take(&sweep->lock);
    if (record.was_warm) {
        record_holders_offer(&sweep->holders, index, trial);
    }
    struct pass_record *passes =
        array_reserve(sweep->passes, sweep->pass_count, &sweep->pass_capacity, sizeof *passes);
    if (passes) {
        sweep->passes = passes;
        passes[sweep->pass_count++] = record;
    }
    sweep->finished++;
    show_progress(sweep);
    lock_release(&sweep->lock);
    return passes || fail_no_memory(failure) ? JOB_MISSED : JOB_FAILED;
}

static enum job_outcome note_failure(struct sweep *sweep, size_t index, struct trial *trial,
                                     struct failure *failure) {
    if (!trial_skip_if_unfair(sweep->judge, trial, failure)) {
        return JOB_FAILED;
    }
    if (trial->test_case.skipped) {
        return JOB_MISSED;
    }
    lock_take(&sweep->lock);
    if (index < sweep->failing_index) {
        sweep->failing_index = index;
        trial_move(&sweep->failing, trial);
    }
    lock_release(&sweep->lock);
    return JOB_HIT;
}

static bool make_case(const struct sweep *sweep, size_t index, struct test_case *test_case,
                      struct failure *failure) {
    const struct task *task = sweep->judge->task;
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

/* A hit is a failing case, or the end of the time for an open-ended search. */
static enum job_outcome try_case(void *context, const struct job *job, struct failure *failure) {
    struct sweep *sweep = context;
    double now = sweep->judge->clock();
    if ((job->index >= sweep->plan.count && now > sweep->deadline) ||
        (sweep->judge->deadline > 0 && now > sweep->judge->deadline)) {
        return JOB_HIT;
    }
    struct trial trial = {0};
    enum job_outcome outcome = JOB_MISSED;
    if (!make_case(sweep, job->index, &trial.test_case, failure) ||
        (!trial.test_case.skipped &&
         !trial_run(sweep->judge, &trial, terms_for(job, &trial.test_case), failure))) {
        outcome = JOB_FAILED;
    } else if (!trial.test_case.skipped && !trial_was_cancelled(&trial)) {
        outcome = trial_verdict(&trial) == VERDICT_AC
                      ? note_pass(sweep, job->index, &trial, failure)
                      : note_failure(sweep, job->index, &trial, failure);
    }
    trial_free(&trial);
    return outcome;
}

static void count_figures(struct search *search, struct pass_record record) {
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

static void count_case(struct search *search, struct pass_record record) {
    if (!record.was_warm) {
        count_figures(search, record);
    }
    if (!hash_set_holds(&search->passed, record.input_hash)) {
        search->cases++;
        search->warm_cases += record.was_warm;
    }
}

static bool count_passes_before(struct sweep *sweep, size_t end, struct search *search,
                                struct failure *failure) {
    bool ok = true;
    for (size_t i = 0; ok && i < sweep->pass_count; i++) {
        if (sweep->passes[i].index < end) {
            count_case(search, sweep->passes[i]);
            ok = hash_set_add(&search->passed, sweep->passes[i].input_hash, failure);
        }
    }
    sweep->pass_count = 0;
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
        search->hangs_at_random = sweep->hangs > budget.forgiven_hangs;
    }
    if (!search->hangs_at_random) {
        trial_move(&sweep->failing, &again);
    }
    trial_free(&again);
    return ok;
}

static bool run_sweep(struct sweep *sweep, struct search *search, struct failure *failure) {
    for (size_t first = 0;;) {
        size_t hit = NO_HIT;
        sweep->failing_index = NO_HIT;
        sweep->finished = search->cases;
        if (!parallel_find(first, sweep->end, sweep->judge->threads, try_case, sweep, &hit,
                           failure) ||
            !count_passes_before(sweep, hit, search, failure)) {
            return false;
        }
        if (hit == NO_HIT || hit != sweep->failing_index) {
            search->cut_short = hit != NO_HIT || sweep->plan.cut_short;
            return true;
        }
        if (trial_verdict(&sweep->failing) == VERDICT_TLE &&
            !confirm_timeout(sweep, search, failure)) {
            return false;
        }
        if (trial_verdict(&sweep->failing) != VERDICT_AC &&
            !trial_confirm(sweep->judge, &sweep->failing, &search->warm_disagrees, failure)) {
            return false;
        }
        count_case(search, record_of(hit, &sweep->failing));
        if (trial_verdict(&sweep->failing) != VERDICT_AC || search->warm_disagrees) {
            trial_move(&search->failing, &sweep->failing);
            return true;
        }
        if (!hash_set_add(&search->passed, text_hash(&sweep->failing.test_case.input), failure)) {
            return false;
        }
        first = hit + 1;
    }
}

/* A hit is a case that passed warm, and fails fresh. */
static enum job_outcome rerun_holder(void *context, const struct job *job,
                                     struct failure *failure) {
    struct sweep *sweep = context;
    struct record_holder *holder = &sweep->holders.all[job->index];
    if (holder->index > sweep->failing_index ||
        !record_holders_is_first(&sweep->holders, job->index)) {
        return JOB_MISSED;
    }
    if (!trial_run(sweep->judge, &holder->trial, (struct trial_terms){0}, failure)) {
        return JOB_FAILED;
    }
    holder->has_run = true;
    return trial_verdict(&holder->trial) == VERDICT_AC ? JOB_MISSED : JOB_HIT;
}

static bool rerun_record_holders(struct sweep *sweep, struct search *search,
                                 struct failure *failure) {
    const struct record_holder *holders = sweep->holders.all;
    size_t hit = NO_HIT;
    bool ok = parallel_find(0, COUNT_OF(sweep->holders.all), sweep->judge->threads, rerun_holder,
                            sweep, &hit, failure);
    search->warm_disagrees = hit != NO_HIT;
    for (size_t place = 0; ok && place < COUNT_OF(sweep->holders.all); place++) {
        if (holders[place].has_run) {
            count_figures(search, record_of(holders[place].index, &holders[place].trial));
        }
    }
    return ok;
}

static bool search_by_plan(const struct judge *judge, struct case_plan plan,
                           const struct test_case *only, struct search *search,
                           struct failure *failure) {
    struct allotment allotted = budget.search[judge->effort];
    allotted.seconds = judge->search_seconds > 0 ? judge->search_seconds : allotted.seconds;
    struct sweep sweep = {.judge = judge,
                          .only = only,
                          .plan = plan,
                          .end = budget_runs(allotted.weight,
                                             plan.weight + judge->subject->facts.weight,
                                             (size_t)greatest(plan.count, plan.least),
                                             plan.is_open ? SIZE_MAX : plan.count),
                          .deadline = judge->clock() + allotted.seconds};
    if (judge->task->operations->pace) {
        judge->task->operations->pace(judge->task, sweep.end, allotted.seconds);
    }
    bool ok =
        run_sweep(&sweep, search, failure) && (search->warm_cases == 0 || search->warm_disagrees ||
                                               rerun_record_holders(&sweep, search, failure));
    record_holders_free(&sweep.holders);
    trial_free(&sweep.failing);
    free(sweep.passes);
    return ok && (search->cases > 0 || judge->deadline > 0 ||
                  fail(failure, STATUS_USAGE, _("%s has no case to run"), judge->task->name));
}

bool search_cases(const struct judge *judge, struct search *search, struct failure *failure) {
    struct case_plan plan = judge->task->operations->plan(judge->task, judge->effort);
    return search_by_plan(judge, plan, NULL, search, failure);
}

bool search_one_case(const struct judge *judge, const struct test_case *only, struct search *search,
                     struct failure *failure) {
    return search_by_plan(judge, (struct case_plan){.count = 1}, only, search, failure);
}

void search_free(struct search *search) {
    trial_free(&search->failing);
    hash_set_free(&search->passed);
}
