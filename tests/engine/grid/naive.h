/* The statements, acted out cell by cell. Each gives a value for every cell; free the array. */
#ifndef MONUN_TESTS_GRID_NAIVE_H
#define MONUN_TESTS_GRID_NAIVE_H

#include "engine/grid/plan.h"

uint32_t *naive_walls_costs(const struct plan *plan, monun_cell from);
uint32_t *naive_distances(const struct plan *plan, monun_cell from);

/* `den` may be NULL. */
uint32_t *naive_water_minutes(const struct plan *plan, const struct plan *sources,
                              const monun_cell *den);
uint32_t *naive_hedgehog_minutes(const struct plan *plan, const uint32_t *water_minutes,
                                 monun_cell start, monun_cell den);

uint32_t *naive_cheese_hours(const struct plan *plan, uint32_t *hours);

#endif
