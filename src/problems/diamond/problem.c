#include "problems/diamond/diamond.h"

#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(diamond);

#define LARGEST 20000
#define MOST_CELLS 40000
#define AREA_RULE "(R2 - R1 + 1) × (C2 - C1 + 1) ≤ " SPELL(MOST_CELLS)

static const char *narrow(size_t field, const number *earlier, const struct input_options *options,
                          struct range *range) {
    if (field == DIAMOND_BOTTOM) {
        range->low = earlier[DIAMOND_TOP];
        return "R1 ≤ R2";
    }
    if (field != DIAMOND_RIGHT) {
        return NULL;
    }
    range->low = earlier[DIAMOND_LEFT];
    number widest = MOST_CELLS / (earlier[DIAMOND_BOTTOM] - earlier[DIAMOND_TOP] + 1);
    if (options->strict && range->low + widest <= range->high) {
        range->high = range->low + widest - 1;
        return "C1 ≤ C2, " AREA_RULE;
    }
    return "C1 ≤ C2";
}

static monun_status solve(const struct instance *instance, const monun_context *context,
                          struct sink out) {
    return monun_diamond_write(context, (uint64_t)instance->values[DIAMOND_N],
                               window_of(instance->values + DIAMOND_TOP), out.write, out.user);
}

const struct problem diamond_problem = {
    .name = "diamond",
    .korean_title = "알파벳 다이아몬드",
    .summary = N_("a window on endless tiles of letter diamonds"),
    .origin = {"BOJ", 1262},
    .limits = {.seconds = 2, .megabytes = 128},
    .format.shape = SHAPE_INTEGERS,
    .format.fields =
        {
            {"N", .original = {1, LARGEST}, .extended = {1, MONUN_PATTERN_MAX}},
            {"R1", .original = {0, LARGEST}, .extended = ANY_COORDINATE},
            {"C1", .original = {0, LARGEST}, .extended = ANY_COORDINATE},
            {"R2", .original = {0, LARGEST}, .extended = ANY_COORDINATE},
            {"C2", .original = {0, LARGEST}, .extended = ANY_COORDINATE},
        },
    .format.narrow = narrow,
    .format.original_rules = "R1 ≤ R2, C1 ≤ C2, " AREA_RULE,
    .solve = solve,
    PROBLEM_PARTS(diamond),
};
