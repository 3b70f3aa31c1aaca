/* Maps that are pictures: PNG, PGM and PBM, and the ROS description of one. */
#ifndef MONUN_INPUT_MAP_IMAGE_MAP_H
#define MONUN_INPUT_MAP_IMAGE_MAP_H

#include "input/format.h"
#include "input/source.h"

/* Told by content, with source_peek. Peeks no further than it must, as a person may be typing. */
bool is_image_map(struct source *source);

/* Applies --threshold and --invert. On failure there is nothing to free. */
bool read_image_map(struct source *source, const struct map_options *options,
                    const monun_context *context, monun_grid **grid, struct failure *failure);

#endif
