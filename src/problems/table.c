#include "problems/problem.h"

/* One row for each folder. */
/* clang-format off */
#define EACH_PROBLEM(ROW) \
    ROW(diamond) \
    ROW(spiral) \
    ROW(triangle) \
    ROW(kth) \
    ROW(decreasing) \
    ROW(lineup) \
    ROW(walls) \
    ROW(flood) \
    ROW(cheese) \
    ROW(treasure)
/* clang-format on */

#define DECLARE(name) extern const struct problem name##_problem;
#define ADDRESS(name) &name##_problem,

EACH_PROBLEM(DECLARE)

const struct problem *const all_problems[] = {EACH_PROBLEM(ADDRESS) NULL};
