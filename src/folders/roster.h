/* The programs that a class has handed in: files, and folders or zips of them. */
#ifndef MONUN_FOLDERS_ROSTER_H
#define MONUN_FOLDERS_ROSTER_H

#include "base/string_list.h"
#include "host/overwrite.h"

struct hand_in {
    struct text path;
    struct text name;    /* the path, as people read it */
    struct text trouble; /* optional: a translated reason why it cannot be judged */
};

/* Start it with the first two members. Free it after a failure too. */
struct roster {
    const struct overwrite_guard *guard;
    const struct string_list *left_out; /* the problem's own files and folders */
    struct hand_in *all;
    size_t count;
    size_t capacity;
    struct string_list unused;
};

/* Adds one program, and `trouble` may be NULL. */
bool roster_add(struct roster *roster, const char *path, const char *trouble,
                struct failure *failure);

/* Adds what is at `path`, in the order of its names. Only a path that is missing is a failure:
 * whatever else cannot be read is a hand-in with trouble. */
bool roster_gather(struct roster *roster, const char *path, struct failure *failure);

void roster_free(struct roster *roster);

#endif
