#include <stdlib.h>

#include "problems/explain/map_scene.h"

enum { OUTSIDE, HOLE, CHEESE, MELTING };
enum { MELTS, OPENS };

static const struct style styles[] = {
    [OUTSIDE] = {N_("outside air"), TONE_SKY, .glyphs = "."},
    [HOLE] = {N_("sealed hole"), TONE_SOLID, .glyphs = "o"},
    [CHEESE] = {N_("cheese"), TONE_YELLOW, .glyphs = "#"},
    [MELTING] = {N_("about to melt"), TONE_ORANGE, .glyphs = "*"},
};

enum { MOST_LISTED = 20 };

struct cheese_state {
    const struct instance *instance;
    uint32_t hours;
    monun_field *cell_hours;
    uint32_t *melted; /* in each hour */
    uint32_t cheese_cells;
    uint32_t hole_cells;
    uint32_t last_opening;
};

static void count_cells(struct cheese_state *cheese) {
    const uint32_t *hour = monun_field_values(cheese->cell_hours);
    const monun_grid *grid = cheese->instance->grid;
    uint32_t rows = monun_grid_rows(grid);
    uint32_t columns = monun_grid_columns(grid);
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column++, hour++) {
            if (*hour > 0 && monun_grid_is_open(grid, (monun_cell){row, column})) {
                cheese->hole_cells++;
                cheese->last_opening = (uint32_t)greatest(cheese->last_opening, *hour);
            } else if (*hour > 0) {
                cheese->cheese_cells++;
                cheese->melted[*hour - 1]++;
            }
        }
    }
}

static monun_status solve(void *state, const struct instance *instance,
                          const monun_context *context, struct short_answer *answer) {
    struct cheese_state *cheese = state;
    cheese->instance = instance;
    monun_status status =
        monun_cheese(context, instance->grid, &cheese->hours, &cheese->cell_hours);
    if (status != MONUN_OK) {
        return status;
    }
    cheese->melted = calloc((size_t)cheese->hours + 1, sizeof *cheese->melted);
    if (!cheese->melted) {
        return MONUN_NO_MEMORY;
    }
    count_cells(cheese);
    answer_number(answer, cheese->hours);
    return MONUN_OK;
}

static void describe(const struct scene *scene, uint64_t row, uint64_t column, struct cell *cell) {
    const struct cheese_state *cheese = scene->subject;
    number hour = field_value(cheese->cell_hours, scene, row, column);
    if (hour == 0) {
        return;
    }
    if (!scene->is_solid(scene, row, column)) {
        cell->style = HOLE;
        cell->values[OPENS] = hour;
    } else {
        cell->style = CHEESE;
        cell->values[MELTS] = hour;
        cell_change(cell, scene, hour - 1, MELTING);
    }
    cell_change(cell, scene, hour, OUTSIDE);
}

static void prove(const struct cheese_state *cheese, struct scene *scene) {
    if (cheese->hours == 0) {
        say(scene, _("There is no cheese to melt."));
        scene->adds_nothing = true;
        return;
    }
    if (cheese->hours == 1) {
        say(scene, _("All the cheese has two or more sides on outside air, so it melts in the "
                     "first hour."));
        return;
    }
    say(scene,
        _("Each hour, all cheese with two or more sides on outside air melts at once. The last of "
          "it goes in hour %u."),
        cheese->hours);
    struct text sum = {0};
    for (uint32_t hour = 0; hour < cheese->hours; hour++) {
        if (hour + 1 < MOST_LISTED || hour + 1 == cheese->hours) {
            const char *link = hour == 0 ? "" : hour < MOST_LISTED ? " + " : " + ... + ";
            text_printf(&sum, "%s%s", link, GROUPED(cheese->melted[hour]));
        }
    }
    text_printf(&sum, " = %s", GROUPED(cheese->cheese_cells));
    say(scene, _("Cells melted, hour by hour: %s."), text_string(&sum));
    scene->proof.out_of_memory |= sum.out_of_memory;
    text_free(&sum);
    if (cheese->hole_cells > 0) {
        say(scene,
            _("Air in a sealed hole melts nothing until the hole is opened. The last hole opens in "
              "hour %u."),
            cheese->last_opening);
    }
}

/* The last crumbs of a large map take long, and make for empty pictures. */
static uint32_t hour_mostly_melted(const struct cheese_state *cheese) {
    uint32_t hour = 0;
    for (uint32_t left = cheese->cheese_cells; left > cheese->cheese_cells / 20; hour++) {
        left -= cheese->melted[hour];
    }
    return hour;
}

static monun_status stage(void *state, const monun_context *context, struct scene *scene) {
    (void)context;
    const struct cheese_state *cheese = state;
    stage_map(scene, cheese->instance, NULL);
    crop_map(scene, OPEN_MARGIN);
    stage_styles(scene, styles);
    scene->describe = describe;
    scene->quantities[MELTS].name = N_("melts in hour");
    scene->quantities[OPENS].name = N_("opens in hour");
    scene_set_timeline(scene, _("Hour %s"), (struct range){0, cheese->hours});
    scene->timeline.storyboard = true;
    scene->timeline.key_step = hour_mostly_melted(cheese);
    prove(cheese, scene);
    return MONUN_OK;
}

static void testify(const void *state, struct witness *witness) {
    const struct cheese_state *cheese = state;
    witness_counts(witness, "melted_per_hour", cheese->melted, cheese->hours);
}

static void release(void *state) {
    struct cheese_state *cheese = state;
    free(cheese->melted);
    monun_field_destroy(cheese->cell_hours);
}

const struct explainer cheese_explainer = {sizeof(struct cheese_state), solve, stage, testify,
                                           release};
