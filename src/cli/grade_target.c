#include "cli/grade_target.h"

#include "base/i18n.h"
#include "base/path.h"
#include "cli/judge_target.h"
#include "cli/problem_options.h"
#include "folders/archive.h"
#include "host/file.h"
#include "languages/toolchain.h"
#include "problems/problem.h"

/* Where options give the cases, the first operand may be a student's as well as the rest. */
static bool names_problem(const struct invocation *invocation, const char *first) {
    if (!options_give_cases(invocation)) {
        return true;
    }
    if (path_is_folder(first)) {
        return is_icpc_package(first) ||
               (invocation->operand_count > 1 && folder_holds_tests(first, true));
    }
    return invocation->operand_count > 1 && !toolchain_for_source(first, false) &&
           !file_is_executable(first);
}

static bool enrol_submissions(struct grade_target *target, const char *package,
                              struct failure *failure) {
    bool ok = submissions_read(&target->submissions, package, failure);
    struct text path = {0};
    size_t judged = 0;
    for (size_t i = 0; ok && i < target->submissions.count; i++) {
        const struct submission *submission = &target->submissions.all[i];
        judged += !submission->skipped;
        path_join(&path, package, "submissions/");
        text_append_string(&path, text_string(&submission->name));
        ok = text_ok(&path, failure) &&
             roster_add(&target->roster, submission->skipped ? path.bytes : submission->path.bytes,
                        submission->skipped, failure);
    }
    text_free(&path);
    return ok && (judged > 0 ||
                  fail(failure, STATUS_USAGE,
                       _("%s has no program under submissions/ that monun can build"), package));
}

/* A teacher's own programs and tests often lie among the students'. */
static bool enrol_paths(struct roster *roster, const struct invocation *invocation, size_t first,
                        struct failure *failure) {
    struct string_list own = {0};
    for (size_t i = 0; i < invocation->option_count; i++) {
        if (option_names_what_is_read(invocation->options[i].spec)) {
            string_list_add(&own, invocation->options[i].value);
        }
    }
    if (first > 0 && !problem_find(invocation->operands[0], &(struct failure){0})) {
        string_list_add(&own, invocation->operands[0]);
    }
    roster->left_out = &own;
    bool ok = string_list_ok(&own, failure);
    for (size_t i = first; ok && i < invocation->operand_count; i++) {
        ok = roster_gather(roster, invocation->operands[i], failure);
    }
    roster->left_out = NULL;
    string_list_free(&own);
    return ok;
}

static bool refuse_without_programs(struct failure *failure) {
    fail(failure, STATUS_USAGE, _("the programs to grade are missing"));
    failure_add_line(failure,
                     _("After the problem, give their files, or a folder or zip of them."));
    return false;
}

bool grade_target_open(struct grade_target *target, const struct invocation *invocation,
                       struct runner *runner, const struct overwrite_guard *guard,
                       struct failure *failure) {
    const char *first = invocation->operands[0];
    if (!open_named_archives(invocation, guard, failure) || !archive_enter(&first, failure)) {
        return false;
    }
    bool is_named = names_problem(invocation, first);
    target->roster.guard = guard;
    bool ok = invocation->operand_count > (size_t)is_named
                  ? enrol_paths(&target->roster, invocation, is_named, failure)
              : is_icpc_package(first) ? enrol_submissions(target, first, failure)
                                       : refuse_without_programs(failure);
    target->task = ok ? judge_target_open_as(invocation, is_named, runner, guard, failure) : NULL;
    return target->task != NULL;
}

void grade_target_close(struct grade_target *target) {
    if (target->task) {
        target->task->operations->close(target->task);
    }
    submissions_free(&target->submissions);
    roster_free(&target->roster);
}
