#include "engine/grid/naive.h"

#include <stdlib.h>

static uint32_t *all_never(const struct plan *plan) {
    uint32_t *values = calloc(plan->cells, sizeof *values);
    assert_non_null(values);
    for (size_t index = 0; index < plan->cells; index++) {
        values[index] = MONUN_NEVER;
    }
    return values;
}

/* What `index` is worth when entered from `from`, which is worth `value`; or MONUN_NEVER. */
typedef uint32_t (*entry_rule)(const void *rules, size_t from, size_t index, uint32_t value);

/* Improves the values by `enter` until none changes. A cell that improves is looked at again. */
static uint32_t *relax(const struct plan *plan, uint32_t *values, entry_rule enter,
                       const void *rules) {
    assert_true(plan->cells > 0);
    size_t *ring = calloc(plan->cells, sizeof *ring);
    bool *queued = calloc(plan->cells, sizeof *queued);
    assert_true(ring && queued);
    size_t tail = 0;
    for (size_t index = 0; index < plan->cells; index++) {
        if (values[index] != MONUN_NEVER) {
            queued[index] = true;
            ring[tail++] = index;
        }
    }
    for (size_t head = 0; head < tail; head++) {
        size_t from = ring[head % plan->cells];
        size_t neighbours[4];
        queued[from] = false;
        for (size_t side = plan_neighbours(plan, from, neighbours); side-- > 0;) {
            size_t index = neighbours[side];
            uint32_t value = enter(rules, from, index, values[from]);
            if (value >= values[index]) {
                continue;
            }
            values[index] = value;
            if (!queued[index]) {
                queued[index] = true;
                ring[tail++ % plan->cells] = index;
            }
        }
    }
    free(ring);
    free(queued);
    return values;
}

static uint32_t *zero_at(const struct plan *plan, monun_cell cell) {
    uint32_t *values = all_never(plan);
    values[plan_index(plan, cell)] = 0;
    return values;
}

static uint32_t break_in(const void *rules, size_t from, size_t index, uint32_t value) {
    const struct plan *plan = rules;
    (void)from;
    return value + !plan->open[index];
}

uint32_t *naive_walls_costs(const struct plan *plan, monun_cell from) {
    return relax(plan, zero_at(plan, from), break_in, plan);
}

struct flood_rules {
    const struct plan *plan;
    size_t den;
    const uint32_t *water_minutes;
};

static uint32_t flow_in(const void *rules, size_t from, size_t index, uint32_t value) {
    const struct flood_rules *flood = rules;
    (void)from;
    return flood->plan->open[index] && index != flood->den ? value + 1 : MONUN_NEVER;
}

uint32_t *naive_distances(const struct plan *plan, monun_cell from) {
    struct flood_rules rules = {.plan = plan, .den = plan->cells};
    return relax(plan, zero_at(plan, from), flow_in, &rules);
}

uint32_t *naive_water_minutes(const struct plan *plan, const struct plan *sources,
                              const monun_cell *den) {
    struct flood_rules rules = {.plan = plan, .den = den ? plan_index(plan, *den) : plan->cells};
    uint32_t *minutes = all_never(plan);
    for (size_t index = 0; index < plan->cells; index++) {
        if (plan->open[index] && sources->open[index]) {
            minutes[index] = 0;
        }
    }
    return relax(plan, minutes, flow_in, &rules);
}

static uint32_t step_in(const void *rules, size_t from, size_t index, uint32_t value) {
    const struct flood_rules *flood = rules;
    bool dry = value + 1 < flood->water_minutes[index];
    return from != flood->den && flood->plan->open[index] && dry ? value + 1 : MONUN_NEVER;
}

uint32_t *naive_hedgehog_minutes(const struct plan *plan, const uint32_t *water_minutes,
                                 monun_cell start, monun_cell den) {
    struct flood_rules rules = {plan, plan_index(plan, den), water_minutes};
    return relax(plan, zero_at(plan, start), step_in, &rules);
}

static uint32_t air_in(const void *rules, size_t from, size_t index, uint32_t value) {
    const struct plan *plan = rules;
    (void)from;
    return plan->open[index] ? value : MONUN_NEVER;
}

/* The sides of `index` that lie beyond the plan, or on cells that joined the air before `hour`. */
static size_t exposed_sides(const struct plan *plan, const uint32_t *hours, size_t index,
                            uint32_t hour) {
    size_t neighbours[4];
    size_t count = plan_neighbours(plan, index, neighbours);
    size_t exposed = 4 - count;
    for (size_t side = 0; side < count; side++) {
        exposed += hours[neighbours[side]] < hour;
    }
    return exposed;
}

uint32_t *naive_cheese_hours(const struct plan *plan, uint32_t *hours) {
    uint32_t *cell_hours = all_never(plan);
    for (size_t index = 0; index < plan->cells; index++) {
        if (plan->open[index] && exposed_sides(plan, cell_hours, index, 0) > 0) {
            cell_hours[index] = 0;
        }
    }
    for (uint32_t hour = 1;; hour++) {
        relax(plan, cell_hours, air_in, plan);
        bool cheese_left = false;
        for (size_t index = 0; index < plan->cells; index++) {
            if (!plan->open[index] && cell_hours[index] == MONUN_NEVER) {
                cheese_left = true;
                if (exposed_sides(plan, cell_hours, index, hour) >= 2) {
                    cell_hours[index] = hour;
                }
            }
        }
        if (!cheese_left) {
            *hours = hour - 1;
            return cell_hours;
        }
    }
}
