#include "engine/treasure/oracle.h"

#include <stdlib.h>
#include <string.h>

#include "engine/grid/naive.h"

/* `land` has a border of water, and is used up. */
static uint32_t eccentricity(uint8_t *land, size_t stride, size_t from, size_t *queue) {
    size_t head = 0;
    size_t tail = 0;
    uint32_t levels = 0;
    queue[tail++] = from;
    land[from] = 0;
    for (; head < tail; levels++) {
        for (size_t end = tail; head < end; head++) {
            size_t cell = queue[head];
            const size_t around[4] = {cell - stride, cell - 1, cell + 1, cell + stride};
            for (size_t side = 0; side < 4; side++) {
                queue[tail] = around[side];
                tail += land[around[side]];
                land[around[side]] = 0;
            }
        }
    }
    return levels - 1;
}

uint32_t all_pairs_diameter(const struct plan *plan) {
    size_t stride = (size_t)plan->columns + 1;
    size_t size = (plan->rows + 2) * stride;
    uint8_t *land = calloc(2, size);
    size_t *queue = calloc(size, sizeof *queue);
    assert_true(land && queue);
    for (size_t cell = 0; cell < plan->cells; cell++) {
        land[stride + cell + cell / plan->columns] = plan->open[cell] != 0;
    }
    uint32_t diameter = 0;
    for (size_t cell = 0; cell < size; cell++) {
        if (land[cell]) {
            uint32_t farthest = eccentricity(memcpy(land + size, land, size), stride, cell, queue);
            diameter = farthest > diameter ? farthest : diameter;
        }
    }
    free(queue);
    free(land);
    return diameter;
}

static void check_witness(const struct plan *plan, uint32_t distance, const monun_cell ends[2],
                          const monun_route *route) {
    size_t count = 0;
    const monun_cell *cells = plan_check_route(plan, route, ends[0], ends[1], &count);
    assert_int_equal(count, (size_t)distance + 1);
    for (size_t step = 0; step < count; step++) {
        assert_true(plan->open[plan_index(plan, cells[step])]);
    }
    uint32_t *distances = naive_distances(plan, ends[0]);
    assert_int_equal(distances[plan_index(plan, ends[1])], distance);
    free(distances);
}

void check_treasure(const monun_context *context, const struct plan *plan, uint32_t expected) {
    monun_grid *grid = plan_to_grid(context, plan);
    uint32_t alone = MONUN_NEVER;
    assert_ok(monun_treasure(context, grid, &alone, NULL, NULL));
    assert_int_equal(alone, expected);

    uint32_t distance = MONUN_NEVER;
    monun_cell ends[2] = {{0}};
    monun_route *route = NULL;
    assert_ok(monun_treasure(context, grid, &distance, ends, &route));
    assert_int_equal(distance, expected);
    if (monun_grid_count_open(grid) > 0) {
        check_witness(plan, distance, ends, route);
    } else {
        assert_null(route);
        assert_int_equal(ends[0].row & ends[0].column & ends[1].row & ends[1].column, MONUN_NEVER);
    }
    monun_route_destroy(route);
    monun_grid_destroy(grid);
}

void check_against_all_pairs(struct plan plan) {
    uint32_t expected = all_pairs_diameter(&plan);
    monun_context *context = NULL;
    assert_ok(monun_context_create(NULL, &context));
    for (monun_kernel kernel = MONUN_KERNEL_PORTABLE; monun_kernel_name(kernel); kernel++) {
        if (monun_context_set_kernel(context, kernel) == MONUN_OK) {
            check_treasure(context, &plan, expected);
        }
    }
    monun_context_destroy(context);
    plan_destroy(&plan);
}
