#include "cli/judge_target.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/i18n.h"
#include "base/path.h"
#include "cli/problem_options.h"
#include "folders/companion.h"
#include "host/file.h"
#include "problems/problem.h"
#include "problems/task.h"

/* Building a problem's programs takes seconds, which a mistyped name should not have to wait. */
static bool check_solution_exists(const struct invocation *invocation, size_t operand,
                                  struct failure *failure) {
    const char *path = invocation->operands[operand];
    return !path || invocation->dashes_at <= operand || path_exists(path) ||
           fail_errno(failure, errno, _("cannot read %s"), path);
}

static bool is_companion_file(const char *path) {
    return path && is_named_as_companion(path) && !path_is_folder(path);
}

/* `name` is optional. */
static struct task *open_external(const struct invocation *invocation, const char *name,
                                  struct runner *runner, const struct overwrite_guard *guard,
                                  struct failure *failure) {
    struct problem_options options;
    struct task *task = NULL;
    const char *companion = is_companion_file(name) ? name : NULL;
    if (problem_options_read(invocation, companion ? NULL : name, &options, failure) &&
        check_solution_exists(invocation, name ? 1 : 0, failure)) {
        options.request.companion = companion;
        options.request.guard = guard;
        options.request.may_run_warm =
            !option_value(invocation, "cold") && !options.request.given_case;
        task = external_task_open(&options.request, runner, failure);
    }
    problem_options_free(&options);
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
    if (!problem && (is_folder || is_companion_file(name) || path_has_extension(name, ".zip"))) {
        return open_external(invocation, name, runner, guard, failure);
    }
    if (!problem) {
        *failure = unknown;
    } else if (is_folder && folder_holds_tests(name, false)) {
        refuse_ambiguous(name, problem, failure);
    } else if (first_problem_option(invocation)) {
        fail(failure, STATUS_USAGE, _("--%s does not apply to a built-in problem"),
             first_problem_option(invocation));
    } else {
        return problem_task_open(problem, failure);
    }
    return NULL;
}

struct task *judge_target_open_as(const struct invocation *invocation, bool is_named,
                                  struct runner *runner, const struct overwrite_guard *guard,
                                  struct failure *failure) {
    return is_named ? open_named(invocation, invocation->operands[0], runner, guard, failure)
                    : open_external(invocation, NULL, runner, guard, failure);
}

struct task *judge_target_open(const struct invocation *invocation, struct runner *runner,
                               const struct overwrite_guard *guard, size_t *operands_used,
                               struct failure *failure) {
    if (!open_named_archives(invocation, guard, failure)) {
        return NULL;
    }
    bool has_command = invocation->dashes_at != SIZE_MAX;
    size_t plain = has_command ? invocation->dashes_at : invocation->operand_count;
    bool has_options = first_problem_option(invocation) != NULL;

    /* With the options, a lone operand is the solution, unless it is plainly a problem. */
    bool is_named = plain > 0 && (has_command || plain > 1 || !has_options ||
                                  path_is_folder(invocation->operands[0]) ||
                                  is_companion_file(invocation->operands[0]));
    *operands_used = is_named;
    return judge_target_open_as(invocation, is_named, runner, guard, failure);
}
