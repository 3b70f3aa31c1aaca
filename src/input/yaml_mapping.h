/* A small YAML file whose top level is a mapping. */
#ifndef MONUN_INPUT_YAML_MAPPING_H
#define MONUN_INPUT_YAML_MAPPING_H

#include "base/text.h"

#define YAML_MOST_BYTES ((size_t)1 << 20)

/* One value. In `key: {name: value}` it has a name, and each item of `key: [a, b]` comes alone. */
struct yaml_entry {
    const char *key;
    const char *name;  /* or NULL */
    const char *value; /* NULL unless it is plain text: for null, or what is nested more deeply */
    bool in_list;
    size_t line;
};

typedef bool (*yaml_entry_fn)(void *context, const struct yaml_entry *entry,
                              struct failure *failure);

/* Calls `take` for each entry of the first document. Every failure, those of `take` too, names
 * `path` and the line. */
bool yaml_mapping_read(const char *path, const struct text *content, yaml_entry_fn take,
                       void *context, struct failure *failure);

#endif
