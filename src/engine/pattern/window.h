/* The limits and measures of a window. */
#ifndef MONUN_ENGINE_PATTERN_WINDOW_H
#define MONUN_ENGINE_PATTERN_WINDOW_H

#include <monun/pattern.h>

static inline bool is_size(uint64_t n) {
    return n >= 1 && n <= MONUN_PATTERN_MAX;
}

static inline bool is_cell(int64_t row, int64_t column) {
    return row >= -MONUN_PATTERN_MAX && row <= MONUN_PATTERN_MAX && column >= -MONUN_PATTERN_MAX &&
           column <= MONUN_PATTERN_MAX;
}

static inline monun_status check_window(monun_window window) {
    if (!is_cell(window.top, window.left) || !is_cell(window.bottom, window.right)) {
        return MONUN_OUT_OF_RANGE;
    }
    bool ordered = window.top <= window.bottom && window.left <= window.right;
    return ordered ? MONUN_OK : MONUN_INVALID_ARGUMENT;
}

static inline uint64_t window_rows(monun_window window) {
    return (uint64_t)(window.bottom - window.top) + 1;
}

static inline uint64_t window_columns(monun_window window) {
    return (uint64_t)(window.right - window.left) + 1;
}

#endif
