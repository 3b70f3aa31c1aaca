#include "engine/grid/scout.h"

/*
 * The corner of the hedgehog's tile that is nearest to the den as the crow flies. Counted in steps,
 * a whole diagonal would tie, and the scout would drift along it.
 */
static monun_cell find_tip(const struct chase *chase) {
    const struct sweep *sweep = chase->sweep;
    monun_cell tip = chase->start;
    int64_t least = INT64_MAX;
    for (size_t entry = 0; entry < sweep->front.count; entry++) {
        monun_cell corner = grid_cell_at(sweep->grid, sweep->front.tiles[entry], 1);
        int64_t rows = (int64_t)corner.row - chase->den.row;
        int64_t columns = (int64_t)corner.column - chase->den.column;
        int64_t squared = rows * rows + columns * columns;
        if (squared < least) {
            least = squared;
            tip = corner;
        }
    }
    return tip;
}

/*
 * Water that meets a walk could follow it home, so a walk is dry if it ends before any water could.
 * A walk of twice the ends' distance would bound next to nothing.
 */
static uint64_t find_deadline(const struct chase *chase, uint64_t minute) {
    uint64_t deadline = 2 * steps_between(chase->start, chase->den);
    for (size_t entry = 0; entry < chase->water.count; entry++) {
        monun_cell corner = grid_cell_at(chase->sweep->grid, chase->water.tiles[entry], 1);
        uint64_t steps = steps_between(corner, chase->den);
        uint64_t soonest = minute + (steps > TILE_SPAN ? steps - TILE_SPAN : 0);
        deadline = soonest < deadline ? soonest : deadline;
    }
    return deadline;
}

/* The work so far will be done again, so it must be little beside the work to come. */
static void consider_setting_out(struct scout *scout, const struct chase *chase, uint64_t minute) {
    enum { WIDE_FRONT = 64, EARLY_SHARE = 8 };
    if (chase->sweep->front.count >= WIDE_FRONT &&
        minute <= steps_between(chase->start, chase->den) / EARLY_SHARE) {
        scout->deadline = find_deadline(chase, minute);
        scout->has_set_out = minute + steps_between(find_tip(chase), chase->den) < scout->deadline;
    }
}

void monun_scout_narrow(struct scout *scout, struct chase *chase, uint64_t minute) {
    enum { LEAST_REACH = 32, REACH_SHARE = 128 };
    if (!scout->has_set_out) {
        consider_setting_out(scout, chase, minute);
    }
    if (!scout->has_set_out) {
        return;
    }
    struct sweep *sweep = chase->sweep;
    monun_cell tip = find_tip(chase);
    monun_sweep_trim(sweep, &sweep->front, tip,
                     LEAST_REACH + steps_between(chase->start, chase->den) / REACH_SHARE);
    chase->water.count = 0;
    if (minute + steps_between(tip, chase->den) > scout->deadline + TILE_SPAN) {
        sweep->front.count = 0;
    }
}

/* No walk beats one without a detour. A route has to be chosen among all that tie, though. */
bool monun_scout_arrive(struct scout *scout, const struct chase *chase, uint32_t minutes) {
    if (minutes >= scout->deadline) {
        return false;
    }
    scout->limit = (uint64_t)minutes + 1;
    return minutes == steps_between(chase->start, chase->den) && !chase->trail;
}
