#include "problems/triangle/triangle.h"

#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(triangle);

number triangle_ceiling(const struct instance *instance) {
    return instance->options.any_size ? MONUN_PATTERN_MAX : 100;
}

bool triangle_is_drawn(const struct instance *instance) {
    number n = instance->values[0];
    return n >= 1 && n <= triangle_ceiling(instance) && n % 2 == 1;
}

static monun_status solve(const struct instance *instance, const monun_context *context,
                          struct sink out) {
    if (!triangle_is_drawn(instance)) {
        return print_line("INPUT ERROR", out);
    }
    int64_t n = (int64_t)instance->values[0];
    monun_window whole = {.bottom = n - 1, .right = n / 2};
    return monun_triangle_write(context, (uint64_t)n, whole, out.write, out.user);
}

const struct problem triangle_problem = {
    .name = "triangle",
    .korean_title = "문자삼각형2",
    .summary = N_("a triangle of letters, filled column by column"),
    .origin = {"JUNGOL", 1339},
    .limits = {.seconds = 1, .megabytes = 64},
    .flags = TAKES_ANY_SIZE,
    .input.spec = "N:-1000..1000\n",
    .input.any_integer = true,
    .solve = solve,
    PROBLEM_PARTS(triangle),
};
