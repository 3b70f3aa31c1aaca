#include "engine/grid/sweep.h"

#include "engine/grid/step/step.h"
#include "engine/vector128.h"

/* A step writes entries past the end of a list before it knows whether to keep them. */
static size_t list_capacity(const monun_grid *grid) {
    return grid_tile_count(grid) + STEP_LANES;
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
    *sweep = (struct sweep){.allocator = monun_context_allocator(context),
                            .grid = grid,
                            .kernel = monun_context_kernel(context)};
    size_t margin = grid_margin(grid);
    struct sweep_tile *block =
        monun_allocate_zeroed(sweep->allocator, grid_tile_count(grid) + 2 * margin, sizeof *block);
    if (!block) {
        return MONUN_NO_MEMORY;
    }
    sweep->tiles = block + margin;
    monun_sweep_reset(sweep);
    sweep->reached = monun_allocate(sweep->allocator, list_capacity(grid), sizeof *sweep->reached);
    return sweep->reached ? monun_front_init(&sweep->front, sweep) : MONUN_NO_MEMORY;
}

void monun_sweep_release(struct sweep *sweep) {
    if (sweep->tiles) {
        monun_release(sweep->allocator, sweep->tiles - grid_margin(sweep->grid));
    }
    monun_release(sweep->allocator, sweep->reached);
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

void monun_sweep_trim(const struct sweep *sweep, struct front *front, monun_cell centre,
                      uint64_t reach) {
    size_t count = 0;
    for (size_t entry = 0; entry < front->count; entry++) {
        monun_cell corner = grid_cell_at(sweep->grid, front->tiles[entry], 1);
        front->tiles[count] = front->tiles[entry];
        front->cells[count] = front->cells[entry];
        count += steps_between(corner, centre) <= reach + TILE_SPAN;
    }
    front->count = count;
}

uint32_t monun_sweep_skip(struct sweep *sweep, struct front *front, uint64_t passed[TILE_CELLS]) {
    struct sweep_tile *tile = &sweep->tiles[*front->tiles];
    ptrdiff_t below = grid_tile_below(sweep->grid);
    uint64_t exits = tile_spill_down(tile[-below].unseen) | tile_spill_right(tile[-1].unseen) |
                     tile_spill_left(tile[1].unseen) | tile_spill_up(tile[below].unseen);
    uint64_t cells = *front->cells;
    uint64_t unseen = tile->unseen;
    uint32_t steps = 0;
    for (; !(cells & exits) && (tile_neighbours(cells) & unseen); steps++) {
        cells = tile_neighbours(cells) & unseen;
        unseen ^= cells;
        passed[steps] = cells;
    }
    *front->cells = cells;
    tile->unseen = unseen;
    return steps;
}

/* A corridor's front is one tile, which has no entries to join. */
static void step_alone(struct sweep *sweep, struct front *front) {
    int32_t tile = *front->tiles;
    int32_t below = grid_tile_below(sweep->grid);
    uint64_t cells = *front->cells;
    front->count = 0;
    monun_sweep_seed(sweep, front, tile, tile_neighbours(cells));
    monun_sweep_seed(sweep, front, tile - below, tile_spill_up(cells));
    monun_sweep_seed(sweep, front, tile - 1, tile_spill_left(cells));
    monun_sweep_seed(sweep, front, tile + 1, tile_spill_right(cells));
    monun_sweep_seed(sweep, front, tile + below, tile_spill_down(cells));
}

void monun_sweep_leap(struct sweep *sweep, struct front *front, uint64_t halfway) {
    if (front->count == 1 && !halfway) {
        step_alone(sweep, front);
        return;
    }
#if MONUN_X86_KERNELS
    if (front->count >= STEP_LONG_FRONT && sweep->kernel != MONUN_KERNEL_PORTABLE) {
        monun_step_avx2(sweep, front, halfway);
        return;
    }
#endif
#if MONUN_VECTOR128
    if (front->count >= STEP_LONG_FRONT) {
        monun_step_vector128(sweep, front, halfway);
        return;
    }
#endif
    monun_step_plain(sweep, front, halfway);
}
