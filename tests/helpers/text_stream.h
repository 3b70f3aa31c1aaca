#ifndef MONUN_TESTS_HELPERS_TEXT_STREAM_H
#define MONUN_TESTS_HELPERS_TEXT_STREAM_H

#include "base/text.h"

static inline ssize_t write_to_text(void *text, const char *bytes, size_t length) {
    text_append(text, bytes, length);
    return (ssize_t)length;
}

/* A stream that appends to `text`. Close it before reading. */
static inline FILE *text_open_stream(struct text *text) {
    return fopencookie(text, "w", (cookie_io_functions_t){.write = write_to_text});
}

#endif
