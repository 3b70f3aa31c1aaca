#include "code/bundle.h"

#include <stdlib.h>
#include <string.h>

#include "code/reading.h"

/* Copies a source up to one token after another, so that words can go between them. */
struct copier {
    const struct code *code;
    struct text *out;
    const char *copied;
};

static void copy_up_to(struct copier *copier, const char *end) {
    text_append(copier->out, copier->copied, (size_t)(end - copier->copied));
    copier->copied = end;
}

static void insert_before(struct copier *copier, size_t place, const char *words) {
    copy_up_to(copier, copier->code->tokens[place].text.bytes);
    text_append_string(copier->out, words);
}

/* The last token of an import that starts at `place`, or NO_PLACE. */
static size_t import_end(const struct code *code, size_t place) {
    if (code->syntax == SYNTAX_JAVA && code_is(code, place, "import package")) {
        return code_find(code, place, ";");
    }
    if (!code->tokens[place].in_directive || !code_is(code, place, "#") ||
        !code_is(code, place + 1, "include")) {
        return NO_PLACE;
    }
    return code_next_line(code, place) - 1;
}

static void append_imports(struct text *out, const struct code *code) {
    for (size_t place = 0; place < code->count; place++) {
        size_t last = import_end(code, place);
        if (last != NO_PLACE && !code_is(code, place, "package")) {
            const char *start = code->tokens[place].text.bytes;
            text_append(out, start, (size_t)(end_of(code->tokens[last].text).bytes - start));
            text_append_char(out, '\n');
        }
    }
}

static bool is_outermost(const struct code *code, size_t place) {
    return code_at(code, place)->enclosing == NO_PLACE && !code_at(code, place)->in_directive;
}

/* Only the real main may end without a return. */
static bool closes_main(const struct code *code, size_t place) {
    if (!(code->syntax & SYNTAX_C_FAMILY) || !is_outermost(code, place)) {
        return false;
    }
    size_t name = code_function_of(code, code->tokens[place].partner);
    return code_is(code, name, "main") && !code_is(code, name - 1, "void");
}

static void append_body(struct text *out, const struct code *code) {
    struct copier copier = {code, out, code->count > 0 ? code->tokens[0].text.bytes : NULL};
    for (size_t place = 0; place < code->count; place++) {
        size_t last = import_end(code, place);
        if (last != NO_PLACE) {
            insert_before(&copier, place, "");
            copier.copied = end_of(code->tokens[last].text).bytes;
            place = last;
        } else if (closes_main(code, place)) {
            insert_before(&copier, place, "return 0;");
        } else if (code->syntax == SYNTAX_JAVA && is_outermost(code, place) &&
                   !code_is(code, place, "; }") &&
                   (place == 0 || code_is(code, place - 1, "; }"))) {
            insert_before(&copier, place, "static ");
        } else if (code->syntax == SYNTAX_RUST && code_is(code, place, "fn") &&
                   code_is(code, place + 1, "main") && !code_is(code, place - 1, "pub")) {
            insert_before(&copier, place, "pub ");
        }
    }
    if (code->count > 0) {
        copy_up_to(&copier, end_of(code->tokens[code->count - 1].text).bytes);
    }
    text_append_char(out, '\n');
}

/* C has no namespaces, so a macro renames each name that is declared outside the functions. */
static bool needs_renaming(const struct code *code, size_t place) {
    size_t open = code->tokens[place].enclosing;
    bool is_enumerator = (code_is(code, open - 1, "enum") || code_is(code, open - 2, "enum")) &&
                         code_is(code, open, "{") && code_is(code, place - 1, "{ ,");
    return code->syntax == SYNTAX_C && code->tokens[place].kind == CODE_NAME &&
           (is_enumerator ||
            (is_outermost(code, place) && code_is(code, place + 1, "( [ { = , ;") &&
             !code_is(code, place, "struct union enum sizeof") &&
             (place == 0 || code_at(code, place - 1)->kind == CODE_NAME ||
              code_is(code, place - 1, ", * } ;") || code_at(code, place - 1)->in_directive)));
}

static void append_native(struct text *out, const struct code *code, size_t number) {
    text_printf(out, code->syntax == SYNTAX_CPP ? "namespace edit%zu {\n" : "/* %zu */\n", number);
    for (size_t place = 0; place < code->count; place++) {
        struct span name = code->tokens[place].text;
        if (needs_renaming(code, place)) {
            text_printf(out, "#define %.*s edit%zu_%.*s\n", (int)name.length, name.bytes, number,
                        (int)name.length, name.bytes);
        }
    }
    append_body(out, code);
    for (size_t place = 0; place < code->count; place++) {
        struct span name = code->tokens[place].text;
        if (needs_renaming(code, place) ||
            (code->tokens[place].in_directive && code_is(code, place - 1, "define"))) {
            text_printf(out, "#undef %.*s\n", (int)name.length, name.bytes);
        }
    }
    text_append_string(out, code->syntax == SYNTAX_CPP ? "}\n" : "");
}

/* As a string, so that an error of syntax stays that version's own. */
static void append_script(struct text *out, const struct code *code, size_t number) {
    text_printf(out, "%zu: [\n", number);
    struct span rest = code->source;
    for (struct span line; next_line(&rest, &line);) {
        text_append_char(out, '"');
        for (size_t at = 0; at < line.length; at++) {
            char byte = line.bytes[at];
            text_append_string(out, byte == '"' || byte == '\\' ? "\\" : "");
            text_append(out, &byte, byte != '\r');
        }
        text_append_string(out, "\",\n");
    }
    text_append_string(out, "],\n");
}

static size_t next_line_number(struct bundle *bundle) {
    for (; bundle->counted_bytes < bundle->source.length; bundle->counted_bytes++) {
        bundle->lines += bundle->source.bytes[bundle->counted_bytes] == '\n';
    }
    return bundle->lines + 1;
}

void bundle_add(struct bundle *bundle, const struct code *version, size_t number) {
    struct text *out = &bundle->source;
    enum syntax syntax = version->syntax;
    bool is_script = syntax & (SYNTAX_PYTHON | SYNTAX_JAVASCRIPT);
    if (bundle->count == 0) {
        append_imports(out, version);
        text_append_string(out, syntax == SYNTAX_JAVASCRIPT ? "const " : "");
        text_append_string(out, is_script ? "monun_versions = {\n" : "");
    }
    size_t first_line = next_line_number(bundle);
    if (is_script) {
        append_script(out, version, number);
    } else if (syntax & SYNTAX_C_FAMILY) {
        append_native(out, version, number);
    } else {
        text_printf(out, "%s edit%zu {\n", syntax == SYNTAX_JAVA ? "class" : "mod", number);
        append_body(out, version);
        text_append_string(out, "}\n");
    }
    bundle->versions[bundle->count++] =
        (struct bundled){number, first_line, next_line_number(bundle)};
}

static void append_call(struct text *out, enum syntax syntax, size_t number,
                        const char *main_class) {
    if (syntax == SYNTAX_JAVA) {
        text_printf(out, "case %zu: edit%zu.", number, number);
        for (const char *at = main_class; *at; at++) {
            text_append(out, *at == '$' ? "." : at, 1);
        }
        text_append_string(out, ".main(new String[0]); break;\n");
    } else if (syntax == SYNTAX_RUST) {
        text_printf(out, "%zu => drop(edit%zu::main()),\n", number, number);
    } else {
        text_printf(out, "case %zu: return edit%zu%smain();\n", number, number,
                    syntax == SYNTAX_C ? "_" : "::");
    }
}

void bundle_finish(struct bundle *bundle, enum syntax syntax, const char *main_class) {
    struct text *out = &bundle->source;
    if (syntax == SYNTAX_PYTHON) {
        text_append_string(out, "}\nexec('\\n'.join(globals().pop('monun_versions')"
                                "[int(__import__('sys').argv.pop())]))\n");
        return;
    }
    if (syntax == SYNTAX_JAVASCRIPT) {
        text_append_string(out, "};\nnew Function('require', 'module', 'exports', "
                                "monun_versions[process.argv.pop()].join('\\n'))"
                                "(require, module, {});\n");
        return;
    }
    if (syntax == SYNTAX_JAVA) {
        text_append_string(out, "public class MonunVersions {\n"
                                "public static void main(String[] words) throws Throwable {\n"
                                "switch (java.lang.Integer.parseInt(words[0])) {\n");
    } else if (syntax == SYNTAX_RUST) {
        text_append_string(out, "fn main() {\n"
                                "match std::env::args().nth(1).unwrap().parse().unwrap() {\n");
    } else {
        text_append_string(out, "int main(int count, char **words) {\nint chosen = 0;\n"
                                "while (*words[1]) chosen = chosen * 10 + *words[1]++ - '0';\n"
                                "switch (chosen) {\n");
    }
    for (size_t i = 0; i < bundle->count; i++) {
        append_call(out, syntax, bundle->versions[i].number, main_class);
    }
    text_append_string(out, syntax == SYNTAX_JAVA   ? "}}}\n"
                            : syntax == SYNTAX_RUST ? "_ => ()}}\n"
                                                    : "} return 0; }\n");
}

/* An error inside a template is placed by a line that says where it was required. */
static bool places_error(struct span message) {
    return span_find(message, "error") || span_find(message, "required from here") ||
           span_find(message, "requested here") || span_find(message, "--> ");
}

bool bundle_blame(const struct bundle *bundle, const char *file, const struct text *messages,
                  bool *is_blamed) {
    bool blames_any = false;
    struct span rest = span_of(messages);
    for (struct span message; next_line(&rest, &message);) {
        const char *name = places_error(message) ? span_find(message, file) : NULL;
        const char *colon = name ? name + strlen(file) : "";
        size_t line = *colon == ':' ? strtoul(colon + 1, NULL, 10) : 0;
        for (size_t i = 0; i < bundle->count; i++) {
            struct bundled version = bundle->versions[i];
            if (line >= version.first_line && line < version.end_line) {
                blames_any = is_blamed[version.number] = true;
            }
        }
    }
    return blames_any;
}
