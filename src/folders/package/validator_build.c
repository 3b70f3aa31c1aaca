/* From a validator's file or folder to something that can be built or run. */
#include <string.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/package/validators.h"
#include "host/file.h"

/* A copy has lost its modes, as has whatever came in a zip. */
#define BUILD_SCRIPT "chmod -R u+x . && if [ -e build ]; then ./build; fi"

static bool copy_file(const struct manifest *manifest, const char *from, struct text *to,
                      struct failure *failure) {
    struct text content = {0};
    struct text filled = {0};
    struct text folder = {0};
    text_append(&folder, text_string(to), (size_t)(path_name(text_string(to)) - text_string(to)));
    bool ok = text_ok(to, failure) && text_ok(&folder, failure) &&
              folder_create(folder.bytes, failure) &&
              file_read(from, PROGRAM_MOST_SOURCE_BYTES, &content, failure);
    manifest_fill_constants(manifest, &content, &filled);
    ok = ok && text_ok(&filled, failure) &&
         file_write(to->bytes, text_string(&filled), filled.length, failure);
    text_free(&folder);
    text_free(&filled);
    text_free(&content);
    return ok;
}

/* `files` lists the program. Its copy is a folder, even of one file. */
static bool copy_program(const struct helper *helper, const struct string_list *files,
                         struct text *place, struct failure *failure) {
    const char *program = helper->file->path;
    struct text path = {0};
    bool ok = runner_new_folder(helper->runner, place, failure);
    for (size_t index = 0; ok && index < files->count; index++) {
        const char *file = files->items[index];
        path_join(&path, place->bytes,
                  strcmp(file, program) == 0 ? path_name(file) : file + strlen(program));
        ok = copy_file(&helper->package->manifest, file, &path, failure);
    }
    text_free(&path);
    return ok;
}

static bool run_build_script(struct helper *helper, const char *folder, struct failure *failure) {
    struct program shell = {0};
    struct run_result result = {0};
    bool ok =
        program_open_command(&shell, (const char *[]){"sh", "-c", BUILD_SCRIPT, NULL}, failure);
    struct run_request request = {
        .command = string_list_items(&shell.command), .folder = folder, .limits = COMPILER_LIMITS};
    ok = ok && runner_run(helper->runner, &request, &result, failure) &&
         (run_succeeded(&result) || helper_blame(helper, &result, failure));
    path_join(&helper->sources.main, folder, "run");
    run_result_free(&result);
    program_close(&shell);
    return ok && text_ok(&helper->sources.main, failure);
}

static bool open_shell_script(struct helper *helper, const char *script, struct failure *failure) {
    struct text path = {0};
    append_absolute_path(&path, script);
    bool ok =
        text_ok(&path, failure) &&
        program_open_command(&helper->program, (const char *[]){"bash", path.bytes, NULL}, failure);
    helper->program.folder = NULL;
    text_free(&path);
    return ok;
}

static bool find_sources(struct helper *helper, const char *place, struct failure *failure) {
    struct string_list entries = {0};
    bool ok = sources_find(&helper->sources, place, (struct source_pins){"", ""}, failure) &&
              list_entries(place, &entries, failure);
    const char *lone = entries.count == 1 ? entries.items[0] : place;
    if (ok && helper->sources.obstacle) {
        ok = strcmp(path_extension(lone), ".sh") == 0
                 ? open_shell_script(helper, lone, failure)
                 : fail(failure, STATUS_USAGE, "%s", _(helper->sources.obstacle));
    }
    string_list_free(&entries);
    return ok;
}

bool icpc_validator_prepare(struct helper *helper, const struct overwrite_guard *guard,
                            struct failure *failure) {
    const char *program = helper->file->path;
    struct string_list files = {0};
    struct text path = {0};
    struct text copy = {0};
    bool has_scripts = path_is_file(path_join(&path, program, "build")) ||
                       path_is_file(path_join(&path, program, "run"));
    bool has_constants = yaml_member(helper->package->manifest.root, "constants").count > 0;
    if (!path_is_folder(program)) {
        string_list_add(&files, program);
    }
    bool ok = text_ok(&path, failure) && string_list_ok(&files, failure) &&
              (files.count > 0 || folder_walk(program, &files, failure));
    for (size_t index = 0; ok && index < files.count; index++) {
        ok = overwrite_guard_check(guard, files.items[index], failure);
    }
    ok = ok && (!(has_scripts || has_constants) || copy_program(helper, &files, &copy, failure)) &&
         (has_scripts ? run_build_script(helper, copy.bytes, failure)
                      : find_sources(helper, has_constants ? copy.bytes : program, failure));
    string_list_free(&files);
    text_free(&copy);
    text_free(&path);
    return ok;
}
