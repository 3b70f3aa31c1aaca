#include "engine/grid/treasure/walk.h"

#include "engine/integer.h"

monun_status monun_chart_keep(struct chart *chart, const struct survey *survey) {
    uint64_t *marks =
        chart->marks ? chart->marks
                     : monun_allocate(survey->sweep.allocator, survey->island.count, sizeof *marks);
    if (!marks) {
        return MONUN_NO_MEMORY;
    }
    for (size_t entry = 0; entry < survey->island.count; entry++) {
        marks[entry] = survey->tiles[survey->island.tiles[entry]].marks;
    }
    *chart = (struct chart){survey, survey->source, marks};
    return MONUN_OK;
}

struct walk monun_walk_from(const struct chart *chart, monun_cell end, uint32_t steps) {
    return (struct walk){chart, end, steps, (int64_t)chart->source.row - end.row,
                         (int64_t)chart->source.column - end.column};
}

MONUN_INLINE bool leads_back(const struct walk *walk, unsigned side) {
    const struct chart *chart = walk->chart;
    const struct survey *survey = chart->survey;
    monun_cell next = cell_beside(walk->cell, side);
    if (!walk_can_enter(walk, next)) {
        return false;
    }
    int32_t tile = grid_tile_of(survey->sweep.grid, next);
    uint64_t marks = chart->marks ? chart->marks[survey->entries[tile]] : survey->tiles[tile].marks;
    return ((walk->level - 1) & 2 ? marks : ~marks) & grid_bit_of(next);
}

/* Keeps near the straight line, so that on open ground it passes the centre and not a corner. */
unsigned monun_walk_step(struct walk *walk) {
    int64_t rows = (int64_t)walk->chart->source.row - walk->cell.row;
    int64_t columns = (int64_t)walk->chart->source.column - walk->cell.column;
    unsigned vertical = rows < 0 ? UP : DOWN;
    unsigned horizontal = columns < 0 ? LEFT : RIGHT;
    bool steep = magnitude(rows * walk->columns) > magnitude(columns * walk->rows);
    unsigned best = steep ? vertical : horizontal;
    unsigned second = steep ? horizontal : vertical;
    unsigned side = leads_back(walk, best)            ? best
                    : leads_back(walk, second)        ? second
                    : leads_back(walk, DOWN - second) ? DOWN - second
                                                      : DOWN - best;
    walk->cell = cell_beside(walk->cell, side);
    walk->level--;
    return side;
}

monun_cell monun_walk_to(struct walk *walk, uint32_t level) {
    while (walk->level > level) {
        monun_walk_step(walk);
    }
    return walk->cell;
}
