/* Shortest walks back to the source of a sweep. */
#ifndef MONUN_ENGINE_GRID_TREASURE_WALK_H
#define MONUN_ENGINE_GRID_TREASURE_WALK_H

#include "engine/grid/treasure/survey.h"

/* The way back to the source of a sweep that left marks. */
struct chart {
    const struct survey *survey;
    monun_cell source;
    uint64_t *marks; /* a copy for each entry of the island, or NULL for the tiles' own */
};

struct walk {
    const struct chart *chart;
    monun_cell cell;
    uint32_t level; /* the steps left */
    int64_t rows;   /* from the start of the walk to the source */
    int64_t columns;
};

/* As for cell_beside. A side and its opposite add up to DOWN. */
enum { UP, LEFT, RIGHT, DOWN, SIDES };

/* Of the latest sweep, and good until the next. */
MONUN_INLINE struct chart chart_of(const struct survey *survey) {
    return (struct chart){survey, survey->source, NULL};
}

/* Makes a lasting chart of the latest sweep, which was from a pivot. Release its marks. */
monun_status monun_chart_keep(struct chart *chart, const struct survey *survey);

/* `end` is `steps` from the source. */
struct walk monun_walk_from(const struct chart *chart, monun_cell end, uint32_t steps);

MONUN_INLINE bool walk_can_enter(const struct walk *walk, monun_cell cell) {
    const monun_grid *grid = walk->chart->survey->sweep.grid;
    return grid_contains(grid, cell) && grid->tiles[grid_tile_of(grid, cell)] & grid_bit_of(cell);
}

/* Takes one step, and gives its side. */
unsigned monun_walk_step(struct walk *walk);

/* Goes on until at most `level` steps are left, and gives the cell there. */
monun_cell monun_walk_to(struct walk *walk, uint32_t level);

#endif
