/* A text, read line by line without copying. */
#ifndef MONUN_BASE_LINES_H
#define MONUN_BASE_LINES_H

#include "base/text.h"

struct span {
    const char *bytes;
    size_t length;
};

struct span span_of(const struct text *text);
struct span span_of_string(const char *string);
bool spans_equal(struct span left, struct span right);

/* Where `part` first occurs, past any NUL too; otherwise NULL. */
const char *span_find(struct span span, const char *part);
const char *span_find_span(struct span span, struct span part);

/* Without the blanks and line breaks at its end. */
struct span span_trimmed(struct span span);

/* Moves the first line of `*rest`, without its line break, to `*line`. When none is left, `*line`
 * is empty and the result false. */
bool next_line(struct span *rest, struct span *line);

/* Takes the first run of bytes that are not spacing. Empty at the end. */
struct span take_word(struct span *rest);

size_t count_lines(struct span span);

/* Replaces `out` with the lines, each ended by LF alone. With `strip`, blanks at the ends of lines
 * and blank lines at the end go too. */
void end_lines_in_lf(const struct text *text, bool strip, struct text *out);

/* Space, tab, or a byte that breaks a line. */
static inline bool is_spacing(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r';
}

#endif
