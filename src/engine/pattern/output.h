/*
 * The buffer between a pattern and its sink. Patterns are periodic, so most of their text is made
 * here, by copying what the buffer already holds.
 *
 * The buffer is flushed only when more is to be written than fits, so the last byte written can
 * still be changed. A failure is kept in `status`; from then on text is dropped, and loops end.
 */
#ifndef MONUN_ENGINE_PATTERN_OUTPUT_H
#define MONUN_ENGINE_PATTERN_OUTPUT_H

#include <monun/pattern.h>

#include "engine/integer.h"

/* Small enough to stay in cache, and large enough to make the sink's calls cheap. */
enum { OUTPUT_CAPACITY = 128 * 1024 };

struct output {
    const monun_context *context;
    monun_sink_fn sink;
    void *user;
    size_t capacity;
    char *bytes;
    size_t used;
    monun_progress progress;
    monun_status status;
};

/* Takes `output` with its first four fields set. `total` is the length of the whole text. */
monun_status monun_output_open(struct output *output, monun_u128 total);
monun_status monun_output_close(struct output *output);

/* Hands the text to the sink. It also stays in the buffer until it is overwritten. */
void monun_output_flush(struct output *output);

/* Appends `length` bytes that continue the last `period` bytes, which must be in the buffer. */
void monun_output_extend(struct output *output, size_t period, uint64_t length);

/* Appends `length` bytes of `unit` repeated without end. */
void monun_output_cycle(struct output *output, const char *unit, size_t period, uint64_t length);

/* Makes sure that the next `length` bytes, at most the capacity, go in without a flush. */
static inline void output_reserve(struct output *output, size_t length) {
    if (length > output->capacity - output->used) {
        monun_output_flush(output);
    }
}

/* Appends `length` bytes for the caller to fill. */
static inline char *output_claim(struct output *output, size_t length) {
    output_reserve(output, length);
    output->used += length;
    return output->bytes + output->used - length;
}

/* Rows or cells of equal length, whose text repeats after `period` of them. */
struct series {
    void (*write)(struct output *output, const void *pattern, uint64_t first, uint64_t count);
    const void *pattern;
    uint64_t item_bytes;
    uint64_t period;
};

/* Writes one period and copies the rest, if a period fits in the buffer. */
void monun_output_series(struct output *output, const struct series *series, uint64_t first,
                         uint64_t count);

#endif
