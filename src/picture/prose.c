#include "picture/prose.h"

#include <string.h>

#include "support/terminal.h"

/* Stands in for a space that must not break, and is as wide. */
#define GLUE '\x01'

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

void wrap_prose(struct text *out, const char *prose, size_t length, size_t columns) {
    struct text glued = {0};
    text_append(&glued, prose, length);
    size_t start = out->length;
    if (glued.bytes) {
        glue_formulas(glued.bytes);
        wrap_text(out, glued.bytes, 0, columns);
    }
    for (size_t i = start; i < out->length; i++) {
        if (out->bytes[i] == GLUE) {
            out->bytes[i] = ' ';
        }
    }
    out->out_of_memory |= glued.out_of_memory;
    text_free(&glued);
}
