#include "problems/diamond/diamond.h"

#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(diamond);

static const char *narrow(size_t field, const number *earlier, const struct input_options *options,
                          struct range *range) {
    (void)options;
    if (field < DIAMOND_BOTTOM) {
        return NULL;
    }
    range->low = earlier[field == DIAMOND_BOTTOM ? DIAMOND_TOP : DIAMOND_LEFT];
    return field == DIAMOND_BOTTOM ? "R1 ≤ R2" : "C1 ≤ C2";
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
    .input.spec = "N:1..20000 R1:0..20000 C1:0..20000 R2:0..20000 C2:0..20000\n"
                  "where R1 <= R2 and C1 <= C2 and (R2 - R1 + 1) * (C2 - C1 + 1) <= 40000\n",
    .input.extended =
        {{1, MONUN_PATTERN_MAX}, ANY_COORDINATE, ANY_COORDINATE, ANY_COORDINATE, ANY_COORDINATE},
    .input.narrow = narrow,
    .solve = solve,
    PROBLEM_PARTS(diamond),
};
