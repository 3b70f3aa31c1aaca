/* The YAML file that describes a ROS occupancy map. */
#ifndef MONUN_INPUT_MAP_ROS_H
#define MONUN_INPUT_MAP_ROS_H

#include "base/text.h"
#include "input/map/raster.h"

struct ros_map {
    struct text image_path; /* ready to open */
    struct pixel_rule rule;
};

/* Start `map` as {0}, and free its `image_path` after a failure too. */
bool ros_map_read(struct source *source, const struct map_options *options, struct ros_map *map,
                  struct failure *failure);

#endif
