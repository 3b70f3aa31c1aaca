#include "judge/case_file.h"

#include <errno.h>
#include <string.h>

#include "judge/lines.h"
#include "support/file.h"
#include "support/i18n.h"
#include "support/unicode.h"

#define MOST_INPUT_BYTES ((size_t)256 << 20)

/* Not through /dev/stdin, which cannot be opened when it is a socket. */
static bool read_standard_input(struct text *saved, struct failure *failure) {
    char block[4096];
    for (size_t length; (length = fread(block, 1, sizeof block, stdin)) > 0;) {
        text_append(saved, block, length);
        if (saved->length > MOST_INPUT_BYTES || saved->out_of_memory) {
            return text_ok(saved, failure) &&
                   fail_errno(failure, EFBIG, _("cannot read %s"), _("standard input"));
        }
    }
    return !ferror(stdin) || fail_errno(failure, errno, _("cannot read %s"), _("standard input"));
}

/* PowerShell's ">" writes UTF-16. Inputs have no use for characters beyond its first plane. */
static void decode(const struct text *saved, struct text *out) {
    const uint8_t *bytes = (const uint8_t *)text_string(saved);
    bool little = strncmp(text_string(saved), "\xFF\xFE", 2) == 0;
    if (!little && strncmp(text_string(saved), "\xFE\xFF", 2) != 0) {
        size_t mark = strncmp(text_string(saved), "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        text_append(out, bytes + mark, saved->length - mark);
        return;
    }
    for (size_t at = 2; at + 1 < saved->length; at += 2) {
        char encoded[4];
        uint32_t unit = (uint32_t)bytes[at + little] << 8 | bytes[at + !little];
        text_append(out, encoded, utf8_write(unit, encoded));
    }
}

/* With `strip`, blanks at the ends of lines and blank lines at the end go too. */
static void end_lines_in_lf(const struct text *text, bool strip, struct text *out) {
    struct span rest = strip ? span_trimmed(span_of(text)) : span_of(text);
    text_truncate(out, 0);
    for (struct span line; next_line(&rest, &line);) {
        line.length -= line.length > 0 && line.bytes[line.length - 1] == '\r';
        text_append(out, line.bytes, strip ? span_trimmed(line).length : line.length);
        text_append_char(out, '\n');
    }
    out->out_of_memory |= text->out_of_memory;
}

static bool is_valid(const struct task *task, const struct text *input, struct failure *failure) {
    return text_ok(input, failure) &&
           (!task->operations->validate || task->operations->validate(task, input, failure));
}

/* Blanks that no editor shows are dropped only if the task refuses them: some inputs need them. */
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
    return fail(failure, STATUS_USAGE, _("%s is not a valid input for %s:\n%s"),
                text_string(&test_case->name), task->name, failure->message);
}

bool case_file_read(const struct task *task, const char *path, struct test_case *test_case,
                    struct failure *failure) {
    if (!task->operations->answer) {
        return fail(failure, STATUS_USAGE,
                    _("--case needs a reference program to give the right answer, and %s has none"),
                    task->name);
    }
    bool piped = strcmp(path, "-") == 0;
    text_append_string(&test_case->name, piped ? _("standard input") : path);
    struct text saved = {0};
    struct text decoded = {0};
    bool ok = piped ? read_standard_input(&saved, failure)
                    : file_read(path, MOST_INPUT_BYTES, &saved, failure);
    decode(&saved, &decoded);
    ok = ok && make_valid(task, &decoded, test_case, failure);
    text_free(&saved);
    text_free(&decoded);
    return ok;
}
