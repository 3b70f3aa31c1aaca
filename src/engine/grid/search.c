/* Between calls, every open cell of the sweep is unseen, and the trail has no marks. */
#include "engine/grid/chase.h"
#include "engine/grid/crop.h"
#include "engine/grid/distances.h"

struct monun_search {
    monun_allocator allocator;
    monun_grid *grid;
    struct sweep sweep;
    struct trail *trail;
};

monun_status monun_search_create(const monun_context *context, const monun_grid *grid,
                                 monun_search **search) {
    monun_status status = search ? monun_grid_check(grid) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    const monun_allocator *allocator = monun_context_allocator(context);
    monun_search *created = monun_allocate(allocator, 1, sizeof *created);
    if (!created) {
        return MONUN_NO_MEMORY;
    }
    *created = (monun_search){.allocator = *allocator};
    struct crop whole = {.rows = grid->rows, .columns = grid->columns};
    status = monun_crop_copy(context, grid, whole, &created->grid);
    if (status == MONUN_OK) {
        status = monun_sweep_init(&created->sweep, context, created->grid);
        created->sweep.allocator = &created->allocator; /* the search may outlive the context */
    }
    if (status == MONUN_OK) {
        created->trail = monun_trail_create(context, grid);
        status = created->trail ? MONUN_OK : MONUN_NO_MEMORY;
    }
    if (status == MONUN_OK) {
        *search = created;
    } else {
        monun_search_destroy(created);
    }
    return status;
}

void monun_search_destroy(monun_search *search) {
    if (search) {
        monun_allocator allocator = search->allocator;
        monun_release(&allocator, search->trail);
        monun_sweep_release(&search->sweep);
        monun_grid_destroy(search->grid);
        monun_release(&allocator, search);
    }
}

/* Clears a tile that has seen cells, and lists it in the front. */
MONUN_INLINE void clear_tile(monun_search *search, int32_t tile, struct trail *trail) {
    const monun_grid *grid = search->grid;
    struct sweep *sweep = &search->sweep;
    if ((size_t)tile < grid_tile_count(grid) && sweep->tiles[tile].unseen != grid->tiles[tile]) {
        sweep->tiles[tile].unseen = grid->tiles[tile];
        sweep->front.tiles[sweep->front.count++] = tile;
        if (trail) {
            trail[tile] = (struct trail){0};
        }
    }
}

/* The tiles that a sweep has touched hang together, so it needs to keep no list of them. */
static void clear_from(monun_search *search, monun_cell start, struct trail *trail) {
    struct front *cleared = &search->sweep.front;
    int32_t below = grid_tile_below(search->grid);
    cleared->count = 0;
    clear_tile(search, grid_tile_of(search->grid, start), trail);
    while (cleared->count > 0) {
        int32_t tile = cleared->tiles[--cleared->count];
        clear_tile(search, tile - below, trail);
        clear_tile(search, tile + below, trail);
        clear_tile(search, tile - 1, trail);
        clear_tile(search, tile + 1, trail);
    }
}

static monun_status check_ends(const monun_search *search, const monun_cell *ends, size_t count) {
    monun_status status = search && (ends || count == 0) ? MONUN_OK : MONUN_INVALID_ARGUMENT;
    for (size_t end = 0; status == MONUN_OK && end < count; end++) {
        status = monun_grid_check_end(search->grid, ends[end]);
    }
    return status;
}

monun_status monun_search_route(const monun_context *context, monun_search *search, monun_cell from,
                                monun_cell to, uint32_t *steps, monun_route **route) {
    const monun_cell ends[] = {from, to};
    monun_status status = steps ? check_ends(search, ends, 2) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    search->sweep.kernel = monun_context_kernel(context);
    struct chase chase = {
        .sweep = &search->sweep, .trail = route ? search->trail : NULL, .start = from, .den = to};
    struct escape escape = escape_unknown(context);
    status = monun_chase_run(&chase, UINT64_MAX, &escape);
    clear_from(search, from, chase.trail);
    return escape_deliver(status, &escape, steps, route);
}

/* Makes `cells` the front of a sweep that has seen nothing. Several may share a tile. */
static void start_from_all(struct sweep *sweep, const monun_cell *cells, size_t count) {
    const uint64_t *open = sweep->grid->tiles;
    struct front *front = &sweep->front;
    front->count = 0;
    for (size_t index = 0; index < count; index++) {
        int32_t tile = grid_tile_of(sweep->grid, cells[index]);
        front->tiles[front->count] = tile;
        front->count += sweep->tiles[tile].unseen == open[tile];
        sweep->tiles[tile].unseen &= ~grid_bit_of(cells[index]);
    }
    for (size_t entry = 0; entry < front->count; entry++) {
        front->cells[entry] = open[front->tiles[entry]] ^ sweep->tiles[front->tiles[entry]].unseen;
    }
}

monun_status monun_search_distances(const monun_context *context, monun_search *search,
                                    const monun_cell *from, size_t count, uint32_t *distances,
                                    size_t capacity) {
    monun_status status = distances ? check_ends(search, from, count) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    if (capacity < (uint64_t)search->grid->rows * search->grid->columns) {
        return MONUN_OUT_OF_RANGE;
    }
    search->sweep.kernel = monun_context_kernel(context);
    start_from_all(&search->sweep, from, count);
    status = monun_sweep_fill(&search->sweep, context, NULL, distances);
    monun_sweep_reset(&search->sweep);
    return status;
}
