#include "engine/pattern/output.h"

#include <string.h>

#include "engine/context.h"

monun_status monun_output_open(struct output *output, monun_u128 total) {
    if (!output->sink) {
        return MONUN_INVALID_ARGUMENT;
    }
    output->progress = (monun_progress){.total = total.high ? 0 : total.low, .upper = UINT64_MAX};
    if (total.high == 0 && total.low < output->capacity) {
        output->capacity = (size_t)total.low;
    }
    output->bytes = monun_allocate(monun_context_allocator(output->context), output->capacity, 1);
    return output->bytes ? MONUN_OK : MONUN_NO_MEMORY;
}

static void send(struct output *output) {
    if (output->status == MONUN_OK && !output->sink(output->user, output->bytes, output->used)) {
        output->status = MONUN_SINK_FAILED;
    }
    output->progress.done += output->used;
    output->used = 0;
}

void monun_output_flush(struct output *output) {
    send(output);
    if (output->status == MONUN_OK) {
        output->status = monun_report(output->context, output->progress);
    }
}

monun_status monun_output_close(struct output *output) {
    send(output);
    monun_release(monun_context_allocator(output->context), output->bytes);
    return output->status;
}

void monun_output_extend(struct output *output, size_t period, uint64_t length) {
    size_t span = period; /* whole periods at the end of the buffer; each copy doubles them */
    while (length > 0 && output->status == MONUN_OK) {
        bool full = output->used == output->capacity;
        span = full ? period : span;
        const char *source = output->bytes + output->used - span;
        if (full) {
            monun_output_flush(output);
        }
        size_t part = (size_t)min_u64(length, min_u64(span, output->capacity - output->used));
        memmove(output->bytes + output->used, source, part);
        output->used += part;
        length -= part;
        span += full ? 0 : part;
    }
}

void monun_output_cycle(struct output *output, const char *unit, size_t period, uint64_t length) {
    size_t head = (size_t)min_u64(length, period);
    memcpy(output_claim(output, head), unit, head);
    if (length > head) {
        monun_output_extend(output, period, length - head);
    }
}

void monun_output_series(struct output *output, const struct series *series, uint64_t first,
                         uint64_t count) {
    uint64_t period = series->period;
    if (count <= period || max_u64(period, series->item_bytes) > output->capacity ||
        period * series->item_bytes > output->capacity) {
        series->write(output, series->pattern, first, count);
        return;
    }
    while (count > 0 && output->status == MONUN_OK) {
        uint64_t part = min_u64(count, period << 32); /* so that its bytes fit in 64 bits */
        uint64_t head = min_u64(part, period);
        size_t head_bytes = (size_t)(head * series->item_bytes);
        output_reserve(output, head_bytes);
        series->write(output, series->pattern, first, head);
        monun_output_extend(output, head_bytes, (part - head) * series->item_bytes);
        count -= part;
    }
}
