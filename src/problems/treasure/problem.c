#include "problems/problem.h"
#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(treasure);

static monun_status solve(const struct instance *instance, const monun_context *context,
                          struct sink out) {
    uint32_t distance = 0;
    monun_status status = monun_treasure(context, instance->grid, &distance, NULL, NULL);
    return print_answer(status, distance, out);
}

const struct problem treasure_problem = {
    .name = "treasure",
    .korean_title = "보물섬",
    .summary = N_("the longest shortest walk on a map of islands"),
    .origin = {"BOJ", 2589},
    .limits = {.seconds = 1, .megabytes = 512},
    .input.spec = "rows:1..50 columns:1..50\n"
                  "rows times: row:[LW]{columns}\n",
    .input.extended = ANY_GRID,
    .input.symbols = {{'L', CELL_OPEN, N_("land")}, {'W', CELL_CLOSED, N_("sea")}},
    .solve = solve,
    PROBLEM_PARTS(treasure),
};
