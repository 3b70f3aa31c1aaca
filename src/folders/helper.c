#include "folders/helper.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "folders/metadata.h"
#include "folders/package/validators.h"
#include "host/lowered_limit.h"
#include "host/terminal.h"
#include "host/threads.h"
#include "judge/parallel.h"
#include "languages/build_cache.h"

#define HELPER_MEMORY (2048 * MEGABYTE)

enum { MOST_QUOTED_BYTES = 1500 };

/* A few calls are not worth a warm runner. The next ones run both ways, and must agree. */
enum { FRESH_CALLS = 4, COMPARED_CALLS = 2 };

static const struct {
    const char *not_built;
    const char *failed;
} faults[] = {
    [ROLE_REFERENCE] = {N_("the reference '%s' does not build"), N_("the reference '%s' failed")},
    [ROLE_VALIDATOR] = {N_("the validator '%s' does not build"), N_("the validator '%s' failed")},
    [ROLE_CHECKER] = {N_("the checker '%s' does not build"), N_("the checker '%s' failed")},
    [ROLE_OTHER_REFERENCE] = {N_("the reference '%s' does not build"),
                              N_("the reference '%s' failed")},
    [ROLE_SECOND_OPINION] = {N_("the second opinion '%s' does not build"),
                             N_("the second opinion '%s' failed")},
    [ROLE_TIMED] = {N_("the reference '%s' does not build"), N_("the reference '%s' failed")},
    [ROLE_GENERATOR] = {N_("the generator '%s' does not build"), N_("the generator '%s' failed")},
    [ROLE_SINGLE_GENERATOR] = {N_("the generator '%s' does not build"),
                               N_("the generator '%s' failed")}};

/* A compiler's first words matter most, and a program's last. */
void helper_quote(struct failure *failure, const struct text *words, bool from_end) {
    const char *bytes = text_string(words);
    size_t length = words->length;
    while (length > 0 && isspace((unsigned char)bytes[length - 1])) {
        length--;
    }
    size_t shown = length < MOST_QUOTED_BYTES ? length : MOST_QUOTED_BYTES;
    if (shown > 0) {
        failure_add_line(failure, "%.*s", (int)shown, from_end ? bytes + length - shown : bytes);
    }
}

static bool open_program(struct helper *helper, const struct problem_files *problem,
                         struct failure *failure) {
    const struct language *language = helper->file->language;
    const char *path =
        helper->sources.main.length > 0 ? helper->sources.main.bytes : helper->file->path;
    const struct toolchain *toolchain = toolchain_for_source(path, false);
    string_list_add_all(&helper->flags, string_list_items(&helper->sources.linked));
    /* It lets gcc drop the unused bulk of testlib.h before optimising, a third of the build. */
    enum role role = helper->file->role;
    if (toolchain && strcmp(toolchain->id, "cpp") == 0 && helper->flags.count == 0 &&
        (role == ROLE_VALIDATOR || role == ROLE_CHECKER || role >= ROLE_GENERATOR)) {
        string_list_add(&helper->flags, "-fwhole-program");
    }
    struct program_request request = {.path = path,
                                      .include_folders =
                                          string_list_items(&problem->include_folders),
                                      .flags = string_list_items(&helper->flags),
                                      .edition_flags = language ? language->standard : NULL,
                                      .memory_bytes = HELPER_MEMORY,
                                      .pypy = language && language->pypy};
    return string_list_ok(&helper->flags, failure) &&
           program_open(&helper->program, &request, helper->runner, failure);
}

static bool open_helper(struct helper *helper, const struct problem_files *problem,
                        const struct overwrite_guard *guard, struct failure *failure) {
    if ((!answers_42(helper) || icpc_validator_prepare(helper, guard, failure)) &&
        (helper->program.command.count > 0 || open_program(helper, problem, failure))) {
        return true;
    }
    struct failure cause = *failure;
    fail(failure, cause.status, _(faults[helper->file->role].not_built), helper->file->path);
    failure_add_line(failure, "%s", cause.message);
    return false;
}

/* One reference is enough to judge by, so a missing compiler for another stops nothing. */
bool helper_do_without(struct helper *helper, struct failure *failure) {
    if (!helper->may_do_without || failure->status != STATUS_USAGE) {
        return false;
    }
    helper->fault = *failure;
    *failure = (struct failure){0};
    return true;
}

static void replace_reference(struct helpers *helpers, const struct helper *next) {
    if (next != helpers->reference && !helpers->passed_over && !next->file->is_packaged) {
        helpers->passed_over = helpers->reference;
    }
    helpers->reference = next;
}

static void choose_validator(struct helpers *helpers) {
    bool all_run = true;
    for (size_t index = helpers->count; index-- > 0;) {
        if (helpers->all[index].file->role == ROLE_VALIDATOR) {
            all_run &= helper_serves_as(&helpers->all[index], ROLE_VALIDATOR);
            helpers->validator = all_run ? &helpers->all[index] : NULL;
        }
    }
}

/* A package has its answers, and needs no reference. */
bool helpers_choose(struct helpers *helpers, struct failure *failure) {
    choose_validator(helpers);
    for (size_t index = 0; index < helpers->count; index++) {
        if (helper_is_usable_reference(&helpers->all[index])) {
            replace_reference(helpers, &helpers->all[index]);
            return true;
        }
    }
    if (helpers->reference && !helpers->reference->file->is_packaged) {
        *failure = helpers->reference->fault;
        return false;
    }
    helpers->reference = NULL;
    return true;
}

static enum job_outcome build_helper(void *context, const struct job *job,
                                     struct failure *failure) {
    struct helper *helper = (struct helper *)context + job->index;
    if (helper->fault.status != STATUS_SUCCESS) {
        return JOB_MISSED;
    }
    struct text messages = {0};
    bool compiled = false;
    /* The cache's key covers one source, with what it includes. */
    bool ok = (helper->sources.linked.count > 0 ? program_build : cached_build)(
        &helper->program, helper->runner, &compiled, &messages, failure);
    if (ok && !compiled) {
        ok = fail(failure, STATUS_USAGE, _(faults[helper->file->role].not_built),
                  helper->file->path);
        helper_quote(failure, &messages, false);
        if (strstr(text_string(&messages), "testlib.h: ") ||
            strstr(text_string(&messages), "'testlib.h' file")) {
            failure_add_line(failure, _("Name the folder that holds testlib.h with --include."));
        }
    }
    text_free(&messages);
    return ok || helper_do_without(helper, failure) ? JOB_MISSED : JOB_FAILED;
}

/* A checker's word is the verdict, so it always runs fresh. */
static bool allow_warm_runs(struct helpers *helpers, struct failure *failure) {
    for (struct helper *helper = helpers->all; helper < helpers->all + helpers->count; helper++) {
        if (helper->file->role != ROLE_CHECKER && program_can_run_warm(&helper->program)) {
            helper->warm = calloc(1, sizeof *helper->warm);
            if (!helper->warm) {
                return fail_no_memory(failure);
            }
            helper->warm->program.program = &helper->program;
            helper->warm->program.runner = helper->runner;
        }
    }
    return true;
}

/* With the user's own input, generators serve only to show what is valid. */
static bool is_needed(const struct problem_files *problem, const struct external_request *request,
                      enum role role) {
    if (role == ROLE_GENERATOR && request->given_case) {
        return !problem_files_find(problem, ROLE_VALIDATOR);
    }
    return role != ROLE_INPUT && (role != ROLE_SINGLE_GENERATOR || !request->given_case);
}

bool helpers_build(struct helpers *helpers, const struct problem_files *problem,
                   const struct external_request *request, struct runner *runner,
                   struct failure *failure) {
    *helpers = (struct helpers){.all = calloc(problem->file_count + 1, sizeof(struct helper))};
    if (!helpers->all) {
        return fail_no_memory(failure);
    }
    for (size_t index = 0; index < problem->file_count; index++) {
        const struct problem_file *file = &problem->files[index];
        if (!is_needed(problem, request, file->role)) {
            continue;
        }
        struct helper *helper = &helpers->all[helpers->count++];
        *helper = (struct helper){.file = file,
                                  .runner = runner,
                                  .seconds = request->helper_seconds,
                                  .package = problem->package};
        if (helper->seconds == 0 && answers_42(helper) && file->role == ROLE_CHECKER) {
            helper->seconds = problem->package->validation_seconds;
        } else if (helper->seconds == 0) {
            helper->seconds = problem->limits.seconds > 2 ? 5 * problem->limits.seconds : 10;
        }
        helper->may_do_without =
            file->role == ROLE_OTHER_REFERENCE ||
            (file->is_packaged && file->role != ROLE_CHECKER) ||
            (file->role == ROLE_REFERENCE && problem_files_find(problem, ROLE_OTHER_REFERENCE));
        helpers->reference = file->role == ROLE_REFERENCE ? helper : helpers->reference;
        helpers->checker = file->role == ROLE_CHECKER ? helper : helpers->checker;
        if (!(open_helper(helper, problem, request->guard, failure)
                  ? program_guard(&helper->program, runner, request->guard, failure)
                  : helper_do_without(helper, failure))) {
            return false;
        }
    }
    size_t unused = NO_HIT;
    progress_line_show(_("Building the problem's programs"), 0, 0);
    bool ok = parallel_find(0, helpers->count, core_count(), build_helper, helpers->all, &unused,
                            failure);
    progress_line_clear();
    return ok && helpers_choose(helpers, failure) &&
           (!request->may_run_warm || allow_warm_runs(helpers, failure));
}

/* Where all fail, the input is the likelier cause, and the search reports that in its turn. */
bool helpers_try_references(struct helpers *helpers, const struct text *input,
                            struct failure *failure) {
    struct text output = {0};
    bool ok = true;
    bool answered = false;
    for (size_t index = 0; ok && !answered && index < helpers->count; index++) {
        struct helper *helper = &helpers->all[index];
        if (helper_is_usable_reference(helper)) {
            answered =
                helper_output(helper, (struct helper_call){.input = input}, &output, failure);
            ok = answered || helper_do_without(helper, failure);
        }
        if (answered) {
            replace_reference(helpers, helper);
        }
    }
    text_free(&output);
    return ok;
}

void helpers_cool(const struct helpers *helpers) {
    for (size_t index = 0; index < helpers->count; index++) {
        struct warm_helper *warm = helpers->all[index].warm;
        if (warm) {
            warm_close(&warm->program);
            warm->program.answered = 0;
        }
    }
}

void helpers_close(struct helpers *helpers) {
    helpers_cool(helpers);
    for (size_t index = 0; index < helpers->count; index++) {
        free(helpers->all[index].warm);
        program_close(&helpers->all[index].program);
        string_list_free(&helpers->all[index].flags);
        sources_free(&helpers->all[index].sources);
    }
    free(helpers->all);
    *helpers = (struct helpers){0};
}

static bool run_both_ways(const struct helper *helper, const struct run_request *request,
                          struct run_result *result, struct failure *failure) {
    struct run_result warm = {0};
    bool answered = warm_run(&helper->warm->program, request, &warm);
    bool ok = runner_run(helper->runner, request, result, failure);
    if (ok && answered &&
        !(result->end == warm.end && result->exit_status == warm.exit_status &&
          text_equal(&result->output, &warm.output))) {
        warm_stop(&helper->warm->program);
    }
    run_result_free(&warm);
    return ok;
}

bool helper_run(const struct helper *helper, struct helper_call call, struct run_result *result,
                struct failure *failure) {
    bool sooner = call.seconds > 0 && call.seconds < helper->seconds;
    struct run_request request = program_run_request(&helper->program);
    request.arguments = call.arguments;
    request.input = call.input;
    request.limits = (struct run_limits){sooner ? call.seconds : helper->seconds, HELPER_MEMORY};
    unsigned calls = helper->warm && call.trust != TRUST_NOTHING ? helper->warm->calls++ : 0;
    if (calls >= FRESH_CALLS && calls < FRESH_CALLS + COMPARED_CALLS) {
        return run_both_ways(helper, &request, result, failure);
    }
    bool answered = calls >= FRESH_CALLS && warm_run(&helper->warm->program, &request, result);
    return (answered && (run_succeeded(result) || call.trust == TRUST_REFUSAL_TOO)) ||
           runner_run(helper->runner, &request, result, failure);
}

bool helper_blame(const struct helper *helper, const struct run_result *result,
                  struct failure *failure) {
    struct text ending = {0};
    run_describe_end(result, &ending);
    fail(failure, STATUS_USAGE, _(faults[helper->file->role].failed), helper->file->path);
    helper_quote(failure, &ending, false);
    helper_quote(failure, &result->errors, true);
    if (run_verdict(result) == VERDICT_TLE) {
        failure_add_line(failure,
                         BY_HOST(_("It had %g s; --helper-time changes that."), _("It had %g s.")),
                         helper->seconds);
    }
    text_truncate(&ending, 0);
    struct run_limits limits = {helper->seconds, HELPER_MEMORY};
    lowered_limit_describe(lowered_limit_behind(result, limits), &ending);
    helper_quote(failure, &ending, false);
    text_free(&ending);
    return false;
}

bool helper_output(const struct helper *helper, struct helper_call call, struct text *output,
                   struct failure *failure) {
    struct run_result result = {0};
    bool ok = helper_run(helper, call, &result, failure) &&
              ((run_verdict(&result) == VERDICT_AC && !result.host_limit) ||
               helper_blame(helper, &result, failure));
    text_assign(output, &result.output);
    run_result_free(&result);
    return ok && text_ok(output, failure);
}
