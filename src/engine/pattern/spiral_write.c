/*
 * The diagonals cut any row or column into three. Its middle lies along one ring, so it counts up
 * or down by 1. Its ends cross the rings, so their differences grow by 8.
 *
 * A row's ends are also the cells above them plus 1 on the left and minus 1 on the right, which is
 * the cheapest way to get them. A narrow window has too little in a row to pay for starting one,
 * and is filled down its columns.
 */
#include <string.h>

#include "engine/pattern/fields.h"
#include "engine/pattern/output.h"
#include "engine/pattern/progression.h"
#include "engine/pattern/spiral.h"
#include "engine/pattern/window.h"

/* Rows are measured in bytes. One past LONGEST_KEPT_ROW is not kept for the next to start from. */
enum { LONGEST_KEPT_ROW = 4 * 1024 * 1024, NARROW_ROW = 400, BEND_ACROSS_RINGS = 8 };

/* Neighbouring cells of one row or column, with their fields. */
struct line {
    char *text;
    size_t field_size;
    size_t stride;
    int64_t row;
    int64_t column;
    bool downwards;
    size_t count;
};

/* Where the middle of a line starts and ends. */
struct middle {
    size_t first;
    size_t end;
};

static monun_u128 number_at(const struct line *line, size_t index) {
    return line->downwards ? spiral_number(line->row + (int64_t)index, line->column)
                           : spiral_number(line->row, line->column + (int64_t)index);
}

/* A ring ends in its bottom right corner, which so belongs to its bottom but not to its side. */
static struct middle middle_of(const struct line *line) {
    int64_t ring = magnitude(line->downwards ? line->column : line->row);
    int64_t start = line->downwards ? line->row : line->column;
    int64_t end = line->downwards && line->column > 0 ? ring : ring + 1;
    return (struct middle){(size_t)clamp_i64(-ring - start, 0, (int64_t)line->count),
                           (size_t)clamp_i64(end - start, 0, (int64_t)line->count)};
}

static void spell_cells(const struct line *line, size_t first, size_t end, unsigned bend) {
    if (first < end) {
        struct progression numbers = {number_at(line, first), number_at(line, first + 1), bend,
                                      end - first};
        monun_progression_spell(numbers, line->text + first * line->stride, line->field_size,
                                line->stride);
    }
}

static void spell_ends(const struct line *line, struct middle middle) {
    spell_cells(line, 0, middle.first, BEND_ACROSS_RINGS);
    spell_cells(line, middle.end, line->count, BEND_ACROSS_RINGS);
}

static void step_cells(const struct line *row, const char *above, size_t first, size_t end,
                       int step) {
    size_t offset = first * row->stride;
    if (above != row->text) {
        memcpy(row->text + offset, above + offset, (end - first) * row->stride);
    }
    monun_fields_step(row->text + offset, row->field_size, end - first, step);
}

/* `above` is optional: the text of the row before, which is this row's own or apart from it. */
static void fill_row(const struct line *row, const char *above) {
    struct middle middle = middle_of(row);
    if (above) {
        step_cells(row, above, 0, middle.first, 1);
        step_cells(row, above, middle.end, row->count, -1);
    } else {
        spell_ends(row, middle);
    }
    if (middle.first < middle.end) {
        spell_cells(row, middle.first, middle.first + 1, 0);
        monun_fields_count(row->text + middle.first * row->stride, row->field_size,
                           middle.end - middle.first, row->row < 0 ? -1 : 1);
    }
}

static void write_by_rows(struct output *output, monun_window window, size_t field_size) {
    uint64_t columns = window_columns(window);
    size_t most_cells = output->capacity / field_size;
    struct line part = {.field_size = field_size, .stride = field_size};
    for (part.row = window.top; part.row <= window.bottom; part.row++) {
        for (uint64_t done = 0; done < columns; done += part.count) {
            const char *above = columns <= most_cells ? part.text : NULL;
            part.column = window.left + (int64_t)done;
            part.count = (size_t)min_u64(columns - done, most_cells);
            part.text = output_claim(output, part.count * field_size);
            if (output->status != MONUN_OK) {
                return;
            }
            fill_row(&part, above);
        }
        output->bytes[output->used - 1] = '\n';
    }
}

static void write_by_columns(struct output *output, monun_window window, size_t field_size) {
    enum { BLOCK_BYTES = 16 * 1024 }; /* each column passes over all of a block */
    size_t row_bytes = (size_t)window_columns(window) * field_size;
    size_t most_rows = BLOCK_BYTES / row_bytes;
    struct line part = {.field_size = field_size, .stride = row_bytes, .downwards = true};
    for (part.row = window.top; part.row <= window.bottom && output->status == MONUN_OK;
         part.row += (int64_t)part.count) {
        part.count = (size_t)min_u64((uint64_t)(window.bottom - part.row) + 1, most_rows);
        char *block = output_claim(output, part.count * row_bytes);
        part.text = block;
        for (part.column = window.left; part.column <= window.right; part.column++) {
            struct middle middle = middle_of(&part);
            spell_ends(&part, middle);
            spell_cells(&part, middle.first, middle.end, 0);
            part.text += field_size;
        }
        for (size_t row = 1; row <= part.count; row++) {
            block[row * row_bytes - 1] = '\n';
        }
    }
}

monun_status monun_spiral_write(const monun_context *context, monun_window window,
                                monun_sink_fn sink, void *user) {
    monun_u128 largest;
    monun_status status = monun_spiral_largest(window, &largest);
    if (status != MONUN_OK) {
        return status;
    }
    size_t field_size = monun_u128_format(largest, 10, NULL, 0) + 1;
    monun_u128 row_bytes = u128_product(window_columns(window), field_size);
    monun_u128 total = u128_product(window_rows(window), row_bytes.low);
    total.high |= row_bytes.high;

    struct output output = {context, sink, user, .capacity = OUTPUT_CAPACITY};
    if (window.top < window.bottom && row_bytes.high == 0 && row_bytes.low <= LONGEST_KEPT_ROW) {
        output.capacity = (size_t)max_u64(row_bytes.low, OUTPUT_CAPACITY);
    }
    status = monun_output_open(&output, total);
    if (status != MONUN_OK) {
        return status;
    }
    if (row_bytes.high == 0 && row_bytes.low <= NARROW_ROW) {
        write_by_columns(&output, window, field_size);
    } else {
        write_by_rows(&output, window, field_size);
    }
    return monun_output_close(&output);
}
