#include "engine/grid/chase.h"

#include "engine/grid/route.h"
#include "engine/grid/scout.h"

/* Moves the water, then the hedgehog, on from `minute`, and gives the minute that it then is. */
static uint64_t move_on(struct chase *chase, int32_t den_tile, uint64_t minute) {
    struct sweep *sweep = chase->sweep;
    struct front *hedgehog = &sweep->front;
    uint64_t halfway = hedgehog->count > 1 ? sweep_colour(chase->start, minute + 1) : 0;
    if (chase->water.count > 0) {
        /* Water never enters the den, so the den is closed while the water moves. */
        sweep->tiles[den_tile].unseen ^= grid_bit_of(chase->den);
        monun_sweep_leap(sweep, &chase->water, halfway);
        sweep->tiles[den_tile].unseen ^= grid_bit_of(chase->den);
    } else if (!halfway && !chase->trail && hedgehog->tiles[0] != den_tile) {
        uint64_t passed[TILE_CELLS];
        minute += monun_sweep_skip(sweep, hedgehog, passed);
    }
    monun_sweep_leap(sweep, hedgehog, halfway);
    if (chase->trail) {
        monun_trail_mark_leap(chase->trail, hedgehog, (uint32_t)minute + 1, halfway);
    }
    return minute + (halfway ? 2 : 1);
}

static bool is_under_way(const struct chase *chase, int32_t den_tile, uint64_t den_bit) {
    return chase->sweep->tiles[den_tile].unseen & den_bit && chase->sweep->front.count > 0;
}

/* Trims grow rarer, as a very long chase is mostly in corridors, where they gain nothing. */
static uint64_t last_before_trim(uint64_t minute, uint64_t limit) {
    enum { LEAST_STRETCH = 32, STRETCH_SHARE = 1024 };
    uint64_t last = minute + LEAST_STRETCH + minute / STRETCH_SHARE - 1;
    return last < limit ? last : limit;
}

/* Hedgehog or water that cannot reach the den within the limit has no bearing on the way. */
static void trim_fronts(struct chase *chase, uint64_t minute, uint64_t limit) {
    if (limit != UINT64_MAX) {
        monun_sweep_trim(chase->sweep, &chase->sweep->front, chase->den, limit - minute);
        monun_sweep_trim(chase->sweep, &chase->water, chase->den, limit - minute);
    } else if (chase->scout) {
        monun_scout_narrow(chase->scout, chase, minute);
    }
}

static bool is_scouting(const struct chase *chase) {
    return chase->scout && chase->scout->has_set_out;
}

static monun_status trace_route(const struct chase *chase, struct escape *escape) {
    escape->route = monun_route_create(escape->pace.context, (size_t)escape->minutes + 1);
    if (!escape->route) {
        return MONUN_NO_MEMORY;
    }
    monun_trail_trace(chase->trail, chase->sweep->grid, chase->den, escape->minutes,
                      escape->route->cells);
    return MONUN_OK;
}

static monun_status arrive(const struct chase *chase, uint64_t minute, struct escape *escape) {
    bool came_halfway = !(sweep_colour(chase->start, minute) & grid_bit_of(chase->den));
    uint32_t minutes = (uint32_t)minute - came_halfway;
    if (is_scouting(chase) && !monun_scout_arrive(chase->scout, chase, minutes)) {
        return MONUN_OK;
    }
    escape->minutes = minutes;
    return chase->trail ? trace_route(chase, escape) : MONUN_OK;
}

monun_status monun_chase_run(struct chase *chase, uint64_t limit, struct escape *escape) {
    struct sweep *sweep = chase->sweep;
    int32_t den_tile = grid_tile_of(sweep->grid, chase->den);
    uint64_t den_bit = grid_bit_of(chase->den);
    sweep->drops_halfway = !chase->trail;
    monun_sweep_start(sweep, chase->start);
    if (chase->trail) {
        monun_trail_mark(chase->trail, &sweep->front, 0);
    }
    uint64_t minute = 0;
    while (minute <= limit && is_under_way(chase, den_tile, den_bit)) {
        if (!is_scouting(chase) && minute > escape->least_minutes) {
            escape->least_minutes = (uint32_t)minute;
        }
        trim_fronts(chase, minute, limit);
        uint64_t until = last_before_trim(minute, limit);
        while (minute <= until && is_under_way(chase, den_tile, den_bit)) {
            size_t work = sweep->front.count + chase->water.count;
            if (pace_add(&escape->pace, work, escape->least_minutes, UINT64_MAX) != MONUN_OK) {
                return MONUN_CANCELLED;
            }
            minute = move_on(chase, den_tile, minute);
        }
    }
    if (minute > limit || sweep->tiles[den_tile].unseen & den_bit) {
        return MONUN_OK;
    }
    return arrive(chase, minute, escape);
}
