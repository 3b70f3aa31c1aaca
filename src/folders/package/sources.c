#include "folders/package/sources.h"

#include <string.h>

#include "base/i18n.h"
#include "base/path.h"
#include "host/file.h"
#include "languages/toolchain.h"

#define OTHER_LANGUAGE N_("it is in a language that monun does not run")

bool list_entries(const char *folder, struct string_list *paths, struct failure *failure) {
    struct string_list names = {0};
    struct text path = {0};
    bool ok = !path_is_folder(folder) || folder_list(folder, &names, failure);
    for (size_t index = 0; index < names.count; index++) {
        if (*names.items[index] != '-' && strcmp(names.items[index], "__pycache__") != 0) {
            string_list_add(paths, path_join(&path, folder, names.items[index]));
        }
    }
    ok = ok && text_ok(&path, failure) && string_list_ok(paths, failure);
    string_list_free(&names);
    text_free(&path);
    return ok;
}

static bool asks_for_python_2(const char *path) {
    char line[128] = "";
    FILE *file = file_open_to_read(path);
    bool asks = file && fgets(line, sizeof line, file) && strncmp(line, "#!", 2) == 0 &&
                strstr(line, "python2");
    if (file) {
        fclose(file);
    }
    return asks;
}

/* The format's codes are ours, but for Python's. Others, such as cppgmp, need a library. */
static const char *language_obstacle(const char *path, const char *pinned) {
    const char *id = toolchain_for_source(path, false)->id;
    bool is_python = strcmp(id, "python") == 0;
    if (*pinned ? strcmp(pinned, "python2") == 0 : is_python && asks_for_python_2(path)) {
        return N_("it is in Python 2");
    }
    return !*pinned || strcmp(pinned, is_python ? "python3" : id) == 0 ? NULL : OTHER_LANGUAGE;
}

static bool is_entry(const char *path, const char *pinned) {
    const char *name = path_name(path);
    return *pinned ? strcmp(name, pinned) == 0
                   : name_has_stem(name, "__main__") || name_has_stem(name, "main");
}

/* Python, Node and rustc find a program's other files by themselves. */
static void choose_main(struct sources *sources, const struct string_list *files,
                        struct source_pins pins) {
    size_t chosen = 0;
    while (chosen < files->count && !is_entry(files->items[chosen], pins.entrypoint)) {
        chosen++;
    }
    bool has_entry = chosen < files->count;
    const char *path = files->items[has_entry ? chosen : 0];
    const struct toolchain *toolchain = toolchain_for_source(path, false);
    text_append_string(&sources->main, path);
    for (size_t index = 0; toolchain->is_c_family && index < files->count; index++) {
        if (files->items[index] != path &&
            toolchain_for_source(files->items[index], false)->is_c_family) {
            string_list_add(&sources->linked, files->items[index]);
        }
    }
    sources->obstacle = language_obstacle(path, pins.language);
    if (!sources->obstacle && files->count > 1 && !toolchain->is_c_family &&
        (!has_entry || toolchain->names_classes)) {
        sources->obstacle = SEVERAL_SOURCES;
    }
}

bool sources_find(struct sources *sources, const char *program, struct source_pins pins,
                  struct failure *failure) {
    *sources = (struct sources){0};
    struct string_list entries = {0};
    struct string_list files = {0};
    string_list_add(&entries, program);
    bool ok = list_entries(program, &entries, failure);
    for (size_t index = 0; index < entries.count; index++) {
        if (toolchain_for_source(entries.items[index], false) &&
            path_is_file(entries.items[index])) {
            string_list_add(&files, entries.items[index]);
        }
    }
    if (files.count > 0) {
        choose_main(sources, &files, pins);
    } else {
        sources->obstacle = OTHER_LANGUAGE;
    }
    ok = ok && string_list_ok(&files, failure) && text_ok(&sources->main, failure) &&
         string_list_ok(&sources->linked, failure);
    string_list_free(&files);
    string_list_free(&entries);
    return ok;
}

void sources_free(struct sources *sources) {
    text_free(&sources->main);
    string_list_free(&sources->linked);
}
