/* A package's program is a file or a folder. This finds what to build in it. */
#ifndef MONUN_FOLDERS_PACKAGE_SOURCES_H
#define MONUN_FOLDERS_PACKAGE_SOURCES_H

#include "base/string_list.h"

/* What submissions.yaml says of a program. Either may be empty. */
struct source_pins {
    const char *language;
    const char *entrypoint;
};

struct sources {
    struct text main;
    struct string_list linked; /* the further sources of a C or C++ program */
    const char *obstacle;      /* NULL, or why monun cannot build it; marked with N_() */
};

#define SEVERAL_SOURCES N_("it has several source files")

/* Free them after a failure too. */
bool sources_find(struct sources *sources, const char *program, struct source_pins pins,
                  struct failure *failure);
void sources_free(struct sources *sources);

/* Adds the path of each entry in the folder, if it exists, that the format does not ignore. */
bool list_entries(const char *folder, struct string_list *paths, struct failure *failure);

#endif
