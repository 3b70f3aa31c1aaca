#include "languages/java_source.h"

#include <string.h>

#include "base/encoding.h"
#include "base/lines.h"
#include "host/file.h"
#include "languages/program.h"

enum { MOST_NESTING = 16 };

/* The place of the name of the type whose body opens at `brace`, or NO_PLACE. */
static size_t type_of_body(const struct code *code, size_t brace) {
    for (size_t at = brace - 1; at < code->count && !code_is(code, at, "{ } ;"); at--) {
        if (code_is(code, at - 1, "class interface enum record") && !code_is(code, at - 2, ".") &&
            code->tokens[at].kind == CODE_NAME) {
            return at;
        }
    }
    return NO_PLACE;
}

static void append_token(struct text *out, const struct code *code, size_t place) {
    text_append(out, code_at(code, place)->text.bytes, code_at(code, place)->text.length);
}

static void read_file_name(const struct code *code, struct text *file) {
    for (size_t at = 0; at < code->count && file->length == 0; at++) {
        if (code_is(code, at, "public") && code->tokens[at].enclosing == NO_PLACE) {
            append_token(file, code, type_of_body(code, code_find(code, at, "{")));
        }
    }
    text_append_string(file, file->length == 0 ? "Main" : "");
}

/* The types around a token, from the innermost out. Returns how many. */
static size_t find_types_around(const struct code *code, size_t place, size_t *types) {
    size_t count = 0;
    for (size_t open = code_at(code, place)->enclosing; open != NO_PLACE && count < MOST_NESTING;
         open = code->tokens[open].enclosing) {
        types[count] = code_is(code, open, "{") ? type_of_body(code, open) : NO_PLACE;
        count += types[count] != NO_PLACE;
    }
    return count;
}

/* Of several classes with a main method, the one that names the file wins. */
static size_t find_main(const struct code *code, const struct text *file) {
    size_t found = NO_PLACE;
    size_t types[MOST_NESTING];
    for (size_t at = 0; (at = code_find(code, at + 1, "main")) != NO_PLACE;) {
        size_t depth = code_is(code, at - 1, "void") ? find_types_around(code, at, types) : 0;
        if ((depth > 0 && found == NO_PLACE) ||
            (depth == 1 && spans_equal(code->tokens[types[0]].text, span_of(file)))) {
            found = at;
        }
    }
    return found;
}

static void read_main_class(const struct code *code, struct java_names *names) {
    struct text *out = &names->main_class;
    size_t package = code_find(code, 0, "package");
    if (package != NO_PLACE && code->tokens[package].enclosing == NO_PLACE) {
        for (size_t at = package + 1; at < code->count && !code_is(code, at, ";"); at++) {
            append_token(out, code, at);
        }
        text_append_char(out, '.');
    }
    size_t types[MOST_NESTING];
    size_t depth = find_types_around(code, find_main(code, &names->file), types);
    text_append_string(out, depth == 0 ? text_string(&names->file) : "");
    while (depth > 0) {
        append_token(out, code, types[--depth]);
        text_append_string(out, depth > 0 ? "$" : "");
    }
}

bool java_names_read(const struct text *source, struct java_names *names, struct failure *failure) {
    struct code code;
    bool ok = code_read(&code, SYNTAX_JAVA, span_of(source), failure);
    if (ok) {
        read_file_name(&code, &names->file);
        read_main_class(&code, names);
    }
    code_free(&code);
    return ok && text_ok(&names->file, failure) && text_ok(&names->main_class, failure);
}

bool java_source_read(const char *path, struct text *source, struct java_names *names,
                      struct failure *failure) {
    /* Korean editions of Windows save in the second; the last reads any bytes. */
    static const char *const encodings[] = {"UTF-8", "CP949", "ISO-8859-1"};
    struct text saved = {0};
    bool ok = file_read(path, PROGRAM_MOST_SOURCE_BYTES, &saved, failure);
    for (size_t i = 0; ok && i < COUNT_OF(encodings) && !text_decode(&saved, encodings[i], source);
         i++) {
    }
    text_free(&saved);
    if (strncmp(text_string(source), UTF8_SIGNATURE, strlen(UTF8_SIGNATURE)) == 0) {
        memset(source->bytes, ' ', strlen(UTF8_SIGNATURE));
    }
    return ok && text_ok(source, failure) && java_names_read(source, names, failure);
}

void java_names_free(struct java_names *names) {
    text_free(&names->file);
    text_free(&names->main_class);
}
