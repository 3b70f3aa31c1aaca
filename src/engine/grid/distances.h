/* Sweeps that run to their end and keep what they find. */
#ifndef MONUN_ENGINE_GRID_DISTANCES_H
#define MONUN_ENGINE_GRID_DISTANCES_H

#include "engine/grid/sweep.h"

/*
 * Runs the sweep's own front until it dies out, and writes the steps to each cell, or MONUN_NEVER.
 * `water` is optional: a front that moves first, as in a chase. If memory runs out, nothing is
 * written.
 */
monun_status monun_sweep_fill(struct sweep *sweep, const monun_context *context,
                              struct front *water, uint32_t *values);

/* The same, into a new field. */
monun_status monun_sweep_distances(struct sweep *sweep, const monun_context *context,
                                   struct front *water, monun_field **distances);

#endif
