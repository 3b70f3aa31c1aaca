#include "folders/yaml_mapping.h"

#include <string.h>
#include <yaml.h>

#include "base/i18n.h"

struct walk {
    yaml_document_t document;
    yaml_entry_fn take;
    void *context;
    size_t line;
};

static const char *scalar(struct walk *walk, int index) {
    const yaml_node_t *node = yaml_document_get_node(&walk->document, index);
    return node && node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : NULL;
}

static bool take_scalar(struct walk *walk, struct yaml_entry entry, int index,
                        struct failure *failure) {
    entry.value = scalar(walk, index);
    if (!entry.value) {
        return true;
    }
    const yaml_node_t *node = yaml_document_get_node(&walk->document, index);
    walk->line = entry.line = node->start_mark.line + 1;
    bool is_null = node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                   (!*entry.value || !strcmp(entry.value, "~") || !strcmp(entry.value, "null"));
    return is_null || walk->take(walk->context, &entry, failure);
}

static bool take_value(struct walk *walk, const char *key, int index, struct failure *failure) {
    const yaml_node_t *node = yaml_document_get_node(&walk->document, index);
    struct yaml_entry entry = {.key = key, .in_list = node->type == YAML_SEQUENCE_NODE};
    bool ok = take_scalar(walk, entry, index, failure);
    if (node->type == YAML_SEQUENCE_NODE) {
        for (const yaml_node_item_t *item = node->data.sequence.items.start;
             ok && item < node->data.sequence.items.top; item++) {
            ok = take_scalar(walk, entry, *item, failure);
        }
    } else if (node->type == YAML_MAPPING_NODE) {
        for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
             ok && pair < node->data.mapping.pairs.top; pair++) {
            entry.name = scalar(walk, pair->key);
            ok = !entry.name || take_scalar(walk, entry, pair->value, failure);
        }
    }
    return ok;
}

static bool take_document(struct walk *walk, struct failure *failure) {
    const yaml_node_t *root = yaml_document_get_root_node(&walk->document);
    if (!root || (root->type == YAML_SCALAR_NODE && root->data.scalar.length == 0)) {
        return true;
    }
    if (root->type != YAML_MAPPING_NODE) {
        return fail(failure, STATUS_USAGE, _("expected lines of the form 'key: value'"));
    }
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start;
         pair < root->data.mapping.pairs.top; pair++) {
        const char *key = scalar(walk, pair->key);
        if (key && !take_value(walk, key, pair->value, failure)) {
            return false;
        }
    }
    return true;
}

bool yaml_mapping_read(const char *path, const struct text *content, yaml_entry_fn take,
                       void *context, struct failure *failure) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        return fail_no_memory(failure);
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)text_string(content),
                                 content->length);
    struct walk walk = {.take = take, .context = context, .line = 1};
    bool ok = yaml_parser_load(&parser, &walk.document);
    if (ok) {
        ok = take_document(&walk, failure);
        yaml_document_delete(&walk.document);
    } else if (parser.error == YAML_MEMORY_ERROR || !parser.problem) {
        fail_no_memory(failure);
    } else {
        walk.line = parser.problem_mark.line + 1;
        fail(failure, STATUS_USAGE, _("not valid YAML: %s"), parser.problem);
    }
    yaml_parser_delete(&parser);
    return ok || fail(failure, failure->status, "%s:%zu: %s", path, walk.line, failure->message);
}
