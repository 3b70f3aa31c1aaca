#include "picture/prose.h"

#include <string.h>

#include "base/unicode.h"
#include "base/wrap.h"

/* Stands in for a space that must not break, and is as wide. */
#define GLUE '\x01'

struct grouped_text grouped_text(number value) {
    struct number_text plain = number_text(magnitude(value));
    size_t length = strlen(plain.digits);
    struct grouped_text grouped = {"-"};
    char *end = grouped.digits + (value < 0);
    for (size_t i = 0; i < length; i++) {
        if (length > 4 && i > 0 && (length - i) % 3 == 0) {
            *end++ = ',';
        }
        *end++ = plain.digits[i];
    }
    return grouped;
}

static bool starts_with_operator(const char *at) {
    return (*at && strchr("+-=/", *at) && at[1] == ' ') || strncmp(at, "× ", strlen("× ")) == 0;
}

/* A long sum can still break after a plus. */
static void glue_formulas(char *prose) {
    int depth = 0;
    for (char *at = prose; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (*at != ' ' || (depth <= 0 && !starts_with_operator(at + 1))) {
            continue;
        }
        bool holds_next = starts_with_operator(at + 1) && at[1] != '+';
        *at = GLUE;
        if (holds_next) {
            *strchr(at, ' ') = GLUE;
        }
    }
}

static void unglue(char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == GLUE) {
            bytes[i] = ' ';
        }
    }
}

static void unglue_long_runs(char *prose, size_t columns) {
    while (*prose) {
        size_t length = strcspn(prose, " \n");
        if (display_width(prose, length) > columns) {
            unglue(prose, length);
        }
        prose += length + (prose[length] != '\0');
    }
}

void wrap_prose(struct text *out, const char *prose, size_t length, size_t columns) {
    struct text glued = {0};
    text_append(&glued, prose, length);
    size_t start = out->length;
    if (glued.bytes) {
        glue_formulas(glued.bytes);
        unglue_long_runs(glued.bytes, columns);
        wrap_text(out, glued.bytes, 0, columns);
    }
    if (out->bytes) {
        unglue(out->bytes + start, out->length - start);
    }
    out->out_of_memory |= glued.out_of_memory;
    text_free(&glued);
}
