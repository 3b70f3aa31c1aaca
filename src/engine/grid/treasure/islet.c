#include "engine/grid/treasure/islet.h"

#define BOTTOM_AND_RIGHT (TILE_TOP_ROW << 56 | TILE_RIGHT_COLUMN)

/* 8 by 8 cells that lie across four tiles, `down` and `across` from the corner of the first. */
struct window {
    struct sweep_tile *first;
    ptrdiff_t below;
    unsigned down;
    unsigned across;
};

/* `row` and `column` count from the corner of `tile`, and are at least -8. */
static struct window window_at(const struct sweep *sweep, int32_t tile, int row, int column) {
    ptrdiff_t below = grid_tile_below(sweep->grid);
    return (struct window){sweep->tiles + tile - (row < 0 ? below : 0) - (column < 0), below,
                           (unsigned)row % TILE_SIDE, (unsigned)column % TILE_SIDE};
}

/* The window's columns that come from the left pair of tiles. */
MONUN_INLINE uint64_t left_part(struct window window) {
    return TILE_LEFT_COLUMN * (0xffU >> window.across);
}

MONUN_INLINE uint64_t read_band(struct window window, const struct sweep_tile *pair) {
    return (pair[0].unseen >> window.across & left_part(window)) |
           (pair[1].unseen << (TILE_SIDE - window.across) & ~left_part(window));
}

/* Shifts by the rest of a word are done in two, since one of 64 is undefined. */
static uint64_t window_read(struct window window) {
    unsigned shift = TILE_SIDE * window.down;
    return read_band(window, window.first) >> shift | read_band(window, window.first + window.below)
                                                          << 1 << (63 - shift);
}

MONUN_INLINE void erase_band(struct window window, struct sweep_tile *pair, uint64_t cells) {
    pair[0].unseen &= ~((cells & left_part(window)) << window.across);
    pair[1].unseen &= ~((cells & ~left_part(window)) >> (TILE_SIDE - window.across));
}

static void window_erase(struct window window, uint64_t cells) {
    unsigned shift = TILE_SIDE * window.down;
    erase_band(window, window.first, cells << shift);
    erase_band(window, window.first + window.below, cells >> 1 >> (63 - shift));
}

struct spread {
    uint64_t cells;
    uint64_t farthest;
    uint32_t steps;
};

/* From the cell `from` over `land`, for at most `limit` steps. */
MONUN_INLINE struct spread spread_over(uint64_t land, uint64_t from, uint32_t limit) {
    struct spread spread = {from, from, 0};
    for (; spread.steps < limit; spread.steps++) {
        uint64_t fresh = tile_neighbours(spread.cells) & land & ~spread.cells;
        if (!fresh) {
            break;
        }
        spread.cells |= fresh;
        spread.farthest = fresh;
    }
    return spread;
}

static monun_cell cell_from(monun_cell corner, uint64_t cells) {
    unsigned bit = lowest_bit(cells);
    return (monun_cell){corner.row + bit / TILE_SIDE, corner.column + bit % TILE_SIDE};
}

/* A cell of eccentricity e clears all within record - e of it, and a new record needs two ends. */
static void settle(const monun_grid *grid, int32_t tile, int row, int column, uint64_t from,
                   struct spread spread, struct record *record) {
    uint64_t land = spread.cells;
    for (uint64_t suspects = land;; spread = spread_over(land, from, UINT32_MAX)) {
        if (spread.steps > record->distance) {
            monun_cell corner = grid_cell_at(grid, tile, 1);
            corner.row += (uint32_t)row;
            corner.column += (uint32_t)column;
            record_pair(record, spread.steps, cell_from(corner, from),
                        cell_from(corner, spread.farthest));
        }
        suspects &= ~spread_over(land, from, record->distance - spread.steps).cells;
        if (!(suspects & (suspects - 1))) {
            return;
        }
        from = suspects & -suspects;
    }
}

void monun_islet_drop_specks(struct sweep *sweep, int32_t tile) {
    struct sweep_tile *here = &sweep->tiles[tile];
    here->unseen &= tile_neighbours(here->unseen) | tile_spill_left(here[1].unseen) |
                    tile_spill_up(here[grid_tile_below(sweep->grid)].unseen);
}

bool monun_islet_settle(struct sweep *sweep, int32_t tile, struct record *record) {
    unsigned start = lowest_bit(sweep->tiles[tile].unseen);
    int row = (int)(start / TILE_SIDE) - 1;
    int column = (int)(start % TILE_SIDE) - 1;
    uint64_t from = tile_down(tile_right(1));
    /* The window slides up and left until a ring of water shows that it holds the whole island. */
    for (;;) {
        struct window window = window_at(sweep, tile, row, column);
        struct spread spread = spread_over(window_read(window), from, UINT32_MAX);
        if (spread.cells & BOTTOM_AND_RIGHT) {
            return false;
        }
        if (spread.cells & TILE_LEFT_COLUMN) {
            column--;
            from = tile_right(from);
        } else if (spread.cells & TILE_TOP_ROW) {
            row--;
            from = tile_down(from);
        } else {
            window_erase(window, spread.cells);
            if (2 * spread.steps > record->distance) {
                settle(sweep->grid, tile, row, column, from, spread, record);
            }
            return true;
        }
    }
}
