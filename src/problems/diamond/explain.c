#include "problems/diamond/diamond.h"
#include "problems/explain/explainer.h"

enum { HIDDEN, LETTER, DOT };
enum { RING, SYMBOL };

static const struct style styles[] = {
    [HIDDEN] = HIDDEN_STYLE,
    [LETTER] = {N_("diamond"), TONE_HEAT, "#%*+=:", .shows = SHOWS(SYMBOL)},
    [DOT] = {N_("outside the diamond"), TONE_MUTED, ".", .shows = SHOWS(SYMBOL)},
};

/* More tiles than this show nothing new, and would blur when scaled. */
enum { MOST_TILES = 4, ALWAYS_DRAWN = 64 };

struct diamond_state {
    number n;
    number side;
    monun_window window;

    /* The cell whose arithmetic is shown. */
    int64_t row;
    int64_t column;
    char symbol;
    uint64_t steps;
};

static number place_in_tile(const struct diamond_state *diamond, number coordinate) {
    return (coordinate % diamond->side + diamond->side) % diamond->side;
}

static bool in_odd_tile(const struct diamond_state *diamond, number coordinate) {
    return (coordinate - place_in_tile(diamond, coordinate)) / diamond->side % 2 != 0;
}

static int64_t last_drawn(const struct diamond_state *diamond, int64_t first, int64_t last) {
    return (int64_t)least(last, first + greatest(ALWAYS_DRAWN, MOST_TILES * diamond->side) - 1);
}

static monun_window drawn_window(const struct diamond_state *diamond) {
    monun_window window = diamond->window;
    window.bottom = last_drawn(diamond, window.top, window.bottom);
    window.right = last_drawn(diamond, window.left, window.right);
    return window;
}

static monun_status solve(void *state, const struct instance *instance,
                          const monun_context *context, struct short_answer *answer) {
    (void)context;
    (void)answer;
    struct diamond_state *diamond = state;
    diamond->n = instance->values[DIAMOND_N];
    diamond->side = 2 * diamond->n - 1;
    diamond->window = window_of(instance->values + DIAMOND_TOP);
    monun_window drawn = drawn_window(diamond);
    diamond->row = drawn.top + (drawn.bottom - drawn.top) / 2;
    diamond->column = drawn.left + (drawn.right - drawn.left) / 3;
    return monun_diamond_cell((uint64_t)diamond->n, diamond->row, diamond->column, &diamond->symbol,
                              &diamond->steps);
}

static void describe(const struct scene *scene, uint64_t row, uint64_t column, struct cell *cell) {
    const struct diamond_state *diamond = scene->subject;
    int64_t y = diamond->window.top + (int64_t)row;
    int64_t x = diamond->window.left + (int64_t)column;
    char symbol = '.';
    uint64_t steps = 0;
    monun_diamond_cell((uint64_t)diamond->n, y, x, &symbol, &steps);
    cell->values[RING] = steps;
    cell->values[SYMBOL] = (unsigned char)symbol;
    cell->region = (uint8_t)(2 * in_odd_tile(diamond, y) + in_odd_tile(diamond, x));
    if (symbol == '.') {
        cell->style = DOT;
    } else {
        cell_change(cell, scene, steps, LETTER);
    }
}

/* The least and the most steps along one axis from a tile's centre, over first..last. */
static struct range steps_along(const struct diamond_state *diamond, number first, number last) {
    number centre = diamond->n - 1;
    number from = magnitude(place_in_tile(diamond, first) - centre);
    number to = magnitude(place_in_tile(diamond, last) - centre);
    bool holds_centre = place_in_tile(diamond, centre - first) <= last - first;
    bool holds_edge = place_in_tile(diamond, -first) <= last - first;
    return (struct range){holds_centre ? 0 : least(from, to),
                          holds_edge ? centre : greatest(from, to)};
}

static void name_symbol(const struct diamond_state *diamond, struct scene *scene) {
    if (diamond->symbol == '.') {
        say_more(scene, _("That is not less than N = %s, so it shows a dot."), GROUPED(diamond->n));
        return;
    }
    unsigned letter = (unsigned)(diamond->symbol - 'a');
    char which[sizeof(struct grouped_text) + sizeof " mod 26 = 25"];
    snprintf(which, sizeof which, letter == diamond->steps ? "%s" : "%s mod 26 = %u",
             GROUPED(diamond->steps), letter);
    say_more(scene, _("That is less than N = %s, so it shows letter %s, counting 'a' as 0: '%c'."),
             GROUPED(diamond->n), which, diamond->symbol);
}

static void prove(const struct diamond_state *diamond, struct scene *scene) {
    number centre = diamond->n - 1;
    number y = place_in_tile(diamond, diamond->row);
    number x = place_in_tile(diamond, diamond->column);
    if (diamond->n == 1) {
        say(scene, _("With N = 1, a tile is the single letter '%c'."), diamond->symbol);
        scene->adds_nothing = true;
        return;
    }
    say(scene, _("The tile is 2 × %s - 1 = %s cells wide."), GROUPED(diamond->n),
        GROUPED(diamond->side));
    say_more(scene, _("Take the cell (%s, %s)."), DIGITS(diamond->row), DIGITS(diamond->column));
    if (y != diamond->row || x != diamond->column) {
        say_more(scene, _("Tiles repeat, so modulo %s it lies at (%s, %s) in its tile."),
                 GROUPED(diamond->side), DIGITS(y), DIGITS(x));
    }
    say(scene, _("Its steps from the centre are |%s - %s| + |%s - %s| = %s."), GROUPED(y),
        GROUPED(centre), GROUPED(x), GROUPED(centre), GROUPED(diamond->steps));
    name_symbol(diamond, scene);
}

static monun_status stage(void *state, const monun_context *context, struct scene *scene) {
    (void)context;
    const struct diamond_state *diamond = state;
    monun_window drawn = drawn_window(diamond);
    stage_window(scene, drawn);
    stage_styles(scene, styles);
    scene->describe = describe;
    scene->quantities[RING].name = N_("steps from the centre");
    scene->quantities[SYMBOL] = (struct quantity){N_("symbol"), .is_letter = true};
    scene->border_name = N_("seam between tiles");
    scene->marks[0] =
        (struct mark){N_("the cell worked out below"), .row = (uint64_t)(diamond->row - drawn.top),
                      .column = (uint64_t)(diamond->column - drawn.left)};
    struct range down = steps_along(diamond, drawn.top, drawn.bottom);
    struct range across = steps_along(diamond, drawn.left, drawn.right);
    scene->scale = (struct range){least(down.low + across.low, diamond->n - 1),
                                  least(down.high + across.high, diamond->n - 1)};
    scene_set_timeline(scene, _("Ring %s"), scene->scale);
    if (drawn.bottom < diamond->window.bottom || drawn.right < diamond->window.right) {
        text_printf(&scene->caption,
                    _("This is the top left of the window, up to (%s, %s). The rest repeats it."),
                    DIGITS(drawn.bottom), DIGITS(drawn.right));
    }
    prove(diamond, scene);
    return MONUN_OK;
}

static void testify(const void *state, struct witness *witness) {
    const struct diamond_state *diamond = state;
    witness_pack(witness, "{ss s{ss ss ss ss#}}", "tile_side", DIGITS(diamond->side), "cell", "row",
                 DIGITS(diamond->row), "column", DIGITS(diamond->column), "steps",
                 DIGITS(diamond->steps), "symbol", &diamond->symbol, 1);
}

const struct explainer diamond_explainer = {sizeof(struct diamond_state), solve, stage, testify,
                                            NULL};
