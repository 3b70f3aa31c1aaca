#include "engine/grid/plan.h"

#include <stdlib.h>
#include <string.h>

struct plan plan_create(uint32_t rows, uint32_t columns) {
    struct plan plan = {.rows = rows, .columns = columns, .cells = (size_t)rows * columns};
    assert_true(rows > 0 && columns > 0);
    plan.open = calloc(rows, columns);
    assert_non_null(plan.open);
    return plan;
}

void plan_destroy(struct plan *plan) {
    free(plan->open);
}

struct plan plan_from_bits(uint32_t rows, uint32_t columns, uint64_t bits) {
    struct plan plan = plan_create(rows, columns);
    for (size_t index = 0; index < plan.cells; index++) {
        plan.open[index] = bits >> index & 1;
    }
    return plan;
}

struct plan plan_from_text(const char *text, const char *symbols) {
    size_t columns = strcspn(text, "/");
    size_t rows = (strlen(text) + 1) / (columns + 1);
    struct plan plan = plan_create((uint32_t)rows, (uint32_t)columns);
    for (size_t index = 0; index < plan.cells; index++) {
        plan.open[index] = strchr(symbols, text[index + plan_cell(&plan, index).row]) != NULL;
    }
    return plan;
}

struct plan plan_noise(struct random *random, uint32_t rows, uint32_t columns,
                       unsigned percent_open) {
    struct plan plan = plan_create(rows, columns);
    for (size_t index = 0; index < plan.cells; index++) {
        plan.open[index] = random_chance(random, percent_open);
    }
    return plan;
}

struct plan plan_serpentine(uint32_t rows, uint32_t columns) {
    struct plan plan = plan_create(rows, columns);
    for (size_t index = 0; index < plan.cells; index++) {
        monun_cell cell = plan_cell(&plan, index);
        uint32_t gap = cell.row % 4 == 1 ? columns - 1 : 0;
        plan.open[index] = cell.row % 2 == 0 || cell.column == gap;
    }
    return plan;
}

/* Each cell on the even rows and columns joins the one above it or the one to its left. */
static struct plan draw_maze(struct random *random, uint32_t rows, uint32_t columns) {
    struct plan plan = plan_create(rows, columns);
    for (uint32_t row = 0; row < rows; row += 2) {
        for (uint32_t column = 0; column < columns; column += 2) {
            size_t index = plan_index(&plan, (monun_cell){row, column});
            plan.open[index] = 1;
            if (row > 0 && (column == 0 || random_chance(random, 50))) {
                plan.open[index - columns] = 1;
            } else if (column > 0) {
                plan.open[index - 1] = 1;
            }
        }
    }
    return plan;
}

static uint32_t least(uint32_t first, uint32_t second) {
    return first < second ? first : second;
}

static struct plan draw_rings(struct random *random, uint32_t rows, uint32_t columns) {
    struct plan plan = plan_create(rows, columns);
    uint64_t period = 2 + random_below(random, 4);
    for (size_t index = 0; index < plan.cells; index++) {
        monun_cell cell = plan_cell(&plan, index);
        uint32_t depth = least(least(cell.row, rows - 1 - cell.row),
                               least(cell.column, columns - 1 - cell.column));
        plan.open[index] = depth % period == 0;
    }
    return plan;
}

static struct plan draw_blocks(struct random *random, uint32_t rows, uint32_t columns) {
    uint32_t side = (uint32_t)random_between(random, 2, 11);
    struct plan coarse = plan_noise(random, rows / side + 1, columns / side + 1, 55);
    struct plan plan = plan_create(rows, columns);
    for (size_t index = 0; index < plan.cells; index++) {
        monun_cell cell = plan_cell(&plan, index);
        plan.open[index] =
            coarse.open[plan_index(&coarse, (monun_cell){cell.row / side, cell.column / side})];
    }
    plan_destroy(&coarse);
    return plan;
}

static struct plan transposed(struct plan plan) {
    struct plan turned = plan_create(plan.columns, plan.rows);
    for (size_t index = 0; index < plan.cells; index++) {
        monun_cell cell = plan_cell(&plan, index);
        turned.open[plan_index(&turned, (monun_cell){cell.column, cell.row})] = plan.open[index];
    }
    plan_destroy(&plan);
    return turned;
}

static struct plan draw_any(struct random *random, uint32_t rows, uint32_t columns) {
    static const unsigned densities[] = {0, 5, 20, 35, 50, 60, 75, 90, 100};
    switch (random_below(random, 8)) {
    case 0:
        return plan_serpentine(rows, columns);
    case 1:
        return draw_maze(random, rows, columns);
    case 2:
        return draw_rings(random, rows, columns);
    case 3:
        return draw_blocks(random, rows, columns);
    default:
        return plan_noise(random, rows, columns,
                          densities[random_below(random, sizeof densities / sizeof *densities)]);
    }
}

struct plan plan_any(struct random *random) {
    static const uint32_t sides[] = {1,  2,  3,  6,  7,  8,  9,  15, 16,  17,  23,
                                     24, 31, 32, 33, 47, 63, 64, 65, 127, 128, 129};
    uint32_t rows = sides[random_below(random, sizeof sides / sizeof *sides)];
    uint32_t columns = sides[random_below(random, sizeof sides / sizeof *sides)];
    if (rows < 20 && random_chance(random, 15)) {
        columns = (uint32_t)random_between(random, 460, 530);
    }
    struct plan plan = draw_any(random, rows, columns);
    for (uint64_t flaws = random_below(random, 4); flaws > 0; flaws--) {
        plan.open[random_below(random, plan.cells)] ^= 1;
    }
    return random_chance(random, 50) ? transposed(plan) : plan;
}

monun_cell plan_open_somewhere(struct plan *plan, struct random *random) {
    size_t index = (size_t)random_below(random, plan->cells);
    plan->open[index] = 1;
    return plan_cell(plan, index);
}

size_t plan_index(const struct plan *plan, monun_cell cell) {
    return (size_t)cell.row * plan->columns + cell.column;
}

monun_cell plan_cell(const struct plan *plan, size_t index) {
    return (monun_cell){(uint32_t)(index / plan->columns), (uint32_t)(index % plan->columns)};
}

size_t plan_neighbours(const struct plan *plan, size_t index, size_t neighbours[4]) {
    monun_cell cell = plan_cell(plan, index);
    size_t count = 0;
    if (cell.row > 0) {
        neighbours[count++] = index - plan->columns;
    }
    if (cell.column > 0) {
        neighbours[count++] = index - 1;
    }
    if (cell.column + 1 < plan->columns) {
        neighbours[count++] = index + 1;
    }
    if (cell.row + 1 < plan->rows) {
        neighbours[count++] = index + plan->columns;
    }
    return count;
}

monun_grid *plan_to_grid(const monun_context *context, const struct plan *plan) {
    monun_grid *grid = NULL;
    assert_ok(monun_grid_create(context, plan->columns, &grid));
    assert_ok(monun_grid_append_bytes(grid, plan->open, plan->rows, plan->columns));
    return grid;
}

const monun_cell *plan_check_route(const struct plan *plan, const monun_route *route,
                                   monun_cell from, monun_cell to, size_t *count) {
    const monun_cell *cells = monun_route_cells(route, count);
    assert_true(*count > 0);
    assert_memory_equal(&cells[0], &from, sizeof from);
    assert_memory_equal(&cells[*count - 1], &to, sizeof to);
    for (size_t step = 1; step < *count; step++) {
        assert_true(cells[step].row < plan->rows && cells[step].column < plan->columns);
        long long rows = (long long)cells[step].row - cells[step - 1].row;
        long long columns = (long long)cells[step].column - cells[step - 1].column;
        assert_int_equal(llabs(rows) + llabs(columns), 1);
    }
    return cells;
}

void plan_check_field(const struct plan *plan, monun_field *field, const uint32_t *expected) {
    assert_memory_equal(monun_field_values(field), expected, plan->cells * sizeof *expected);
    monun_field_destroy(field);
}
