/* Files that are read whole, or written whole or not at all. */
#ifndef MONUN_HOST_FILE_H
#define MONUN_HOST_FILE_H

#include "base/text.h"

/* Appends the file to `content`. A file of more than `most_bytes` is refused. */
bool file_read(const char *path, size_t most_bytes, struct text *content, struct failure *failure);

/*
 * A file being written. The bytes go to a temporary file beside it, and take its name on commit.
 * What is not a regular file, such as /dev/stdout or a pipe, is written in place.
 */
struct new_file {
    FILE *stream;
    const char *name; /* as the user gave it */
    char *target;     /* with links followed */
    char *temporary;
};

/* `path` must outlive the file. After success, call either commit or discard. */
bool new_file_open(struct new_file *file, const char *path, struct failure *failure);

/* Reports any write that failed on the stream, and then leaves an older file as it was. */
bool new_file_commit(struct new_file *file, struct failure *failure);
void new_file_discard(struct new_file *file);

/* Open, write and commit. */
bool file_write(const char *path, const void *bytes, size_t length, struct failure *failure);

/* As mkdir -p. */
bool folder_create(const char *path, struct failure *failure);

#endif
