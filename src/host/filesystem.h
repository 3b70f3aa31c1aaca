/* Files and folders. What is false or NULL without a `failure` has set errno. */
#ifndef MONUN_HOST_FILESYSTEM_H
#define MONUN_HOST_FILESYSTEM_H

#include "base/string_list.h"

enum file_kind { FILE_REGULAR, FILE_FOLDER, FILE_OTHER };

struct file_facts {
    enum file_kind kind;
    uint64_t size;
    int64_t modified;
    uint64_t device; /* with `number`, the same under every name of the file */
    uint64_t number;
};

/* The first follows links. To the second, a link is FILE_OTHER. */
bool file_examine(const char *path, struct file_facts *facts);
bool file_examine_entry(const char *path, struct file_facts *facts);

bool file_is_readable(const char *path);
bool file_is_executable(const char *path);

/* Absolute, with links followed. Free it. */
char *real_path(const char *path);

/* Appends what leads another program to `path`, from whichever folder it runs in. */
void append_absolute_path(struct text *out, const char *path);

/* Paths that lead to whatever these are. */
extern const char standard_input_path[];
extern const char own_executable_path[];

/* Adds the absolute path of a program, named by a path or found on PATH. False when there is none.
 * Links stay as they are, since a program may act on the name that it was called by. */
bool executable_find(const char *name, struct string_list *command);

/* Whole or not at all: after a failure an older file is as it was. What is not a regular file, such
 * as a pipe, is written in place. */
bool file_write(const char *path, const void *bytes, size_t length, struct failure *failure);

/* A stream to a new file. Nothing may be there yet, not even a link. */
FILE *file_create(const char *path, bool is_executable);

/* Fails as file_write would on opening, and changes nothing. */
bool file_check_writable(const char *path, struct failure *failure);

/* Adds the names in a folder that are not hidden, in the order of their bytes. */
bool folder_list(const char *folder, struct string_list *names, struct failure *failure);

/* As mkdir -p. */
bool folder_create(const char *path, struct failure *failure);

/* Replaces the XXXXXX that ends `path`, and creates that folder for this user alone. */
bool folder_create_unique(char *path);

bool folder_is_writable(const char *path);

/* As rm -rf, following no link. The second leaves the folder itself. */
void folder_remove(const char *path);
void folder_empty(const char *path);

/* Appends the folder for monun's cache, and creates it. False when there can be none. */
bool cache_folder_open(struct text *path);

/* Whether programs can be run from the folder, and it can stand in a list such as a class path. */
bool folder_suits_programs(const char *path);

#endif
