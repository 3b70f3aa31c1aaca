#include "languages/heavy_includes.h"

#include <string.h>

#include "base/encoding.h"
#include "base/path.h"
#include "host/file.h"

static bool take(struct span *rest, const char *start) {
    size_t length = strlen(start);
    bool starts = rest->length >= length && memcmp(rest->bytes, start, length) == 0;
    if (starts) {
        *rest = (struct span){rest->bytes + length, rest->length - length};
    }
    return starts;
}

static void take_blanks(struct span *rest) {
    while (take(rest, " ") || take(rest, "\t")) {
    }
}

/* Not one with a backslash, which may join it to the next line. */
static bool take_comment(struct span *rest) {
    struct span inside = *rest;
    const char *closing = take(&inside, "//") ? "\n" : take(&inside, "/*") ? "*/" : NULL;
    const char *end = closing ? span_find(inside, closing) : NULL;
    size_t length = end ? (size_t)(end - inside.bytes) : 0;
    const char *lone_return = length > 1 ? memchr(inside.bytes, '\r', length - 1) : NULL;
    if (!end || memchr(inside.bytes, '\\', length) || (lone_return && *closing == '\n')) {
        return false;
    }
    *rest = (struct span){end, inside.length - length};
    return take(rest, closing);
}

static bool take_directive(struct span *rest) {
    while (take(rest, "\n") || take(rest, "\r") || take(rest, " ") || take(rest, "\t") ||
           take_comment(rest)) {
    }
    bool is_directive = take(rest, "#");
    take_blanks(rest);
    is_directive = is_directive && take(rest, "include");
    take_blanks(rest);
    return is_directive;
}

/* As the compiler looks for it before its own folders. */
static bool find_header(const struct program_request *request, const char *name, bool is_quoted,
                        struct text *path) {
    text_truncate(path, 0);
    text_append(path, request->path, (size_t)(path_name(request->path) - request->path));
    text_append_string(path, name);
    bool found = is_quoted && path_exists(text_string(path));
    for (const char *const *folder = request->include_folders; !found && folder && *folder;
         folder++) {
        found = path_exists(path_join(path, *folder, name));
    }
    return found;
}

static bool append_standard_library(const struct program_request *request, bool is_quoted,
                                    struct text *header) {
    struct text path = {0};
    bool is_the_compilers = !find_header(request, "bits/stdc++.h", is_quoted, &path);
    text_free(&path);
    text_append_string(header, is_the_compilers ? "#include <bits/stdc++.h>\n" : "");
    return is_the_compilers;
}

/* The source then includes it a second time, to no effect. */
static bool append_testlib(const struct program_request *request, bool is_quoted,
                           struct text *header) {
    struct text path = {0};
    struct text library = {0};
    bool is_guarded =
        find_header(request, "testlib.h", is_quoted, &path) &&
        file_read(text_string(&path), PROGRAM_MOST_SOURCE_BYTES, &library, &(struct failure){0}) &&
        span_find(span_of(&library), "#ifndef _TESTLIB_H_");
    if (is_guarded) {
        text_append(header, library.bytes, library.length);
        text_append_char(header, '\n');
    }
    text_free(&library);
    text_free(&path);
    return is_guarded;
}

void append_heavy_includes(const struct program_request *request, struct span source,
                           struct text *header) {
    take(&source, UTF8_SIGNATURE);
    for (bool is_heavy = true; is_heavy && take_directive(&source);) {
        bool is_quoted = source.length > 0 && *source.bytes == '"';
        if (take(&source, "<bits/stdc++.h>") || take(&source, "\"bits/stdc++.h\"")) {
            is_heavy = append_standard_library(request, is_quoted, header);
        } else {
            is_heavy = (take(&source, "<testlib.h>") || take(&source, "\"testlib.h\"")) &&
                       append_testlib(request, is_quoted, header);
        }
    }
}
