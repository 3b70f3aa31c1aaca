/* The patterns of submissions.yaml. */
#ifndef MONUN_FOLDERS_PACKAGE_GLOB_H
#define MONUN_FOLDERS_PACKAGE_GLOB_H

#include "base/lines.h"

/* Whether it matches the path or a folder above it. A * stands for any bytes but a slash, and
 * {a,b} for either. Spaces in braces count for nothing. */
bool glob_covers(const char *pattern, struct span path);

#endif
