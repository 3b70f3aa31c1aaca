/* Sweeps that run to their end and keep what they find. */
#ifndef MONUN_ENGINE_GRID_DISTANCES_H
#define MONUN_ENGINE_GRID_DISTANCES_H

#include "engine/grid/sweep.h"

/* Runs the sweep's own front until it dies out, and gives the steps to each cell on the way. */
monun_status monun_sweep_distances(struct sweep *sweep, const monun_context *context,
                                   monun_field **distances);

#endif
