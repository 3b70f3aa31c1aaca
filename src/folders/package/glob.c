#include "folders/package/glob.h"

#include <string.h>

enum { MOST_PATH_BYTES = 1023, MOST_DEPTH = 8 };

/* The lengths of the path's beginnings that the pattern so far can match. Following them all at
 * once spares both backtracking and the expansion of braces. */
struct ends {
    bool at[MOST_PATH_BYTES + 1];
};

static void take_star(struct ends *ends, struct span path) {
    for (size_t at = 0; at < path.length; at++) {
        ends->at[at + 1] |= ends->at[at] && path.bytes[at] != '/';
    }
}

static void take_byte(struct ends *ends, struct span path, char byte) {
    for (size_t at = path.length; at > 0; at--) {
        ends->at[at] = ends->at[at - 1] && path.bytes[at - 1] == byte;
    }
    ends->at[0] = false;
}

static const char *take_run(const char *pattern, unsigned depth, struct ends *ends,
                            struct span path);

/* From the opening brace. Returns what follows the closing one. */
static const char *take_choice(const char *pattern, unsigned depth, struct ends *ends,
                               struct span path) {
    struct ends before = *ends;
    *ends = (struct ends){0};
    do {
        struct ends after = before;
        pattern = take_run(pattern + 1, depth, &after, path);
        for (size_t at = 0; at <= path.length; at++) {
            ends->at[at] |= after.at[at];
        }
    } while (*pattern == ',');
    return pattern + (*pattern == '}');
}

/* Up to the end of the pattern, or of one choice in braces. */
static const char *take_run(const char *pattern, unsigned depth, struct ends *ends,
                            struct span path) {
    while (*pattern && !(depth > 0 && strchr(",}", *pattern))) {
        if (*pattern == '{' && depth < MOST_DEPTH) {
            pattern = take_choice(pattern, depth + 1, ends, path);
            continue;
        }
        if (*pattern == '*') {
            take_star(ends, path);
        } else if (*pattern != ' ' || depth == 0) {
            take_byte(ends, path, *pattern);
        }
        pattern++;
    }
    return pattern;
}

bool glob_covers(const char *pattern, struct span path) {
    if (path.length > MOST_PATH_BYTES) {
        return false;
    }
    struct ends ends = {{true}};
    take_run(pattern, 0, &ends, path);
    bool covers = ends.at[path.length];
    for (size_t at = 0; at < path.length; at++) {
        covers |= ends.at[at] && path.bytes[at] == '/';
    }
    return covers;
}
