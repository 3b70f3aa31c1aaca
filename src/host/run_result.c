/* What the end of a run means. */
#include <signal.h>

#include "base/i18n.h"
#include "host/runner.h"

void run_result_free(struct run_result *result) {
    text_free(&result->output);
    text_free(&result->errors);
}

enum verdict run_verdict(const struct run_result *result) {
    switch (result->end) {
    case RUN_EXITED:
        return result->exit_status == 0 ? VERDICT_AC : VERDICT_RE;
    case RUN_SIGNALLED:
        return VERDICT_RE;
    case RUN_OVER_MEMORY:
        return VERDICT_MLE;
    case RUN_OVER_OUTPUT:
        return VERDICT_OLE;
    default:
        return VERDICT_TLE;
    }
}

static const struct {
    int number;
    const char *name;
    const char *meaning;
} signals[] = {
    {SIGSEGV, "SIGSEGV", N_("it used memory that is not its own")},
    {SIGBUS, "SIGBUS", N_("it used memory that is not its own")},
    {SIGFPE, "SIGFPE", N_("an integer division by zero, as a rule")},
    {SIGABRT, "SIGABRT", N_("a failed assertion, an uncaught exception or damaged memory")},
    {SIGILL, "SIGILL", N_("undefined behaviour, such as a function that returns no value")},
    {SIGTRAP, "SIGTRAP", N_("undefined behaviour, such as a function that returns no value")},
    {SIGKILL, "SIGKILL", NULL},
    {SIGTERM, "SIGTERM", NULL},
    {SIGINT, "SIGINT", NULL},
    {SIGHUP, "SIGHUP", NULL},
    {SIGQUIT, "SIGQUIT", NULL},
    {SIGPIPE, "SIGPIPE", NULL},
    {SIGALRM, "SIGALRM", NULL},
};

static void describe_signal(int number, struct text *out) {
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (signals[i].number != number) {
            continue;
        }
        if (signals[i].meaning) {
            text_printf(out, _("It was ended by %s: %s."), signals[i].name, _(signals[i].meaning));
        } else {
            text_printf(out, _("It was ended by %s."), signals[i].name);
        }
        return;
    }
    text_printf(out, _("It was ended by signal %d."), number);
}

void run_describe_end(const struct run_result *result, struct text *out) {
    switch (result->end) {
    case RUN_EXITED:
        text_printf(out, _("It exited with status %d."), result->exit_status);
        break;
    case RUN_SIGNALLED:
        describe_signal(result->signal, out);
        break;
    case RUN_OVER_TIME:
        text_append_string(out, _("It used up its CPU time."));
        break;
    case RUN_OVER_WALL_TIME:
        text_append_string(out, _("It ran out of time while it was asleep or waiting."));
        break;
    case RUN_OVER_MEMORY:
        text_append_string(out, result->stack_overflow
                                    ? _("Its stack filled the memory: the recursion is endless or "
                                        "too deep, or a local array is too large.")
                                    : _("It needed more memory than it may use."));
        break;
    case RUN_OVER_OUTPUT:
        text_printf(out, _("It wrote more than %d MB."), (int)(RUN_MOST_OUTPUT / MEGABYTE));
        break;
    case RUN_CANCELLED:
        text_append_string(out, _("It was stopped early."));
        break;
    }
}
