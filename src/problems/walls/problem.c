#include "problems/problem.h"
#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(walls);

static monun_status solve(const struct instance *instance, const monun_context *context,
                          struct sink out) {
    uint32_t broken = 0;
    monun_status status =
        monun_walls(context, instance->grid, instance->from, instance->to, &broken, NULL);
    return print_answer(status, broken, out);
}

const struct problem walls_problem = {
    .name = "walls",
    .korean_title = "알고스팟",
    .summary = N_("the fewest walls to break across a maze"),
    .origin = {"BOJ", 1261},
    .limits = {.seconds = 1, .megabytes = 128, .no_extra_time = true},
    .input.spec = "columns:1..100 rows:1..100\n"
                  "rows times: row:[01]{columns}\n"
                  "where starts(row, \"0\") and ends(row, \"0\")\n",
    .input.extended = ANY_GRID,
    .input.ends = ENDS_CORNERS,
    .input.symbols = {{'0', CELL_OPEN, N_("room")}, {'1', CELL_CLOSED, N_("wall")}},
    .solve = solve,
    PROBLEM_PARTS(walls),
};
