#include "base/lines.h"

#include <string.h>

struct span span_of(const struct text *text) {
    return (struct span){text_string(text), text->length};
}

struct span span_of_string(const char *string) {
    return (struct span){string, strlen(string)};
}

bool spans_equal(struct span left, struct span right) {
    return left.length == right.length && memcmp(left.bytes, right.bytes, left.length) == 0;
}

struct span span_trimmed(struct span span) {
    while (span.length > 0 && is_spacing(span.bytes[span.length - 1])) {
        span.length--;
    }
    return span;
}

bool next_line(struct span *rest, struct span *line) {
    const char *end = memchr(rest->bytes, '\n', rest->length);
    *line = (struct span){rest->bytes, end ? (size_t)(end - rest->bytes) : rest->length};
    size_t taken = line->length + (end != NULL);
    rest->bytes += taken;
    rest->length -= taken;
    return taken > 0;
}

struct span take_word(struct span *rest) {
    size_t start = 0;
    while (start < rest->length && is_spacing(rest->bytes[start])) {
        start++;
    }
    size_t end = start;
    while (end < rest->length && !is_spacing(rest->bytes[end])) {
        end++;
    }
    struct span word = {rest->bytes + start, end - start};
    *rest = (struct span){rest->bytes + end, rest->length - end};
    return word;
}

const char *span_find_span(struct span span, struct span part) {
    for (size_t at = 0; at + part.length <= span.length; at++) {
        if (memcmp(span.bytes + at, part.bytes, part.length) == 0) {
            return span.bytes + at;
        }
    }
    return NULL;
}

const char *span_find(struct span span, const char *part) {
    return span_find_span(span, span_of_string(part));
}

size_t count_lines(struct span span) {
    size_t count = 0;
    for (struct span line; next_line(&span, &line);) {
        count++;
    }
    return count;
}

void end_lines_in_lf(const struct text *text, bool strip, struct text *out) {
    struct span rest = strip ? span_trimmed(span_of(text)) : span_of(text);
    text_truncate(out, 0);
    for (struct span line; next_line(&rest, &line);) {
        line.length -= line.length > 0 && line.bytes[line.length - 1] == '\r';
        text_append(out, line.bytes, strip ? span_trimmed(line).length : line.length);
        text_append_char(out, '\n');
    }
    out->out_of_memory |= text->out_of_memory;
}
