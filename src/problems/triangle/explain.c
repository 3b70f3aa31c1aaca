#include "problems/explain/explainer.h"
#include "problems/triangle/triangle.h"

enum { HIDDEN, FILLED };
enum { ORDER, LETTER };

static const struct style styles[] = {
    [HIDDEN] = HIDDEN_STYLE,
    [FILLED] = {N_("triangle"), TONE_HEAT, HEAT_GLYPHS, .shows = SHOWS(ORDER) | SHOWS(LETTER)},
};

enum refusal { RULE_NONE, RULE_TOO_SMALL, RULE_TOO_LARGE, RULE_EVEN };

struct triangle_state {
    number n;
    number ceiling;
    enum refusal broken;
};

static monun_status solve(void *state, const struct instance *instance,
                          const monun_context *context, struct short_answer *answer) {
    (void)context;
    struct triangle_state *triangle = state;
    triangle->n = instance->values[0];
    triangle->ceiling = triangle_ceiling(instance);
    if (!triangle_is_drawn(instance)) {
        answer_words(answer, "INPUT ERROR");
        triangle->broken = triangle->n < 1                   ? RULE_TOO_SMALL
                           : triangle->n > triangle->ceiling ? RULE_TOO_LARGE
                                                             : RULE_EVEN;
    }
    return MONUN_OK;
}

static void describe(const struct scene *scene, uint64_t row, uint64_t column, struct cell *cell) {
    const struct triangle_state *triangle = scene->subject;
    char letter = 0;
    monun_u128 order = {0};
    if (monun_triangle_cell((uint64_t)triangle->n, (int64_t)row, (int64_t)column, &letter,
                            &order) == MONUN_OK) {
        cell->values[ORDER] = number_of(order) + 1;
        cell->values[LETTER] = (unsigned char)letter;
        cell_change(cell, scene, cell->values[ORDER], FILLED);
    }
}

static number letter_count(const struct triangle_state *triangle) {
    return (triangle->n / 2 + 1) * (triangle->n / 2 + 1);
}

static void name_broken_rule(const struct triangle_state *triangle, struct scene *scene) {
    say(scene, _("N must be odd, and from 1 to %s."), GROUPED(triangle->ceiling));
    if (triangle->broken == RULE_EVEN) {
        say_more(scene, _("This N is even, so the triangle would have no middle row."));
    } else if (triangle->broken == RULE_TOO_SMALL) {
        say_more(scene, _("This N is less than 1."));
    } else {
        say_more(scene, _("This N is too large."));
        if (!scene->in_report && triangle->n <= MONUN_PATTERN_MAX && triangle->n % 2 == 1) {
            say_more(scene, _("--any-size lifts that ceiling."));
        }
    }
}

static void prove(const struct triangle_state *triangle, struct scene *scene) {
    number half = triangle->n / 2;
    struct cell marked = scene_cell(scene, (uint64_t)half, 0);
    if (half == 0) {
        say(scene, _("With N = 1, the triangle is the single letter 'A'."));
        return;
    }
    say(scene,
        _("The columns are filled from right to left, each from the top, with A to Z repeating. "
          "They hold 1, 3, 5 and so on letters, so the first j of them hold j², and the whole "
          "triangle %s² = %s."),
        GROUPED(half + 1), GROUPED(letter_count(triangle)));
    say(scene,
        _("The cell (%s, 0) has j = %s full columns to its right and as many letters above "
          "it. Its place in the order is j² + j + 1 = %s, so it shows '%c'."),
        DIGITS(half), GROUPED(half), GROUPED(marked.values[ORDER]), (char)marked.values[LETTER]);
}

static monun_status stage(void *state, const monun_context *context, struct scene *scene) {
    (void)context;
    const struct triangle_state *triangle = state;
    if (triangle->broken != RULE_NONE) {
        name_broken_rule(triangle, scene);
        return MONUN_OK;
    }
    int64_t n = (int64_t)triangle->n;
    stage_window(scene, (monun_window){.bottom = n - 1, .right = n / 2});
    stage_styles(scene, styles);
    scene->describe = describe;
    scene->quantities[ORDER].name = N_("filling order");
    scene->quantities[LETTER] = (struct quantity){N_("letter"), .is_letter = true};
    scene->label_note = _("In each cell, the place in the filling order comes before the letter.");
    scene->marks[0] = (struct mark){N_("the cell worked out below"), .row = (uint64_t)n / 2};
    scene->scale = (struct range){1, letter_count(triangle)};
    scene_set_timeline(scene, _("Letter %s"), scene->scale);
    prove(triangle, scene);
    return MONUN_OK;
}

static void testify(const void *state, struct witness *witness) {
    static const char *const rules[] = {NULL, "too_small", "too_large", "even"};
    const struct triangle_state *triangle = state;
    witness_pack(witness, "{ss? ss}", "broken_rule", rules[triangle->broken], "letters",
                 DIGITS(triangle->broken == RULE_NONE ? letter_count(triangle) : 0));
}

const struct explainer triangle_explainer = {sizeof(struct triangle_state), solve, stage, testify,
                                             NULL};
