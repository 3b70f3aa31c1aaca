/* Unpacking a zip that may come from anyone. */
#ifndef MONUN_FOLDERS_UNZIP_H
#define MONUN_FOLDERS_UNZIP_H

#include "base/failure.h"

struct unzip_room {
    uint64_t bytes;
    size_t entries;
};

/* Writes plain files and folders into `folder`, and nowhere else. On success, what they take is
 * taken from `room`. */
bool unzip(const char *path, const char *folder, struct unzip_room *room, struct failure *failure);

#endif
