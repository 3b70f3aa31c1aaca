#include "languages/java_source.h"

#include <string.h>

#include "base/encoding.h"
#include "base/lines.h"
#include "host/file.h"
#include "languages/program.h"

#define UTF8_SIGNATURE "\xEF\xBB\xBF"

enum { MOST_NESTING = 16 };

struct scan {
    struct span rest;
    struct text package; /* with a dot after each part */
    struct {
        struct span name;
        size_t depth; /* of braces, inside its body */
    } classes[MOST_NESTING];
    size_t class_count;
    size_t depth;
    struct span declared; /* a class whose body has not begun */
    bool after_public;
};

static bool starts_with(struct span span, const char *prefix) {
    return span.length >= strlen(prefix) && memcmp(span.bytes, prefix, strlen(prefix)) == 0;
}

static bool is_word(struct span token, const char *word) {
    return spans_equal(token, span_of_string(word));
}

static bool is_name_byte(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == '_' || byte == '$' || (byte & 0x80);
}

static void advance(struct span *span, size_t length) {
    length = length < span->length ? length : span->length;
    span->bytes += length;
    span->length -= length;
}

/* Passes one comment or literal, if one starts here. */
static bool skip_quoted(struct span *rest) {
    static const struct {
        const char *open;
        const char *close;
        bool has_escapes;
    } kinds[] = {{"//", "\n", false},
                 {"/*", "*/", false},
                 {"\"\"\"", "\"\"\"", true},
                 {"\"", "\"", true},
                 {"'", "'", true}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (starts_with(*rest, kinds[i].open)) {
            advance(rest, strlen(kinds[i].open));
            while (rest->length > 0 && !starts_with(*rest, kinds[i].close)) {
                advance(rest, kinds[i].has_escapes && *rest->bytes == '\\' ? 2 : 1);
            }
            advance(rest, strlen(kinds[i].close));
            return true;
        }
    }
    return false;
}

/* A name or one other byte; empty at the end. */
static struct span next_token(struct span *rest) {
    while (rest->length > 0) {
        if (is_spacing(*rest->bytes)) {
            advance(rest, 1);
        } else if (!skip_quoted(rest)) {
            break;
        }
    }
    struct span token = {rest->bytes, 0};
    while (token.length < rest->length && is_name_byte(rest->bytes[token.length])) {
        token.length++;
    }
    token.length += token.length == 0 && rest->length > 0;
    advance(rest, token.length);
    return token;
}

static void read_package(struct scan *scan) {
    for (struct span part; (part = next_token(&scan->rest)).length > 0 && !is_word(part, ";");) {
        text_append(&scan->package, part.bytes, part.length);
    }
    text_append_char(&scan->package, '.');
}

static void read_declaration(struct scan *scan, struct java_names *names) {
    struct span after = scan->rest;
    struct span name = next_token(&after);
    if (name.length == 0 || !is_name_byte(*name.bytes)) {
        return;
    }
    scan->declared = name;
    if (scan->depth == 0 && scan->after_public && names->file.length == 0) {
        text_append(&names->file, name.bytes, name.length);
    }
}

static void open_brace(struct scan *scan) {
    scan->depth++;
    if (scan->declared.length > 0 && scan->class_count < MOST_NESTING) {
        scan->classes[scan->class_count].name = scan->declared;
        scan->classes[scan->class_count++].depth = scan->depth;
    }
    scan->declared.length = 0;
}

static void close_brace(struct scan *scan) {
    if (scan->class_count > 0 && scan->classes[scan->class_count - 1].depth == scan->depth) {
        scan->class_count--;
    }
    scan->depth -= scan->depth > 0;
    scan->after_public = false;
}

/* Of several classes with a main method, the public one wins, or the one called Main. */
static void note_main(const struct scan *scan, struct java_names *names) {
    struct span outermost = scan->classes[0].name;
    bool preferred = scan->class_count == 1 &&
                     is_word(outermost, names->file.length > 0 ? names->file.bytes : "Main");
    if (names->main_class.length > 0 && !preferred) {
        return;
    }
    text_assign(&names->main_class, &scan->package);
    for (size_t i = 0; i < scan->class_count; i++) {
        text_append_string(&names->main_class, i > 0 ? "$" : "");
        text_append(&names->main_class, scan->classes[i].name.bytes, scan->classes[i].name.length);
    }
}

static bool declares_type(struct span token) {
    return is_word(token, "class") || is_word(token, "interface") || is_word(token, "enum") ||
           is_word(token, "record");
}

bool java_names_read(const struct text *source, struct java_names *names, struct failure *failure) {
    struct scan scan = {.rest = span_of(source)};
    struct span previous = {"", 0};
    for (struct span token; (token = next_token(&scan.rest)).length > 0; previous = token) {
        if (is_word(token, "{")) {
            open_brace(&scan);
        } else if (is_word(token, "}")) {
            close_brace(&scan);
        } else if (is_word(token, "package") && scan.depth == 0) {
            read_package(&scan);
        } else if (is_word(token, "public")) {
            scan.after_public = true;
        } else if (declares_type(token) && !is_word(previous, ".")) {
            read_declaration(&scan, names);
        } else if (is_word(token, "main") && is_word(previous, "void") && scan.class_count > 0) {
            note_main(&scan, names);
        }
    }
    if (names->file.length == 0) {
        text_append_string(&names->file, "Main");
    }
    if (names->main_class.length == 0) {
        text_printf(&names->main_class, "%s%s", text_string(&scan.package),
                    text_string(&names->file));
    }
    bool ok = text_ok(&scan.package, failure) && text_ok(&names->file, failure) &&
              text_ok(&names->main_class, failure);
    text_free(&scan.package);
    return ok;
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
    if (starts_with(span_of(source), UTF8_SIGNATURE)) {
        memset(source->bytes, ' ', strlen(UTF8_SIGNATURE));
    }
    return ok && text_ok(source, failure) && java_names_read(source, names, failure);
}

void java_names_free(struct java_names *names) {
    text_free(&names->file);
    text_free(&names->main_class);
}
