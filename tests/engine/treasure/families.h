/* Seeded maps on which a few sweeps do not find the diameter, or cannot prove it. */
#ifndef MONUN_TESTS_TREASURE_FAMILIES_H
#define MONUN_TESTS_TREASURE_FAMILIES_H

#include "engine/grid/plan.h"

uint32_t pick(struct random *random, uint32_t low, uint32_t high);

/* Sets a rectangle, as far as it lies inside the plan. */
void paint(struct plan *plan, uint32_t top, uint32_t left, uint32_t rows, uint32_t columns,
           bool open);

/* A rectangular loop along the edge. */
struct plan plan_frame(uint32_t rows, uint32_t columns, uint32_t width);

/* A round loop. */
struct plan plan_band(uint32_t radius, uint32_t width);

/* Each has sides of up to about `size`, which is at least 16. */
struct plan family_loop(struct random *random, uint32_t size);
struct plan family_band(struct random *random, uint32_t size);
struct plan family_theta(struct random *random, uint32_t size);
struct plan family_trees_on_loop(struct random *random, uint32_t size);
struct plan family_rooms(struct random *random, uint32_t size);
struct plan family_streets(struct random *random, uint32_t size);
struct plan family_islands(struct random *random, uint32_t size);
struct plan family_lakes(struct random *random, uint32_t size);
struct plan family_stripes(struct random *random, uint32_t size);
struct plan family_noise(struct random *random, uint32_t size);

#endif
