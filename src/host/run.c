#include "host/run.h"

#include "base/i18n.h"
#include "host/runner.h"

void run_result_free(struct run_result *result) {
    text_free(&result->output);
    text_free(&result->errors);
}

static void describe_signal(int number, struct text *out) {
    struct signal_words words = signal_words(number);
    if (words.meaning) {
        text_printf(out, _("It was ended by %s: %s."), words.name, _(words.meaning));
    } else if (words.name) {
        text_printf(out, _("It was ended by %s."), words.name);
    } else {
        text_printf(out, _("It was ended by signal %d."), number);
    }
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
        text_printf(out, _("It wrote more than %d MB."),
                    (int)(result->output_megabytes ? result->output_megabytes
                                                   : RUN_MOST_OUTPUT / MEGABYTE));
        break;
    case RUN_CANCELLED:
        text_append_string(out, _("It was stopped early."));
        break;
    }
}
