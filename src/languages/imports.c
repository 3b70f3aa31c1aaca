#include "languages/imports.h"

#include <string.h>

#include "base/path.h"
#include "host/file.h"
#include "languages/toolchain.h"

enum { MOST_SOURCE_BYTES = 1 << 20 };

/* The name that the token at `place` imports, perhaps without its extension, or an empty one. */
static struct span imported_at(const struct code *code, size_t place) {
    const struct code_token *token = code_at(code, place);
    struct span name = token->text;
    if (token->kind == CODE_NAME && code->syntax & (SYNTAX_PYTHON | SYNTAX_RUST)) {
        return code_is(code, place - 1, "import from mod") ? name : span_of_string("");
    }
    bool is_path = code_is(code, place - 1, "include from") || code_is(code, place - 2, "require");
    if (token->kind != CODE_STRING || !is_path || name.length < 2) {
        return span_of_string("");
    }
    size_t start = name.length > 3 && memcmp(name.bytes + 1, "./", 2) == 0 ? 3 : 1;
    return (struct span){name.bytes + start, name.length - start - 1};
}

void source_list_imports(const char *path, struct string_list *names) {
    struct text source = {0};
    struct text name = {0};
    struct code code = {0};
    struct failure unreadable = {0};
    bool ok =
        file_read(path, MOST_SOURCE_BYTES, &source, &unreadable) &&
        code_read(&code, toolchain_for_source(path, false)->syntax, span_of(&source), &unreadable);
    for (size_t place = 0; ok && place < code.count; place++) {
        struct span imported = imported_at(&code, place);
        text_truncate(&name, 0);
        text_append(&name, imported.bytes, imported.length);
        text_append_string(&name, *path_extension(text_string(&name)) ? "" : path_extension(path));
        if (imported.length > 0 && strcmp(text_string(&name), path_name(path)) != 0) {
            string_list_add(names, text_string(&name));
        }
    }
    names->out_of_memory |= name.out_of_memory;
    code_free(&code);
    text_free(&name);
    text_free(&source);
}
