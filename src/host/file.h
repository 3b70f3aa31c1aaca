/* Reading files and folders whole, and asking what a path is. */
#ifndef MONUN_HOST_FILE_H
#define MONUN_HOST_FILE_H

#include "host/filesystem.h"

/* These follow links, and set errno when nothing is there. */
bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_file(const char *path);

static inline bool are_one_file(const struct file_facts *left, const struct file_facts *right) {
    return left->device == right->device && left->number == right->number;
}

/* Whether both exist and are one file or folder. */
bool is_same_file(const char *left, const char *right);

/* As fopen, which alone would not see into a zip. */
FILE *file_open_to_read(const char *path);

/* Appends the file to `content`. A file of more than `most_bytes` is refused. */
bool file_read(const char *path, size_t most_bytes, struct text *content, struct failure *failure);

/* Adds the path of every file in the folder and its subfolders that is not hidden. */
bool folder_walk(const char *folder, struct string_list *paths, struct failure *failure);

#endif
