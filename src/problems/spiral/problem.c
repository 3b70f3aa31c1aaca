#include "problems/spiral/spiral.h"

#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(spiral);

static const char *narrow(size_t field, const number *earlier, const struct input_options *options,
                          struct range *range) {
    (void)options;
    if (field < SPIRAL_BOTTOM) {
        return NULL;
    }
    range->low = earlier[field == SPIRAL_BOTTOM ? SPIRAL_TOP : SPIRAL_LEFT];
    return field == SPIRAL_BOTTOM ? "r1 ≤ r2" : "c1 ≤ c2";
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
    .input.spec = "r1:-5000..5000 c1:-5000..5000 r2:-5000..5000 c2:-5000..5000\n"
                  "where 0 <= r2 - r1 <= 49 and 0 <= c2 - c1 <= 4\n",
    .input.extended = {ANY_COORDINATE, ANY_COORDINATE, ANY_COORDINATE, ANY_COORDINATE},
    .input.narrow = narrow,
    .solve = solve,
    PROBLEM_PARTS(spiral),
};
