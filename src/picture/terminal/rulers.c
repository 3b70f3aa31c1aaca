#include "picture/terminal/rulers.h"

#include <string.h>

#include "picture/prose.h"

enum { LEAST_TICK_COLUMNS = 5, LEAST_TICK_LINES = 3 };

/* Each number ends where its column's labels do, and is left out when it would touch the last. */
static void number_each_column(const struct board *board, size_t start, struct text *out) {
    size_t end = board->ruler_width;
    for (size_t column = 0; column < board->view.columns; column++) {
        struct grouped_text name = grouped_text(board->view.scene->columns.first + column);
        size_t written = out->length - start;
        end += board_gap_before_column(board, column) + board->cell_width;
        if (written + strlen(name.digits) + (written > 0) < end) {
            text_printf(out, "%*s", (int)(end - 1 - written), name.digits);
        }
    }
}

/* A bar stands over the column that holds the round number after it. */
static void number_some_columns(const struct board *board, size_t start, struct text *out) {
    const struct axis *axis = &board->view.scene->columns;
    uint64_t stride = board->view.column_stride;
    number interval = tick_interval((double)board->cell_width / (double)(stride * axis_unit(axis)),
                                    (double)axis_label_width(axis) + 1, LEAST_TICK_COLUMNS);
    size_t at = board->ruler_width;
    for (size_t column = 0; column < board->view.columns; column++, at += board->cell_width) {
        struct range span = axis_span(axis, column * stride, stride);
        number tick = first_tick(span.low, interval);
        at += board_gap_before_column(board, column);
        if (tick <= span.high && at + strlen(GROUPED(tick)) < board->width) {
            text_printf(out, "%*s|%s", (int)(at - (out->length - start)), "", GROUPED(tick));
        }
    }
}

void write_column_ruler(const struct board *board, struct text *out) {
    size_t start = out->length;
    bool numbers_each = board->cell_width > 1 && axis_unit(&board->view.scene->columns) == 1;
    (numbers_each ? number_each_column : number_some_columns)(board, start, out);
    text_printf(out, "%*s\n", (int)(board->width - (out->length - start)), "");
}

void write_row_number(const struct board *board, size_t row, struct text *out) {
    const struct axis *axis = &board->view.scene->rows;
    uint64_t rows_in_line = board->view.row_stride * (board->half_blocks ? 2 : 1);
    struct range span = axis_span(axis, row * board->view.row_stride, rows_in_line);
    number tick = first_tick(
        span.low, tick_interval(1 / (double)(rows_in_line * axis_unit(axis)), 1, LEAST_TICK_LINES));
    text_printf(out, "%*s ", (int)board->ruler_width - 1, tick <= span.high ? GROUPED(tick) : "");
}
