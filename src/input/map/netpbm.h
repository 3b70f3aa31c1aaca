/* PBM, PGM and PPM, plain and raw. */
#ifndef MONUN_INPUT_MAP_NETPBM_H
#define MONUN_INPUT_MAP_NETPBM_H

#include "input/map/raster.h"

/* The source must start with one of the magic numbers P1 to P6. */
bool read_netpbm(struct raster *raster);

#endif
