/*
 * Islands of up to 16 by 16 cells, held in four words. A search there costs so little that trying
 * cell after cell is quicker than setting up the search for pairs.
 */
#ifndef MONUN_ENGINE_GRID_TREASURE_PATCH_H
#define MONUN_ENGINE_GRID_TREASURE_PATCH_H

#include "engine/grid/treasure/survey.h"

/* If the charted island is that small, records its diameter and returns true. */
bool monun_patch_settle(struct survey *survey);

#endif
