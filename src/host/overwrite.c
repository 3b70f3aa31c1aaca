#include "host/overwrite.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "host/file.h"

struct doomed_file {
    char *output;
    struct file_facts facts;
};

const char *path_of_operand(const char *operand) {
    return operand && strcmp(operand, "-") != 0 ? operand : standard_input_path;
}

/* Writing to a terminal or a pipe replaces nothing. */
bool overwrite_guard_add(struct overwrite_guard *guard, const char *output,
                         struct failure *failure) {
    struct file_facts facts;
    if (!file_examine(output, &facts) || facts.kind != FILE_REGULAR) {
        return true;
    }
    struct doomed_file *files =
        array_reserve(guard->files, guard->count, &guard->capacity, sizeof *files);
    if (!files) {
        return fail_no_memory(failure);
    }
    guard->files = files;
    files[guard->count] = (struct doomed_file){strdup(output), facts};
    return files[guard->count++].output || fail_no_memory(failure);
}

bool overwrite_guard_check(const struct overwrite_guard *guard, const char *input,
                           struct failure *failure) {
    struct file_facts facts;
    if (!guard || guard->count == 0 || !input || !file_examine(input, &facts)) {
        return true;
    }
    for (size_t i = 0; i < guard->count; i++) {
        if (are_one_file(&guard->files[i].facts, &facts)) {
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
