#ifndef MONUN_ENGINE_GRID_TREASURE_ISLAND_H
#define MONUN_ENGINE_GRID_TREASURE_ISLAND_H

#include "engine/grid/treasure/survey.h"

/* Raises the record to the diameter of an unseen island, if that is larger. `far_end` is where the
 * sweep that scouted it ended. */
monun_status monun_island_settle(struct survey *survey, monun_cell far_end);

#endif
