#include "cli/judge_target.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/i18n.h"
#include "folders/external.h"
#include "host/file.h"
#include "problems/problem.h"
#include "problems/task.h"

const struct option_spec judge_target_options[] = {
    {"reference", 0, "FILE", N_("a program that is known to be right, however slow")},
    {"generator", 0, "FILE",
     N_("a program that prints an input for the seed that it is given; may be repeated")},
    {"validator", 0, "FILE", N_("a program that exits with status 0 on valid inputs only")},
    {"checker", 0, "FILE", N_("a testlib checker, where several outputs are right")},
    {"tolerance", 0, "ERROR", N_("let real numbers differ by this absolute or relative error")},
    {"include", 0, "DIR", N_("where those programs find testlib.h; may be repeated")},
    {"helper-time", 0, "SECONDS", N_("the time for each run of those programs (default 10)")},
    {0}};

static const char *first_target_option(const struct invocation *invocation) {
    for (const struct option_spec *spec = judge_target_options; spec->name; spec++) {
        if (option_value(invocation, spec->name)) {
            return spec->name;
        }
    }
    return NULL;
}

static bool collect(const struct invocation *invocation, const char *name,
                    struct string_list *values, struct failure *failure) {
    size_t cursor = 0;
    for (const char *value = NULL; (value = option_next(invocation, name, &cursor));) {
        string_list_add(values, value);
    }
    return string_list_ok(values, failure);
}

/* Building a problem's programs takes seconds, which a mistyped name should not have to wait. */
static bool check_solution_exists(const struct invocation *invocation, size_t operand,
                                  struct failure *failure) {
    const char *path = invocation->operands[operand];
    return !path || invocation->dashes_at <= operand || path_exists(path) ||
           fail_errno(failure, errno, _("cannot read %s"), path);
}

static struct task *open_external(const struct invocation *invocation, const char *folder,
                                  struct runner *runner, const struct overwrite_guard *guard,
                                  struct failure *failure) {
    struct external_request request = {.folder = folder,
                                       .guard = guard,
                                       .reference = option_value(invocation, "reference"),
                                       .validator = option_value(invocation, "validator"),
                                       .checker = option_value(invocation, "checker"),
                                       .has_tolerance =
                                           option_value(invocation, "tolerance") != NULL,
                                       .given_case = option_value(invocation, "case") != NULL};
    if (request.checker && request.has_tolerance) {
        fail(failure, STATUS_USAGE, _("--checker and --tolerance cannot be used together"));
        return NULL;
    }
    struct string_list generators = {0};
    struct string_list include_folders = {0};
    struct task *task = NULL;
    if (option_real(invocation, "tolerance", 0, 1, &request.tolerance, failure) &&
        option_real(invocation, "helper-time", 0.1, 3600, &request.helper_seconds, failure) &&
        collect(invocation, "generator", &generators, failure) &&
        collect(invocation, "include", &include_folders, failure) &&
        check_solution_exists(invocation, folder ? 1 : 0, failure)) {
        request.generators = string_list_items(&generators);
        request.include_folders = string_list_items(&include_folders);
        task = external_task_open(&request, runner, failure);
    }
    string_list_free(&generators);
    string_list_free(&include_folders);
    return task;
}

static void refuse_ambiguous(const char *name, const struct problem *problem,
                             struct failure *failure) {
    struct text folder = {0};
    text_append_string(&folder, "./");
    escape_for_shell(&folder, name);
    fail(failure, STATUS_USAGE, _("'%s' is both a problem and a folder"), name);
    failure_add_line(failure, _("Write %s for the problem, or %s for the folder."),
                     origin_argument(&problem->origin).text, text_string(&folder));
    text_free(&folder);
}

static struct task *open_named(const struct invocation *invocation, const char *name,
                               struct runner *runner, const struct overwrite_guard *guard,
                               struct failure *failure) {
    struct failure unknown = {0};
    const struct problem *problem = problem_find(name, &unknown);
    bool is_folder = strchr(name, '/') || path_is_folder(name);
    if (is_folder && !problem) {
        return open_external(invocation, name, runner, guard, failure);
    }
    if (!problem) {
        *failure = unknown;
    } else if (is_folder && folder_holds_tests(name)) {
        refuse_ambiguous(name, problem, failure);
    } else if (first_target_option(invocation)) {
        fail(failure, STATUS_USAGE, _("--%s does not apply to a built-in problem"),
             first_target_option(invocation));
    } else {
        return problem_task_open(problem, failure);
    }
    return NULL;
}

struct task *judge_target_open(const struct invocation *invocation, struct runner *runner,
                               const struct overwrite_guard *guard, size_t *operands_used,
                               struct failure *failure) {
    bool has_command = invocation->dashes_at != SIZE_MAX;
    size_t plain = has_command ? invocation->dashes_at : invocation->operand_count;
    bool has_options = first_target_option(invocation) != NULL;

    /* With the options, a lone operand is the solution, unless it is plainly a folder. */
    bool is_named = plain > 0 && (has_command || plain > 1 || !has_options ||
                                  path_is_folder(invocation->operands[0]));
    *operands_used = is_named;
    return is_named ? open_named(invocation, invocation->operands[0], runner, guard, failure)
                    : open_external(invocation, NULL, runner, guard, failure);
}
