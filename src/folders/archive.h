/* Zip files, read as folders. */
#ifndef MONUN_FOLDERS_ARCHIVE_H
#define MONUN_FOLDERS_ARCHIVE_H

#include "host/overwrite.h"

/* For all the zips of one command together. Folders count as entries. */
enum { ARCHIVE_MOST_MEGABYTES = 2048, ARCHIVE_MOST_ENTRIES = 50000 };

/* Whether it is a file named as a zip. One that is open is a folder, and no longer a zip. */
bool path_is_zip(const char *path);

/*
 * Unpacks each zip that `path` is or leads through, as in class.zip/kim.zip/main.py, and does
 * nothing for any other path. From then on the zip's own name serves as a folder's, to list, read
 * and build from (host/mount.h). After a failure nothing of that zip is left,
 * and others can still be opened. `guard` may be NULL. One thread at a time.
 */
bool archive_open(const char *path, const struct overwrite_guard *guard, struct failure *failure);

/* Opens `*path`. If that is a zip of just one folder, moves `*path` into the folder. The new path
 * lasts until archives_close. */
bool archive_enter(const char **path, struct failure *failure);

/* Removes all that was unpacked. main() calls it, after Ctrl-C too. */
void archives_close(void);

#endif
