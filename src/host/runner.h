/* Runs programs within limits, measures them, and leaves none of their processes behind. */
#ifndef MONUN_HOST_RUNNER_H
#define MONUN_HOST_RUNNER_H

#include "base/text.h"
#include "judge/verdict.h"

#define MEGABYTE ((uint64_t)1 << 20)
#define RUN_MOST_OUTPUT (64 * MEGABYTE)

struct run_limits {
    double seconds; /* of CPU time */
    uint64_t memory_bytes;
};

static inline double run_wall_seconds(struct run_limits limits) {
    return 2 * limits.seconds + 1;
}

/* The stack may take all the memory, up to a gigabyte. */
static inline uint64_t run_stack_bytes(uint64_t memory_bytes) {
    return memory_bytes < 1024 * MEGABYTE ? memory_bytes : 1024 * MEGABYTE;
}

struct run_request {
    const char *const *command;     /* the path of an executable and its arguments, then NULL */
    const char *const *arguments;   /* optional: further arguments */
    const char *const *environment; /* optional: "NAME=value" settings, on top of our own */
    const char *folder;             /* to run in; NULL for an empty one of the runner's */
    const struct text *input;       /* optional */
    struct run_limits limits;
    uint64_t stack_bytes;  /* optional; otherwise the memory limit */
    bool errors_to_output; /* as 2>&1 */

    /* Optional. Asked now and then; true ends the run as RUN_CANCELLED. */
    bool (*cancelled)(const void *context);
    const void *context;
};

enum run_end {
    RUN_EXITED,
    RUN_SIGNALLED,
    RUN_OVER_TIME,
    RUN_OVER_WALL_TIME,
    RUN_OVER_MEMORY,
    RUN_OVER_OUTPUT,
    RUN_CANCELLED
};

/* Start it as {0}. It can be used for run after run, and is freed once. */
struct run_result {
    enum run_end end;
    int exit_status;
    int signal;
    double cpu_seconds;
    uint64_t memory_bytes; /* the peak resident size */
    bool stack_overflow;   /* most of that memory was stack */
    struct text output;
    struct text errors; /* the end of standard error */
};

/* Makes a private temporary folder. Call interrupt_catch() first, so that Ctrl-C unwinds. */
struct runner *runner_open(struct failure *failure);

/* Removes the folder with all that it holds. Takes NULL. */
void runner_close(struct runner *runner);

/* Appends the absolute path of a new, empty folder inside the runner's. Safe on any thread. */
bool runner_new_folder(struct runner *runner, struct text *path, struct failure *failure);

/*
 * Safe on any thread. True however the program ended. False when it could not be started, and
 * after Ctrl-C.
 */
bool runner_run(struct runner *runner, const struct run_request *request, struct run_result *result,
                struct failure *failure);

void run_result_free(struct run_result *result);

/* AC for an exit with status 0; otherwise TLE, MLE, OLE or RE. */
enum verdict run_verdict(const struct run_result *result);

/* Appends a translated sentence on how the run ended, such as "It exited with status 3." */
void run_describe_end(const struct run_result *result, struct text *out);

/* As rm -rf, following no link. */
void folder_remove(const char *path);

#endif
