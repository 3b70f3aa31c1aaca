/* Shortest walks back to the source of the latest sweep, which must be one that leaves marks. */
#ifndef MONUN_ENGINE_GRID_TREASURE_WALK_H
#define MONUN_ENGINE_GRID_TREASURE_WALK_H

#include "engine/grid/treasure/survey.h"

/* In both, `end` is `steps` from the source. */

/* Writes cells[0..steps], from the source to `end`. */
void monun_walk_trace(const struct survey *survey, monun_cell end, uint32_t steps,
                      monun_cell *cells);

/*
 * A cell halfway. With `slack`, it may be that many steps off if the walk bends round an obstacle
 * there: the walks between many other cells then pass through it too.
 */
monun_cell monun_walk_middle(const struct survey *survey, monun_cell end, uint32_t steps,
                             uint32_t slack);

#endif
