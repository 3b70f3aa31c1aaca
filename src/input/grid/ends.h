/* The start, the goal and the water, as --from, --to and --source place them. */
#ifndef MONUN_INPUT_GRID_ENDS_H
#define MONUN_INPUT_GRID_ENDS_H

#include "input/instance.h"

/* `is_map` says that the input marked no ends of its own. */
bool place_ends(const struct grid_format *format, const char *name, bool is_map,
                const monun_context *context, struct instance *instance, struct failure *failure);

#endif
