/* A benchmark that cannot do a step has no figure to give, so these end the run. */
#ifndef MONUN_BENCH_FAIL_H
#define MONUN_BENCH_FAIL_H

#include <stdio.h>

_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Zeroed. */
void *allocate(size_t count, size_t size);

char *format_text(const char *format, ...) __attribute__((format(printf, 1, 2)));

FILE *open_file(const char *path, const char *mode);
void close_file(FILE *file, const char *path);

/* The whole file, with a closing NUL. */
char *read_text(const char *path);

#endif
