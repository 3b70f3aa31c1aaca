#include <stdatomic.h>

#include "host/threads.h"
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

enum { MOST_PROBLEMS = sizeof all_problems / sizeof(const struct problem *) };

const struct input_format *problem_format(const struct problem *problem) {
    static struct input_format formats[MOST_PROBLEMS];
    static atomic_bool is_prepared[MOST_PROBLEMS];
    static struct lock lock;
    size_t index = 0;
    while (all_problems[index] != problem) {
        index++;
    }
    if (!is_prepared[index]) {
        /* Parsing needs no memory, and the tests parse every spec, so this cannot fail. */
        struct failure none;
        lock_take(&lock);
        is_prepared[index] =
            is_prepared[index] || format_prepare(&formats[index], &problem->input, &none);
        lock_release(&lock);
    }
    return &formats[index];
}
