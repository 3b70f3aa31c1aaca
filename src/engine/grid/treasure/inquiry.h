/* Sweeps from one pivot after another, until no pair of suspects is in doubt. */
#ifndef MONUN_ENGINE_GRID_TREASURE_INQUIRY_H
#define MONUN_ENGINE_GRID_TREASURE_INQUIRY_H

#include "engine/grid/treasure/survey.h"

/* Raises the record to the diameter of the island, whose latest sweep was from its centre. */
monun_status monun_inquiry_settle(struct survey *survey);

#endif
