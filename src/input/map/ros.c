#include "input/map/ros.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "base/i18n.h"

/* Real files have seven short lines. libyaml's time is quadratic in the depth. */
enum { MOST_BYTES = 1 << 20, MOST_DEPTH = 32 };

/* The other keys do not change which cells are free. */
enum key { KEY_IMAGE, KEY_MODE, KEY_NEGATE, KEY_FREE_THRESH, KEY_OTHER };
static const char *const key_names[KEY_OTHER] = {"image", "mode", "negate", "free_thresh"};

struct description {
    struct source *source;
    struct failure *failure;
    size_t bytes_read;
    struct text values[KEY_OTHER];
    size_t lines[KEY_OTHER]; /* 0 for a key that is absent */

    unsigned depth;
    bool at_value;
    enum key key;
};

static int supply_bytes(void *user, unsigned char *bytes, size_t size, size_t *length) {
    struct description *description = user;
    *length = source_read_some(description->source, bytes, size);
    description->bytes_read += *length;
    return description->bytes_read <= MOST_BYTES && !description->source->error;
}

static bool refuse_line(const struct description *description, size_t line, const char *cause,
                        const char *detail) {
    return refuse_map(description->source, description->failure, _("line %zu: %s: %.200s"), line,
                      cause, detail);
}

static bool refuse_syntax(const struct description *description, const yaml_parser_t *parser) {
    if (parser->error == YAML_MEMORY_ERROR) {
        return fail_no_memory(description->failure);
    }
    if (description->bytes_read > MOST_BYTES) {
        return refuse_map(description->source, description->failure,
                          _("a ROS map's YAML file may hold at most %d bytes"), MOST_BYTES);
    }
    if (parser->error == YAML_READER_ERROR) {
        return refuse_map(description->source, description->failure,
                          _("byte %zu is not YAML text: %s"), parser->problem_offset,
                          parser->problem);
    }
    return refuse_line(description, parser->problem_mark.line + 1, _("this is not valid YAML"),
                       parser->problem);
}

/* NULL for a list, a mapping, an alias or text with a NUL in it. */
static const char *scalar_of(const yaml_event_t *event) {
    if (event->type != YAML_SCALAR_EVENT) {
        return NULL;
    }
    const char *value = (const char *)event->data.scalar.value;
    return strlen(value) == event->data.scalar.length ? value : NULL;
}

static enum key key_named(const char *name) {
    enum key key = 0;
    while (key < KEY_OTHER && !(name && strcmp(name, key_names[key]) == 0)) {
        key++;
    }
    return key;
}

/* Takes a key or a value of the outermost mapping. */
static bool take_node(struct description *description, const yaml_event_t *event) {
    const char *value = scalar_of(event);
    size_t line = event->start_mark.line + 1;
    description->at_value = !description->at_value;
    if (description->at_value) {
        description->key = key_named(value);
        return true;
    }
    enum key key = description->key;
    if (key == KEY_OTHER) {
        return true;
    }
    if (description->lines[key]) {
        return refuse_line(description, line, _("this key is given twice"), key_names[key]);
    }
    if (!value || !*value) {
        return refuse_line(description, line, _("this key needs one plain value"), key_names[key]);
    }
    description->lines[key] = line;
    text_append_string(&description->values[key], value);
    return text_ok(&description->values[key], description->failure);
}

static bool take_event(struct description *description, const yaml_event_t *event) {
    yaml_event_type_t type = event->type;
    bool opens = type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
    bool is_node = opens || type == YAML_SCALAR_EVENT || type == YAML_ALIAS_EVENT;
    if (is_node && description->depth == 0 && type != YAML_MAPPING_START_EVENT) {
        return refuse_map(description->source, description->failure,
                          _("a ROS map is made of 'key: value' lines, with a space after each "
                            "colon"));
    }
    if (is_node && description->depth == 1 && !take_node(description, event)) {
        return false;
    }
    description->depth += opens;
    description->depth -= type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
    return description->depth <= MOST_DEPTH ||
           refuse_map(description->source, description->failure,
                      _("the YAML is nested more than %d deep"), MOST_DEPTH);
}

/* Reads the first document, as ROS does. */
static bool parse(struct description *description) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        return fail_no_memory(description->failure);
    }
    yaml_parser_set_input(&parser, supply_bytes, description);
    bool ok = true;
    for (bool ended = false; ok && !ended;) {
        yaml_event_t event;
        ok = yaml_parser_parse(&parser, &event) ? take_event(description, &event)
                                                : refuse_syntax(description, &parser);
        ended = event.type == YAML_DOCUMENT_END_EVENT || event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return ok;
}

static const char *value_or(const struct description *description, enum key key,
                            const char *fallback) {
    return description->lines[key] ? text_string(&description->values[key]) : fallback;
}

static bool require(const struct description *description, enum key key) {
    return description->lines[key] ||
           refuse_map(description->source, description->failure,
                      _("the ROS map lacks the key '%s'"), key_names[key]);
}

static bool refuse_value(const struct description *description, enum key key, const char *cause) {
    return refuse_line(description, description->lines[key], cause, value_or(description, key, ""));
}

static bool read_negate(const struct description *description, bool *negate) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "n", "y"};
    const char *value = value_or(description, KEY_NEGATE, "0");
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(value, words[i]) == 0) {
            *negate = i % 2 == 1;
            return true;
        }
    }
    number integer = 0;
    const char *rest = number_parse(value, &integer);
    *negate = integer != 0;
    return (rest && !*rest) ||
           refuse_value(description, KEY_NEGATE, _("negate must be 0, 1, true or false"));
}

/* How many of the 256 greys have an occupancy at or below free_thresh. */
static bool count_free_greys(const struct description *description, unsigned *count) {
    if (!require(description, KEY_FREE_THRESH)) {
        return false;
    }
    char *rest = NULL;
    double limit = strtod(value_or(description, KEY_FREE_THRESH, ""), &rest);
    if (*rest || !(limit >= 0 && limit <= 1)) {
        return refuse_value(description, KEY_FREE_THRESH,
                            _("free_thresh must be a number from 0 to 1"));
    }
    for (*count = 0; *count / (double)WHITE <= limit;) {
        ++*count;
    }
    return true;
}

static bool make_rule(const struct description *description, const struct map_options *options,
                      struct pixel_rule *rule) {
    const char *mode = value_or(description, KEY_MODE, "trinary");
    /* In raw mode a grey is the occupancy itself, so black alone is free. */
    bool negate = true;
    unsigned free_greys = 1;
    if (strcasecmp(mode, "raw") == 0) {
        rule->transparency = TRANSPARENT_IGNORED;
    } else if (strcasecmp(mode, "trinary") == 0 || strcasecmp(mode, "scale") == 0) {
        rule->transparency = TRANSPARENT_CLOSED;
        if (!read_negate(description, &negate) || !count_free_greys(description, &free_greys)) {
            return false;
        }
    } else {
        return refuse_value(description, KEY_MODE,
                            _("monun reads the modes trinary, scale and raw, but not this one"));
    }
    rule->dark_is_open = negate != options->invert;
    rule->threshold = rule->dark_is_open ? free_greys : WHITE + 1 - free_greys;
    if (options->has_threshold) {
        rule->threshold = options->threshold;
    }
    return true;
}

static bool locate_image(const struct description *description, struct text *path) {
    const char *image = value_or(description, KEY_IMAGE, "");
    const char *own_path = description->source->path;
    const char *last_slash = own_path ? strrchr(own_path, '/') : NULL;
    if (last_slash && *image != '/') {
        text_append(path, own_path, (size_t)(last_slash + 1 - own_path));
    } else if (strcmp(image, "-") == 0) {
        text_append_string(path, "./"); /* a file, not standard input */
    }
    text_append_string(path, image);
    return text_ok(path, description->failure);
}

bool ros_map_read(struct source *source, const struct map_options *options, struct ros_map *map,
                  struct failure *failure) {
    struct description description = {.source = source, .failure = failure};
    bool ok = parse(&description) && require(&description, KEY_IMAGE) &&
              make_rule(&description, options, &map->rule) &&
              locate_image(&description, &map->image_path);
    for (size_t key = 0; key < KEY_OTHER; key++) {
        text_free(&description.values[key]);
    }
    return ok;
}
