#include "code/code.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"

static const struct quoting {
    const char *open;
    const char *close;
    unsigned syntaxes;
    bool is_comment;
    bool spans_lines;
} quotings[] = {
    {"//", "", SYNTAX_ANY & ~SYNTAX_PYTHON, .is_comment = true},
    {"/*", "*/", SYNTAX_ANY & ~SYNTAX_PYTHON, .is_comment = true, .spans_lines = true},
    {"#", "", SYNTAX_PYTHON, .is_comment = true},
    {"\"\"\"", "\"\"\"", SYNTAX_PYTHON | SYNTAX_JAVA, .spans_lines = true},
    {"'''", "'''", SYNTAX_PYTHON, .spans_lines = true},
    {"`", "`", SYNTAX_JAVASCRIPT, .spans_lines = true},
    {"\"", "\"", SYNTAX_RUST, .spans_lines = true},
    {"\"", "\"", .syntaxes = SYNTAX_ANY},
    {"'", "'", .syntaxes = SYNTAX_ANY},
};

/* Longer ones first. */
static const char *const signs[] = {"===", "!==", "..=", "...", "<<=", ">>=", "//=", "**=", ">>>",
                                    "==",  "!=",  "<=",  ">=",  "&&",  "||",  "++",  "--",  "+=",
                                    "-=",  "*=",  "/=",  "%=",  "&=",  "|=",  "^=",  "<<",  ">>",
                                    "->",  "=>",  "::",  "..",  "//",  "**"};

static bool has_at(struct span span, size_t at, const char *part) {
    size_t length = strlen(part);
    return at + length <= span.length && memcmp(span.bytes + at, part, length) == 0;
}

static int byte_at(struct span span, size_t at) {
    return at < span.length ? (uint8_t)span.bytes[at] : 0;
}

static bool may_be_in_name(int byte) {
    return is_name_byte(byte) || byte > 0x7F || byte == '$';
}

/* In Rust, a quote also starts a lifetime or a label. */
static bool is_lifetime(struct span rest) {
    return byte_at(rest, 0) == '\'' && isalpha(byte_at(rest, 1)) && byte_at(rest, 2) != '\'';
}

static const struct quoting *quoting_at(enum syntax syntax, struct span rest) {
    for (size_t i = 0; i < COUNT_OF(quotings); i++) {
        if ((quotings[i].syntaxes & syntax) && has_at(rest, 0, quotings[i].open)) {
            return syntax == SYNTAX_RUST && is_lifetime(rest) ? NULL : &quotings[i];
        }
    }
    return NULL;
}

static size_t quoted_length(const struct quoting *quoting, struct span rest) {
    size_t at = strlen(quoting->open);
    while (at < rest.length && (quoting->spans_lines || rest.bytes[at] != '\n')) {
        if (*quoting->close && has_at(rest, at, quoting->close)) {
            return at + strlen(quoting->close);
        }
        at += !quoting->is_comment && rest.bytes[at] == '\\' && at + 1 < rest.length ? 2 : 1;
    }
    return at;
}

/* A dot belongs to the number, unless it starts a range or Rust's method call. */
static size_t number_length(enum syntax syntax, struct span rest) {
    bool is_hexadecimal = tolower(byte_at(rest, 1)) == 'x';
    for (size_t at = 1;; at++) {
        int byte = byte_at(rest, at);
        int next = byte_at(rest, at + 1);
        bool goes_on = may_be_in_name(byte) ||
                       (byte == '.' && next != '.' && !(syntax == SYNTAX_RUST && isalpha(next))) ||
                       (byte == '\'' && syntax == SYNTAX_CPP && isdigit(next)) ||
                       ((byte == '+' || byte == '-') && !is_hexadecimal &&
                        tolower(byte_at(rest, at - 1)) == 'e' && isdigit(byte_at(rest, at - 2)));
        if (!goes_on) {
            return at;
        }
    }
}

static struct span after(struct span span, size_t length) {
    return (struct span){span.bytes + length, span.length - length};
}

static size_t token_length(enum syntax syntax, struct span rest, enum code_kind *kind) {
    if (isdigit(byte_at(rest, 0)) || (byte_at(rest, 0) == '.' && isdigit(byte_at(rest, 1)))) {
        *kind = CODE_NUMBER;
        return number_length(syntax, rest);
    }
    size_t length = 0;
    while (may_be_in_name(byte_at(rest, length))) {
        length++;
    }
    const struct quoting *quoting = quoting_at(syntax, after(rest, length));
    bool is_prefix = length == 0 || (length <= 2 && strchr("bfruBFRUL", rest.bytes[0]) &&
                                     strchr("bfruBFRUL8", rest.bytes[length - 1]));
    if (quoting && !quoting->is_comment && is_prefix) {
        *kind = CODE_STRING;
        return length + quoted_length(quoting, after(rest, length));
    }
    *kind = length > 0 ? CODE_NAME : CODE_SIGN;
    for (size_t i = 0; length == 0 && i < COUNT_OF(signs); i++) {
        length = has_at(rest, 0, signs[i]) ? strlen(signs[i]) : 0;
    }
    return length > 0 ? length : 1;
}

static size_t gap_length(enum syntax syntax, struct span rest) {
    const struct quoting *quoting = quoting_at(syntax, rest);
    if (quoting && quoting->is_comment) {
        return quoted_length(quoting, rest);
    }
    if (has_at(rest, 0, "\\\n") || has_at(rest, 0, "\\\r\n")) {
        return byte_at(rest, 1) == '\r' ? 3 : 2;
    }
    return has_at(rest, 0, UTF8_SIGNATURE) ? strlen(UTF8_SIGNATURE) : is_spacing(*rest.bytes);
}

/* Returns the bracket that is open after the last token. */
static size_t pair_brackets(struct code *code, size_t open) {
    size_t place = code->count - 1;
    struct code_token *token = &code->tokens[place];
    if (open != NO_PLACE && code_is(code, place, ") ] }")) {
        token->partner = open;
        code->tokens[open].partner = place;
        open = code->tokens[open].enclosing;
    }
    token->enclosing = open;
    return code_is(code, place, "( [ {") ? place : open;
}

bool code_read(struct code *code, enum syntax syntax, struct span source, struct failure *failure) {
    *code = (struct code){.syntax = syntax, .source = source};
    struct code_token next = {.line = 1, .partner = NO_PLACE, .starts_line = true};
    size_t open = NO_PLACE;
    for (struct span rest = source; rest.length > 0;) {
        size_t length = gap_length(syntax, rest);
        if (length == 0) {
            length = token_length(syntax, rest, &next.kind);
            next.text = (struct span){rest.bytes, length};
            if (next.starts_line) {
                next.in_directive = (syntax & SYNTAX_C_FAMILY) && *rest.bytes == '#';
            }
            struct code_token *tokens =
                array_reserve(code->tokens, code->count, &code->capacity, sizeof *tokens);
            if (!tokens) {
                return fail_no_memory(failure);
            }
            code->tokens = tokens;
            tokens[code->count++] = next;
            open = pair_brackets(code, open);
            next.starts_line = false;
        }
        next.starts_line |= *rest.bytes == '\n';
        for (size_t at = 0; at < length; at++) {
            next.line += rest.bytes[at] == '\n';
        }
        rest = after(rest, length);
    }
    return true;
}

void code_free(struct code *code) {
    free(code->tokens);
    *code = (struct code){0};
}

const struct code_token *code_at(const struct code *code, size_t place) {
    static const struct code_token end = {
        .text = {"", 0}, .partner = NO_PLACE, .enclosing = NO_PLACE, .starts_line = true};
    return place < code->count ? &code->tokens[place] : &end;
}

bool code_is(const struct code *code, size_t place, const char *words) {
    struct span rest = span_of_string(words);
    for (struct span word; (word = take_word(&rest)).length > 0;) {
        if (spans_equal(word, code_at(code, place)->text)) {
            return true;
        }
    }
    return false;
}

size_t code_find(const struct code *code, size_t place, const char *words) {
    while (place < code->count && !code_is(code, place, words)) {
        place++;
    }
    return place < code->count ? place : NO_PLACE;
}

struct span source_line(struct span source, size_t line) {
    struct span found = {"", 0};
    for (size_t passed = 0; passed < line && next_line(&source, &found); passed++) {
    }
    found.length -= found.length > 0 && found.bytes[found.length - 1] == '\r';
    return found;
}
