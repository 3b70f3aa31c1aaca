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
        ok = task->operations->compare(task, test_case, &run.output, &comparison, failure);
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

static bool is_named_opinion(const struct helper *helper) {
    return helper->file->role == ROLE_SECOND_OPINION;
}

bool second_opinion(const struct task *task, const struct helpers *helpers,
                    struct failed_case failed, const struct helper **dissenter,
                    struct failure *failure) {
    const struct test_case *test_case = failed.test_case;
    *dissenter = NULL;
    for (size_t index = 0; !test_case->answer_is_stored && index < helpers->count && !*dissenter;
         index++) {
        const struct helper *other = &helpers->all[index];
        bool may_drop = test_case->mutated || (is_named_opinion(other) && !failed.is_given);
        enum verdict others = VERDICT_AC;
        if (other == helpers->reference ||
            !(is_named_opinion(other) || helper_is_usable_reference(other)) ||
            !(may_drop || is_about_output(failed.verdict))) {
            continue;
        }
        if (!judge_other(task, other, test_case, &others, failure)) {
            return false;
        }
        if (!may_drop && is_about_output(others)) {
            return blame_both(helpers->reference, other, test_case, failure);
        }
        *dissenter = may_drop && others != VERDICT_AC ? other : NULL;
    }
    return true;
}

void advise_on_several_answers(const struct helpers *helpers, struct failure *failure) {
    if (!helpers->checker) {
        failure_add_line(failure, _("The problem may have several right answers. If so, judge it "
                                    "with --checker, or with --tolerance for real numbers."));
    }
}

bool check_second_opinions(const struct task *task, const struct helpers *helpers,
                           const struct test_case *sample, struct failure *failure) {
    for (const struct helper *other = helpers->all; other < helpers->all + helpers->count;
         other++) {
        enum verdict verdict = VERDICT_AC;
        if (is_named_opinion(other) && !judge_other(task, other, sample, &verdict, failure)) {
            return false;
        }
        if (verdict != VERDICT_AC) {
            fail(failure, STATUS_USAGE, _("the second opinion '%s' gets %s on a sample"),
                 other->file->path, verdict_code(verdict));
            if (is_about_output(verdict)) {
                advise_on_several_answers(helpers, failure);
            }
            return false;
        }
    }
    return true;
}
