/* What the page does for the core. web/src/core/worker.ts is the other side. */
#ifndef MONUN_HOST_WASM_PAGE_H
#define MONUN_HOST_WASM_PAGE_H

#include <stddef.h>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))

/* As in web/src/programs/run.ts. */
enum browser_limit {
    LIMIT_NONE,
    LIMIT_STACK,
    LIMIT_MEMORY,
    LIMIT_EXCEPTIONS,
    LIMIT_FEATURE,
    LIMIT_NARROW_TYPES,
    LIMIT_COMPILER,
    LIMIT_FORMAT,
    LIMIT_VOID_MAIN,
    BROWSER_LIMITS
};

/* All doubles, so that the page fills it as one array. */
struct page_run {
    double end; /* an enum run_end */
    double exit_status;
    double signal; /* by the numbers of Linux */
    double limit;  /* an enum browser_limit */
    double stack_overflow;
    double seconds;
    double memory_bytes;
    double output_length;
    double errors_length;
};

/* Each word of the command ends in a NUL. The core sleeps until the run has ended. */
FROM_PAGE("run")
void page_run(const char *command, size_t command_length, const char *input, size_t input_length,
              double seconds, double memory_bytes, struct page_run *result);

/* Copies what the latest run wrote. */
FROM_PAGE("take_output") void page_take_output(char *output, char *errors);

/* Also ends the programs that were built there. */
FROM_PAGE("remove_folder") void page_remove_folder(const char *path, size_t length);

FROM_PAGE("show_progress")
void page_show_progress(const char *label, size_t length, double done, double total);

#endif
