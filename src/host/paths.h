/* Names of files, and the listing of folders. */
#ifndef MONUN_HOST_PATHS_H
#define MONUN_HOST_PATHS_H

#include "base/string_list.h"

/* Both follow links. */
bool path_is_folder(const char *path);
bool path_is_file(const char *path);

/* Makes `path` folder/name, and returns it. Check the text afterwards. */
const char *path_join(struct text *path, const char *folder, const char *name);

/* Whether `name` is `stem`, with or without an extension. */
bool name_has_stem(const char *name, const char *stem);

/* Adds the names in a folder that are not hidden, in the order of their bytes. */
bool folder_list(const char *folder, struct string_list *names, struct failure *failure);

/* Adds the path of every file in the folder and its subfolders that is not hidden. */
bool folder_walk(const char *folder, struct string_list *paths, struct failure *failure);

/* From the last dot of the file's own name on, or an empty string. */
const char *path_extension(const char *path);

/* Appends monun's folder under XDG_CACHE_HOME, and creates it. False when there can be none. */
bool cache_folder_open(struct text *path);

/* Whether programs can be run from the folder, and it can stand in a list such as a class path. */
bool folder_suits_programs(const char *path);

bool names_include(const struct string_list *names, const char *name);

#endif
