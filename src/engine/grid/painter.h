/*
 * Writes the levels of a sweep into a field. A front runs across the rows, so writing its cells
 * one by one would touch a new cache line with each. The painter instead notes the low bits of
 * the level on a sheet for each tile, and writes a tile whole once many levels have passed.
 */
#ifndef MONUN_ENGINE_GRID_PAINTER_H
#define MONUN_ENGINE_GRID_PAINTER_H

#include "engine/grid/grid.h"

enum { SHEET_PLANES = 8 };

/* Bit b of a painted cell's byte is in plane b. The byte is the complement of `level - base`. */
struct sheet {
    uint64_t planes[SHEET_PLANES];
};

struct painter {
    const monun_allocator *allocator;
    const monun_grid *grid;
    uint32_t *values;
    uint32_t base;
    uint16_t *sheet_of;   /* for each tile, its sheet or 0 */
    struct sheet *sheets; /* from 1 to `count`, and blank past that */
    int32_t *tiles;       /* of the sheets */
    size_t count;
    size_t capacity;
};

/* Sets every value to MONUN_NEVER, unless it fails. Release the painter even after a failure. */
monun_status monun_painter_init(struct painter *painter, const monun_allocator *allocator,
                                const monun_grid *grid, uint32_t *values);
void monun_painter_release(struct painter *painter);

/*
 * Paints the front that a leap has left, whose first step reached `level`. That is even, unless
 * `halfway` is 0. Each cell may be painted once.
 */
void monun_painter_add(struct painter *painter, const struct front *front, uint32_t level,
                       uint64_t halfway);

/* Writes out what the sheets hold. */
void monun_painter_flush(struct painter *painter);

#endif
