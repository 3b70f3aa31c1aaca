#include "engine/grid/grid.h"

monun_status monun_grid_create(const monun_context *context, uint32_t columns, monun_grid **grid) {
    if (!grid) {
        return MONUN_INVALID_ARGUMENT;
    }
    if (columns == 0 || columns > MONUN_GRID_MAX_SIDE) {
        return MONUN_OUT_OF_RANGE;
    }
    const monun_allocator *allocator = monun_context_allocator(context);
    monun_grid *created = monun_allocate(allocator, 1, sizeof *created);
    if (!created) {
        return MONUN_NO_MEMORY;
    }
    *created = (monun_grid){.allocator = *allocator,
                            .columns = columns,
                            .stride = grid_spread_stride(columns / TILE_SIDE + 1)};
    *grid = created;
    return MONUN_OK;
}

void monun_grid_destroy(monun_grid *grid) {
    if (grid) {
        monun_allocator allocator = grid->allocator;
        monun_release(&allocator, grid->tiles);
        monun_release(&allocator, grid);
    }
}

uint32_t monun_grid_rows(const monun_grid *grid) {
    return grid ? grid->rows : 0;
}

uint32_t monun_grid_columns(const monun_grid *grid) {
    return grid ? grid->columns : 0;
}

bool monun_grid_is_open(const monun_grid *grid, monun_cell cell) {
    return grid && grid_contains(grid, cell) &&
           (grid->tiles[grid_tile_of(grid, cell)] & grid_bit_of(cell));
}

monun_status monun_grid_set_open(monun_grid *grid, monun_cell cell, bool open) {
    if (!grid) {
        return MONUN_INVALID_ARGUMENT;
    }
    if (!grid_contains(grid, cell)) {
        return MONUN_OUT_OF_RANGE;
    }
    uint64_t *tile = &grid->tiles[grid_tile_of(grid, cell)];
    *tile = open ? *tile | grid_bit_of(cell) : *tile & ~grid_bit_of(cell);
    return MONUN_OK;
}

uint64_t monun_grid_count_open(const monun_grid *grid) {
    size_t tiles = grid ? grid_tile_count(grid) : 0;
    uint64_t count = 0;
    for (size_t tile = 0; tile < tiles; tile++) {
        count += count_bits(grid->tiles[tile]);
    }
    return count;
}

struct candidate {
    monun_cell cell;
    uint64_t steps;
};

static bool beats(struct candidate challenger, struct candidate best) {
    if (challenger.steps != best.steps) {
        return challenger.steps < best.steps;
    }
    return challenger.cell.row != best.cell.row ? challenger.cell.row < best.cell.row
                                                : challenger.cell.column < best.cell.column;
}

monun_status monun_grid_nearest_open(const monun_grid *grid, monun_cell cell, monun_cell *nearest) {
    if (!grid || !nearest) {
        return MONUN_INVALID_ARGUMENT;
    }
    struct candidate best = {.steps = UINT64_MAX};
    for (int32_t tile = 0; (size_t)tile < grid_tile_count(grid); tile++) {
        uint64_t open = grid->tiles[tile];
        uint64_t corner_steps = open ? steps_between(cell, grid_cell_at(grid, tile, 1)) : 0;
        /* No cell of a tile is two sides nearer than its corner. */
        if (corner_steps > best.steps && corner_steps - best.steps > TILE_SIDE + TILE_SIDE) {
            continue;
        }
        for (; open; open &= open - 1) {
            monun_cell other = grid_cell_at(grid, tile, open);
            struct candidate challenger = {other, steps_between(cell, other)};
            best = beats(challenger, best) ? challenger : best;
        }
    }
    if (best.steps == UINT64_MAX) {
        return MONUN_OUT_OF_RANGE;
    }
    *nearest = best.cell;
    return MONUN_OK;
}

monun_status monun_grid_check(const monun_grid *grid) {
    return grid && grid->rows > 0 ? MONUN_OK : MONUN_INVALID_ARGUMENT;
}

monun_status monun_grid_check_end(const monun_grid *grid, monun_cell end) {
    if (monun_grid_check(grid) != MONUN_OK) {
        return MONUN_INVALID_ARGUMENT;
    }
    if (!grid_contains(grid, end)) {
        return MONUN_OUT_OF_RANGE;
    }
    return monun_grid_is_open(grid, end) ? MONUN_OK : MONUN_INVALID_ARGUMENT;
}
