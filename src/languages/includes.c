#include "languages/includes.h"

#include <stdlib.h>
#include <string.h>

#include "host/file.h"
#include "host/paths.h"

struct scan {
    struct string_list folders; /* where the compiler looks, in its order */
    struct string_list *files;  /* those read so far, and those still to read */
};

static bool queue_if_there(struct scan *scan, const char *folder, const char *name) {
    struct text path = {0};
    path_join(&path, name[0] == '/' ? "" : folder, name);
    char *real = path_is_file(text_string(&path)) ? realpath(text_string(&path), NULL) : NULL;
    bool found = real != NULL;
    if (found && !names_include(scan->files, real)) {
        string_list_add(scan->files, real);
    }
    scan->files->out_of_memory |= path.out_of_memory;
    free(real);
    text_free(&path);
    return found;
}

/* `rest` follows "#include". A name in angle brackets that is in none of the folders is the
 * system's; a macro, or a quoted name that is not found, could be anything. */
static bool follow_include(struct scan *scan, const char *own_folder, const char *rest) {
    rest += strspn(rest, " \t");
    bool quoted = *rest == '"';
    char *name = quoted || *rest == '<' ? strndup(rest + 1, strcspn(rest + 1, "\">\n")) : NULL;
    bool found = name && quoted && queue_if_there(scan, own_folder, name);
    for (size_t index = 0; name && !found && index < scan->folders.count; index++) {
        found = queue_if_there(scan, scan->folders.items[index], name);
    }
    bool known = found || (name && !quoted);
    free(name);
    return known;
}

static bool follow_includes(struct scan *scan, const char *path, const struct text *source) {
    char *folder = strndup(path, (size_t)(strrchr(path, '/') - path));
    bool known = folder && strlen(text_string(source)) == source->length;
    for (const char *at = text_string(source); folder && (at = strchr(at, '#'));) {
        at += 1 + strspn(at + 1, " \t");
        if (strncmp(at, "include", strlen("include")) == 0) {
            known &= follow_include(scan, folder, at + strlen("include"));
        }
    }
    free(folder);
    return known;
}

static bool rust_stands_alone(const char *source) {
    for (const char *at = source; (at = strstr(at, "mod ")); at++) {
        if (at[strcspn(at, ";{")] == ';') {
            return false;
        }
    }
    return !strstr(source, "include");
}

static bool read_file(struct scan *scan, const struct toolchain *toolchain, const char *path) {
    struct text source = {0};
    struct failure unreadable = {0};
    bool known = file_read(path, PROGRAM_MOST_SOURCE_BYTES, &source, &unreadable);
    if (strcmp(toolchain->id, "rust") == 0) {
        known = known && rust_stands_alone(text_string(&source));
    } else if (toolchain->is_c_family) {
        known = known && follow_includes(scan, path, &source);
    }
    text_free(&source);
    return known;
}

bool list_included_files(const struct program *program, struct string_list *files) {
    static const char *const variables[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};
    struct scan scan = {.files = files};
    string_list_add_all(&scan.folders, program->request.include_folders);
    for (size_t index = 0; index < COUNT_OF(variables); index++) {
        for (const char *list = getenv(variables[index]); list && *list;) {
            int length = (int)strcspn(list, ":");
            string_list_printf(&scan.folders, "%.*s", length, list);
            list += length + (list[length] == ':');
        }
    }
    bool known = queue_if_there(&scan, ".", program->request.path);
    for (size_t index = 0; index < files->count; index++) {
        known &= read_file(&scan, program->toolchain, files->items[index]);
    }
    files->out_of_memory |= scan.folders.out_of_memory;
    string_list_free(&scan.folders);
    return known && !files->out_of_memory;
}
