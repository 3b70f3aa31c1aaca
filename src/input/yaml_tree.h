/* A small YAML file whose top level is a mapping, for look-up at any depth. */
#ifndef MONUN_INPUT_YAML_TREE_H
#define MONUN_INPUT_YAML_TREE_H

#include "base/text.h"

/* A null, and whatever is asked of what is not there, is absent. */
enum yaml_kind { YAML_ABSENT, YAML_TEXT, YAML_LIST, YAML_MAP };

struct yaml_value {
    enum yaml_kind kind;
    const char *text; /* empty unless it is YAML_TEXT */
    size_t count;     /* of a list's items or a map's members */
    const char *path; /* of the file */
    struct yaml_document_s *document;
    const struct yaml_node_s *node;
};

/* A missing file is an empty one. `path` must outlive the tree. Close it after a failure too. */
bool yaml_tree_open(struct yaml_value *root, const char *path, struct failure *failure);
bool yaml_tree_parse(struct yaml_value *root, const char *path, const struct text *content,
                     struct failure *failure);
void yaml_tree_close(struct yaml_value *root);

struct yaml_value yaml_member(struct yaml_value map, const char *key);

/* A list's item, or a map's value. A text is its own first item. */
struct yaml_value yaml_item(struct yaml_value value, size_t index);
const char *yaml_key(struct yaml_value map, size_t index);

/* Puts the value's file and line before the recorded failure. Always false. */
bool yaml_blame(struct yaml_value value, struct failure *failure);

#endif
