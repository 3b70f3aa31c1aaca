/*
 * The diagonals cut row r into three. Its middle, columns -|r|..|r|, lies along one ring, so it
 * counts up or down by 1. Each cell left of that is 1 more than the cell above, and each cell right
 * of it 1 less. So after the first row only one number a row is converted to text.
 */
#include <string.h>

#include "engine/pattern/fields.h"
#include "engine/pattern/output.h"
#include "engine/pattern/spiral.h"
#include "engine/pattern/window.h"

/* A row of more bytes than this is not kept for the next one to start from. */
enum { LONGEST_KEPT_ROW = 4 * 1024 * 1024 };

/* Some neighbouring cells of one row, with their fields. */
struct piece {
    char *text;
    size_t field_size;
    int64_t row;
    int64_t left;
    size_t count;
};

static void spell_cells(const struct piece *piece, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        monun_fields_spell(piece->text + i * piece->field_size, piece->field_size,
                           spiral_number(piece->row, piece->left + (int64_t)i));
    }
}

static void step_cells(const struct piece *piece, const char *above, size_t first, size_t end,
                       int step) {
    if (first == end) {
        return;
    }
    size_t offset = first * piece->field_size;
    if (above != piece->text) {
        memmove(piece->text + offset, above + offset, (end - first) * piece->field_size);
    }
    monun_fields_step(piece->text + offset, piece->field_size, end - first, step);
}

/* `above` is optional: the text of the row before, which is the piece's own or apart from it. */
static void fill_piece(const struct piece *piece, const char *above) {
    int64_t ring = magnitude(piece->row);
    size_t middle = (size_t)clamp_i64(-ring - piece->left, 0, (int64_t)piece->count);
    size_t right = (size_t)clamp_i64(ring + 1 - piece->left, 0, (int64_t)piece->count);
    if (above) {
        step_cells(piece, above, 0, middle, 1);
        step_cells(piece, above, right, piece->count, -1);
    } else {
        spell_cells(piece, 0, middle);
        spell_cells(piece, right, piece->count);
    }
    if (middle < right) {
        spell_cells(piece, middle, middle + 1);
        monun_fields_count(piece->text + middle * piece->field_size, piece->field_size,
                           right - middle, piece->row < 0 ? -1 : 1);
    }
}

static void write_rows(struct output *output, monun_window window, size_t field_size) {
    uint64_t columns = window_columns(window);
    size_t longest_piece = output->capacity / field_size;
    struct piece piece = {.field_size = field_size};
    for (piece.row = window.top; piece.row <= window.bottom; piece.row++) {
        for (uint64_t done = 0; done < columns; done += piece.count) {
            const char *above = columns <= longest_piece ? piece.text : NULL;
            piece.left = window.left + (int64_t)done;
            piece.count = (size_t)min_u64(columns - done, longest_piece);
            piece.text = output_claim(output, piece.count * field_size);
            if (output->status != MONUN_OK) {
                return;
            }
            fill_piece(&piece, above);
        }
        output->bytes[output->used - 1] = '\n';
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
    write_rows(&output, window, field_size);
    return monun_output_close(&output);
}
