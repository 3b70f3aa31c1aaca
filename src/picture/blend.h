/* What each spot of a view shows of its block. */
#ifndef MONUN_PICTURE_BLEND_H
#define MONUN_PICTURE_BLEND_H

#include "picture/view.h"

/* Sets the cells and the cover of every spot, all off the route. False when memory ran out. */
bool choose_spots(struct view *view);

#endif
