#include "folders/package/trials.h"

#include <math.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "folders/package/validators.h"
#include "host/terminal.h"
#include "host/threads.h"
#include "judge/trial.h"

enum { TRIED_TESTS = 3 };

struct timed_runs {
    const struct external_task *self;
    double *slowest; /* for each helper; negative where it tells nothing */
};

/* A submission that is still running when a helper's time is up may never end. */
static enum job_outcome time_submission(void *context, const struct job *job,
                                        struct failure *failure) {
    const struct timed_runs *runs = context;
    const struct folder_suite *suite = &runs->self->suite;
    const struct helper *helper = &runs->self->helpers.all[job->index];
    bool counts = helper->file->submission && helper->fault.status == STATUS_SUCCESS;
    double slowest = -1;
    bool ok = true;
    for (size_t index = 0; ok && counts && index < suite->count; index++) {
        const struct problem_file *file = suite->entries[index].file;
        if (file->is_packaged && submission_is_timed(helper->file->submission, file->path)) {
            struct trial trial = {0};
            struct helper_call call = {.input = &trial.test_case.input, .trust = TRUST_NOTHING};
            ok = suite_case(suite, index, &trial.test_case, failure) &&
                 helper_run(helper, call, &trial.run, failure);
            counts = run_verdict(&trial.run) != VERDICT_TLE;
            slowest = fmax(slowest, trial.run.cpu_seconds);
            trial_free(&trial);
        }
    }
    runs->slowest[job->index] = counts ? slowest : -1;
    return ok ? JOB_MISSED : JOB_FAILED;
}

static bool derive_time_limit(struct external_task *self, struct failure *failure) {
    struct timed_runs runs = {self, calloc(self->helpers.count + 1, sizeof(double))};
    if (!runs.slowest) {
        return fail_no_memory(failure);
    }
    size_t unused = NO_HIT;
    progress_line_show(_("Timing the package's submissions"), 0, 0);
    bool ok = parallel_find(0, self->helpers.count, core_count(), time_submission, &runs, &unused,
                            failure);
    progress_line_clear();
    struct timing *timing = &self->problem.package->timing;
    for (size_t index = 0; index < self->helpers.count; index++) {
        timing->was_measured |= runs.slowest[index] >= 0;
        timing->slowest_seconds = fmax(timing->slowest_seconds, runs.slowest[index]);
    }
    if (timing->was_measured) {
        double steps = ceil(timing->slowest_seconds * timing->multiplier / timing->resolution);
        self->problem.limits.seconds = fmax(1, steps) * timing->resolution;
    }
    free(runs.slowest);
    return ok;
}

static bool expect_accepted(const struct external_task *self, const struct test_case *test_case,
                            const struct text *output, struct failure *failure) {
    struct comparison comparison = {0};
    bool ok = external_compare(&self->task, test_case, output, &comparison, failure);
    text_free(&comparison.comment);
    /* Nothing shows this failure: it only sets a reference aside. */
    return ok && (comparison.verdict == VERDICT_AC || fail(failure, STATUS_USAGE, "%s", ""));
}

/* An answer file may be a hint for the validator and no output at all. A reference is of use only
 * where its output can stand in for that file. */
static bool try_reference(const struct external_task *self, const struct helper *reference,
                          const struct test_case *test_case, struct failure *failure) {
    struct test_case swapped = *test_case;
    swapped.answer = (struct text){0};
    struct helper_call call = {
        .input = &test_case->input,
        .seconds = run_wall_seconds((struct run_limits){.seconds = self->problem.limits.seconds}),
        .trust = TRUST_NOTHING};
    bool ok = helper_output(reference, call, &swapped.answer, failure) &&
              (!test_case->has_answer ||
               (expect_accepted(self, test_case, &swapped.answer, failure) &&
                (!self->helpers.checker || !answers_42(self->helpers.checker) ||
                 expect_accepted(self, &swapped, &test_case->answer, failure))));
    text_free(&swapped.answer);
    return ok;
}

static enum job_outcome try_helper(void *context, const struct job *job, struct failure *failure) {
    const struct external_task *self = context;
    struct helper *helper = &self->helpers.all[job->index];
    bool is_reference = helper_is_usable_reference(helper);
    bool is_tried =
        helper->file->is_packaged && (is_reference || helper_serves_as(helper, ROLE_VALIDATOR));
    bool ok = true;
    for (size_t index = 0, tried = 0;
         ok && is_tried && index < self->suite.count && tried < TRIED_TESTS; index++) {
        if (self->suite.entries[index].file->is_packaged) {
            struct trial trial = {0};
            ok = suite_case(&self->suite, index, &trial.test_case, failure) &&
                 (is_reference ? try_reference(self, helper, &trial.test_case, failure)
                               : validator_check(helper, &trial.test_case, TRUST_NOTHING, failure));
            trial_free(&trial);
            tried++;
        }
    }
    return ok || helper_do_without(helper, failure) ? JOB_MISSED : JOB_FAILED;
}

bool package_try_programs(struct external_task *self, struct failure *failure) {
    struct problem_files *problem = &self->problem;
    size_t unused = NO_HIT;
    if ((problem->package->timing.is_derived && !derive_time_limit(self, failure)) ||
        !parallel_find(0, self->helpers.count, core_count(), try_helper, self, &unused, failure) ||
        !helpers_choose(&self->helpers, failure)) {
        return false;
    }
    for (size_t index = 0; !self->helpers.reference && index < problem->file_count; index++) {
        enum role *role = &problem->files[index].role;
        *role = *role == ROLE_REFERENCE ? ROLE_TIMED : *role;
    }
    return problem_files_check_complete(problem, &self->request, failure);
}

static void note_time_limit(const struct timing *timing, struct text *out) {
    if (timing->was_measured) {
        text_printf(out,
                    _("The package states no time limit, so it is %g times the %.2f s of the "
                      "slowest submission that must pass in time, rounded up."),
                    timing->multiplier, timing->slowest_seconds);
    } else {
        text_append_string(out, _("The package states no time limit, and none of its submissions "
                                  "could be timed."));
    }
    text_printf(out, " %s\n", _("Give one with --time-limit."));
}

void package_notes(const struct external_task *self, struct outcome outcome, struct text *out) {
    if (self->problem.package->timing.is_derived) {
        note_time_limit(&self->problem.package->timing, out);
    }
    bool is_new = self->request.given_case || (outcome.smallest && outcome.smallest->mutated);
    for (size_t index = 0; is_new && index < self->helpers.count; index++) {
        const struct helper *helper = &self->helpers.all[index];
        if (helper->file->role == ROLE_VALIDATOR && helper->fault.status != STATUS_SUCCESS) {
            text_printf(out,
                        _("The validator '%s' has not checked this input: it cannot run here, or "
                          "refuses the package's own tests."),
                        helper->file->path);
            text_append_char(out, '\n');
        }
    }
}
