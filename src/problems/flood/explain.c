#include <stdlib.h>

#include "problems/explain/map_scene.h"

enum { DRY, ROCK, REACHED, WATER };
enum { WET_MINUTE, HEDGEHOG_MINUTE };

static const struct style styles[] = {
    [DRY] = {N_("dry ground"), TONE_MUTED, .glyphs = ".", .plain_name = N_("open")},
    [ROCK] = CLOSED_STYLE(N_("rock"), "X"),
    [REACHED] = {N_("within the hedgehog's reach"), TONE_YELLOW, .glyphs = "o"},
    [WATER] = {N_("water"), TONE_WATER, .glyphs = "*"},
};

/* With no water, the problem is the plain shortest route. */
static const struct style route_styles[] = {
    [DRY] = {N_("not reached"), TONE_MUTED, .glyphs = " "},
    [ROCK] = CLOSED_STYLE(N_("rock"), "X"),
    [REACHED] = {N_("open"), TONE_HEAT, HEAT_GLYPHS, .shows = SHOWS(0)},
};

struct flood_state {
    const struct instance *instance;
    uint32_t minutes;
    monun_route *route;
    monun_field *water;
    monun_field *hedgehog;

    /* For KAKTUS: a walk to a cell that is reached last, and how many are reached at all. */
    monun_cell *attempt;
    uint32_t last_minute;
    uint32_t reached_cells;
};

static monun_status find_hedgehog_minutes(struct flood_state *flood, const monun_context *context) {
    const struct instance *instance = flood->instance;
    return flood->hedgehog
               ? MONUN_OK
               : monun_flood_hedgehog_minutes(context, instance->grid, instance->sources,
                                              instance->from, instance->to, &flood->hedgehog);
}

/* A cell first reached at one minute has a neighbour first reached the minute before. */
static monun_cell step_back(const struct flood_state *flood, monun_cell cell, uint32_t minute) {
    const monun_grid *grid = flood->instance->grid;
    const uint32_t *minutes = monun_field_values(flood->hedgehog);
    const monun_cell neighbours[] = {{cell.row - 1, cell.column},
                                     {cell.row, cell.column - 1},
                                     {cell.row + 1, cell.column},
                                     {cell.row, cell.column + 1}};
    for (size_t i = 0; i + 1 < COUNT_OF(neighbours); i++) {
        monun_cell next = neighbours[i];
        if (monun_grid_is_open(grid, next) &&
            minutes[(size_t)next.row * monun_grid_columns(grid) + next.column] == minute) {
            return next;
        }
    }
    return neighbours[COUNT_OF(neighbours) - 1];
}

static monun_status trace_attempt(struct flood_state *flood) {
    const uint32_t *minutes = monun_field_values(flood->hedgehog);
    size_t columns = monun_grid_columns(flood->instance->grid);
    size_t count = columns * monun_grid_rows(flood->instance->grid);
    monun_cell farthest = flood->instance->from;
    for (size_t i = 0; i < count; i++) {
        flood->reached_cells += minutes[i] != MONUN_NEVER;
        if (minutes[i] != MONUN_NEVER && minutes[i] > flood->last_minute) {
            flood->last_minute = minutes[i];
            farthest = (monun_cell){(uint32_t)(i / columns), (uint32_t)(i % columns)};
        }
    }
    flood->attempt = calloc((size_t)flood->last_minute + 1, sizeof *flood->attempt);
    if (!flood->attempt) {
        return MONUN_NO_MEMORY;
    }
    flood->attempt[flood->last_minute] = farthest;
    for (uint32_t minute = flood->last_minute; minute-- > 0;) {
        flood->attempt[minute] = step_back(flood, flood->attempt[minute + 1], minute);
    }
    return MONUN_OK;
}

static monun_status solve(void *state, const struct instance *instance,
                          const monun_context *context, struct short_answer *answer) {
    struct flood_state *flood = state;
    flood->instance = instance;
    monun_status status = monun_flood(context, instance->grid, instance->sources, instance->from,
                                      instance->to, &flood->minutes, &flood->route);
    if (status != MONUN_OK || flood->minutes != MONUN_NEVER) {
        answer_number(answer, flood->minutes);
        return status;
    }
    answer_words(answer, "KAKTUS");
    status = find_hedgehog_minutes(flood, context);
    return status == MONUN_OK ? trace_attempt(flood) : status;
}

static void describe(const struct scene *scene, uint64_t row, uint64_t column, struct cell *cell) {
    const struct flood_state *flood = scene->subject;
    if (scene->is_solid(scene, row, column)) {
        cell->style = ROCK;
        return;
    }
    number reached = cell->values[HEDGEHOG_MINUTE] =
        field_value(flood->hedgehog, scene, row, column);
    number wet = cell->values[WET_MINUTE] = field_value(flood->water, scene, row, column);
    if (reached != NO_VALUE) {
        cell->route_step = (uint32_t)reached;
        cell_change(cell, scene, reached, REACHED);
    }
    if (wet != NO_VALUE) {
        cell_change(cell, scene, wet, WATER);
    }
}

static void prove_escape(const struct flood_state *flood, uint32_t dry_minutes,
                         struct scene *scene) {
    monun_cell den = flood->instance->to;
    say(scene, _("The hedgehog reaches the den at (%u, %u) in minute %u."), den.row, den.column,
        flood->minutes);
    if (flood->minutes > 1) {
        say_more(scene, _("It steps on each cell of the route before the water does."));
    }
    if (dry_minutes == flood->minutes) {
        say_more(scene, _("No route is shorter."));
        return;
    }
    say(scene,
        _("With no water, it would arrive in minute %u. But every shorter route has a cell "
          "that is wet by the end of the minute in which it would step there."),
        dry_minutes);
}

static void prove_kaktus(const struct flood_state *flood, uint32_t dry_minutes,
                         struct scene *scene) {
    monun_cell farthest = flood->attempt[flood->last_minute];
    if (dry_minutes == MONUN_NEVER) {
        say(scene,
            scene->has_plain_names
                ? _("Blocked cells cut the hedgehog off from the den, whatever the water does.")
                : _("Rock cuts the hedgehog off from the den, whatever the water does."));
        return;
    }
    say(scene,
        _("The water cuts the hedgehog off from the den. With no water, it would arrive in "
          "minute %u."),
        dry_minutes);
    if (flood->last_minute == 0) {
        say(scene, _("It cannot take a single step."));
        return;
    }
    say(scene,
        _("It can reach %s cells, and gets no farther than (%u, %u), in minute %u. Every cell next "
          "to those is blocked, or wet by the time it could get there."),
        GROUPED(flood->reached_cells), farthest.row, farthest.column, flood->last_minute);
}

static monun_status stage_flood(struct flood_state *flood, const monun_context *context,
                                struct scene *scene) {
    const struct instance *instance = flood->instance;
    uint32_t dry_minutes = 0;
    monun_status status = monun_flood_water_minutes(context, instance->grid, instance->sources,
                                                    &instance->to, &flood->water);
    if (status == MONUN_OK) {
        status = monun_flood(context, instance->grid, NULL, instance->from, instance->to,
                             &dry_minutes, NULL);
    }
    if (status != MONUN_OK) {
        return status;
    }
    stage_styles(scene, styles);
    scene->describe = describe;
    scene->quantities[WET_MINUTE].name = N_("wet in minute");
    scene->quantities[HEDGEHOG_MINUTE].name = N_("reached in minute");
    scene->walker = (struct mark){N_("hedgehog"), .letter = 'H'};
    if (flood->attempt) {
        scene->route = flood->attempt;
        scene->route_length = (size_t)flood->last_minute + 1;
        scene->route_name = N_("the farthest it gets");
    }
    crop_map(scene, CLOSED_MARGIN);
    struct range minutes = {0, flood->attempt ? flood->last_minute + 1 : flood->minutes};
    scene->scale.high = least(minutes.high, field_largest(flood->water, scene));
    scene_set_timeline(scene, _("Minute %s"), minutes);
    scene->timeline.storyboard = true;
    (flood->attempt ? prove_kaktus : prove_escape)(flood, dry_minutes, scene);
    return MONUN_OK;
}

/* The search does not walk on from the goal, so steps past the answer may not be the fewest. */
static void describe_route(const struct scene *scene, uint64_t row, uint64_t column,
                           struct cell *cell) {
    const struct flood_state *flood = scene->subject;
    number steps = field_value(flood->hedgehog, scene, row, column);
    if (scene->is_solid(scene, row, column)) {
        cell->style = ROCK;
    } else if (range_holds(scene->scale, steps)) {
        cell->values[0] = steps;
        cell->route_step = (uint32_t)steps;
        cell_change(cell, scene, steps, REACHED);
    }
}

static void prove_route(const struct flood_state *flood, struct scene *scene) {
    monun_cell from = flood->instance->from;
    monun_cell to = flood->instance->to;
    if (flood->attempt) {
        say(scene,
            translate_plural("No route leads from (%u, %u) to (%u, %u): the start is shut in an "
                             "area of %s cell.",
                             "No route leads from (%u, %u) to (%u, %u): the start is shut in an "
                             "area of %s cells.",
                             flood->reached_cells),
            from.row, from.column, to.row, to.column, GROUPED(flood->reached_cells));
        return;
    }
    say(scene,
        translate_plural("The shortest route from (%u, %u) to (%u, %u) takes %u step.",
                         "The shortest route from (%u, %u) to (%u, %u) takes %u steps.",
                         flood->minutes),
        from.row, from.column, to.row, to.column, flood->minutes);
    if (flood->minutes > 1) {
        say_more(scene, _("The search takes the nearest cells first, so no route is shorter."));
    }
}

static void stage_route(const struct flood_state *flood, struct scene *scene) {
    stage_styles(scene, route_styles);
    scene->describe = describe_route;
    scene->quantities[0].name = N_("steps from S");
    if (scene->has_plain_names) {
        scene->marks[1] = mark_at(N_("goal"), 'G', flood->instance->to);
    }
    crop_map(scene, CLOSED_MARGIN | OPEN_MARGIN);
    scene->scale.high = flood->attempt ? flood->last_minute : flood->minutes;
    scene_set_timeline(scene, _("Distance up to %s"), scene->scale);
    prove_route(flood, scene);
}

static monun_status stage(void *state, const monun_context *context, struct scene *scene) {
    struct flood_state *flood = state;
    const struct instance *instance = flood->instance;
    monun_status status = find_hedgehog_minutes(flood, context);
    if (status != MONUN_OK) {
        return status;
    }
    stage_map(scene, instance, flood->route);
    scene->marks[0] = mark_at(N_("start"), 'S', instance->from);
    scene->marks[1] = mark_at(N_("den"), 'D', instance->to);
    if (instance->sources) {
        return stage_flood(flood, context, scene);
    }
    stage_route(flood, scene);
    return MONUN_OK;
}

static void testify(const void *state, struct witness *witness) {
    const struct flood_state *flood = state;
    witness_path(witness, flood->route);
    if (flood->attempt) {
        witness_cells(witness, "farthest_path", flood->attempt, (size_t)flood->last_minute + 1);
        witness_pack(witness, "{sI}", "reachable_cells", (json_int_t)flood->reached_cells);
    }
}

static void release(void *state) {
    struct flood_state *flood = state;
    free(flood->attempt);
    monun_route_destroy(flood->route);
    monun_field_destroy(flood->water);
    monun_field_destroy(flood->hedgehog);
}

const struct explainer flood_explainer = {sizeof(struct flood_state), solve, stage, testify,
                                          release};
