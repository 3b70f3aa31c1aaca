#include "input/map/ros.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "input/yaml_mapping.h"

/* The other keys do not change which cells are free. */
enum key { KEY_IMAGE, KEY_MODE, KEY_NEGATE, KEY_FREE_THRESH, KEY_OTHER };
static const char *const key_names[KEY_OTHER] = {"image", "mode", "negate", "free_thresh"};

struct description {
    struct source *source;
    struct failure *failure;
    struct text values[KEY_OTHER];
    size_t lines[KEY_OTHER]; /* 0 for a key that is absent */
};

static bool take_entry(void *context, const struct yaml_entry *entry, struct failure *failure) {
    struct description *description = context;
    enum key key = 0;
    while (key < KEY_OTHER && strcmp(entry->key, key_names[key]) != 0) {
        key++;
    }
    if (key == KEY_OTHER) {
        return true;
    }
    if (description->lines[key]) {
        return fail(failure, STATUS_USAGE, "%s: %s", _("this key is given twice"), entry->key);
    }
    if (!entry->value || !*entry->value || entry->name || entry->in_list) {
        return fail(failure, STATUS_USAGE, "%s: %s", _("this key needs one plain value"),
                    entry->key);
    }
    description->lines[key] = entry->line;
    text_append_string(&description->values[key], entry->value);
    return text_ok(&description->values[key], failure);
}

static bool parse(struct description *description) {
    struct source *source = description->source;
    struct failure *failure = description->failure;
    struct text content = {0};
    char block[4096];
    for (size_t length = 1;
         length > 0 && content.length <= YAML_MOST_BYTES && !content.out_of_memory;) {
        length = source_read_some(source, block, sizeof block);
        text_append(&content, block, length);
    }
    bool ok = text_ok(&content, failure) && source_ok(source, failure) &&
              (content.length <= YAML_MOST_BYTES ||
               refuse_map(source, failure, _("a ROS map's YAML file may hold at most %d bytes"),
                          (int)YAML_MOST_BYTES)) &&
              yaml_mapping_read(source->name, &content, take_entry, description, failure);
    text_free(&content);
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
    return fail(description->failure, STATUS_USAGE, "%s:%zu: %s: %.200s", description->source->name,
                description->lines[key], cause, value_or(description, key, ""));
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
