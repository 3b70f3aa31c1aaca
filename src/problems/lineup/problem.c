#include "problems/problem.h"
#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(lineup);

static monun_status solve(const struct instance *instance, const monun_context *context,
                          struct sink out) {
    size_t moves = 0;
    monun_status status = monun_lineup(context, instance->sequence, instance->length, &moves, NULL);
    return print_answer(status, moves, out);
}

const struct problem lineup_problem = {
    .name = "lineup",
    .korean_title = "줄세우기",
    .summary = N_("the fewest moves that sort a line of children"),
    .origin = {"BOJ", 2631},
    .limits = {.seconds = 1, .megabytes = 128},
    .input.spec = "N:2..200\n"
                  "N times: child:1..N\n"
                  "where distinct(child)\n",
    .input.extended = {{1, MONUN_LINEUP_MAX}},
    .solve = solve,
    PROBLEM_PARTS(lineup),
};
