#include "cli/engine_watch.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "host/clock.h"
#include "host/interrupt.h"
#include "host/large_memory.h"
#include "host/stream.h"
#include "host/terminal.h"

static void describe_bounds(const monun_progress *progress, char *text, size_t size) {
    unsigned long long lower = progress->lower;
    if (progress->upper != UINT64_MAX) {
        snprintf(text, size, _("the answer is between %llu and %llu"), lower,
                 (unsigned long long)progress->upper);
    } else if (lower > 0) {
        snprintf(text, size, _("the answer is at least %llu"), lower);
    } else {
        *text = '\0';
    }
}

static bool on_progress(void *user, const monun_progress *progress) {
    struct engine_watch *watch = user;
    watch->latest = *progress;
    double now = clock_seconds();
    if (watch->started == 0) {
        /* Only now, so that Ctrl-C ends a wait for input at once, and short runs pay nothing. */
        interrupt_catch();
        watch->started = now;
    }
    char bounds[160];
    if (now - watch->started >= PROGRESS_DELAY_SECONDS) {
        describe_bounds(progress, bounds, sizeof bounds);
        /* With no bounds the output is streaming, and on a terminal the line would cut into it. */
        if (*bounds || !stream_is_terminal(stdout)) {
            progress_line_show(*bounds ? bounds : _("working"), progress->done, progress->total);
        }
    }
    return !interrupt_pending();
}

static bool choose_kernel(monun_context *context, struct failure *failure) {
    const char *name = getenv("MONUN_KERNEL");
    if (!name || !*name) {
        return true;
    }
    struct text choices = {0};
    bool chosen = false;
    for (monun_kernel kernel = MONUN_KERNEL_AUTO; monun_kernel_name(kernel); kernel++) {
        if (monun_kernel_supported(kernel)) {
            text_printf(&choices, "%s%s", choices.length ? ", " : "", monun_kernel_name(kernel));
            chosen |= strcmp(name, monun_kernel_name(kernel)) == 0 &&
                      monun_context_set_kernel(context, kernel) == MONUN_OK;
        }
    }
    if (!chosen) {
        failure_set(failure, STATUS_USAGE,
                    _("MONUN_KERNEL is '%s', but this machine runs only: %s"), name,
                    text_string(&choices));
    }
    text_free(&choices);
    return chosen;
}

bool engine_watch_open(struct engine_watch *watch, struct failure *failure) {
    *watch = (struct engine_watch){.latest.upper = UINT64_MAX};
    return engine_ok(monun_context_create(&large_allocator, &watch->context), failure) &&
           engine_ok(monun_context_set_progress(watch->context, on_progress, watch), failure) &&
           choose_kernel(watch->context, failure);
}

void engine_watch_close(struct engine_watch *watch, struct failure *failure) {
    monun_context_destroy(watch->context);
    if (interrupt_pending() && failure->status != STATUS_SUCCESS) {
        char bounds[160];
        describe_bounds(&watch->latest, bounds, sizeof bounds);
        failure_set(failure, STATUS_SYSTEM, *bounds ? _("interrupted: %s") : "%s", bounds);
    }
}
