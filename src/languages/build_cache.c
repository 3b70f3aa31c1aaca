/*
 * An entry is a folder named by a hash of its key. Its seal holds the whole key, so that a
 * collision is only a miss, and a hash of each file, so that damage is one too. It is built under
 * another name and renamed, so no run ever sees half of one.
 */
#include "languages/build_cache.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "host/file.h"
#include "languages/includes.h"

#define SEAL_NAME "monun.key"
#define MOST_FILE_BYTES (1024 * MEGABYTE)

struct entry {
    struct text key;
    struct text folder;
    struct text path; /* scratch */
};

static bool append_digest(const char *path, const char *name, struct text *out) {
    struct text content = {0};
    struct failure unreadable = {0};
    bool ok = file_read(path, MOST_FILE_BYTES, &content, &unreadable);
    text_printf(out, "%s %zu %016" PRIx64 "\n", name, content.length, text_hash(&content));
    text_free(&content);
    return ok;
}

/* Appends all that decides what the compiler makes. False when that cannot be known. A file's
 * folder is left out, so that a copy of a problem shares its builds. */
static bool build_key(const struct program *program, struct runner *runner, struct text *key) {
    struct string_list files = {0};
    struct failure unknown = {0};
    bool known = false;
    program_describe_build(program, key);
    known = list_included_files(program, runner, &files, &known, &unknown) && known;
    for (size_t index = 0; known && index < files.count; index++) {
        known = append_digest(files.items[index], path_name(files.items[index]), key);
    }
    string_list_free(&files);
    return known && !key->out_of_memory;
}

static bool locate(struct entry *entry) {
    struct failure unwritable = {0};
    bool located = cache_folder_open(&entry->folder) && folder_suits_programs(entry->folder.bytes);
    text_append_string(&entry->folder, "/helpers");
    located = located && folder_create(entry->folder.bytes, &unwritable);
    text_printf(&entry->folder, "/%016" PRIx64, text_hash(&entry->key));
    return located && !entry->folder.out_of_memory;
}

/* The seal that the folder's files call for now. */
static bool make_seal(const struct entry *entry, const char *folder, struct text *seal) {
    struct string_list files = {0};
    struct failure unreadable = {0};
    text_assign(seal, &entry->key);
    bool ok = folder_walk(folder, &files, &unreadable);
    for (size_t index = 0; ok && index < files.count; index++) {
        const char *name = files.items[index] + strlen(folder) + 1;
        ok = strcmp(name, SEAL_NAME) == 0 || append_digest(files.items[index], name, seal);
    }
    string_list_free(&files);
    return ok && !seal->out_of_memory;
}

static bool write_seal(struct entry *entry, const char *folder) {
    struct text seal = {0};
    struct failure unwritable = {0};
    bool written =
        make_seal(entry, folder, &seal) && file_write(path_join(&entry->path, folder, SEAL_NAME),
                                                      seal.bytes, seal.length, &unwritable);
    text_free(&seal);
    return written;
}

static bool load(struct entry *entry, struct program *program) {
    struct text seal = {0};
    struct text stored = {0};
    struct failure damaged = {0};
    bool loaded = make_seal(entry, entry->folder.bytes, &seal) &&
                  file_read(path_join(&entry->path, entry->folder.bytes, SEAL_NAME), seal.length,
                            &stored, &damaged) &&
                  text_equal(&stored, &seal) &&
                  program_load(program, entry->folder.bytes, &damaged) &&
                  file_is_executable(string_list_items(&program->command)[0]);
    if (!loaded) {
        string_list_free(&program->command);
    }
    text_free(&stored);
    text_free(&seal);
    return loaded;
}

/* Whether the key is still that of the files, which may have been edited during the build. */
static bool is_current(const struct entry *entry, const struct program *program,
                       struct runner *runner) {
    struct text key = {0};
    bool current = build_key(program, runner, &key) && text_equal(&key, &entry->key);
    text_free(&key);
    return current;
}

static bool build_and_load(struct entry *entry, struct program *program, struct runner *runner) {
    struct text draft = {0};
    struct text messages = {0};
    struct failure unusable = {0};
    bool loaded = false;
    text_printf(&draft, "%s-XXXXXX", entry->folder.bytes);
    if (!draft.out_of_memory && folder_create_unique(draft.bytes)) {
        bool compiled = false;
        if (program_compile(program, runner, draft.bytes, &compiled, &messages, &unusable) &&
            compiled && is_current(entry, program, runner) && write_seal(entry, draft.bytes)) {
            /* Where the name is taken, another run was first, or an old entry is damaged. */
            bool taken = rename(draft.bytes, entry->folder.bytes) != 0;
            loaded = load(entry, program);
            if (taken && !loaded) {
                folder_remove(entry->folder.bytes);
                loaded = rename(draft.bytes, entry->folder.bytes) == 0 && load(entry, program);
            }
        }
        folder_remove(draft.bytes);
    }
    text_free(&draft);
    text_free(&messages);
    return loaded;
}

bool cached_build(struct program *program, struct runner *runner, bool *compiled,
                  struct text *messages, struct failure *failure) {
    const struct toolchain *toolchain = program->toolchain;
    bool is_slow = toolchain && (!toolchain->runtime.names[0] || toolchain->names_classes);
    struct entry entry = {0};
    *compiled = is_slow && build_key(program, runner, &entry.key) && locate(&entry) &&
                (load(&entry, program) || build_and_load(&entry, program, runner));
    text_free(&entry.key);
    text_free(&entry.folder);
    text_free(&entry.path);

    /* A full cache disk looks like a compile error, so only this build may blame the source. */
    return *compiled || program_build(program, runner, compiled, messages, failure);
}
