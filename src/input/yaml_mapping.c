#include "input/yaml_mapping.h"

#include <string.h>
#include <yaml.h>

#include "base/i18n.h"
#include "base/string_list.h"

/* libyaml's time is quadratic in the depth, so this reads events and can stop early. */
enum { MOST_DEPTH = 32 };

/* The mapping at the top, or a list or mapping that is one of its values. */
struct level {
    bool is_list;
    bool at_value;
    bool has_key; /* one that is plain text */
    struct text key;
};

struct walk {
    yaml_entry_fn take;
    void *context;
    size_t line;
    unsigned depth;
    struct level levels[2];
    struct string_list anchors; /* a name, its text, the next name, and so on */
};

static const char *text_of(struct walk *walk, const yaml_event_t *event) {
    if (event->type == YAML_ALIAS_EVENT) {
        for (size_t at = walk->anchors.count; at >= 2; at -= 2) {
            if (strcmp(walk->anchors.items[at - 2], (const char *)event->data.alias.anchor) == 0) {
                return walk->anchors.items[at - 1];
            }
        }
    }
    if (event->type != YAML_SCALAR_EVENT) {
        return NULL;
    }
    const char *text = (const char *)event->data.scalar.value;
    bool is_null = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                   (!*text || strcmp(text, "~") == 0 || strcmp(text, "null") == 0);
    if (is_null || strlen(text) != event->data.scalar.length) {
        return NULL;
    }
    if (event->data.scalar.anchor) {
        string_list_add(&walk->anchors, (const char *)event->data.scalar.anchor);
        string_list_add(&walk->anchors, text);
    }
    return text;
}

/* A node at depth 1 or 2. */
static bool take_node(struct walk *walk, const char *text, bool opens, struct failure *failure) {
    struct level *top = &walk->levels[0];
    struct level *level = &walk->levels[walk->depth - 1];
    level->at_value = !level->is_list && !level->at_value;
    if (level->at_value) {
        level->has_key = text != NULL;
        text_truncate(&level->key, 0);
        text_append_string(&level->key, text ? text : "");
        return text_ok(&level->key, failure);
    }
    bool is_inner = level != top;
    if (!top->has_key || top->at_value || (is_inner ? !level->is_list && !level->has_key : opens)) {
        return true;
    }
    struct yaml_entry entry = {.key = text_string(&top->key),
                               .name =
                                   is_inner && !level->is_list ? text_string(&level->key) : NULL,
                               .value = text,
                               .in_list = level->is_list,
                               .line = walk->line};
    return walk->take(walk->context, &entry, failure);
}

static bool take_event(struct walk *walk, const yaml_event_t *event, struct failure *failure) {
    yaml_event_type_t type = event->type;
    bool opens = type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
    bool is_node = opens || type == YAML_SCALAR_EVENT || type == YAML_ALIAS_EVENT;
    const char *text = text_of(walk, event);
    walk->line = event->start_mark.line + 1;
    if (walk->depth == 0 && (text || type == YAML_SEQUENCE_START_EVENT)) {
        return fail(failure, STATUS_USAGE,
                    _("expected lines of the form 'key: value', with a space after each colon"));
    }
    if (!string_list_ok(&walk->anchors, failure) ||
        (is_node && walk->depth >= 1 && walk->depth <= 2 &&
         !take_node(walk, text, opens, failure))) {
        return false;
    }
    if (opens && walk->depth == 1) {
        walk->levels[1].is_list = type == YAML_SEQUENCE_START_EVENT;
    }
    walk->depth += opens;
    walk->depth -= type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
    return walk->depth <= MOST_DEPTH ||
           fail(failure, STATUS_USAGE, _("the YAML is nested more than %d deep"), MOST_DEPTH);
}

static bool refuse_syntax(struct walk *walk, const yaml_parser_t *parser, struct failure *failure) {
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        return fail_no_memory(failure);
    }
    if (parser->error == YAML_READER_ERROR) {
        walk->line = 0;
        return fail(failure, STATUS_USAGE, _("byte %zu is not YAML text: %s"),
                    parser->problem_offset, parser->problem);
    }
    walk->line = parser->problem_mark.line + 1;
    return fail(failure, STATUS_USAGE, _("not valid YAML: %s"), parser->problem);
}

bool yaml_mapping_read(const char *path, const struct text *content, yaml_entry_fn take,
                       void *context, struct failure *failure) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        return fail_no_memory(failure);
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)text_string(content),
                                 content->length);
    struct walk walk = {.take = take, .context = context};
    bool ok = true;
    for (bool ended = false; ok && !ended;) {
        yaml_event_t event;
        ok = yaml_parser_parse(&parser, &event) ? take_event(&walk, &event, failure)
                                                : refuse_syntax(&walk, &parser, failure);
        ended = event.type == YAML_DOCUMENT_END_EVENT || event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    text_free(&walk.levels[0].key);
    text_free(&walk.levels[1].key);
    string_list_free(&walk.anchors);
    if (!ok && walk.line > 0) {
        return fail(failure, failure->status, "%s:%zu: %s", path, walk.line, failure->message);
    }
    return ok || fail(failure, failure->status, "%s: %s", path, failure->message);
}
