/* What must be known about a Java source to compile and start it. */
#ifndef MONUN_LANGUAGES_JAVA_SOURCE_H
#define MONUN_LANGUAGES_JAVA_SOURCE_H

#include "base/text.h"

struct java_names {
    struct text file;       /* without ".java": javac wants the name of the public class */
    struct text main_class; /* as `java` takes it, such as "boj.Outer$Inner" */
};

/* Any bytes will do: where nothing is found, both are "Main". */
bool java_names_read(const struct text *source, struct java_names *names, struct failure *failure);

/* Reads a source file as UTF-8 with no byte-order mark, which javac refuses, and its names. */
bool java_source_read(const char *path, struct text *source, struct java_names *names,
                      struct failure *failure);

void java_names_free(struct java_names *names);

#endif
