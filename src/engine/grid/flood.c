/*
 * The water and the hedgehog share one sweep, so the water never enters a cell that the hedgehog
 * reached first. That changes nothing for the hedgehog: wherever the water could flow from there,
 * it could have walked ahead of it. So each cell is visited once, by one of the two.
 */
#include "engine/grid/distances.h"
#include "engine/grid/field.h"
#include "engine/grid/pace.h"
#include "engine/grid/route.h"
#include "engine/grid/trail.h"

struct chase {
    struct sweep sweep; /* its own front is the hedgehog's */
    struct front water;
    struct pace pace;
    monun_cell start;
    monun_cell den;
    struct trail *trail; /* optional: where the hedgehog went */
    monun_field *field;  /* optional: when; the chase then goes on past the den */
    uint32_t minutes;    /* to the den, or MONUN_NEVER */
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

/* The caller releases the chase, also after a failure. */
static monun_status chase_init(struct chase *chase, const monun_context *context,
                               const monun_grid *grid, const monun_grid *sources, monun_cell start,
                               monun_cell den) {
    *chase = (struct chase){
        .pace = {.context = context}, .start = start, .den = den, .minutes = MONUN_NEVER};
    monun_status status = check_dry_end(grid, sources, start);
    if (status == MONUN_OK) {
        status = check_dry_end(grid, sources, den);
    }
    if (status == MONUN_OK) {
        status = monun_sweep_init(&chase->sweep, context, grid);
    }
    if (status == MONUN_OK) {
        status = monun_front_init(&chase->water, &chase->sweep);
    }
    if (status == MONUN_OK) {
        seed_water(&chase->sweep, &chase->water, sources);
        monun_sweep_start(&chase->sweep, start);
    }
    return status;
}

static void chase_release(struct chase *chase) {
    monun_release(chase->sweep.allocator, chase->trail);
    monun_front_release(&chase->water, &chase->sweep);
    monun_sweep_release(&chase->sweep);
}

/* Takes the den out of the hedgehog's front, as it does not walk on from there. */
static void stop_at_den(struct chase *chase) {
    struct front *front = &chase->sweep.front;
    int32_t tile = grid_tile_of(chase->sweep.grid, chase->den);
    for (size_t entry = 0; entry < front->count; entry++) {
        front->cells[entry] &= front->tiles[entry] == tile ? ~grid_bit_of(chase->den) : UINT64_MAX;
    }
}

/* Water never enters the den, so the den is closed while the water moves. */
static void spread_water(struct chase *chase, struct sweep_tile *den_tile, uint64_t empty_den) {
    den_tile->unseen ^= empty_den;
    monun_sweep_step(&chase->sweep, &chase->water);
    den_tile->unseen ^= empty_den;
}

static monun_status chase_run(struct chase *chase) {
    struct sweep *sweep = &chase->sweep;
    struct front *hedgehog = &sweep->front;
    int32_t den_tile = grid_tile_of(sweep->grid, chase->den);
    uint64_t den_bit = grid_bit_of(chase->den);
    bool may_skip = !chase->trail && !chase->field;
    monun_status status = MONUN_OK;
    for (uint32_t minute = 0; status == MONUN_OK && hedgehog->count > 0; minute++) {
        if (chase->trail) {
            monun_trail_mark(chase->trail, hedgehog, minute);
        }
        if (chase->field) {
            monun_field_paint(chase->field, sweep->grid, hedgehog, minute);
        }
        uint64_t empty_den = sweep->tiles[den_tile].unseen & den_bit;
        if (!empty_den && chase->minutes == MONUN_NEVER) {
            chase->minutes = minute;
            if (!chase->field) {
                break;
            }
            stop_at_den(chase);
        }
        status = pace_add(&chase->pace, hedgehog->count + chase->water.count, minute, UINT64_MAX);
        if (chase->water.count > 0) {
            spread_water(chase, &sweep->tiles[den_tile], empty_den);
        } else if (may_skip && hedgehog->count == 1 && hedgehog->tiles[0] != den_tile) {
            minute += monun_sweep_skip(sweep, hedgehog);
        }
        monun_sweep_step(sweep, hedgehog);
    }
    return status;
}

static monun_status trace_route(const struct chase *chase, monun_route **route) {
    monun_route *traced = NULL;
    if (chase->minutes != MONUN_NEVER) {
        traced = monun_route_create(chase->pace.context, (size_t)chase->minutes + 1);
        if (!traced) {
            return MONUN_NO_MEMORY;
        }
        monun_trail_trace(chase->trail, chase->sweep.grid, chase->den, chase->minutes,
                          traced->cells);
    }
    *route = traced;
    return MONUN_OK;
}

monun_status monun_flood(const monun_context *context, const monun_grid *grid,
                         const monun_grid *sources, monun_cell start, monun_cell den,
                         uint32_t *minutes, monun_route **route) {
    if (!minutes) {
        return MONUN_INVALID_ARGUMENT;
    }
    struct chase chase;
    monun_status status = chase_init(&chase, context, grid, sources, start, den);
    if (status == MONUN_OK && route) {
        chase.trail = monun_trail_create(context, grid);
        status = chase.trail ? MONUN_OK : MONUN_NO_MEMORY;
    }
    if (status == MONUN_OK) {
        status = chase_run(&chase);
    }
    if (status == MONUN_OK && route) {
        status = trace_route(&chase, route);
    }
    if (status == MONUN_OK) {
        *minutes = chase.minutes;
    }
    chase_release(&chase);
    return status;
}

monun_status monun_flood_hedgehog_minutes(const monun_context *context, const monun_grid *grid,
                                          const monun_grid *sources, monun_cell start,
                                          monun_cell den, monun_field **minutes) {
    if (!minutes) {
        return MONUN_INVALID_ARGUMENT;
    }
    struct chase chase;
    monun_status status = chase_init(&chase, context, grid, sources, start, den);
    if (status == MONUN_OK) {
        chase.field = monun_field_create(context, grid);
        status = chase.field ? chase_run(&chase) : MONUN_NO_MEMORY;
    }
    chase_release(&chase);
    return monun_field_deliver(status, chase.field, minutes);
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
        status = monun_sweep_distances(&sweep, context, minutes);
    }
    monun_sweep_release(&sweep);
    return status;
}
