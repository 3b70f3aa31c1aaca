#include "problems/decreasing/decreasing.h"

#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(decreasing);

unsigned decreasing_base(const struct instance *instance) {
    return instance->options.base ? instance->options.base : 10;
}

static monun_status solve(const struct instance *instance, const monun_context *context,
                          struct sink out) {
    (void)context;
    char digits[MONUN_DECREASING_TEXT_SIZE] = "-1";
    monun_status status =
        monun_decreasing_at(decreasing_base(instance), (uint64_t)instance->values[0], digits);
    if (status != MONUN_OK && status != MONUN_OUT_OF_RANGE) {
        return status;
    }
    return print_line(digits, out);
}

const struct problem decreasing_problem = {
    .name = "decreasing",
    .korean_title = "감소하는 수",
    .summary = N_("the N-th number whose digits strictly fall"),
    .origin = {"BOJ", 1038},
    .limits = {.seconds = 1, .megabytes = 512},
    .flags = TAKES_BASE,
    .input.spec = "N:0..10^6\n",
    .input.extended = {{0, UINT64_MAX}},
    .solve = solve,
    PROBLEM_PARTS(decreasing),
};
