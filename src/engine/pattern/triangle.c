/*
 * The columns right of column c hold (n/2 - c)^2 letters, so the cell (r, c) is number
 * (n/2 - c)^2 + r - c in the filling order. Modulo 26 that repeats every 26 columns and every 26
 * rows: the whole triangle is copies of one small block.
 */
#include "engine/pattern/output.h"
#include "engine/pattern/window.h"
#include "engine/u128.h"

enum { LETTERS = 26, BLOCK_ROW = 2 * LETTERS, BANDS = 5 };

struct view {
    uint64_t n;
    uint64_t left;
    uint64_t columns;
    char block[LETTERS][BLOCK_ROW]; /* by row modulo 26, from the window's left edge */
};

/* Rows that are all empty or all full, or else each one letter longer, or shorter, than the last.
 */
struct band {
    uint64_t first;
    uint64_t count;
    bool sloped;
};

static monun_status check_size(uint64_t n) {
    if (!is_size(n)) {
        return MONUN_OUT_OF_RANGE;
    }
    return n % 2 == 1 ? MONUN_OK : MONUN_INVALID_ARGUMENT;
}

static uint64_t row_length(uint64_t n, uint64_t row) {
    return min_u64(row + 1, n - row);
}

monun_status monun_triangle_cell(uint64_t n, int64_t row, int64_t column, char *letter,
                                 monun_u128 *order) {
    monun_status status = letter ? check_size(n) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    if ((uint64_t)row >= n || (uint64_t)column >= row_length(n, (uint64_t)row)) {
        return MONUN_OUT_OF_RANGE;
    }
    uint64_t to_the_right = n / 2 - (uint64_t)column;
    monun_u128 place = u128_product(to_the_right, to_the_right);
    place = u128_plus(place, (uint64_t)(row - column));
    if (order) {
        *order = place;
    }
    *letter = (char)('A' + u128_divide(&place, LETTERS));
    return MONUN_OK;
}

static void fill_block(struct view *view) {
    for (size_t i = 0; i < min_u64(view->columns, LETTERS); i++) {
        uint64_t column = view->left + i;
        uint64_t to_the_right = (view->n / 2 - column) % LETTERS;
        uint64_t at_row_0 = to_the_right * to_the_right + LETTERS - column % LETTERS;
        for (size_t row = 0; row < LETTERS; row++) {
            view->block[row][2 * i] = (char)('A' + (at_row_0 + row) % LETTERS);
            view->block[row][2 * i + 1] = ' ';
        }
    }
}

static uint64_t row_bytes(const struct view *view, uint64_t row) {
    uint64_t length = row_length(view->n, row);
    return length > view->left ? 2 * min_u64(length - view->left, view->columns) : 1;
}

static void write_rows(struct output *output, const void *pattern, uint64_t first, uint64_t count) {
    const struct view *view = pattern;
    for (uint64_t row = first; row < first + count && output->status == MONUN_OK; row++) {
        monun_output_cycle(output, view->block[row % LETTERS], BLOCK_ROW, row_bytes(view, row) - 1);
        *output_claim(output, 1) = '\n';
    }
}

/* From the top: empty rows, growing rows, full rows, shrinking rows, empty rows. */
static void split_into_bands(int64_t n, monun_window window, struct band bands[BANDS]) {
    const int64_t ends[BANDS] = {window.left, window.right, n - window.right, n - window.left, n};
    int64_t first = window.top;
    for (size_t i = 0; i < BANDS; i++) {
        int64_t end = clamp_i64(ends[i], first, window.bottom + 1);
        bands[i] = (struct band){(uint64_t)first, (uint64_t)(end - first), .sloped = i % 2 == 1};
        first = end;
    }
}

static monun_u128 total_bytes(const struct view *view, const struct band bands[BANDS]) {
    monun_u128 total = {0};
    for (const struct band *band = bands; band < bands + BANDS; band++) {
        if (band->count > 0) {
            uint64_t last = band->first + band->count - 1;
            uint64_t mean = (row_bytes(view, band->first) + row_bytes(view, last)) / 2;
            monun_u128 bytes = u128_product(band->count, mean);
            total = u128_plus(total, bytes.low);
            total.high += bytes.high;
        }
    }
    return total;
}

static monun_status check_view(uint64_t n, monun_window window) {
    monun_status status = check_size(n);
    if (status == MONUN_OK) {
        status = check_window(window);
    }
    if (status == MONUN_OK && (window.top < 0 || window.left < 0 || (uint64_t)window.bottom >= n ||
                               (uint64_t)window.right > n / 2)) {
        status = MONUN_OUT_OF_RANGE;
    }
    return status;
}

monun_status monun_triangle_write(const monun_context *context, uint64_t n, monun_window window,
                                  monun_sink_fn sink, void *user) {
    monun_status status = check_view(n, window);
    if (status != MONUN_OK) {
        return status;
    }
    struct view view = {.n = n, .left = (uint64_t)window.left, .columns = window_columns(window)};
    fill_block(&view);
    struct band bands[BANDS];
    split_into_bands((int64_t)n, window, bands);

    struct output output = {context, sink, user, .capacity = OUTPUT_CAPACITY};
    status = monun_output_open(&output, total_bytes(&view, bands));
    if (status != MONUN_OK) {
        return status;
    }
    for (const struct band *band = bands; band < bands + BANDS; band++) {
        struct series rows = {write_rows, &view, row_bytes(&view, band->first),
                              .period = band->sloped ? UINT64_MAX : LETTERS};
        monun_output_series(&output, &rows, band->first, band->count);
    }
    return monun_output_close(&output);
}
