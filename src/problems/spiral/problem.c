#include "problems/spiral/spiral.h"

#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(spiral);

#define REACH 5000
#define ROW_SPAN 49
#define COLUMN_SPAN 4
#define ROW_RULE "0 ≤ r2 - r1 ≤ " SPELL(ROW_SPAN)
#define COLUMN_RULE "0 ≤ c2 - c1 ≤ " SPELL(COLUMN_SPAN)

static const char *narrow(size_t field, const number *earlier, const struct input_options *options,
                          struct range *range) {
    if (field < SPIRAL_BOTTOM) {
        return NULL;
    }
    bool is_row = field == SPIRAL_BOTTOM;
    range->low = earlier[is_row ? SPIRAL_TOP : SPIRAL_LEFT];
    if (!options->strict) {
        return is_row ? "r1 ≤ r2" : "c1 ≤ c2";
    }
    range_cap(range, range->low + (is_row ? ROW_SPAN : COLUMN_SPAN));
    return is_row ? ROW_RULE : COLUMN_RULE;
}

static monun_status solve(const struct instance *instance, const monun_context *context,
                          struct sink out) {
    return monun_spiral_write(context, window_of(instance->values), out.write, out.user);
}

const struct problem spiral_problem = {
    .name = "spiral",
    .korean_title = "소용돌이 예쁘게 출력하기",
    .summary = N_("a window on a spiral of numbers"),
    .origin = {"BOJ", 1022},
    .limits = {.seconds = 2, .megabytes = 128},
    .format.shape = SHAPE_INTEGERS,
    .format.fields =
        {
            {"r1", .original = {-REACH, REACH}, .extended = ANY_COORDINATE},
            {"c1", .original = {-REACH, REACH}, .extended = ANY_COORDINATE},
            {"r2", .original = {-REACH, REACH}, .extended = ANY_COORDINATE},
            {"c2", .original = {-REACH, REACH}, .extended = ANY_COORDINATE},
        },
    .format.narrow = narrow,
    .format.original_rules = ROW_RULE ", " COLUMN_RULE,
    .solve = solve,
    PROBLEM_PARTS(spiral),
};
