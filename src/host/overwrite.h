/* Keeps a command from replacing a file that it reads or runs, under any spelling or link. */
#ifndef MONUN_HOST_OVERWRITE_H
#define MONUN_HOST_OVERWRITE_H

#include "base/failure.h"

/* The files that a command's outputs would replace. Start it as {0}. */
struct overwrite_guard {
    struct doomed_file *files;
    size_t count;
    size_t capacity;
};

/* Add every output before any input is checked. */
bool overwrite_guard_add(struct overwrite_guard *guard, const char *output,
                         struct failure *failure);

/* Any thread. Fails if an output would replace `input`. `guard` and `input` may be NULL. */
bool overwrite_guard_check(const struct overwrite_guard *guard, const char *input,
                           struct failure *failure);

void overwrite_guard_free(struct overwrite_guard *guard);

/* A path for an operand, where NULL and "-" stand for standard input, which may be a file. */
const char *path_of_operand(const char *operand);

#endif
