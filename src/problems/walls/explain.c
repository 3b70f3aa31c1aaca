#include <stdlib.h>

#include "problems/explain/map_scene.h"

enum { UNREACHED, ROOM, WALL, BROKEN };
enum { COST, SYMBOL };

static const struct style styles[] = {
    [UNREACHED] = {N_("not reached yet"), TONE_MUTED, .glyphs = " "},
    [ROOM] = {N_("room"), TONE_HEAT, HEAT_GLYPHS, .shows = SHOWS(SYMBOL), .symbol = "0",
              .plain_name = N_("open")},
    [WALL] = {N_("wall"), TONE_SOLID, "#", .shows = SHOWS(SYMBOL), .symbol = "1", .backdrop = true,
              .plain_name = N_("blocked")},
    [BROKEN] = {N_("broken wall"), TONE_PLUM, "X", "[]", "1", SHOWS(SYMBOL), .pinned = true},
};

enum { MOST_LISTED = 8 };

struct walls_state {
    const struct instance *instance;
    uint32_t broken_count;
    monun_cell *broken; /* in the order of the route, so the one that costs c is at c - 1 */
    monun_route *route;
    monun_field *costs;
};

static bool same_cell(monun_cell left, monun_cell right) {
    return left.row == right.row && left.column == right.column;
}

static monun_status solve(void *state, const struct instance *instance,
                          const monun_context *context, struct short_answer *answer) {
    struct walls_state *walls = state;
    walls->instance = instance;
    monun_status status = monun_walls(context, instance->grid, instance->from, instance->to,
                                      &walls->broken_count, &walls->route);
    if (status != MONUN_OK) {
        return status;
    }
    walls->broken = calloc((size_t)walls->broken_count + 1, sizeof *walls->broken);
    if (!walls->broken) {
        return MONUN_NO_MEMORY;
    }
    size_t length = 0;
    const monun_cell *cells = monun_route_cells(walls->route, &length);
    for (size_t i = 0, found = 0; i < length; i++) {
        if (!monun_grid_is_open(instance->grid, cells[i])) {
            walls->broken[found++] = cells[i];
        }
    }
    answer_number(answer, walls->broken_count);
    return MONUN_OK;
}

static void describe(const struct scene *scene, uint64_t row, uint64_t column, struct cell *cell) {
    const struct walls_state *walls = scene->subject;
    monun_cell place = map_cell(scene, row, column);
    number cost = field_value(walls->costs, scene, row, column);
    bool is_room = monun_grid_is_open(walls->instance->grid, place);
    cell->values[COST] = cost;
    cell->values[SYMBOL] = is_room ? '0' : '1';
    cell->route_step = (uint32_t)cost;
    if (is_room) {
        cell_change(cell, scene, cost, ROOM);
        return;
    }
    cell->style = WALL;
    if (cost <= walls->broken_count && same_cell(walls->broken[cost - 1], place)) {
        cell_change(cell, scene, cost, BROKEN);
    }
}

static void rule_out_cheaper(const struct walls_state *walls, struct scene *scene) {
    uint32_t fewer = walls->broken_count - 1;
    if (fewer == 0) {
        say(scene, _("No route does better: walls shut the start off from the goal."));
        return;
    }
    const uint32_t *costs = monun_field_values(walls->costs);
    uint64_t cells = (uint64_t)monun_grid_rows(scene->grid) * monun_grid_columns(scene->grid);
    uint64_t reached = 0;
    for (uint64_t i = 0; i < cells; i++) {
        reached += costs[i] <= fewer;
    }
    say(scene,
        _("No route does better: those that break fewer reach only %s of the %s cells, and "
          "the goal is not among them."),
        GROUPED(reached), GROUPED(cells));
}

static void prove(const struct walls_state *walls, struct scene *scene) {
    monun_cell from = walls->instance->from;
    monun_cell to = walls->instance->to;
    uint32_t count = walls->broken_count;
    if (same_cell(from, to)) {
        say(scene, _("The start is the goal, so no wall is broken."));
        return;
    }
    if (count == 0) {
        say(scene, _("The route from (%u, %u) to (%u, %u) breaks no wall."), from.row, from.column,
            to.row, to.column);
        return;
    }
    say(scene,
        translate_plural("The route from (%u, %u) to (%u, %u) breaks %u wall.",
                         "The route from (%u, %u) to (%u, %u) breaks %u walls.", count),
        from.row, from.column, to.row, to.column, count);
    if (count <= MOST_LISTED) {
        say_more(scene, _("Broken:"));
        for (uint32_t i = 0; i < count; i++) {
            say_more(scene, "(%u, %u)%c", walls->broken[i].row, walls->broken[i].column,
                     i + 1 < count ? ',' : '.');
        }
    }
    rule_out_cheaper(walls, scene);
}

static monun_status stage(void *state, const monun_context *context, struct scene *scene) {
    struct walls_state *walls = state;
    const struct instance *instance = walls->instance;
    monun_status status = monun_walls_costs(context, instance->grid, instance->from, &walls->costs);
    if (status != MONUN_OK) {
        return status;
    }
    stage_map(scene, instance, walls->route);
    stage_styles(scene, styles);
    scene->describe = describe;
    scene->quantities[COST].name = N_("cost in broken walls");
    scene->quantities[SYMBOL] = (struct quantity){N_("symbol"), .is_letter = true};
    scene->marks[0] = mark_at(N_("start"), 'S', instance->from);
    scene->marks[1] = mark_at(N_("goal"), 'G', instance->to);
    crop_map(scene, CLOSED_MARGIN | OPEN_MARGIN);
    scene->scale.high = field_largest(walls->costs, scene);
    scene_set_timeline(scene, _("Cost up to %s"), scene->scale);
    prove(walls, scene);
    return MONUN_OK;
}

static void testify(const void *state, struct witness *witness) {
    const struct walls_state *walls = state;
    witness_path(witness, walls->route);
    witness_cells(witness, "broken", walls->broken, walls->broken_count);
}

static void release(void *state) {
    struct walls_state *walls = state;
    free(walls->broken);
    monun_route_destroy(walls->route);
    monun_field_destroy(walls->costs);
}

const struct explainer walls_explainer = {sizeof(struct walls_state), solve, stage, testify,
                                          release};
