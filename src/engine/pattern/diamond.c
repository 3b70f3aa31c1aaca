/*
 * Within a tile, a row is four runs: dots, letters falling to the centre, letters rising from it,
 * and dots. Each run is a copy from a ready strip, and whatever repeats, across or down, is copied
 * again. Rows and columns here are offsets within the tile.
 */
#include "engine/pattern/output.h"
#include "engine/pattern/window.h"
#include "engine/u128.h"

enum { LETTERS = 26, STRIP = 16 * LETTERS };

/* One alphabet longer than STRIP, so that a copy can start at any letter. */
#define FOUR_TIMES(text) text text text text
#define STRIP_OF(text) FOUR_TIMES(FOUR_TIMES(text)) text
static const char rising[] = STRIP_OF("abcdefghijklmnopqrstuvwxyz");
static const char falling[] = STRIP_OF("zyxwvutsrqponmlkjihgfedcba");
static const char dots[] = STRIP_OF("..........................");

struct tile {
    uint64_t centre;
    uint64_t side;
};

struct view {
    struct tile tile;
    uint64_t left;
    uint64_t columns;
    uint64_t nearest; /* the least and the most steps from a column to the centre column */
    uint64_t farthest;
};

struct row {
    struct tile tile;
    uint64_t steps; /* from the centre row, and so also the number of dots at each end */
};

static struct tile tile_of(uint64_t n) {
    return (struct tile){.centre = n - 1, .side = 2 * n - 1};
}

static uint64_t offset_in(struct tile tile, int64_t coordinate) {
    int64_t offset = coordinate % (int64_t)tile.side;
    return (uint64_t)(offset < 0 ? offset + (int64_t)tile.side : offset);
}

static uint64_t steps_to_centre(struct tile tile, uint64_t offset) {
    return offset < tile.centre ? tile.centre - offset : offset - tile.centre;
}

monun_status monun_diamond_cell(uint64_t n, int64_t row, int64_t column, char *symbol,
                                uint64_t *steps) {
    if (!symbol) {
        return MONUN_INVALID_ARGUMENT;
    }
    if (!is_size(n) || !is_cell(row, column)) {
        return MONUN_OUT_OF_RANGE;
    }
    struct tile tile = tile_of(n);
    uint64_t distance = steps_to_centre(tile, offset_in(tile, row)) +
                        steps_to_centre(tile, offset_in(tile, column));
    *symbol = (distance < n ? rising : dots)[distance % LETTERS];
    if (steps) {
        *steps = distance;
    }
    return MONUN_OK;
}

static void write_cells(struct output *output, const void *pattern, uint64_t column,
                        uint64_t count) {
    const struct row *row = pattern;
    struct tile tile = row->tile;
    while (count > 0 && output->status == MONUN_OK) {
        uint64_t letter = (row->steps + steps_to_centre(tile, column)) % LETTERS;
        const char *strip = dots;
        uint64_t end = tile.side;
        if (column < row->steps) {
            end = row->steps;
        } else if (column <= tile.centre) {
            strip = falling + (LETTERS - 1 - letter);
            end = tile.centre + 1;
        } else if (column < tile.side - row->steps) {
            strip = rising + letter;
            end = tile.side - row->steps;
        }
        uint64_t length = min_u64(end - column, count);
        monun_output_cycle(output, strip, STRIP, length);
        count -= length;
        column = end == tile.side ? 0 : end;
    }
}

static void write_rows(struct output *output, const void *pattern, uint64_t first, uint64_t count) {
    const struct view *view = pattern;
    struct row row = {.tile = view->tile};
    struct series cells = {write_cells, &row, .item_bytes = 1, .period = view->tile.side};
    for (uint64_t i = 0; i < count && output->status == MONUN_OK; i++) {
        row.steps = steps_to_centre(view->tile, first + i);
        monun_output_series(output, &cells, view->left, view->columns);
        *output_claim(output, 1) = '\n';
    }
}

/* A narrow window has long bands of rows that are all dots, and so alike, or all letters, and so
 * repeat with the alphabet. Only the rows that cross the diamond's edge have no period. */
static void write_bands(struct output *output, const void *pattern, uint64_t row, uint64_t count) {
    const struct view *view = pattern;
    uint64_t side = view->tile.side;
    const struct {
        uint64_t end;
        uint64_t period;
    } bands[] = {
        {view->nearest, 1},
        {view->farthest, UINT64_MAX},
        {view->tile.centre + 1, LETTERS},
        {side - view->farthest, LETTERS},
        {side - view->nearest, UINT64_MAX},
        {side, 1},
    };
    while (count > 0 && output->status == MONUN_OK) {
        size_t band = 0;
        while (bands[band].end <= row) {
            band++;
        }
        uint64_t length = min_u64(bands[band].end - row, count);
        struct series rows = {write_rows, view, view->columns + 1, bands[band].period};
        monun_output_series(output, &rows, row, length);
        count -= length;
        row = bands[band].end == side ? 0 : bands[band].end;
    }
}

static struct view view_of(struct tile tile, monun_window window) {
    uint64_t left = offset_in(tile, window.left);
    uint64_t right = left + window_columns(window) - 1; /* may lie in a later tile */
    uint64_t left_steps = steps_to_centre(tile, left);
    uint64_t right_steps = steps_to_centre(tile, right % tile.side);
    bool spans_centre = right >= (left <= tile.centre ? tile.centre : tile.side + tile.centre);
    return (struct view){
        .tile = tile,
        .left = left,
        .columns = window_columns(window),
        .nearest = spans_centre ? 0 : min_u64(left_steps, right_steps),
        .farthest = right >= tile.side ? tile.centre : max_u64(left_steps, right_steps),
    };
}

monun_status monun_diamond_write(const monun_context *context, uint64_t n, monun_window window,
                                 monun_sink_fn sink, void *user) {
    monun_status status = is_size(n) ? check_window(window) : MONUN_OUT_OF_RANGE;
    if (status != MONUN_OK) {
        return status;
    }
    struct view view = view_of(tile_of(n), window);
    struct output output = {context, sink, user, .capacity = OUTPUT_CAPACITY};
    status = monun_output_open(&output, u128_product(window_rows(window), view.columns + 1));
    if (status != MONUN_OK) {
        return status;
    }
    struct series rows = {write_bands, &view, view.columns + 1, view.tile.side};
    monun_output_series(&output, &rows, offset_in(view.tile, window.top), window_rows(window));
    return monun_output_close(&output);
}
