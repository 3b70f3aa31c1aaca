/* How an error travels up to main(), which prints it once and exits with its status. */
#ifndef MONUN_BASE_FAILURE_H
#define MONUN_BASE_FAILURE_H

#include <monun/core.h>

#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(printf, (format_index), (format_index) + 1)))

enum exit_status {
    STATUS_SUCCESS = 0,
    STATUS_FINDING = 1, /* bad content under validate, a rejected program */
    STATUS_USAGE = 2,   /* bad usage, a missing file or compiler, malformed input */
    STATUS_SYSTEM = 3   /* no memory, a full disk */
};

/* Start it as {0}. The message may hold users' bytes: main() makes them safe to print. */
struct failure {
    enum exit_status status;
    bool about_content; /* the input was readable, and what it holds is wrong */
    char message[4096];
};

PRINTF_LIKE(3)
void failure_set(struct failure *failure, enum exit_status status, const char *format, ...);

/* Adds ": " and the words for `error`, an errno value, which also decides the status. */
PRINTF_LIKE(3) void failure_set_errno(struct failure *failure, int error, const char *format, ...);

/* These record a failure and are false, so that a caller can `return fail(...)`. */
#define fail(...) (failure_set(__VA_ARGS__), failed())
#define fail_errno(...) (failure_set_errno(__VA_ARGS__), failed())
#define fail_no_memory(failure) (failure_set_engine((failure), MONUN_NO_MEMORY), failed())

/* A call, so that using fail() as a statement draws no warning. */
static inline bool failed(void) {
    return false;
}

/* Adds a further line, such as advice, to a recorded failure. */
PRINTF_LIKE(2) void failure_add_line(struct failure *failure, const char *format, ...);

void failure_set_engine(struct failure *failure, monun_status status);

/* True for MONUN_OK; any other status becomes the failure. */
static inline bool engine_ok(monun_status status, struct failure *failure) {
    if (status != MONUN_OK) {
        failure_set_engine(failure, status);
    }
    return status == MONUN_OK;
}

#endif
