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

enum { BATCH = 64 };
enum side { UP, LEFT, RIGHT, DOWN };

MONUN_INLINE uint64_t spill(uint64_t cells, enum side side) {
    if (side == UP || side == DOWN) {
        return side == UP ? tile_spill_up(cells) : tile_spill_down(cells);
    }
    return side == LEFT ? tile_spill_left(cells) : tile_spill_right(cells);
}

/* Moves the cells of the `chosen` entries into the tiles at `offset`, which it lists once each. */
MONUN_INLINE int32_t *cross(struct sweep_tile *tiles, int32_t *arrivals, struct front batch,
                            uint64_t chosen, enum side side, int32_t offset) {
    for (; chosen; chosen &= chosen - 1) {
        unsigned entry = lowest_bit(chosen);
        int32_t tile = batch.tiles[entry] + offset;
        uint64_t earlier = tiles[tile].arrived;
        tiles[tile].arrived = earlier | spill(batch.cells[entry], side);
        *arrivals = tile;
        arrivals += earlier == 0;
    }
    return arrivals;
}

/*
 * Few entries reach an unseen cell over any one side, but a branch could not foresee which. So one
 * pass notes them in a word for each side, and the next does the work for those alone.
 */
MONUN_INLINE int32_t *cross_batch(struct sweep_tile *tiles, int32_t *arrivals, struct front batch,
                                  int32_t below) {
    uint64_t up = 0;
    uint64_t left = 0;
    uint64_t right = 0;
    uint64_t down = 0;
    for (size_t entry = batch.count; entry-- > 0;) {
        const struct sweep_tile *tile = &tiles[batch.tiles[entry]];
        uint64_t cells = batch.cells[entry];
        up = 2 * up + ((tile_spill_up(cells) & tile[-below].unseen) != 0);
        left = 2 * left + ((tile_spill_left(cells) & tile[-1].unseen) != 0);
        right = 2 * right + ((tile_spill_right(cells) & tile[1].unseen) != 0);
        down = 2 * down + ((tile_spill_down(cells) & tile[below].unseen) != 0);
    }
    arrivals = cross(tiles, arrivals, batch, up, UP, -below);
    arrivals = cross(tiles, arrivals, batch, left, LEFT, -1);
    arrivals = cross(tiles, arrivals, batch, right, RIGHT, 1);
    return cross(tiles, arrivals, batch, down, DOWN, below);
}

/* Adds to `front` the unseen ones among `cells` and those that arrived, if there are any. */
MONUN_INLINE void claim(struct sweep_tile *tiles, struct front *front, int32_t tile,
                        uint64_t cells) {
    uint64_t unseen = tiles[tile].unseen;
    uint64_t fresh = (cells | tiles[tile].arrived) & unseen;
    tiles[tile].unseen = unseen ^ fresh;
    tiles[tile].arrived = 0;
    front->tiles[front->count] = tile;
    front->cells[front->count] = fresh;
    front->count += fresh != 0;
}

void monun_sweep_step(struct sweep *sweep, struct front *front) {
    struct sweep_tile *tiles = sweep->tiles;
    int32_t below = grid_tile_below(sweep->grid);
    struct front old = *front;
    int32_t *end = sweep->arrivals;
    for (size_t first = 0; first < old.count; first += BATCH) {
        size_t count = old.count - first < BATCH ? old.count - first : BATCH;
        end = cross_batch(tiles, end, (struct front){old.tiles + first, old.cells + first, count}, below);
    }
    struct front next = {.tiles = old.tiles, .cells = old.cells};
    for (size_t entry = 0; entry < old.count; entry++) {
        claim(tiles, &next, old.tiles[entry], tile_neighbours(old.cells[entry]));
    }
    for (const int32_t *arrival = sweep->arrivals; arrival < end; arrival++) {
        claim(tiles, &next, *arrival, 0);
    }
    front->count = next.count;
}
