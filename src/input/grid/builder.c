#include "input/grid/builder.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH_BYTES = 16 << 10, BATCH_ROW_STEP = 64, WIDEST_BATCHED_ROW = 8 << 10, PLANE_SLACK = 8 };

/* The library is fastest on whole bands of rows. Very wide rows go singly, to save memory. */
static uint32_t rows_per_batch(size_t row_bytes) {
    if (row_bytes > WIDEST_BATCHED_ROW) {
        return 1;
    }
    return (uint32_t)(BATCH_BYTES / row_bytes / BATCH_ROW_STEP + 1) * BATCH_ROW_STEP;
}

bool grid_builder_open(struct grid_builder *builder, const monun_context *context, uint32_t columns,
                       struct failure *failure) {
    size_t row_bytes = ((size_t)columns + 7) / 8;
    uint32_t batch_rows = rows_per_batch(row_bytes);
    size_t plane_bytes = batch_rows * row_bytes + PLANE_SLACK;
    *builder = (struct grid_builder){
        .context = context,
        .row_bytes = row_bytes,
        .batch_rows = batch_rows,
        .batch = {malloc(plane_bytes), malloc(plane_bytes)},
    };
    if (!builder->batch.open || !builder->batch.source) {
        return fail_no_memory(failure);
    }
    return engine_ok(monun_grid_create(context, columns, &builder->grid), failure);
}

void grid_builder_close(struct grid_builder *builder) {
    free(builder->batch.open);
    free(builder->batch.source);
    monun_grid_destroy(builder->grid);
    monun_grid_destroy(builder->sources);
}

static void put_bit(uint8_t *byte, unsigned bit, bool value) {
    *byte = (uint8_t)((bit ? *byte : 0U) | (unsigned)value << bit);
}

void grid_builder_put(struct grid_builder *builder, uint32_t column, enum cell_role role) {
    struct cell_planes planes = grid_builder_planes(builder, column);
    put_bit(planes.open, column % 8, role != CELL_CLOSED);
    put_bit(planes.source, column % 8, role == CELL_SOURCE);
}

monun_status create_closed_grid(const monun_context *context, uint32_t rows, uint32_t columns,
                                monun_grid **grid) {
    monun_status status = monun_grid_create(context, columns, grid);
    return status == MONUN_OK && rows > 0 ? monun_grid_append_filled(*grid, false, rows) : status;
}

static bool all_zero(const uint8_t *bytes, size_t length) {
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, length - 1) == 0;
}

bool grid_builder_flush(struct grid_builder *builder, struct failure *failure) {
    uint32_t rows = builder->waiting_rows;
    if (rows == 0) {
        return true;
    }
    builder->waiting_rows = 0;
    monun_status status = MONUN_OK;
    if (!builder->sources && !all_zero(builder->batch.source, rows * builder->row_bytes)) {
        status = create_closed_grid(builder->context, monun_grid_rows(builder->grid),
                                    monun_grid_columns(builder->grid), &builder->sources);
    }
    if (status == MONUN_OK && builder->sources) {
        status = monun_grid_append_bits(builder->sources, builder->batch.source, rows,
                                        builder->row_bytes);
    }
    if (status == MONUN_OK) {
        status =
            monun_grid_append_bits(builder->grid, builder->batch.open, rows, builder->row_bytes);
    }
    return engine_ok(status, failure);
}
