#include "engine/grid/sweep.h"

/* A step writes one place past the end of a list before it knows whether to keep the entry. */
static size_t list_capacity(const monun_grid *grid) {
    return grid_tile_count(grid) + 1;
}

monun_status monun_front_init(struct front *front, const struct sweep *sweep) {
    size_t capacity = list_capacity(sweep->grid);
    *front = (struct front){0};
    front->tiles = monun_allocate(sweep->allocator, capacity, sizeof *front->tiles);
    front->cells = monun_allocate(sweep->allocator, capacity, sizeof *front->cells);
    return front->tiles && front->cells ? MONUN_OK : MONUN_NO_MEMORY;
}

void monun_front_release(struct front *front, const struct sweep *sweep) {
    monun_release(sweep->allocator, front->tiles);
    monun_release(sweep->allocator, front->cells);
}

monun_status monun_sweep_init(struct sweep *sweep, const monun_context *context,
                              const monun_grid *grid) {
    *sweep = (struct sweep){.allocator = monun_context_allocator(context), .grid = grid};
    size_t margin = grid_margin(grid);
    struct sweep_tile *block =
        monun_allocate_zeroed(sweep->allocator, grid_tile_count(grid) + 2 * margin, sizeof *block);
    if (!block) {
        return MONUN_NO_MEMORY;
    }
    sweep->tiles = block + margin;
    monun_sweep_reset(sweep);
    sweep->arrivals = monun_allocate(sweep->allocator, list_capacity(grid), sizeof(int32_t));
    return sweep->arrivals ? monun_front_init(&sweep->front, sweep) : MONUN_NO_MEMORY;
}

void monun_sweep_release(struct sweep *sweep) {
    if (sweep->tiles) {
        monun_release(sweep->allocator, sweep->tiles - grid_margin(sweep->grid));
    }
    monun_release(sweep->allocator, sweep->arrivals);
    monun_front_release(&sweep->front, sweep);
}

void monun_sweep_reset(struct sweep *sweep) {
    size_t count = grid_tile_count(sweep->grid);
    for (size_t tile = 0; tile < count; tile++) {
        sweep->tiles[tile].unseen = sweep->grid->tiles[tile];
    }
}

void monun_sweep_seed(struct sweep *sweep, struct front *front, int32_t tile, uint64_t cells) {
    cells &= sweep->tiles[tile].unseen;
    if (cells) {
        sweep->tiles[tile].unseen ^= cells;
        front->tiles[front->count] = tile;
        front->cells[front->count++] = cells;
    }
}

void monun_sweep_start(struct sweep *sweep, monun_cell cell) {
    sweep->front.count = 0;
    monun_sweep_seed(sweep, &sweep->front, grid_tile_of(sweep->grid, cell), grid_bit_of(cell));
}

/* Without a branch: on rough ground it would go the wrong way about every other time. */
MONUN_INLINE int32_t *offer(struct sweep_tile *tiles, int32_t *arrivals, ptrdiff_t tile,
                            uint64_t cells) {
    uint64_t fresh = cells & tiles[tile].unseen;
    uint64_t earlier = tiles[tile].arrived;
    tiles[tile].arrived = earlier | fresh;
    *arrivals = (int32_t)tile;
    return arrivals + (earlier < (fresh != 0));
}

void monun_sweep_step(struct sweep *sweep, struct front *front) {
    struct sweep_tile *tiles = sweep->tiles;
    ptrdiff_t below = grid_tile_below(sweep->grid);
    struct front old = *front;
    int32_t *arrivals = sweep->arrivals;
    int32_t *end = arrivals;
    for (size_t entry = 0; entry < old.count; entry++) {
        ptrdiff_t tile = old.tiles[entry];
        uint64_t cells = old.cells[entry];
        end = offer(tiles, end, tile - below, tile_spill_up(cells));
        end = offer(tiles, end, tile - 1, tile_spill_left(cells));
        end = offer(tiles, end, tile, tile_neighbours(cells));
        end = offer(tiles, end, tile + 1, tile_spill_right(cells));
        end = offer(tiles, end, tile + below, tile_spill_down(cells));
    }
    size_t count = (size_t)(end - arrivals);
    for (size_t entry = 0; entry < count; entry++) {
        struct sweep_tile *tile = &tiles[arrivals[entry]];
        old.cells[entry] = tile->arrived;
        *tile = (struct sweep_tile){.unseen = tile->unseen ^ tile->arrived};
    }
    sweep->arrivals = old.tiles;
    *front = (struct front){.tiles = arrivals, .cells = old.cells, .count = count};
}
