#include "problems/explain/explainer.h"

enum { HIDDEN, WOUND, LARGEST };
enum { RING, VALUE };

static const struct style styles[] = {
    [HIDDEN] = HIDDEN_STYLE,
    [WOUND] = {N_("spiral"), TONE_HEAT, HEAT_GLYPHS, .shows = SHOWS(VALUE)},
    [LARGEST] = {N_("the largest, which sets the width"), TONE_ORANGE, "!", "()",
                 .shows = SHOWS(VALUE)},
};

/* Up to this number, a window on the centre is played number by number rather than by rings. */
enum { MOST_COUNTED = 4096 };

struct spiral_cell {
    int64_t row;
    int64_t column;
    number value;
};

struct spiral_state {
    monun_window window;
    struct spiral_cell example;
    struct spiral_cell largest;
    bool plays_numbers;
};

static number ring_of(number row, number column) {
    return greatest(magnitude(row), magnitude(column));
}

static struct spiral_cell cell_at(int64_t row, int64_t column) {
    monun_u128 value = {0};
    monun_spiral_cell(row, column, &value);
    return (struct spiral_cell){row, column, number_of(value)};
}

static monun_status solve(void *state, const struct instance *instance,
                          const monun_context *context, struct short_answer *answer) {
    (void)context;
    (void)answer;
    struct spiral_state *spiral = state;
    monun_window window = spiral->window = window_of(instance->values);
    spiral->example = cell_at(window.top + (window.bottom - window.top) / 4,
                              window.left + (window.right - window.left) / 2);
    monun_u128 largest = {0};
    monun_status status = monun_spiral_largest(window, &largest);
    spiral->largest.value = number_of(largest);
    return status != MONUN_OK
               ? status
               : monun_spiral_position(largest, &spiral->largest.row, &spiral->largest.column);
}

static enum heading heading_at(number row, number column) {
    number ring = ring_of(row, column);
    return row == ring       ? HEADING_RIGHT
           : column == -ring ? HEADING_DOWN
           : row == -ring    ? HEADING_LEFT
                             : HEADING_UP;
}

static void describe(const struct scene *scene, uint64_t row, uint64_t column, struct cell *cell) {
    const struct spiral_state *spiral = scene->subject;
    struct spiral_cell here =
        cell_at(spiral->window.top + (int64_t)row, spiral->window.left + (int64_t)column);
    cell->values[RING] = ring_of(here.row, here.column);
    cell->values[VALUE] = here.value;
    cell->arrow = heading_at(here.row, here.column);
    cell_change(cell, scene, cell->values[spiral->plays_numbers ? VALUE : RING],
                here.value == spiral->largest.value ? LARGEST : WOUND);
}

static int field_width(const struct spiral_state *spiral) {
    return snprintf(NULL, 0, "%s", DIGITS(spiral->largest.value));
}

static void work_out(struct spiral_cell cell, struct scene *scene) {
    number ring = ring_of(cell.row, cell.column);
    number last = (2 * ring + 1) * (2 * ring + 1);
    number back = last - cell.value;
    if (ring == 0) {
        say(scene, _("The centre (0, 0) holds 1."));
        return;
    }
    say(scene, _("The cell (%s, %s) is on ring %s, which ends with %s."), DIGITS(cell.row),
        DIGITS(cell.column), GROUPED(ring), GROUPED(last));
    if (back == 0) {
        say_more(scene, _("It is that last cell."));
    } else {
        say_more(scene,
                 _("Counting whole sides and then single steps, it lies %s × %s + %s = %s before "
                   "that end, so it holds %s - %s = %s."),
                 GROUPED(back / (2 * ring)), GROUPED(2 * ring), GROUPED(back % (2 * ring)),
                 GROUPED(back), GROUPED(last), GROUPED(back), GROUPED(cell.value));
    }
}

static void prove(const struct spiral_state *spiral, struct scene *scene) {
    if (spiral->largest.value > 1) {
        say(scene, _("The numbers wind anticlockwise in square rings. Ring k holds the cells with "
                     "max(|row|, |column|) = k, has sides of 2k steps, and ends at (k, k) with "
                     "(2k + 1)²."));
    }
    work_out(spiral->example, scene);
    if (field_width(spiral) > 1 && (scene->rows.length > 1 || scene->columns.length > 1)) {
        say(scene,
            _("The largest number in the window is %s, at (%s, %s), so the width of every field is "
              "%d."),
            GROUPED(spiral->largest.value), DIGITS(spiral->largest.row),
            DIGITS(spiral->largest.column), field_width(spiral));
    }
}

static number nearest_to_zero(number first, number last) {
    return greatest(first, least(last, 0));
}

static monun_status stage(void *state, const monun_context *context, struct scene *scene) {
    (void)context;
    struct spiral_state *spiral = state;
    monun_window window = spiral->window;
    stage_window(scene, window);
    stage_styles(scene, styles);
    scene->describe = describe;
    scene->quantities[RING].name = N_("ring");
    scene->quantities[VALUE].name = N_("number");
    scene->arrow_name = N_("winding direction");
    scene->marks[0] = (struct mark){N_("the cell worked out below"),
                                    .row = (uint64_t)(spiral->example.row - window.top),
                                    .column = (uint64_t)(spiral->example.column - window.left)};
    scene->scale = (struct range){ring_of(nearest_to_zero(window.top, window.bottom),
                                          nearest_to_zero(window.left, window.right)),
                                  ring_of(spiral->largest.row, spiral->largest.column)};
    spiral->plays_numbers = scene->scale.low == 0 && spiral->largest.value <= MOST_COUNTED;
    if (spiral->plays_numbers) {
        scene_set_timeline(scene, _("Numbers up to %s"), (struct range){1, spiral->largest.value});
    } else {
        scene_set_timeline(scene, _("Ring %s"), scene->scale);
    }
    prove(spiral, scene);
    return MONUN_OK;
}

static void testify_cell(struct witness *witness, const char *name, struct spiral_cell cell) {
    witness_pack(witness, "{s{ss ss ss ss}}", name, "row", DIGITS(cell.row), "column",
                 DIGITS(cell.column), "ring", DIGITS(ring_of(cell.row, cell.column)), "number",
                 DIGITS(cell.value));
}

static void testify(const void *state, struct witness *witness) {
    const struct spiral_state *spiral = state;
    witness_pack(witness, "{si}", "width", field_width(spiral));
    testify_cell(witness, "largest", spiral->largest);
    testify_cell(witness, "cell", spiral->example);
}

const struct explainer spiral_explainer = {sizeof(struct spiral_state), solve, stage, testify,
                                           NULL};
