#include "engine/pattern/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "engine/integer.h"
#include "engine/reports.h"
#include "engine/wide.h"
#include "helpers/check.h"
#include "helpers/faults.h"

const monun_window whole_plane = {-MONUN_PATTERN_MAX, -MONUN_PATTERN_MAX, MONUN_PATTERN_MAX,
                                  MONUN_PATTERN_MAX};

bool append_text(void *text, const char *bytes, size_t length) {
    struct text *to = text;
    size_t kept = (size_t)min_u64(length, to->limit - to->length);
    if (to->length + kept >= to->capacity) {
        to->capacity = 2 * (to->length + kept) + 1;
        to->bytes = realloc(to->bytes, to->capacity);
        assert_non_null(to->bytes);
    }
    memcpy(to->bytes + to->length, bytes, kept);
    to->length += kept;
    to->bytes[to->length] = '\0';
    return to->length < to->limit;
}

void check_text_start(const struct pattern *pattern, uint64_t n, monun_window window,
                      size_t limit) {
    struct text expected = {.limit = limit};
    struct text written = {.limit = limit};
    pattern->write_naively(n, window, &expected);
    assert_int_equal(pattern->write(NULL, n, window, append_text, &written),
                     expected.length < limit ? MONUN_OK : MONUN_SINK_FAILED);
    if (written.length != expected.length || strcmp(written.bytes, expected.bytes) != 0) {
        fail_msg("n %" PRIu64 ", window %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64, n,
                 window.top, window.left, window.bottom, window.right);
    }
    free(expected.bytes);
    free(written.bytes);
}

void check_text(const struct pattern *pattern, uint64_t n, monun_window window) {
    check_text_start(pattern, n, window, 600000);
}

void check_text_equals(const struct pattern *pattern, uint64_t n, monun_window window,
                       const char *expected) {
    struct text written = {.limit = SIZE_MAX};
    assert_ok(pattern->write(NULL, n, window, append_text, &written));
    assert_string_equal(written.bytes, expected);
    free(written.bytes);
}

struct call {
    const struct pattern *pattern;
    uint64_t n;
    monun_window window;
    size_t failing_piece; /* from 1; 0 for none */
    size_t pieces;
    size_t bytes;
};

static bool count_piece(void *user, const char *bytes, size_t length) {
    struct call *call = user;
    assert_true(bytes && length > 0);
    call->bytes += length;
    return ++call->pieces != call->failing_piece;
}

static monun_status make_call(const monun_context *context, void *user) {
    struct call *call = user;
    call->pieces = call->bytes = 0;
    monun_status status = call->pattern->write(context, call->n, call->window, count_piece, call);
    assert_int_equal(call->pieces > 0, status == MONUN_OK || status == MONUN_CANCELLED ||
                                           status == MONUN_SINK_FAILED);
    return status;
}

static void check_bad_windows(struct call call) {
    monun_window good = call.window;
    int64_t *edges[] = {&call.window.top, &call.window.left, &call.window.bottom,
                        &call.window.right};
    const int64_t outside[] = {INT64_MIN, -MONUN_PATTERN_MAX - 1, MONUN_PATTERN_MAX + 1, INT64_MAX};
    for (size_t i = 0; i < 16; i++) {
        call.window = good;
        *edges[i / 4] = outside[i % 4];
        assert_int_equal(make_call(NULL, &call), MONUN_OUT_OF_RANGE);
    }
    for (size_t i = 0; i < 2; i++) {
        call.window = good;
        *edges[i] = *edges[i + 2] + 1;
        assert_int_equal(make_call(NULL, &call), MONUN_INVALID_ARGUMENT);
    }
}

void check_writer_contract(const struct pattern *pattern, uint64_t n, monun_window window) {
    struct call call = {pattern, n, .window = window};
    struct reports reports = {0};
    monun_context *context = context_reporting_to(&reports);
    assert_ok(make_call(context, &call));
    assert_int_equal(reports.last.total, call.bytes);
    assert_true(reports.count > 2 && reports.last.done > call.bytes / 2);

    size_t pieces = call.pieces;
    for (size_t stop = 1; stop < pieces; stop++) {
        reports = (struct reports){.cancel_at = stop};
        assert_int_equal(make_call(context, &call), MONUN_CANCELLED);
        assert_int_equal(call.pieces, stop);
    }
    monun_context_destroy(context);
    fail_each_allocation(make_call, &call);
    for (call.failing_piece = 1; call.failing_piece <= pieces; call.failing_piece++) {
        assert_int_equal(make_call(NULL, &call), MONUN_SINK_FAILED);
        assert_int_equal(call.pieces, call.failing_piece);
    }
    assert_int_equal(pattern->write(NULL, n, window, NULL, NULL), MONUN_INVALID_ARGUMENT);
    check_bad_windows(call);
}

monun_window random_window(struct random *random, int64_t top, int64_t left, uint64_t cells,
                           monun_window bound) {
    uint64_t rows = random_scale(random, cells);
    uint64_t columns = 1 + random_below(random, cells / rows);
    top = clamp_i64(top, bound.top, bound.bottom);
    left = clamp_i64(left, bound.left, bound.right);
    return (monun_window){top, left, clamp_i64(top + (int64_t)rows - 1, top, bound.bottom),
                          clamp_i64(left + (int64_t)columns - 1, left, bound.right)};
}
