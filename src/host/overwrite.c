#include "host/overwrite.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/i18n.h"
#include "base/text.h"

struct doomed_file {
    char *output;
    struct stat status;
};

static bool is_same(const struct stat *left, const struct stat *right) {
    return left->st_dev == right->st_dev && left->st_ino == right->st_ino;
}

bool is_same_file(const char *left, const char *right) {
    struct stat one;
    struct stat other;
    return stat(left, &one) == 0 && stat(right, &other) == 0 && is_same(&one, &other);
}

const char *path_of_operand(const char *operand) {
    return operand && strcmp(operand, "-") != 0 ? operand : "/dev/stdin";
}

/* Writing to a terminal or a pipe replaces nothing. */
bool overwrite_guard_add(struct overwrite_guard *guard, const char *output,
                         struct failure *failure) {
    struct stat status;
    if (stat(output, &status) != 0 || !S_ISREG(status.st_mode)) {
        return true;
    }
    struct doomed_file *files =
        array_reserve(guard->files, guard->count, &guard->capacity, sizeof *files);
    if (!files) {
        return fail_no_memory(failure);
    }
    guard->files = files;
    files[guard->count] = (struct doomed_file){strdup(output), status};
    return files[guard->count++].output || fail_no_memory(failure);
}

bool overwrite_guard_check(const struct overwrite_guard *guard, const char *input,
                           struct failure *failure) {
    struct stat status;
    if (!guard || guard->count == 0 || !input || stat(input, &status) != 0) {
        return true;
    }
    for (size_t i = 0; i < guard->count; i++) {
        if (is_same(&guard->files[i].status, &status)) {
            fail(failure, STATUS_USAGE,
                 _("writing %s would replace %s, which this command reads or runs"),
                 guard->files[i].output, input);
            failure_add_line(failure,
                             _("Nothing was written. Choose another name for the output."));
            return false;
        }
    }
    return true;
}

void overwrite_guard_free(struct overwrite_guard *guard) {
    for (size_t i = 0; i < guard->count; i++) {
        free(guard->files[i].output);
    }
    free(guard->files);
    *guard = (struct overwrite_guard){0};
}
