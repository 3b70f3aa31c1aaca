/* What the pattern tests share: text in memory, and the checks that hold for every writer. */
#ifndef MONUN_TESTS_PATTERN_TEXT_H
#define MONUN_TESTS_PATTERN_TEXT_H

#include <monun/monun.h>

#include "base/random.h"

struct text {
    char *bytes;
    size_t length;
    size_t capacity;
    size_t limit; /* nothing is appended past this */
};

/* A sink. False once the text has reached its limit. */
bool append_text(void *text, const char *bytes, size_t length);

struct pattern {
    monun_status (*write)(const monun_context *context, uint64_t n, monun_window window,
                          monun_sink_fn sink, void *user);
    /* Writes the window cell by cell, until the text is full. */
    void (*write_naively)(uint64_t n, monun_window window, struct text *text);
};

/* Compares the two writers on the first `limit` bytes. */
void check_text_start(const struct pattern *pattern, uint64_t n, monun_window window, size_t limit);

/* The same on the first few buffers, which for most windows is all. */
void check_text(const struct pattern *pattern, uint64_t n, monun_window window);

void check_text_equals(const struct pattern *pattern, uint64_t n, monun_window window,
                       const char *expected);

/* Progress, cancelling, a failing sink, no memory and bad arguments. `window` holds about 1 MB. */
void check_writer_contract(const struct pattern *pattern, uint64_t n, monun_window window);

/* From a corner, a window of any proportions with at most `cells` cells, cut off at `bound`. */
monun_window random_window(struct random *random, int64_t top, int64_t left, uint64_t cells,
                           monun_window bound);

extern const monun_window whole_plane;

#endif
