#include "problems/problem.h"
#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(flood);

static monun_status solve(const struct instance *instance, const monun_context *context,
                          struct sink out) {
    uint32_t minutes = 0;
    monun_status status = monun_flood(context, instance->grid, instance->sources, instance->from,
                                      instance->to, &minutes, NULL);
    if (minutes == MONUN_NEVER) {
        return print_line("KAKTUS", out);
    }
    return print_answer(status, minutes, out);
}

const struct problem flood_problem = {
    .name = "flood",
    .korean_title = "탈출",
    .summary = N_("a hedgehog's race to the den, ahead of the water"),
    .origin = {"BOJ", 3055},
    .limits = {.seconds = 1, .megabytes = 128},
    .input.spec = "rows:1..50 columns:1..50\n"
                  "rows times: row:[.X*SD]{columns}\n"
                  "where count(row, \"S\") == 1 and count(row, \"D\") == 1\n",
    .input.extended = ANY_GRID,
    .input.ends = ENDS_MARKED,
    .input.symbols =
        {
            {'.', CELL_OPEN, N_("empty")},
            {'*', CELL_SOURCE, N_("water")},
            {'X', CELL_CLOSED, N_("rock")},
            {'S', CELL_START, N_("hedgehog")},
            {'D', CELL_GOAL, N_("den")},
        },
    .solve = solve,
    PROBLEM_PARTS(flood),
};
