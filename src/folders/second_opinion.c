#include "folders/second_opinion.h"

#include "base/i18n.h"

/* The verdict that `other` would get, in the time that its language is allowed. */
static bool judge_other(const struct task *task, const struct helper *other,
                        const struct test_case *test_case, enum verdict *verdict,
                        struct failure *failure) {
    struct helper_call call = {
        .input = &test_case->input,
        .seconds = toolchain_limits(other->program.toolchain, task->limits).seconds};
    struct run_result run = {0};
    bool ok = helper_run(other, call, &run, failure);
    struct comparison comparison = {.verdict = run_verdict(&run)};
    if (ok && comparison.verdict == VERDICT_AC) {
        ok = task->operations->compare(task, &test_case->input, &test_case->answer, &run.output,
                                       &comparison, failure);
    }
    *verdict = comparison.verdict;
    text_free(&comparison.comment);
    run_result_free(&run);
    return ok;
}

static bool is_about_output(enum verdict verdict) {
    return verdict == VERDICT_WA || verdict == VERDICT_PE;
}

static bool blame_both(const struct helper *reference, const struct helper *other,
                       const struct test_case *test_case, struct failure *failure) {
    fail(failure, STATUS_USAGE, _("the references '%s' and '%s' disagree"), reference->file->path,
         other->file->path);
    failure_add_line(failure, _("The input came from: %s"), text_string(&test_case->name));
    failure_add_line(failure, _("Name the one that you trust with --reference."));
    return false;
}

bool second_opinion(const struct task *task, const struct helpers *helpers,
                    const struct test_case *test_case, enum verdict verdict,
                    const struct helper **dissenter, struct failure *failure) {
    *dissenter = NULL;
    if (test_case->answer_is_stored || (!test_case->mutated && !is_about_output(verdict))) {
        return true;
    }
    for (size_t index = 0; index < helpers->count && !*dissenter; index++) {
        const struct helper *other = &helpers->all[index];
        enum verdict others = VERDICT_AC;
        if (other == helpers->reference || !helper_is_usable_reference(other)) {
            continue;
        }
        if (!judge_other(task, other, test_case, &others, failure)) {
            return false;
        }
        if (!test_case->mutated && is_about_output(others)) {
            return blame_both(helpers->reference, other, test_case, failure);
        }
        *dissenter = test_case->mutated && others != VERDICT_AC ? other : NULL;
    }
    return true;
}
