#include "input/map/sniff.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/encoding.h"
#include "base/path.h"
#include "base/text.h"

/* EOF past the end of the source, or of what can be peeked. */
static int byte_at(struct source *source, size_t at) {
    const uint8_t *bytes = NULL;
    return at < SOURCE_PEEK_MOST && at < source_peek(source, at + 1, &bytes) ? bytes[at] : EOF;
}

/* In `pattern`, '?' is any byte and '~' is a zero byte. */
static bool matches(struct source *source, size_t at, const char *pattern) {
    for (; *pattern; pattern++, at++) {
        int wanted = *pattern == '~' ? 0 : (uint8_t)*pattern;
        if (*pattern != '?' && byte_at(source, at) != wanted) {
            return false;
        }
    }
    return true;
}

static bool is_among(int byte, const char *set) {
    return byte > 0 && strchr(set, byte);
}

static size_t skip_among(struct source *source, size_t at, const char *set) {
    while (is_among(byte_at(source, at), set)) {
        at++;
    }
    return at;
}

static size_t skip_line(struct source *source, size_t at) {
    while (byte_at(source, at) != EOF && !is_among(byte_at(source, at), "\r\n")) {
        at++;
    }
    return at;
}

static size_t skip_blanks_and_comments(struct source *source, size_t at) {
    while (byte_at(source, at = skip_among(source, at, " \t\r\n")) == '#') {
        at = skip_line(source, at);
    }
    return at;
}

/* The magic number has a line to itself, or the width follows. A maze may start with "P1" too. */
static bool is_netpbm(struct source *source) {
    if (byte_at(source, 0) != 'P' || !is_among(byte_at(source, 1), "123456")) {
        return false;
    }
    size_t width_at = skip_blanks_and_comments(source, 2);
    return is_among(byte_at(source, 2), "\r\n") || byte_at(source, 2) == EOF ||
           (width_at > 2 && isdigit(byte_at(source, width_at)));
}

/* Whether a colon comes next, perhaps after a key's closing quote. */
static bool ends_key(struct source *source, size_t at) {
    return byte_at(source, skip_among(source, at, "\"' \t")) == ':';
}

static bool is_ros_key(struct source *source, size_t at) {
    static const char *const keys[] = {"image",  "mode",        "resolution",     "origin",
                                       "negate", "free_thresh", "occupied_thresh"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (matches(source, at, keys[i]) && ends_key(source, at + strlen(keys[i]))) {
            return true;
        }
    }
    return false;
}

static bool is_any_key(struct source *source, size_t at) {
    if (!isalpha(byte_at(source, at))) {
        return false;
    }
    while (isalnum(byte_at(source, at)) || is_among(byte_at(source, at), "_-.")) {
        at++;
    }
    return ends_key(source, at);
}

static bool is_named_yaml(const struct source *source) {
    const char *extension = path_extension(source->path ? source->path : "");
    return strcasecmp(extension, ".yaml") == 0 || strcasecmp(extension, ".yml") == 0;
}

/* YAML whose first content is a key, and in which some line starts with a key of a ROS map. */
static bool is_ros(struct source *source) {
    if (matches(source, 0, "\xFF\xFE") || matches(source, 0, "\xFE\xFF")) {
        return is_named_yaml(source); /* UTF-16, which libyaml reads and this does not */
    }
    size_t at = matches(source, 0, UTF8_SIGNATURE) ? 3 : 0;
    bool in_mapping = false;
    while (byte_at(source, at = skip_blanks_and_comments(source, at)) != EOF) {
        size_t key_at = skip_among(source, at, "-{ \"'");
        if (is_ros_key(source, key_at)) {
            return true;
        }
        in_mapping = in_mapping || is_any_key(source, key_at);
        if (!in_mapping && !matches(source, at, "---") && !matches(source, at, "%YAML") &&
            !matches(source, at, "{")) {
            return false;
        }
        at = skip_line(source, at);
    }
    /* A long opening comment looks just like a maze's walls, so the name has to decide. */
    return at == SOURCE_PEEK_MOST && is_named_yaml(source);
}

struct sniffed_map sniff_map(struct source *source) {
    static const struct {
        const char *pattern;
        struct sniffed_map map;
    } signatures[] = {
        {"\x89P", {MAP_PNG, NULL}},
        {"\xFF\xD8\xFF", {MAP_OTHER_PICTURE, "JPEG"}},
        {"GIF8?a", {MAP_OTHER_PICTURE, "GIF"}},
        {"BM????~~~~", {MAP_OTHER_PICTURE, "BMP"}},
        {"II*~", {MAP_OTHER_PICTURE, "TIFF"}},
        {"MM~*", {MAP_OTHER_PICTURE, "TIFF"}},
        {"RIFF????WEBP", {MAP_OTHER_PICTURE, "WebP"}},
        {"P7\nWIDTH", {MAP_OTHER_PICTURE, "PAM"}},
    };
    if (isdigit(byte_at(source, 0))) {
        return (struct sniffed_map){MAP_TEXT, NULL};
    }
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        if (matches(source, 0, signatures[i].pattern)) {
            return signatures[i].map;
        }
    }
    if (is_netpbm(source)) {
        return (struct sniffed_map){MAP_NETPBM, NULL};
    }
    return (struct sniffed_map){is_ros(source) ? MAP_ROS : MAP_TEXT, NULL};
}
