#include "problems/problem.h"
#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(cheese);

static monun_status solve(const struct instance *instance, const monun_context *context,
                          struct sink out) {
    uint32_t hours = 0;
    monun_status status = monun_cheese(context, instance->grid, &hours, NULL);
    return print_answer(status, hours, out);
}

const struct problem cheese_problem = {
    .name = "cheese",
    .korean_title = "치즈",
    .summary = N_("the hours until all the cheese has melted"),
    .origin = {"BOJ", 2638},
    .limits = {.seconds = 1, .megabytes = 128},
    .input.spec = "rows:5..100 columns:5..100\n"
                  "top[columns]:0..0\n"
                  "rows-2 times: \"0\" cell[columns-2]:0..1 \"0\"\n"
                  "bottom[columns]:0..0\n",
    .input.extended = ANY_GRID,
    .input.symbols = {{'0', CELL_OPEN, N_("air")}, {'1', CELL_CLOSED, N_("cheese")}},
    .solve = solve,
    PROBLEM_PARTS(cheese),
};
