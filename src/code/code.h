/* A program's source as tokens. Nothing is parsed, so any bytes will do. */
#ifndef MONUN_CODE_CODE_H
#define MONUN_CODE_CODE_H

#include <ctype.h>

#include "base/lines.h"

/* Bits, so that a rule can name several. */
enum syntax {
    SYNTAX_C = 1,
    SYNTAX_CPP = 2,
    SYNTAX_PYTHON = 4,
    SYNTAX_JAVA = 8,
    SYNTAX_JAVASCRIPT = 16,
    SYNTAX_RUST = 32,
    SYNTAX_C_FAMILY = SYNTAX_C | SYNTAX_CPP,
    SYNTAX_ANY = 63
};

enum code_kind { CODE_END, CODE_NAME, CODE_NUMBER, CODE_STRING, CODE_SIGN };

#define NO_PLACE SIZE_MAX

/* A keyword is a name, and a string keeps its quotes and its prefix. Comments are left out. */
struct code_token {
    enum code_kind kind;
    struct span text;
    size_t line;       /* from 1 */
    size_t partner;    /* of a bracket; otherwise NO_PLACE */
    size_t enclosing;  /* the innermost open bracket around it, or NO_PLACE */
    bool starts_line;  /* no token is before it there, and no backslash joins it to the last */
    bool in_directive; /* on a preprocessor's line */
};

struct code {
    enum syntax syntax;
    struct span source;
    struct code_token *tokens;
    size_t count;
    size_t capacity;
};

/* `source` must outlive the code, which is freed in any case. */
bool code_read(struct code *code, enum syntax syntax, struct span source, struct failure *failure);
void code_free(struct code *code);

/* Any place will do, such as 0 - 1: outside the code there is an empty CODE_END. */
const struct code_token *code_at(const struct code *code, size_t place);

/* Whether the token is one of `words`, which stand between single spaces. */
bool code_is(const struct code *code, size_t place, const char *words);

/* The first such token from `place` on, or NO_PLACE. */
size_t code_find(const struct code *code, size_t place, const char *words);

/* Without its line break. Empty when there is no such line. */
struct span source_line(struct span source, size_t line);

/* What every language takes in a name. A compiler's curly quotes around one are not. */
static inline bool is_name_byte(int byte) {
    return isalnum((uint8_t)byte) || byte == '_';
}

/* The empty spans at either end. */
static inline struct span start_of(struct span span) {
    return (struct span){span.bytes, 0};
}

static inline struct span end_of(struct span span) {
    return (struct span){span.bytes + span.length, 0};
}

#endif
