/* Runs a program in a runtime that has already started, where its language has a warm runner. */
#ifndef MONUN_LANGUAGES_WARM_H
#define MONUN_LANGUAGES_WARM_H

#include <stdatomic.h>

#include "host/threads.h"
#include "languages/program.h"

/* Start it with the first two members, which outlive it. The program must be loaded by the first
 * run. */
struct warm_program {
    const struct program *program;
    struct runner *runner;
    bool is_tolerant; /* optional: many runs are expected to hang, so it gives up later */

    struct lock lock; /* for the command, which the first run makes */
    struct string_list command;
    atomic_bool is_off;
    atomic_uint answered;
    atomic_uint unanswered;
};

/*
 * Safe on any thread. `request` is that of a fresh run. True only for a short run that stayed far
 * from its limits and exited; any other needs a fresh process, so nothing here is a failure.
 */
bool warm_run(struct warm_program *warm, const struct run_request *request,
              struct run_result *result);

/* Safe on any thread. It answers nothing from now on. */
void warm_stop(struct warm_program *warm);

/* Stops it too. It may be called again. */
void warm_close(struct warm_program *warm);

#endif
