#include "input/yaml_tree.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/i18n.h"
#include "host/file.h"
#include "input/yaml_mapping.h"

static bool is_null(const yaml_node_t *scalar) {
    const char *text = (const char *)scalar->data.scalar.value;
    return scalar->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
           (!*text || strcmp(text, "~") == 0 || strcmp(text, "null") == 0);
}

/* Nodes are numbered from 1. */
static struct yaml_value value_at(struct yaml_value parent, int id) {
    const yaml_node_t *node = id > 0 ? yaml_document_get_node(parent.document, id) : NULL;
    struct yaml_value value = {
        .text = "", .path = parent.path, .document = parent.document, .node = node};
    if (node && node->type == YAML_SEQUENCE_NODE) {
        value.kind = YAML_LIST;
        value.count = (size_t)(node->data.sequence.items.top - node->data.sequence.items.start);
    } else if (node && node->type == YAML_MAPPING_NODE) {
        value.kind = YAML_MAP;
        value.count = (size_t)(node->data.mapping.pairs.top - node->data.mapping.pairs.start);
    } else if (node && !is_null(node)) {
        value.kind = YAML_TEXT;
        value.text = (const char *)node->data.scalar.value;
        value.count = 1;
    }
    return value;
}

static bool take_any(void *context, const struct yaml_entry *entry, struct failure *failure) {
    (void)context;
    (void)entry;
    (void)failure;
    return true;
}

static bool load(struct yaml_value *root, const struct text *content, struct failure *failure) {
    yaml_parser_t parser;
    root->document = calloc(1, sizeof *root->document);
    if (!root->document || !yaml_parser_initialize(&parser)) {
        return fail_no_memory(failure);
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)text_string(content),
                                 content->length);
    bool ok = yaml_parser_load(&parser, root->document);
    if (ok) {
        *root = value_at(*root, 1);
    } else if (parser.problem) {
        fail(failure, STATUS_USAGE, _("not valid YAML: %s"), parser.problem);
        fail(failure, STATUS_USAGE, "%s:%zu: %s", root->path, parser.problem_mark.line + 1,
             failure->message);
    } else {
        fail_no_memory(failure);
    }
    yaml_parser_delete(&parser);
    return ok;
}

/* The first reading stops early at what is nested too deeply to load. */
bool yaml_tree_parse(struct yaml_value *root, const char *path, const struct text *content,
                     struct failure *failure) {
    *root = (struct yaml_value){.text = "", .path = path};
    return yaml_mapping_read(path, content, take_any, NULL, failure) &&
           load(root, content, failure);
}

bool yaml_tree_open(struct yaml_value *root, const char *path, struct failure *failure) {
    *root = (struct yaml_value){.text = "", .path = path};
    struct text content = {0};
    bool ok = !path_exists(path) || (file_read(path, YAML_MOST_BYTES, &content, failure) &&
                                     yaml_tree_parse(root, path, &content, failure));
    text_free(&content);
    return ok;
}

void yaml_tree_close(struct yaml_value *root) {
    if (root->document) {
        yaml_document_delete(root->document);
        free(root->document);
    }
    *root = (struct yaml_value){0};
}

struct yaml_value yaml_item(struct yaml_value value, size_t index) {
    if (index >= value.count) {
        return value_at(value, 0);
    }
    if (value.kind == YAML_TEXT) {
        return value;
    }
    return value_at(value, value.kind == YAML_LIST
                               ? value.node->data.sequence.items.start[index]
                               : value.node->data.mapping.pairs.start[index].value);
}

const char *yaml_key(struct yaml_value map, size_t index) {
    bool has_key = map.kind == YAML_MAP && index < map.count;
    return value_at(map, has_key ? map.node->data.mapping.pairs.start[index].key : 0).text;
}

struct yaml_value yaml_member(struct yaml_value map, const char *key) {
    for (size_t index = map.kind == YAML_MAP ? map.count : 0; index-- > 0;) {
        if (strcmp(yaml_key(map, index), key) == 0) {
            return yaml_item(map, index);
        }
    }
    return value_at(map, 0);
}

bool yaml_blame(struct yaml_value value, struct failure *failure) {
    return fail(failure, failure->status, "%s:%zu: %s", value.path,
                value.node ? value.node->start_mark.line + 1 : 1, failure->message);
}
