#include "engine/treasure/ties.h"

#include <stdlib.h>

#include "engine/treasure/families.h"

/* At an offset from the centre of a block, whose edges are `height` and `width` from there. */
static bool is_land(struct lakes lakes, int64_t down, int64_t across, int64_t height,
                    int64_t width) {
    int64_t out = llabs(down) * width + llabs(across) * height;
    unsigned bridge = (across == 0 ? down < 0 ? 1 : 8 : 0) | (down == 0 ? across < 0 ? 2 : 4 : 0);
    return out > (height - lakes.margin) * width || 100 * out < lakes.island * height * width ||
           lakes.bridges & bridge;
}

struct plan plan_lakes(uint32_t rows, uint32_t columns, struct lakes lakes) {
    struct plan plan = plan_create(rows, columns);
    int64_t height = (rows - 1) / lakes.down / 2;
    int64_t width = (columns - 1) / lakes.across / 2;
    for (size_t index = 0; index < plan.cells; index++) {
        monun_cell cell = plan_cell(&plan, index);
        plan.open[index] = cell.row >= 2 * height * lakes.down ||
                           cell.column >= 2 * width * lakes.across ||
                           is_land(lakes, cell.row % (2 * height) - height,
                                   cell.column % (2 * width) - width, height, width);
    }
    return plan;
}

struct plan plan_stripes(uint32_t rows, uint32_t columns, struct stripes stripes) {
    struct plan plan = plan_create(rows, columns);
    int64_t period = stripes.period;
    int64_t leg = columns / (stripes.folds + 1);
    for (size_t index = 0; index < plan.cells; index++) {
        monun_cell cell = plan_cell(&plan, index);
        int64_t column = leg - llabs(cell.column % (2 * leg) - leg);
        int64_t phase = (stripes.by_row * (int64_t)cell.row + stripes.by_column * column) % period;
        plan.open[index] = (phase + period) % period < stripes.width || cell.row == 0 ||
                           cell.row == rows - 1 || cell.column == 0 || cell.column == columns - 1;
    }
    return plan;
}

struct lakes any_lakes(struct random *random) {
    struct lakes lakes;
    lakes.down = random_chance(random, 60) ? 1 : pick(random, 1, 3);
    lakes.across = random_chance(random, 60) ? 1 : pick(random, 1, 3);
    lakes.margin = pick(random, 1, 3);
    lakes.island = random_chance(random, 50) ? 0 : pick(random, 10, 80);
    lakes.bridges = random_chance(random, 50) ? 0 : pick(random, 1, 15);
    return lakes;
}

/* Both the land and the water are wide enough to run unbroken. */
struct stripes any_stripes(struct random *random) {
    uint32_t by_row = pick(random, 1, 3);
    uint32_t by_column = pick(random, 1, 3);
    struct stripes stripes = {.by_row = (int)by_row};
    stripes.by_column = random_chance(random, 50) ? (int)by_column : -(int)by_column;
    stripes.width = by_row + by_column + pick(random, 0, 2);
    stripes.period = stripes.width + (by_row > by_column ? by_row : by_column) + pick(random, 0, 3);
    stripes.folds = random_chance(random, 50) ? 0 : pick(random, 1, 3);
    return stripes;
}
