/* Tells a map's format from its first bytes. */
#ifndef MONUN_INPUT_MAP_SNIFF_H
#define MONUN_INPUT_MAP_SNIFF_H

#include "input/source.h"

enum map_kind { MAP_TEXT, MAP_PNG, MAP_NETPBM, MAP_ROS, MAP_OTHER_PICTURE };

struct sniffed_map {
    enum map_kind kind;
    const char *format_name; /* for MAP_OTHER_PICTURE, such as "JPEG" */
};

/* Asks the source for a byte only when those before it leave the answer open. */
struct sniffed_map sniff_map(struct source *source);

#endif
