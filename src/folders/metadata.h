/* The metadata.yaml of a testcase-ac problem. */
#ifndef MONUN_FOLDERS_METADATA_H
#define MONUN_FOLDERS_METADATA_H

#include "base/string_list.h"

enum { DEFAULT_MILLISECONDS = 2000, DEFAULT_MEGABYTES = 256 };

/* One of that format's language tags. */
struct language {
    const char *tag;
    const char *extension;
    const char *standard; /* optional: the flags of one of the toolchain's editions */
    bool pypy;
};

struct metadata {
    struct text title;
    struct text link;
    unsigned milliseconds;
    unsigned megabytes;
    bool special_judge;
    bool output_only;
    struct string_list codes; /* a file's name, its tag, the next file's name, and so on */
};

/* Empty content gives the defaults. An unknown key is refused, since it may change how the problem
 * is judged. Free it after a failure too. */
bool metadata_parse(struct metadata *metadata, const char *path, const struct text *content,
                    struct failure *failure);
void metadata_free(struct metadata *metadata);

/* By `codes`, or else by the extension. NULL for what is no source file. */
const struct language *metadata_language(const struct metadata *metadata, const char *name);

#endif
