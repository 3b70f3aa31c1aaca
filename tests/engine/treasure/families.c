#include "engine/treasure/families.h"

#include "engine/treasure/ties.h"

uint32_t pick(struct random *random, uint32_t low, uint32_t high) {
    return (uint32_t)random_between(random, low, high);
}

void paint(struct plan *plan, uint32_t top, uint32_t left, uint32_t rows, uint32_t columns,
           bool open) {
    for (uint32_t row = top; row < top + rows && row < plan->rows; row++) {
        for (uint32_t column = left; column < left + columns && column < plan->columns; column++) {
            plan->open[(size_t)row * plan->columns + column] = open;
        }
    }
}

struct plan plan_frame(uint32_t rows, uint32_t columns, uint32_t width) {
    struct plan plan = plan_create(rows, columns);
    paint(&plan, 0, 0, rows, columns, true);
    paint(&plan, width, width, rows - 2 * width, columns - 2 * width, false);
    return plan;
}

struct plan plan_band(uint32_t radius, uint32_t width) {
    struct plan plan = plan_create(2 * radius, 2 * radius);
    int64_t inner = (int64_t)radius - width;
    for (size_t index = 0; index < plan.cells; index++) {
        monun_cell cell = plan_cell(&plan, index);
        int64_t down = (int64_t)cell.row - radius;
        int64_t across = (int64_t)cell.column - radius;
        int64_t squared = down * down + across * across;
        plan.open[index] = squared >= inner * inner && squared < (int64_t)radius * radius;
    }
    return plan;
}

/* A few flipped cells break the symmetry, so that one pair beats many near ties. */
static struct plan blemished(struct plan plan, struct random *random) {
    for (uint32_t flips = pick(random, 0, 3) * 8; flips > 0; flips--) {
        plan.open[random_below(random, plan.cells)] ^= 1;
    }
    return plan;
}

static struct plan any_frame(struct random *random, uint32_t size, uint32_t width) {
    uint32_t rows = pick(random, 2 * width + 1, size);
    return plan_frame(rows, pick(random, 2 * width + 1, size), width);
}

struct plan family_loop(struct random *random, uint32_t size) {
    return blemished(any_frame(random, size, pick(random, 1, 5)), random);
}

struct plan family_band(struct random *random, uint32_t size) {
    uint32_t radius = pick(random, 7, size / 2);
    return blemished(plan_band(radius, pick(random, 2, 6)), random);
}

struct plan family_theta(struct random *random, uint32_t size) {
    uint32_t width = pick(random, 1, 3);
    struct plan plan = any_frame(random, size, width);
    for (uint32_t chords = pick(random, 1, 3); chords > 0; chords--) {
        uint32_t row = pick(random, 0, plan.rows - 1);
        uint32_t column = pick(random, 0, plan.columns - 1);
        paint(&plan, row, 0, width, column + width, true);
        paint(&plan, row, column, plan.rows, width, true);
    }
    return blemished(plan, random);
}

struct plan family_trees_on_loop(struct random *random, uint32_t size) {
    struct plan plan = any_frame(random, size, 1);
    for (size_t tries = random_below(random, 8 * plan.cells); tries > 0; tries--) {
        size_t index = random_below(random, plan.cells);
        size_t neighbours[4];
        unsigned open = 0;
        for (size_t side = plan_neighbours(&plan, index, neighbours); side > 0; side--) {
            open += plan.open[neighbours[side - 1]];
        }
        plan.open[index] |= open == 1;
    }
    return plan;
}

static struct plan any_blank(struct random *random, uint32_t size) {
    uint32_t rows = pick(random, 1, size);
    return plan_create(rows, pick(random, 1, size));
}

struct plan family_rooms(struct random *random, uint32_t size) {
    struct plan plan = any_blank(random, size);
    uint32_t side = pick(random, 1, 7);
    for (uint32_t top = 0; top < plan.rows; top += side + 1) {
        for (uint32_t left = 0; left < plan.columns; left += side + 1) {
            paint(&plan, top, left, side, side, true);
            uint32_t door = pick(random, 0, side - 1);
            paint(&plan, top + door, left + side, 1, 1, random_chance(random, 70));
            paint(&plan, top + side, left + door, 1, 1, random_chance(random, 70));
        }
    }
    return plan;
}

/* Outlines of rectangles that cross each other. */
struct plan family_streets(struct random *random, uint32_t size) {
    struct plan plan = plan_create(size, size);
    for (uint32_t blocks = pick(random, 2, 12); blocks > 0; blocks--) {
        uint32_t top = pick(random, 0, size - 3);
        uint32_t left = pick(random, 0, size - 3);
        uint32_t rows = pick(random, 3, size - top);
        uint32_t columns = pick(random, 3, size - left);
        paint(&plan, top, left, 1, columns, true);
        paint(&plan, top, left, rows, 1, true);
        paint(&plan, top + rows - 1, left, 1, columns, true);
        paint(&plan, top, left + columns - 1, rows, 1, true);
    }
    return plan;
}

/* Of much the same size, so that they compete, and sharing tiles. */
struct plan family_islands(struct random *random, uint32_t size) {
    struct plan blank = any_blank(random, size);
    struct plan plan = plan_noise(random, blank.rows, blank.columns, pick(random, 60, 100));
    plan_destroy(&blank);
    uint32_t pitch = pick(random, 2, 14);
    for (uint32_t line = pick(random, 0, pitch); line < size; line += pitch) {
        paint(&plan, line, 0, 1, size, false);
        paint(&plan, 0, line, size, 1, false);
    }
    return plan;
}

struct plan family_lakes(struct random *random, uint32_t size) {
    uint32_t rows = pick(random, size / 2, size);
    uint32_t columns = random_chance(random, 50) ? rows : pick(random, size / 2, size);
    return blemished(plan_lakes(rows, columns, any_lakes(random)), random);
}

struct plan family_stripes(struct random *random, uint32_t size) {
    uint32_t rows = pick(random, size / 2, size);
    uint32_t columns = random_chance(random, 50) ? rows : pick(random, size / 2, size);
    return blemished(plan_stripes(rows, columns, any_stripes(random)), random);
}

struct plan family_noise(struct random *random, uint32_t size) {
    uint32_t rows = pick(random, 1, size);
    uint32_t columns = pick(random, 1, size);
    return plan_noise(random, rows, columns, pick(random, 35, 100));
}
