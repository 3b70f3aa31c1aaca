#include <math.h>

#include "problems/explain/explainer.h"
#include "problems/kth/kth.h"

enum { LARGER, SMALLER, EQUAL };

static const struct style styles[] = {
    [LARGER] = {N_("larger"), TONE_MUTED, ".", .shows = SHOWS(0)},
    [SMALLER] = {N_("smaller"), TONE_HEAT, "#", .shows = SHOWS(0)},
    [EQUAL] = {N_("equal to the answer"), TONE_ORANGE, "=", "()", .shows = SHOWS(0)},
};

/* Past a few times its bend, the staircase hugs the table's edge, where it cannot be seen. */
enum { BENDS_DRAWN = 5, ALWAYS_DRAWN = 4, LONGEST_WHOLE_STAIRCASE = 32, MOST_LISTED = 12 };

struct kth_state {
    uint64_t rows;
    uint64_t columns;
    uint64_t k;
    uint64_t product;
    uint64_t row;
    uint64_t column;
    uint64_t smaller;
    uint64_t at_most;
};

static monun_status solve(void *state, const struct instance *instance,
                          const monun_context *context, struct short_answer *answer) {
    struct kth_state *kth = state;
    uint64_t rows = kth->rows = (uint64_t)instance->values[KTH_N];
    uint64_t columns = kth->columns = kth_columns(instance);
    kth->k = (uint64_t)instance->values[KTH_K];
    monun_status status = monun_kth(context, rows, columns, kth->k, &kth->product);
    if (status == MONUN_OK) {
        status = monun_kth_cell(context, rows, columns, kth->product, &kth->row, &kth->column);
    }
    if (status == MONUN_OK) {
        status = monun_kth_count(context, rows, columns, kth->product - 1, &kth->smaller);
    }
    if (status == MONUN_OK) {
        status = monun_kth_count(context, rows, columns, kth->product, &kth->at_most);
    }
    answer_number(answer, kth->product);
    return status;
}

static void describe(const struct scene *scene, uint64_t row, uint64_t column, struct cell *cell) {
    const struct kth_state *kth = scene->subject;
    uint64_t product = (row + 1) * (column + 1);
    cell->values[0] = product;
    cell->region = product <= kth->product;
    cell_change(cell, scene, product, product == kth->product ? EQUAL : SMALLER);
}

static void say_count(const struct kth_state *kth, uint64_t limit, uint64_t count,
                      struct scene *scene) {
    say(scene, _("Products of at most %s:"), GROUPED(limit));
    uint64_t rows = (uint64_t)least(kth->rows, limit);
    for (uint64_t row = 1; rows > 1 && rows <= MOST_LISTED && row <= rows; row++) {
        say_more(scene, "%s %c", GROUPED(least(kth->columns, limit / row)), row < rows ? '+' : '=');
    }
    say_more(scene, count < kth->k ? _("%s, fewer than k = %s.") : _("%s, at least k = %s."),
             GROUPED(count), GROUPED(kth->k));
}

static void prove(const struct kth_state *kth, struct scene *scene) {
    if (kth->k == 1 || kth->k == kth->rows * kth->columns) {
        say(scene,
            kth->k == 1 ? _("k asks for the smallest product, which is %s × %s = %s.")
                        : _("k asks for the largest product, which is %s × %s = %s."),
            GROUPED(kth->row), GROUPED(kth->column), GROUPED(kth->product));
        scene->adds_nothing = true;
        return;
    }
    say(scene,
        _("Row i holds min(x / i, %s) products of at most x, rounded down, so they can be counted "
          "without building the table."),
        GROUPED(kth->columns));
    say_count(kth, kth->product - 1, kth->smaller, scene);
    say_count(kth, kth->product, kth->at_most, scene);
    say(scene, _("So the k-th smallest is %s, which stands in the table as %s × %s."),
        GROUPED(kth->product), GROUPED(kth->row), GROUPED(kth->column));
}

static int64_t side_drawn(const struct kth_state *kth, uint64_t side, uint64_t other_side) {
    number bend = greatest((number)sqrt((double)kth->product), kth->product / other_side);
    number past_staircase = (number)kth->product + 1;
    number wanted = least(past_staircase, greatest(LONGEST_WHOLE_STAIRCASE, BENDS_DRAWN * bend));
    return (int64_t)least(side, greatest(ALWAYS_DRAWN, wanted));
}

static monun_status stage(void *state, const monun_context *context, struct scene *scene) {
    (void)context;
    const struct kth_state *kth = state;
    stage_window(scene, (monun_window){1, 1, side_drawn(kth, kth->rows, kth->columns),
                                       side_drawn(kth, kth->columns, kth->rows)});
    stage_styles(scene, styles);
    scene->describe = describe;
    scene->quantities[0].name = N_("product");
    scene->border_name = N_("the staircase");
    if (kth->row <= scene->rows.length && kth->column <= scene->columns.length) {
        scene->marks[0] =
            (struct mark){N_("the answer's cell"), .row = kth->row - 1, .column = kth->column - 1};
    }
    scene->scale = (struct range){1, greatest(1, kth->product - 1)};
    scene_set_timeline(scene, _("Products up to %s"), (struct range){1, kth->product});
    if (scene->rows.length < kth->rows || scene->columns.length < kth->columns) {
        text_printf(&scene->caption,
                    _("This is the top left of the %s × %s table, where the staircase bends."),
                    GROUPED(kth->rows), GROUPED(kth->columns));
    }
    prove(kth, scene);
    return MONUN_OK;
}

static void testify(const void *state, struct witness *witness) {
    const struct kth_state *kth = state;
    witness_pack(witness, "{sI sI ss ss}", "row", (json_int_t)kth->row, "column",
                 (json_int_t)kth->column, "count_below", DIGITS(kth->smaller), "count_at_most",
                 DIGITS(kth->at_most));
}

const struct explainer kth_explainer = {sizeof(struct kth_state), solve, stage, testify, NULL};
