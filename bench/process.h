/* Runs one program and reads what it cost. */
#ifndef MONUN_BENCH_PROCESS_H
#define MONUN_BENCH_PROCESS_H

#include <stdbool.h>
#include <stdint.h>

struct command {
    const char *arguments[8];
    const char *input;
    const char *errors; /* a file for standard error, or NULL */
    const char *kernel; /* for MONUN_KERNEL, or NULL to leave that as it is */
    bool may_reject;    /* status 1 is a verdict, and no failure */
};

struct cost {
    double seconds; /* user and system CPU time, children included */
    uint64_t peak_bytes;
};

struct output {
    uint64_t size;
    uint64_t digest;
    char start[256]; /* the first line, as far as it fits */
};

/* Standard output is summed up in `output`, or with NULL goes to /dev/null. */
struct cost run_command(const struct command *command, struct output *output);

#endif
