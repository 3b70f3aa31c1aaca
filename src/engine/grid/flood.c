#include "engine/grid/chase.h"
#include "engine/grid/crop.h"
#include "engine/grid/distances.h"
#include "engine/grid/field.h"
#include "engine/grid/route.h"
#include "engine/grid/scout.h"

struct flood {
    const monun_grid *grid;
    const monun_grid *sources;
    monun_cell start;
    monun_cell den;
    bool wants_route;
};

static monun_status check_sources(const monun_grid *grid, const monun_grid *sources) {
    bool fit = !sources || (sources->rows == grid->rows && sources->columns == grid->columns);
    return fit ? MONUN_OK : MONUN_INVALID_ARGUMENT;
}

static monun_status check_dry_end(const monun_grid *grid, const monun_grid *sources,
                                  monun_cell end) {
    monun_status status = monun_grid_check_end(grid, end);
    if (status != MONUN_OK) {
        return status;
    }
    return monun_grid_is_open(sources, end) ? MONUN_INVALID_ARGUMENT : check_sources(grid, sources);
}

static void seed_water(struct sweep *sweep, struct front *water, const monun_grid *sources) {
    water->count = 0;
    size_t count = sources ? grid_tile_count(sources) : 0;
    for (size_t tile = 0; tile < count; tile++) {
        if (sources->tiles[tile]) {
            monun_sweep_seed(sweep, water, (int32_t)tile, sources->tiles[tile]);
        }
    }
}

static void close_cell(struct sweep *sweep, monun_cell cell) {
    sweep->tiles[grid_tile_of(sweep->grid, cell)].unseen &= ~grid_bit_of(cell);
}

static monun_status check_flood(struct flood flood) {
    monun_status status = check_dry_end(flood.grid, flood.sources, flood.start);
    return status == MONUN_OK ? check_dry_end(flood.grid, flood.sources, flood.den) : status;
}

/* A sweep, and the water as a further front. Release both, also after a failure. */
static monun_status pour(const monun_context *context, struct flood flood, struct sweep *sweep,
                         struct front *water) {
    *water = (struct front){0};
    monun_status status = monun_sweep_init(sweep, context, flood.grid);
    if (status == MONUN_OK && flood.sources) {
        status = monun_front_init(water, sweep);
    }
    if (status == MONUN_OK) {
        seed_water(sweep, water, flood.sources);
    }
    return status;
}

static monun_status run_chase(struct flood flood, struct chase *chase, uint64_t limit,
                              struct escape *escape) {
    chase->trail = flood.wants_route ? monun_trail_create(escape->pace.context, flood.grid) : NULL;
    if (flood.wants_route && !chase->trail) {
        return MONUN_NO_MEMORY;
    }
    monun_status status = monun_chase_run(chase, limit, escape);
    monun_release(chase->sweep->allocator, chase->trail);
    return status;
}

static monun_status chase_for(struct flood flood, uint64_t limit, struct escape *escape) {
    struct sweep sweep;
    struct scout scout = {.limit = UINT64_MAX};
    struct chase chase = {.sweep = &sweep, .start = flood.start, .den = flood.den, .scout = &scout};
    monun_status status = pour(escape->pace.context, flood, &sweep, &chase.water);
    if (status == MONUN_OK) {
        status = run_chase(flood, &chase, limit, escape);
    }
    if (status == MONUN_OK && scout.has_set_out && escape->minutes == MONUN_NEVER) {
        monun_sweep_reset(&sweep);
        seed_water(&sweep, &chase.water, flood.sources);
        chase.scout = NULL;
        status = run_chase(flood, &chase, scout.limit, escape);
    }
    monun_front_release(&chase.water, &sweep);
    monun_sweep_release(&sweep);
    return status;
}

static monun_cell counted_from(monun_cell corner, monun_cell cell) {
    return (monun_cell){cell.row - corner.row, cell.column - corner.column};
}

/* The same on a copy of `crop`. */
static monun_status chase_within(struct flood flood, struct crop crop, uint64_t limit,
                                 struct escape *escape) {
    monun_grid *grid = NULL;
    monun_grid *sources = NULL;
    monun_status status = monun_crop_copy(escape->pace.context, flood.grid, crop, &grid);
    if (status == MONUN_OK && flood.sources) {
        status = monun_crop_copy(escape->pace.context, flood.sources, crop, &sources);
    }
    if (status == MONUN_OK) {
        struct flood part = {grid, sources, counted_from(crop.corner, flood.start),
                             counted_from(crop.corner, flood.den), flood.wants_route};
        status = chase_for(part, limit, escape);
    }
    for (size_t index = 0; escape->route && index < escape->route->count; index++) {
        escape->route->cells[index].row += crop.corner.row;
        escape->route->cells[index].column += crop.corner.column;
    }
    monun_grid_destroy(sources);
    monun_grid_destroy(grid);
    return status;
}

/*
 * Preparing a sweep costs the whole grid, so a den nearby is first sought in ever larger crops.
 * They stay so small a share of the grid that little is lost when all of them fail.
 */
static monun_status find_escape(struct flood flood, struct escape *escape) {
    enum { GROWTH = 4, SHARE = 16 };
    uint64_t cells = (uint64_t)flood.grid->rows * flood.grid->columns;
    uint64_t apart = steps_between(flood.start, flood.den);
    for (uint64_t aside = apart / 4;; aside = GROWTH * (aside + 1)) {
        /* The crop holds every walk of up to `limit` steps to the den, of hedgehog or water. */
        uint64_t limit = apart + 2 * aside + 1;
        struct crop crop = flood.sources
                               ? monun_crop_around(flood.grid, flood.den, flood.den, limit)
                               : monun_crop_around(flood.grid, flood.start, flood.den, aside);
        if ((uint64_t)crop.rows * crop.columns > cells / SHARE) {
            return chase_for(flood, UINT64_MAX, escape);
        }
        monun_status status = chase_within(flood, crop, limit, escape);
        if (status != MONUN_OK || escape->minutes != MONUN_NEVER) {
            return status;
        }
    }
}

monun_status monun_flood(const monun_context *context, const monun_grid *grid,
                         const monun_grid *sources, monun_cell start, monun_cell den,
                         uint32_t *minutes, monun_route **route) {
    struct flood flood = {grid, sources, start, den, route != NULL};
    struct escape escape = escape_unknown(context);
    monun_status status = minutes ? check_flood(flood) : MONUN_INVALID_ARGUMENT;
    if (status == MONUN_OK) {
        status = find_escape(flood, &escape);
    }
    return escape_deliver(status, &escape, minutes, route);
}

/* Nobody walks on from the den, so it was closed, and gets its minute from the cells beside it. */
static void enter_den(struct flood flood, uint32_t *minutes) {
    size_t columns = flood.grid->columns;
    uint32_t first = steps_between(flood.start, flood.den) == 0 ? 0 : MONUN_NEVER;
    for (unsigned side = 0; side < 4; side++) {
        monun_cell cell = cell_beside(flood.den, side);
        if (grid_contains(flood.grid, cell) && minutes[cell.row * columns + cell.column] < first) {
            first = minutes[cell.row * columns + cell.column] + 1;
        }
    }
    minutes[flood.den.row * columns + flood.den.column] = first;
}

monun_status monun_flood_hedgehog_minutes(const monun_context *context, const monun_grid *grid,
                                          const monun_grid *sources, monun_cell start,
                                          monun_cell den, monun_field **minutes) {
    struct flood flood = {.grid = grid, .sources = sources, .start = start, .den = den};
    monun_status status = minutes ? check_flood(flood) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    struct sweep sweep;
    struct front water;
    status = pour(context, flood, &sweep, &water);
    if (status == MONUN_OK) {
        close_cell(&sweep, den);
        monun_sweep_start(&sweep, start);
        status = monun_sweep_distances(&sweep, context, &water, minutes);
    }
    if (status == MONUN_OK) {
        enter_den(flood, (*minutes)->values);
    }
    monun_front_release(&water, &sweep);
    monun_sweep_release(&sweep);
    return status;
}

monun_status monun_flood_water_minutes(const monun_context *context, const monun_grid *grid,
                                       const monun_grid *sources, const monun_cell *den,
                                       monun_field **minutes) {
    monun_status status = minutes ? monun_grid_check(grid) : MONUN_INVALID_ARGUMENT;
    if (status == MONUN_OK) {
        status = den ? check_dry_end(grid, sources, *den) : check_sources(grid, sources);
    }
    if (status != MONUN_OK) {
        return status;
    }
    struct sweep sweep;
    status = monun_sweep_init(&sweep, context, grid);
    if (status == MONUN_OK) {
        if (den) {
            close_cell(&sweep, *den);
        }
        seed_water(&sweep, &sweep.front, sources);
        status = monun_sweep_distances(&sweep, context, NULL, minutes);
    }
    monun_sweep_release(&sweep);
    return status;
}
