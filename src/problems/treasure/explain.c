#include "problems/explain/map_scene.h"

enum { LAND, REACHED, ELSEWHERE, SEA };

static const struct style styles[] = {
    [LAND] = {N_("not reached yet"), TONE_MUTED, .glyphs = " "},
    [REACHED] = {N_("land"), TONE_HEAT, HEAT_GLYPHS, .shows = SHOWS(0), .plain_name = N_("open")},
    [ELSEWHERE] = {N_("other islands"), TONE_GREY, .glyphs = "o",
                   .plain_name = N_("open, but cut off")},
    [SEA] = CLOSED_STYLE(N_("sea"), "#"),
};

struct treasure_state {
    const struct instance *instance;
    uint32_t distance;
    monun_cell ends[2];
    monun_route *route;
    monun_field *distances; /* from the first end; NULL when there is no land */
};

static monun_status solve(void *state, const struct instance *instance,
                          const monun_context *context, struct short_answer *answer) {
    struct treasure_state *treasure = state;
    treasure->instance = instance;
    monun_status status = monun_treasure(context, instance->grid, &treasure->distance,
                                         treasure->ends, &treasure->route);
    answer_number(answer, treasure->distance);
    return status;
}

static void describe(const struct scene *scene, uint64_t row, uint64_t column, struct cell *cell) {
    const struct treasure_state *treasure = scene->subject;
    if (scene->is_solid(scene, row, column)) {
        cell->style = SEA;
        return;
    }
    number distance = field_value(treasure->distances, scene, row, column);
    if (distance == NO_VALUE) {
        cell->style = ELSEWHERE;
        return;
    }
    cell->values[0] = distance;
    cell->route_step = (uint32_t)distance;
    cell_change(cell, scene, distance, REACHED);
}

static void prove(const struct treasure_state *treasure, struct scene *scene) {
    const monun_cell *ends = treasure->ends;
    bool plain = scene->has_plain_names;
    if (treasure->distance == 0) {
        say(scene, plain ? _("No two open cells share a side, so there is no walk to measure.")
                         : _("No two land cells share a side, so there is no walk to measure."));
        scene->adds_nothing = true;
        return;
    }
    say(scene,
        translate_plural("The shortest walk from A at (%u, %u) to B at (%u, %u) takes %u step.",
                         "The shortest walk from A at (%u, %u) to B at (%u, %u) takes %u steps.",
                         treasure->distance),
        ends[0].row, ends[0].column, ends[1].row, ends[1].column, treasure->distance);
    if (treasure->distance + 1 == monun_grid_count_open(scene->grid)) {
        say_more(scene, plain ? _("It passes every open cell, so none can be longer.")
                              : _("It passes all the land, so none can be longer."));
    } else {
        say_more(scene, plain ? _("A search from each open cell finds no pair farther apart.")
                              : _("A search from each land cell finds no pair farther apart."));
    }
}

static monun_status stage(void *state, const monun_context *context, struct scene *scene) {
    struct treasure_state *treasure = state;
    stage_map(scene, treasure->instance, treasure->route);
    stage_styles(scene, styles);
    scene->describe = describe;
    scene->quantities[0].name = N_("steps from A");
    scene->scale.high = treasure->distance;
    scene_set_timeline(scene, _("Distance up to %s"), scene->scale);
    prove(treasure, scene);
    if (!treasure->route) {
        return MONUN_OK;
    }
    scene->marks[0] = mark_at(N_("one end"), 'A', treasure->ends[0]);
    if (treasure->distance > 0) {
        scene->marks[1] = mark_at(N_("the other end"), 'B', treasure->ends[1]);
    }
    crop_map(scene, CLOSED_MARGIN);
    return monun_grid_distances(context, scene->grid, treasure->ends[0], &treasure->distances);
}

static void testify(const void *state, struct witness *witness) {
    const struct treasure_state *treasure = state;
    witness_path(witness, treasure->route);
}

static void release(void *state) {
    struct treasure_state *treasure = state;
    monun_route_destroy(treasure->route);
    monun_field_destroy(treasure->distances);
}

const struct explainer treasure_explainer = {sizeof(struct treasure_state), solve, stage, testify,
                                             release};
