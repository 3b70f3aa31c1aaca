/* Collects rows of bits, and hands them to the library in batches. */
#ifndef MONUN_INPUT_GRID_BUILDER_H
#define MONUN_INPUT_GRID_BUILDER_H

#include "base/failure.h"
#include "input/format.h"
#include "input/grid/cell_scan.h"

struct grid_builder {
    const monun_context *context;
    monun_grid *grid;
    monun_grid *sources; /* made when the first source is seen */
    size_t row_bytes;
    uint32_t batch_rows;
    uint32_t waiting_rows;
    struct cell_planes batch;
};

/* Close it after a failure too. */
bool grid_builder_open(struct grid_builder *builder, const monun_context *context, uint32_t columns,
                       struct failure *failure);

/* Frees the grids too, unless the caller took them and left NULL. */
void grid_builder_close(struct grid_builder *builder);

/* The row being filled, from `column` on, which is a multiple of 8. */
static inline struct cell_planes grid_builder_planes(const struct grid_builder *builder,
                                                     uint32_t column) {
    size_t offset = builder->waiting_rows * builder->row_bytes + column / 8;
    return (struct cell_planes){builder->batch.open + offset, builder->batch.source + offset};
}

/* Cells come in order. */
void grid_builder_put(struct grid_builder *builder, uint32_t column, enum cell_role role);

bool grid_builder_flush(struct grid_builder *builder, struct failure *failure);

static inline bool grid_builder_end_row(struct grid_builder *builder, struct failure *failure) {
    return ++builder->waiting_rows < builder->batch_rows || grid_builder_flush(builder, failure);
}

/* A grid with no open cell, for sources to be marked on. */
monun_status create_closed_grid(const monun_context *context, uint32_t rows, uint32_t columns,
                                monun_grid **grid);

#endif
