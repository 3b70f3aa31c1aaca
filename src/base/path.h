/* Names of files. */
#ifndef MONUN_BASE_PATH_H
#define MONUN_BASE_PATH_H

#include "base/text.h"

/* Makes `path` folder/name, and returns it. Check the text afterwards. */
const char *path_join(struct text *path, const char *folder, const char *name);

/* Whether `name` is `stem`, with or without an extension. */
bool name_has_stem(const char *name, const char *stem);

/* What follows the last slash. */
const char *path_name(const char *path);

/* From the last dot of the file's own name on, or an empty string. */
const char *path_extension(const char *path);

/* In any letter case. */
bool path_has_extension(const char *path, const char *extension);

#endif
