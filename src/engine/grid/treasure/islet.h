/* Islands of up to 6 by 6 cells, which are solved in one word without a sweep. */
#ifndef MONUN_ENGINE_GRID_TREASURE_ISLET_H
#define MONUN_ENGINE_GRID_TREASURE_ISLET_H

#include "engine/grid/sweep.h"
#include "engine/grid/treasure/record.h"

/* Makes all the one-cell islands of `tile` seen. Earlier tiles must be seen already. */
void monun_islet_drop_specks(struct sweep *sweep, int32_t tile);

/* If the island of the first unseen cell of `tile` is that small, records its diameter, makes it
 * seen and returns true. */
bool monun_islet_settle(struct sweep *sweep, int32_t tile, struct record *record);

#endif
