#include "cli/judging.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "host/clock.h"
#include "host/filesystem.h"

#define MOST_SECONDS 86400

const struct option_spec judging_options[] = {
    {"quick", 0, NULL, N_("run fewer cases")},
    {"thorough", 0, NULL, N_("run many more cases")},
    {"time-limit", 0, "SECONDS", N_("CPU time for a case, with no language allowance on top")},
    {"memory-limit", 0, "MB", N_("memory for a case, with no language allowance on top")},
    {"pypy", 0, NULL, N_("run Python with PyPy")},
    {"cold", 0, NULL, N_("start Python, Java and Node afresh for every case")},
    {"shrink-time", 0, "SECONDS",
     N_("time for shrinking and diagnosis, in place of a number of runs; 0 turns them off")},
    {"jobs", 'j', "N", N_("how many cases run at once (default: one for each core)")},
    {0},
};

bool judging_settings_read(const struct invocation *invocation, struct judging_settings *settings,
                           struct failure *failure) {
    bool quick = option_value(invocation, "quick");
    bool thorough = option_value(invocation, "thorough");
    if (quick && thorough) {
        return fail(failure, STATUS_USAGE, _("choose one of --quick and --thorough"));
    }
    *settings = (struct judging_settings){
        .judge = {.effort = quick ? EFFORT_QUICK : EFFORT_DEFAULT,
                  .clock = clock_seconds,
                  .has_shrink_time = option_value(invocation, "shrink-time") != NULL},
        .pypy = option_value(invocation, "pypy") != NULL,
        .cold = option_value(invocation, "cold") != NULL};
    struct judge *judge = &settings->judge;
    if (thorough) {
        judge->effort = EFFORT_THOROUGH;
    }
    number jobs = core_count();
    bool ok =
        option_real(invocation, "time-limit", 0.01, MOST_SECONDS, &settings->seconds, failure) &&
        option_real(invocation, "shrink-time", 0, MOST_SECONDS, &judge->shrink_seconds, failure) &&
        option_integer(invocation, "memory-limit", (struct range){1, 1 << 20}, &settings->megabytes,
                       failure) &&
        option_integer(invocation, "jobs", (struct range){1, MOST_THREADS}, &jobs, failure);
    judge->threads = (unsigned)jobs;
    return ok;
}

static struct run_limits choose_limits(const struct judging_settings *settings,
                                       const struct toolchain *toolchain) {
    struct run_limits limits = toolchain_limits(toolchain, settings->judge.task->limits);
    if (settings->seconds > 0) {
        limits.seconds = settings->seconds;
    }
    if (settings->megabytes > 0) {
        limits.memory_bytes = (uint64_t)settings->megabytes * MEGABYTE;
    }
    return limits;
}

bool hearing_open(struct hearing *hearing, const struct judging_settings *settings,
                  const char *const *words, bool is_command, struct runner *runner,
                  struct failure *failure) {
    struct judge *judge = &hearing->judge;
    *judge = settings->judge;
    judge->limits =
        choose_limits(settings, is_command ? NULL : toolchain_for_source(*words, settings->pypy));
    struct program_request request = {
        .path = *words, .memory_bytes = judge->limits.memory_bytes, .pypy = settings->pypy};
    if (is_command ? !program_open_command(&hearing->program, words, failure)
                   : !program_open(&hearing->program, &request, runner, failure)) {
        return false;
    }
    hearing->fresh = program_subject(&hearing->program, runner);
    hearing->warm.program = &hearing->program;
    hearing->warm.runner = runner;
    hearing->quick = warm_subject(&hearing->fresh.subject, &hearing->warm);
    judge->subject = &hearing->fresh.subject;
    judge->warm = settings->cold ? NULL : &hearing->quick.subject;
    return true;
}

void hearing_close(struct hearing *hearing) {
    if (hearing->warm.runner) {
        warm_close(&hearing->warm);
    }
    program_close(&hearing->program);
}

/* `--report my.py`, with the page's name forgotten, must not cost anyone their program. This also
 * covers the modules that a program imports, which cannot be listed. */
bool guard_output_option(const struct invocation *invocation, const char *option,
                         struct overwrite_guard *guard, struct failure *failure) {
    const char *path = option_value(invocation, option);
    if (!path) {
        return true;
    }
    char *target = real_path(path);
    bool is_source =
        toolchain_for_source(path, false) || (target && toolchain_for_source(target, false));
    free(target);
    return is_source ? fail(failure, STATUS_USAGE,
                            _("--%s takes the name of a file to write, and %s is a source file"),
                            option, path)
                     : overwrite_guard_add(guard, path, failure);
}
