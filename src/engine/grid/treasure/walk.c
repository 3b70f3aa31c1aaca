#include "engine/grid/treasure/walk.h"

#include "engine/integer.h"

enum { UP, LEFT, RIGHT, DOWN, SIDES };

struct walk {
    const struct survey *survey;
    monun_cell cell;
    uint32_t level;
    int64_t rows; /* from the start of the walk to the source */
    int64_t columns;
};

static struct walk walk_from(const struct survey *survey, monun_cell end, uint32_t steps) {
    return (struct walk){survey, end, steps, (int64_t)survey->source.row - end.row,
                         (int64_t)survey->source.column - end.column};
}

static bool leads_back(const struct walk *walk, unsigned side) {
    const monun_grid *grid = walk->survey->sweep.grid;
    monun_cell next = cell_beside(walk->cell, side);
    if (!grid_contains(grid, next)) {
        return false;
    }
    int32_t tile = grid_tile_of(grid, next);
    uint64_t marks = walk->survey->tiles[tile].marks;
    return grid->tiles[tile] & ((walk->level - 1) & 2 ? marks : ~marks) & grid_bit_of(next);
}

/* Keeps near the straight line, so that on open ground it passes the centre and not a corner. */
static unsigned step_back(struct walk *walk) {
    int64_t rows = (int64_t)walk->survey->source.row - walk->cell.row;
    int64_t columns = (int64_t)walk->survey->source.column - walk->cell.column;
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

void monun_walk_trace(const struct survey *survey, monun_cell end, uint32_t steps,
                      monun_cell *cells) {
    struct walk walk = walk_from(survey, end, steps);
    cells[steps] = end;
    while (walk.level > 0) {
        step_back(&walk);
        cells[walk.level] = walk.cell;
    }
}

monun_cell monun_walk_middle(const struct survey *survey, monun_cell end, uint32_t steps,
                             uint32_t slack) {
    struct walk walk = walk_from(survey, end, steps);
    uint32_t half = steps / 2;
    monun_cell choice = end;
    uint32_t offset = slack + 1; /* of the nearest bend, while it is at most `slack` */
    unsigned headings = 0;       /* the latest side taken on each axis */
    while (walk.level > 0 && (uint64_t)walk.level + offset > half) {
        monun_cell here = walk.cell;
        uint32_t off = walk.level > half ? walk.level - half : half - walk.level;
        unsigned side = step_back(&walk);
        bool bends = headings >> (DOWN - side) & 1;
        headings = (headings | 1U << side) & ~(1U << (DOWN - side));
        if (bends && off < offset) {
            choice = here;
            offset = off;
        } else if (off == 0 && offset > slack) {
            choice = here;
        }
    }
    return choice;
}
