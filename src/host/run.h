/* The limits and the result of one run of a program, as plain data. */
#ifndef MONUN_HOST_RUN_H
#define MONUN_HOST_RUN_H

#include "base/text.h"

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
    int signal;     /* the host's own number, or 0 */
    int host_limit; /* its own number for a limit of its own that the run met, or 0 */
    double cpu_seconds;
    uint64_t memory_bytes;     /* the peak resident size */
    bool stack_overflow;       /* most of that memory was stack */
    bool was_refused_memory;   /* so the runtime said; the runner leaves this false */
    bool was_warm;             /* a warm runner answered, so the figures are not a real run's */
    unsigned output_megabytes; /* optional: a problem's own limit, which the output is past */
    struct text output;
    struct text errors; /* the end of standard error */
};

void run_result_free(struct run_result *result);

static inline bool run_succeeded(const struct run_result *result) {
    return result->end == RUN_EXITED && result->exit_status == 0;
}

/* It ended badly, and by itself. */
static inline bool run_crashed(const struct run_result *result) {
    return result->end == RUN_SIGNALLED || (result->end == RUN_EXITED && result->exit_status != 0);
}

/* Appends a translated sentence on how the run ended, such as "It exited with status 3." */
void run_describe_end(const struct run_result *result, struct text *out);

#endif
