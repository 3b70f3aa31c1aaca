/* Temporary folders, and keeping their names out of what the user reads. */
#ifndef MONUN_HOST_LINUX_PRIVATE_FOLDER_H
#define MONUN_HOST_LINUX_PRIVATE_FOLDER_H

#include "base/text.h"

/* A new folder that programs can be run from. Free its absolute path. NULL on failure. */
char *private_folder_create(struct failure *failure);

/* Puts the name of each mounted file for its folder: as the user gave it, or as a real path. */
void mounts_restore_names(struct text *words);
void mounts_restore_real_path(struct text *path);

#endif
