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
    .format.shape = SHAPE_GRID,
    .format.fields = {GRID_SIDE("rows", 5, 100), GRID_SIDE("columns", 5, 100)},
    .format.grid.spaced = true,
    .format.grid.open_border = true,
    .format.grid.symbols = {{'0', CELL_OPEN, N_("air")}, {'1', CELL_CLOSED, N_("cheese")}},
    .solve = solve,
    PROBLEM_PARTS(cheese),
};
