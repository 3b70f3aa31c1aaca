/* PNG of any colour type and depth, interlaced or not. */
#ifndef MONUN_INPUT_MAP_PNG_MAP_H
#define MONUN_INPUT_MAP_PNG_MAP_H

#include "input/map/raster.h"

bool read_png(struct raster *raster);

#endif
