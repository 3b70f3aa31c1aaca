/*
 * The search behind walls and cheese. What has been reached seeps through open cells for free, and
 * a closed cell gives way one level after it is touched: on one side for a wall, on two for cheese.
 */
#ifndef MONUN_ENGINE_GRID_EROSION_H
#define MONUN_ENGINE_GRID_EROSION_H

#include "engine/grid/pace.h"
#include "engine/grid/trail.h"

struct erosion {
    const monun_grid *grid;
    const monun_cell *origin; /* where walls starts; NULL for cheese, which starts all around */
    const monun_cell *goal;   /* optional: stop on reaching it */
    struct trail *trail;      /* optional: gets the level of each cell reached */
    monun_field *field;       /* optional: the same, in full */
    struct pace pace;
    uint32_t level; /* the result: the last level that reached a cell */
};

monun_status monun_erode(struct erosion *erosion);

#endif
