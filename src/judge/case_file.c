#include "judge/case_file.h"

#include <string.h>

#include "input/text/decode.h"
#include "judge/lines.h"
#include "support/i18n.h"

#define MOST_INPUT_BYTES ((size_t)256 << 20)

static bool is_valid(const struct task *task, const struct text *input, struct failure *failure) {
    return text_ok(input, failure) &&
           (!task->operations->validate || task->operations->validate(task, input, failure));
}

/* The text is changed no more than it must be: some inputs need blanks that no editor shows. */
static bool make_valid(const struct task *task, const struct text *decoded,
                       struct test_case *test_case, struct failure *failure) {
    for (int strip = 0; strip <= 1; strip++) {
        *failure = (struct failure){0};
        end_lines_in_lf(decoded, strip, &test_case->input);
        if (is_valid(task, &test_case->input, failure)) {
            return true;
        }
        if (!failure->about_content) {
            return false;
        }
    }
    text_truncate(&test_case->input, 0);
    if (task->operations->tidy &&
        task->operations->tidy(task, decoded, &test_case->input, failure)) {
        return true;
    }
    return failure->about_content &&
           fail(failure, STATUS_USAGE, _("%s is not a valid input for %s:\n%s"),
                text_string(&test_case->name), task->name, failure->message);
}

bool case_file_read(const struct task *task, const char *path, struct test_case *test_case,
                    struct failure *failure) {
    if (!task->operations->answer) {
        return fail(failure, STATUS_USAGE,
                    _("--case needs a reference program to give the right answer, and %s has none"),
                    task->name);
    }
    struct source source;
    if (!source_open(&source, path, failure)) {
        return false;
    }
    text_append_string(&test_case->name, strcmp(path, "-") == 0 ? _("standard input") : path);
    struct text decoded = {0};
    bool ok = read_as_utf8(&source, MOST_INPUT_BYTES, &decoded, failure) &&
              make_valid(task, &decoded, test_case, failure);
    source_close(&source);
    text_free(&decoded);
    return ok;
}
