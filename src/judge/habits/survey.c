#include "judge/habits/survey.h"

#include "judge/budget.h"

/* Every trial is kept, so none may be large. */
enum { MOST_BYTES = 1 << 20 };

/* Half are the first cases, which are small and often pass. The rest spread over the others. */
static size_t case_index(size_t step, size_t steps, size_t cases) {
    size_t half = steps / 2;
    return step < half ? step : half + (step - half) * ((cases - half) / (steps - half));
}

static bool is_new(const struct survey *survey, const struct text *input) {
    for (size_t i = 0; i < survey->count; i++) {
        if (text_equal(&survey->trials[i].test_case.input, input)) {
            return false;
        }
    }
    return true;
}

/* The verdict is settled, so a case that the task's programs fail on is only left out. */
static bool try_case(struct survey *survey, struct trial *trial, struct trial_terms terms,
                     size_t *overruns, struct failure *failure) {
    const struct test_case *test_case = &trial->test_case;
    if (test_case->skipped || test_case->input.length > MOST_BYTES ||
        !is_new(survey, &test_case->input)) {
        return true;
    }
    if (!trial_run(survey->judge, trial, terms, failure)) {
        return false;
    }
    if (trial_was_cancelled(trial) || verdict_is_past_a_limit(trial_verdict(trial))) {
        ++*overruns;
    } else if (trial->run.output.length <= MOST_BYTES && test_case->answer.length <= MOST_BYTES) {
        trial_move(&survey->trials[survey->count++], trial);
    }
    return true;
}

static struct run_limits brief_limits(const struct survey *survey) {
    bool is_typical = !verdict_is_past_a_limit(trial_verdict(survey->first));
    struct trial start_up = {.run.cpu_seconds =
                                 survey->judge->limits.seconds * budget.timeout.start_up_share};
    return trial_brief_limits(survey->judge, is_typical ? survey->first : &start_up);
}

bool survey_take(struct survey *survey, struct failure *failure) {
    if (survey->was_taken) {
        return true;
    }
    survey->was_taken = true;
    const struct judge *judge = survey->judge;
    const struct task *task = judge->task;
    struct case_plan plan = task->operations->plan(task, judge->effort);
    size_t cases =
        (size_t)greatest(plan.count, plan.is_open ? budget.least_spec_cases[EFFORT_QUICK] : 0);
    size_t steps = budget_runs(budget.survey.weight, judge->subject->facts.weight,
                               budget.least_probes, MOST_SURVEYED - 1);
    steps = (size_t)least(steps, cases);
    struct run_limits limits = brief_limits(survey);
    double seconds = judge->has_shrink_time ? judge->shrink_seconds : budget.survey.seconds;
    struct trial_terms terms = {
        .deadline = judge->clock() + seconds, .limits = &limits, .may_be_warm = true};
    struct trial trial = {0};
    size_t overruns = 0;
    trial_copy_case(&trial, survey->first);
    bool ok = verdict_is_past_a_limit(trial_verdict(survey->first)) ||
              try_case(survey, &trial, terms, &overruns, failure);
    for (size_t step = 0;
         ok && step < steps && overruns < budget.most_survey_overruns && !survey->cut_short;
         step++) {
        trial_free(&trial);
        struct failure fault = {0};
        ok = (task->operations->make_case(task, judge->effort, case_index(step, steps, cases),
                                          &trial.test_case, &fault) &&
              try_case(survey, &trial, terms, &overruns, &fault)) ||
             fault.status == STATUS_USAGE;
        *failure = ok ? *failure : fault;
        survey->cut_short = judge->clock() > terms.deadline;
    }
    trial_free(&trial);
    return ok;
}

void survey_free(struct survey *survey) {
    while (survey->count > 0) {
        trial_free(&survey->trials[--survey->count]);
    }
}
