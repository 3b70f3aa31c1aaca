#include "engine/reports.h"

#include "helpers/check.h"

static bool check_report(void *user, const monun_progress *progress) {
    struct reports *reports = user;
    assert_in_range(reports->answer, progress->lower, progress->upper);
    assert_true(progress->total == 0 || progress->done <= progress->total);
    if (reports->count > 0) {
        assert_true(reports->count != reports->cancel_at);
        assert_true(progress->lower >= reports->last.lower);
        assert_true(progress->upper <= reports->last.upper);
    }
    reports->last = *progress;
    return ++reports->count != reports->cancel_at;
}

monun_context *context_reporting_to(struct reports *reports) {
    monun_context *context = NULL;
    assert_ok(monun_context_create(NULL, &context));
    assert_ok(monun_context_set_progress(context, check_report, reports));
    return context;
}
