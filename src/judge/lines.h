/* A text, read line by line without copying. */
#ifndef MONUN_JUDGE_LINES_H
#define MONUN_JUDGE_LINES_H

#include "support/text.h"

struct span {
    const char *bytes;
    size_t length;
};

struct span span_of(const struct text *text);
struct span span_of_string(const char *string);
bool spans_equal(struct span left, struct span right);

/* Without the blanks and line breaks at its end. */
struct span span_trimmed(struct span span);

/* Moves the first line of `*rest`, without its line break, to `*line`. When none is left, `*line`
 * is empty and the result false. */
bool next_line(struct span *rest, struct span *line);

size_t count_lines(struct span span);

/* Space, tab, or a byte that breaks a line. */
bool is_spacing(char byte);

#endif
