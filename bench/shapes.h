/* Grids to search. Each shape opens cells of a canvas that starts closed. */
#ifndef MONUN_BENCH_SHAPES_H
#define MONUN_BENCH_SHAPES_H

#include <stddef.h>
#include <stdint.h>

#include "base/random.h"

struct canvas {
    uint8_t *open;
    size_t rows;
    size_t columns;
    size_t
        goal; /* where a walk from the top left should end; the last cell unless a shape moves it */
    struct random random;
};

typedef void draw_shape(struct canvas *canvas, uint32_t amount);

/* `percent` of the cells are closed. */
void draw_noise(struct canvas *canvas, uint32_t percent);

/* Islands of up to `side` by `side` cells, one cell apart. */
void draw_islands(struct canvas *canvas, uint32_t side);

/* The same, all of them full squares. */
void draw_squares(struct canvas *canvas, uint32_t side);

/* The same, all of them round. */
void draw_discs(struct canvas *canvas, uint32_t side);

/* A round band, `width` cells wide. */
void draw_ring(struct canvas *canvas, uint32_t width);

/* Corridors `width` cells wide, with walls of one cell between them. */
void draw_corridor_across(struct canvas *canvas, uint32_t width);
void draw_corridor_down(struct canvas *canvas, uint32_t width);
void draw_spiral(struct canvas *canvas, uint32_t width);
void draw_loop(struct canvas *canvas, uint32_t width);
void draw_maze(struct canvas *canvas, uint32_t width);
void draw_maze_with_loops(struct canvas *canvas, uint32_t width);

#endif
