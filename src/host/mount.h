/*
 * Private folders that are read in the place of files, as an unpacked zip is. Whatever examines,
 * lists or reads a path sees through them, so the rest of monun knows only the user's names.
 * Nothing is written through one.
 */
#ifndef MONUN_HOST_MOUNT_H
#define MONUN_HOST_MOUNT_H

#include "base/text.h"

enum { MOST_PATH_BYTES = 4096 };

/* From here on the file `name` is a folder, which `fill` fills unless the file is mounted under
 * another name already. One thread at a time may call it, while others read. */
bool mount_open(const char *name,
                bool (*fill)(const char *name, const char *folder, struct failure *failure),
                struct failure *failure);

/* Removes every such folder. */
void mounts_close(void);

/* What the system and other programs must be given for `path`. It lasts to the end of the block. */
#define path_on_disk(path) mount_resolve((path), (char[MOST_PATH_BYTES]){0})
const char *mount_resolve(const char *path, char room[MOST_PATH_BYTES]);

#endif
