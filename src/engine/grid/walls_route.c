/*
 * A room's cells all cost the same, and it was entered from a wall of that cost: its door. A wall
 * was entered from a neighbour that costs one less. So a walk back from the goal crosses each room
 * to the nearest door and steps down from there. It never returns to a room, so one sweep serves
 * for them all.
 */
#include "engine/grid/walls_route.h"

#include "engine/grid/route.h"
#include "engine/grid/sweep.h"

struct walk {
    const monun_grid *grid;
    struct erosion *erosion;
    uint32_t cost; /* of the cell that the walk has come to */
    struct sweep sweep;
    struct trail *steps;
    monun_route *route;
};

static uint64_t doors_in(const struct walk *walk, int32_t tile) {
    if (tile < 0 || (size_t)tile >= grid_tile_count(walk->grid)) {
        return 0;
    }
    return trail_cells(walk->erosion->trail[tile], walk->cost) & ~walk->grid->tiles[tile];
}

/* The cells of `tile` where the crossing of this room may end. */
static uint64_t exits_in(const struct walk *walk, int32_t tile) {
    if (walk->cost == 0) {
        monun_cell origin = *walk->erosion->origin;
        return tile == grid_tile_of(walk->grid, origin) ? grid_bit_of(origin) : 0;
    }
    int32_t below = grid_tile_below(walk->grid);
    return tile_neighbours(doors_in(walk, tile)) | tile_spill_down(doors_in(walk, tile - below)) |
           tile_spill_right(doors_in(walk, tile - 1)) | tile_spill_left(doors_in(walk, tile + 1)) |
           tile_spill_up(doors_in(walk, tile + below));
}

static bool find_exit(const struct walk *walk, monun_cell *exit) {
    const struct front *front = &walk->sweep.front;
    for (size_t entry = 0; entry < front->count; entry++) {
        uint64_t exits = front->cells[entry] & exits_in(walk, front->tiles[entry]);
        if (exits) {
            *exit = grid_cell_at(walk->grid, front->tiles[entry], exits);
            return true;
        }
    }
    return false;
}

/* Adds the shortest walk from the open cell `*cell` to an exit, and moves `*cell` there. */
static monun_status cross_room(struct walk *walk, monun_cell *cell) {
    struct sweep *sweep = &walk->sweep;
    uint32_t broken = walk->erosion->level;
    uint32_t steps = 0;
    for (monun_sweep_start(sweep, *cell); !find_exit(walk, cell); steps++) {
        monun_trail_mark(walk->steps, &sweep->front, steps);
        if (pace_add(&walk->erosion->pace, sweep->front.count, broken, broken) != MONUN_OK) {
            return MONUN_CANCELLED;
        }
        monun_sweep_step(sweep, &sweep->front);
    }
    monun_cell *cells = monun_route_extend(walk->route, (size_t)steps + 1);
    if (!cells) {
        return MONUN_NO_MEMORY;
    }
    monun_trail_trace(walk->steps, walk->grid, *cell, steps, cells);
    return MONUN_OK;
}

static monun_cell door_beside(const struct walk *walk, monun_cell cell) {
    unsigned side = 0;
    while (side < 3 &&
           (monun_grid_is_open(walk->grid, cell_beside(cell, side)) ||
            !trail_has(walk->erosion->trail, walk->grid, cell_beside(cell, side), walk->cost))) {
        side++;
    }
    return cell_beside(cell, side);
}

static monun_status walk_from(struct walk *walk, monun_cell cell) {
    for (;;) {
        if (monun_grid_is_open(walk->grid, cell)) {
            monun_status status = cross_room(walk, &cell);
            if (status != MONUN_OK || walk->cost == 0) {
                return status;
            }
            cell = door_beside(walk, cell);
        }
        monun_cell *wall = monun_route_extend(walk->route, 1);
        if (!wall) {
            return MONUN_NO_MEMORY;
        }
        *wall = cell;
        cell = monun_trail_neighbour(walk->erosion->trail, walk->grid, cell, --walk->cost);
    }
}

static void reverse(monun_route *route) {
    for (size_t first = 0, last = route->count - 1; first < last; first++, last--) {
        monun_cell cell = route->cells[first];
        route->cells[first] = route->cells[last];
        route->cells[last] = cell;
    }
}

monun_status monun_walls_route(struct erosion *erosion, monun_route **route) {
    const monun_context *context = erosion->pace.context;
    struct walk walk = {.grid = erosion->grid, .erosion = erosion, .cost = erosion->level};
    monun_status status = monun_sweep_init(&walk.sweep, context, walk.grid);
    if (status == MONUN_OK) {
        walk.steps = monun_trail_create(context, walk.grid);
        walk.route = monun_route_create(context, 0);
        status = walk.steps && walk.route ? walk_from(&walk, *erosion->goal) : MONUN_NO_MEMORY;
    }
    if (status == MONUN_OK) {
        reverse(walk.route);
        *route = walk.route;
    } else {
        monun_route_destroy(walk.route);
    }
    monun_release(walk.sweep.allocator, walk.steps);
    monun_sweep_release(&walk.sweep);
    return status;
}
