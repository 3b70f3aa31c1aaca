/* Treasure maps on which very many pairs of cells tie for the longest walk. */
#ifndef MONUN_BENCH_CLIFFS_H
#define MONUN_BENCH_CLIFFS_H

#include "shapes.h"

/* A row of `count` diamond lakes, whose tips leave one cell of land. */
void draw_lakes(struct canvas *canvas, uint32_t count);

/* One such lake round an island, which has up to two `bridges`. */
void draw_lake_island(struct canvas *canvas, uint32_t bridges);

/* A frame round stripes that are half land, and repeat every `period` cells along a row. */
void draw_stripes(struct canvas *canvas, uint32_t period);
void draw_steep_stripes(struct canvas *canvas, uint32_t period);
void draw_chevrons(struct canvas *canvas, uint32_t period);

/*
 * Streets round square blocks, `side` cells each. They wind more towards the middle, so that walks
 * are as on a globe: most cells are nearly the diameter from their antipode, each by its own way.
 */
void draw_globe(struct canvas *canvas, uint32_t side);

#endif
