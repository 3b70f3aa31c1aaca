#include "folders/roster.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/path.h"
#include "base/unicode.h"
#include "folders/archive.h"
#include "host/file.h"
#include "host/interrupt.h"
#include "languages/imports.h"
#include "languages/toolchain.h"

/* Far past any project's layout. A zip can hold itself. */
enum { MOST_DEPTH = 16 };

/* What editors and tools leave beside a student's own work. */
static const char *const litter[] = {"__MACOSX",     "__pycache__", "__init__.py",     "venv",
                                     "node_modules", "CMakeFiles",  "module-info.java"};

/* These are someone's answer, and a row must show that it was not judged. */
static const char *const foreign_extensions[] = {".kt",  ".go",  ".cs",  ".rb",    ".swift",
                                                 ".ts",  ".php", ".pas", ".ipynb", ".7z",
                                                 ".rar", ".egg", ".alz", ".tar",   ".gz"};

struct place {
    unsigned depth;
    bool may_be_class; /* nothing above it has a sibling */
};

bool roster_add(struct roster *roster, const char *path, const char *trouble,
                struct failure *failure) {
    struct hand_in *all = array_reserve(roster->all, roster->count, &roster->capacity, sizeof *all);
    if (!all) {
        return fail_no_memory(failure);
    }
    roster->all = all;
    struct hand_in *added = &all[roster->count++];
    *added = (struct hand_in){0};
    text_append_string(&added->path, path);
    append_composed(&added->name, path);
    text_append_string(&added->trouble, trouble ? trouble : "");
    return text_ok(&added->path, failure) && text_ok(&added->name, failure) &&
           text_ok(&added->trouble, failure) && overwrite_guard_check(roster->guard, path, failure);
}

static bool add_empty_handed(struct roster *roster, const char *path, struct failure *failure) {
    return roster_add(roster, path, _("it holds no program"), failure);
}

static bool is_passed_over(const struct roster *roster, const char *path) {
    bool is_passed = false;
    for (size_t i = 0; i < COUNT_OF(litter); i++) {
        is_passed |= strcmp(path_name(path), litter[i]) == 0;
    }
    for (size_t i = 0; i < roster->left_out->count; i++) {
        is_passed |= is_same_file(path, roster->left_out->items[i]);
    }
    return is_passed;
}

static bool is_source(const char *path) {
    return toolchain_for_source(path, false) && path_is_file(path);
}

/* Notepad saves a.py as a.py.txt. */
static bool is_foreign_answer(const char *path) {
    bool is_foreign = false;
    for (size_t i = 0; i < COUNT_OF(foreign_extensions); i++) {
        is_foreign |= path_has_extension(path, foreign_extensions[i]);
    }
    char *stem = path_has_extension(path, ".txt") ? strndup(path, strlen(path) - 4) : NULL;
    is_foreign |= stem && toolchain_for_source(stem, false);
    free(stem);
    return is_foreign;
}

static bool add_other_file(struct roster *roster, const char *path, struct failure *failure) {
    if (toolchain_for_source(path, false)) {
        return roster_add(roster, path, _("it is not a plain file"), failure);
    }
    if (!is_foreign_answer(path)) {
        string_list_add(&roster->unused, path);
        return true;
    }
    char trouble[256];
    snprintf(trouble, sizeof trouble, _("monun does not read %s files"), path_extension(path));
    return roster_add(roster, path, trouble, failure);
}

/* Where one source brings in all the others, it alone is a program. Anything less could drop a
 * student whose file merely has a library's name. */
static bool add_sources(struct roster *roster, const struct string_list *sources,
                        struct failure *failure) {
    struct string_list imported = {0};
    for (size_t i = 0; sources->count > 1 && i < sources->count; i++) {
        source_list_imports(sources->items[i], &imported);
    }
    size_t parts = 0;
    for (size_t i = 0; i < sources->count; i++) {
        parts += string_list_holds(&imported, path_name(sources->items[i]));
    }
    bool ok = string_list_ok(sources, failure) && string_list_ok(&imported, failure);
    for (size_t i = 0; ok && i < sources->count; i++) {
        const char *path = sources->items[i];
        if (parts + 1 == sources->count && string_list_holds(&imported, path_name(path))) {
            string_list_add(&roster->unused, path);
        } else {
            ok = roster_add(roster, path, NULL, failure);
        }
    }
    string_list_free(&imported);
    return ok;
}

static bool is_container(const char *path) {
    struct file_facts facts;
    return path_is_zip(path) || (file_examine_entry(path, &facts) && facts.kind == FILE_FOLDER);
}

static bool add_container(struct roster *roster, const char *path, struct place place,
                          struct failure *failure);

/* Among students' folders, one with no program is a student's too. */
static bool add_entries(struct roster *roster, const struct string_list *paths, struct place place,
                        struct failure *failure) {
    struct string_list sources = {0};
    struct string_list bare = {0};
    struct place below = {place.depth + 1, place.may_be_class && paths->count == 1};
    size_t filled = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < paths->count; i++) {
        const char *path = paths->items[i];
        size_t before = roster->count;
        if (is_container(path)) {
            ok = add_container(roster, path, below, failure);
            filled += roster->count > before;
            if (roster->count == before) {
                string_list_add(&bare, path);
            }
        } else if (is_source(path)) {
            string_list_add(&sources, path);
        } else {
            ok = add_other_file(roster, path, failure);
        }
    }
    ok = ok && add_sources(roster, &sources, failure) && string_list_ok(&bare, failure);
    bool has_students = place.may_be_class && sources.count == 0 && filled > 1;
    for (size_t i = 0; ok && has_students && i < bare.count; i++) {
        ok = add_empty_handed(roster, bare.items[i], failure);
    }
    string_list_free(&bare);
    string_list_free(&sources);
    return ok;
}

static bool list_paths(const struct roster *roster, const char *folder, struct string_list *paths,
                       struct failure *failure) {
    struct string_list names = {0};
    struct text path = {0};
    bool ok = archive_open(folder, NULL, failure) && folder_list(folder, &names, failure);
    for (size_t i = 0; ok && i < names.count; i++) {
        if (!is_passed_over(roster, path_join(&path, folder, names.items[i]))) {
            string_list_add(paths, text_string(&path));
        }
    }
    ok = ok && text_ok(&path, failure) && string_list_ok(paths, failure);
    text_free(&path);
    string_list_free(&names);
    return ok;
}

static bool add_container(struct roster *roster, const char *path, struct place place,
                          struct failure *failure) {
    if (place.depth > MOST_DEPTH) {
        return roster_add(roster, path, _("it is nested too deeply"), failure);
    }
    bool is_zip = path_is_zip(path);
    if (!overwrite_guard_check(roster->guard, path, failure)) {
        return false;
    }
    size_t before = roster->count;
    struct string_list paths = {0};
    bool ok = list_paths(roster, path, &paths, failure)
                  ? add_entries(roster, &paths, place, failure)
                  : failure->status == STATUS_USAGE && !interrupt_pending() &&
                        roster_add(roster, path, failure->message, failure);
    string_list_free(&paths);
    bool is_one_hand_in = is_zip || place.depth == 0;
    return ok &&
           (roster->count > before || !is_one_hand_in || add_empty_handed(roster, path, failure));
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const struct hand_in *)left)->name.bytes,
                  ((const struct hand_in *)right)->name.bytes);
}

bool roster_gather(struct roster *roster, const char *path, struct failure *failure) {
    if (!path_exists(path)) {
        return fail_errno(failure, errno, _("cannot read %s"), path);
    }
    if (!path_is_zip(path) && !path_is_folder(path)) {
        return roster_add(roster, path, NULL, failure);
    }
    size_t before = roster->count;
    if (!add_container(roster, path, (struct place){.may_be_class = true}, failure)) {
        return false;
    }
    qsort(roster->all + before, roster->count - before, sizeof *roster->all, by_name);
    return string_list_ok(&roster->unused, failure);
}

void roster_free(struct roster *roster) {
    for (size_t i = 0; i < roster->count; i++) {
        text_free(&roster->all[i].path);
        text_free(&roster->all[i].name);
        text_free(&roster->all[i].trouble);
    }
    free(roster->all);
    string_list_free(&roster->unused);
}
