/* Plain test files: NAME.in beside NAME.ans or NAME.out, in subfolders too. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/problem_files.h"
#include "host/file.h"
#include "host/mount.h"
#include "languages/toolchain.h"

enum { MOST_NAMED_FILES = 5 };

/* Where both exist, the .out is usually what the user's own program printed. */
static const char *const answer_extensions[] = {".ans", ".out"};

struct listing {
    struct string_list paths; /* files with one stem are together */
    bool *used;
};

static int compare_stems(const char *left, const char *right) {
    size_t left_length = (size_t)(path_extension(left) - left);
    size_t right_length = (size_t)(path_extension(right) - right);
    int order = memcmp(left, right, left_length < right_length ? left_length : right_length);
    return order ? order : (left_length > right_length) - (left_length < right_length);
}

static int by_stem(const void *left, const void *right) {
    const char *one = *(const char *const *)left;
    const char *other = *(const char *const *)right;
    int order = compare_stems(one, other);
    return order ? order : strcmp(one, other);
}

static bool has_extension(const char *path, const char *extension) {
    return strcasecmp(path_extension(path), extension) == 0;
}

static size_t index_of(const struct listing *listing, const char *path) {
    char **found =
        path ? bsearch(&path, listing->paths.items, listing->paths.count, sizeof(char *), by_stem)
             : NULL;
    return found ? (size_t)(found - listing->paths.items) : listing->paths.count;
}

/* The answer beside an input, or NULL. Any second one counts as used too. */
static const char *take_answer(struct listing *listing, size_t input) {
    char *const *paths = listing->paths.items;
    size_t first = input;
    while (first > 0 && compare_stems(paths[first - 1], paths[input]) == 0) {
        first--;
    }
    const char *answer = NULL;
    for (size_t kind = 0; kind < COUNT_OF(answer_extensions); kind++) {
        for (size_t at = first; paths[at] && compare_stems(paths[at], paths[input]) == 0; at++) {
            if (has_extension(paths[at], answer_extensions[kind])) {
                answer = answer ? answer : paths[at];
                listing->used[at] = true;
            }
        }
    }
    return answer;
}

/* Tests go by many names, so only what plainly is none is left unmentioned. */
static bool may_be_test(const char *path) {
    static const char *const others[] = {
        ".actual", ".h",    ".hpp", ".go",  ".kt",  ".cs",   ".sh",   ".o",   ".class",
        ".pyc",    ".exe",  ".md",  ".pdf", ".tex", ".html", ".htm",  ".png", ".jpg",
        ".svg",    ".yaml", ".yml", ".xml", ".ini", ".toml", ".json", ".spec"};
    for (size_t index = 0; index < COUNT_OF(others); index++) {
        if (has_extension(path, others[index])) {
            return false;
        }
    }
    if (toolchain_for_source(path, false)) {
        return false;
    }
    /* On a Windows drive every file is executable, so its first bytes decide. */
    char start[4] = "";
    FILE *file =
        path_is_file(path) && file_is_executable(path) ? fopen(path_on_disk(path), "rbe") : NULL;
    bool is_program = file && fread(start, 1, sizeof start, file) == sizeof start &&
                      (memcmp(start, "\177ELF", 4) == 0 || memcmp(start, "#!", 2) == 0);
    if (file) {
        fclose(file);
    }
    return !is_program;
}

static bool pair_files(struct problem_files *problem, struct listing *listing,
                       struct failure *failure) {
    for (size_t index = 0; index < problem->file_count; index++) {
        listing->used[index_of(listing, problem->files[index].path)] = true;
        listing->used[index_of(listing, problem->files[index].answer)] = true;
    }
    bool ok = true;
    for (size_t index = 0; ok && !problem->output_only && index < listing->paths.count; index++) {
        const char *path = listing->paths.items[index];
        if (!listing->used[index] && has_extension(path, ".in")) {
            listing->used[index] = true;
            ok = problem_files_add(problem, ROLE_INPUT, path, take_answer(listing, index), NULL,
                                   failure);
        }
    }
    for (size_t index = 0; index < listing->paths.count; index++) {
        if (!listing->used[index] && may_be_test(listing->paths.items[index])) {
            string_list_add(&problem->unused, listing->paths.items[index]);
        }
    }
    return ok && string_list_ok(&problem->unused, failure);
}

bool add_test_files(struct problem_files *problem, const char *folder, struct failure *failure) {
    struct listing listing = {0};
    bool ok = folder_walk(folder, &listing.paths, failure);
    if (ok && listing.paths.count > 0) {
        qsort(listing.paths.items, listing.paths.count, sizeof(char *), by_stem);
        /* One more, for the problem's files from elsewhere. */
        listing.used = calloc(listing.paths.count + 1, sizeof(bool));
        ok = listing.used ? pair_files(problem, &listing, failure) : fail_no_memory(failure);
    }
    free(listing.used);
    string_list_free(&listing.paths);
    return ok;
}

void problem_files_note_unused(const struct problem_files *problem, struct text *notes) {
    size_t count = problem->unused.count;
    if (count == 0) {
        return;
    }
    struct text names = {0};
    for (size_t index = 0; index < count && index < MOST_NAMED_FILES; index++) {
        text_printf(&names, "%s'%s'", index > 0 ? ", " : "", problem->unused.items[index]);
    }
    text_append_string(&names, count > MOST_NAMED_FILES ? ", …" : "");
    text_printf(
        notes,
        translate_plural("%zu file was not used: %s.", "%zu files were not used: %s.", count),
        count, text_string(&names));
    text_printf(notes, " %s\n", _("A test is NAME.in, with its answer in NAME.ans or NAME.out."));
    notes->out_of_memory |= names.out_of_memory;
    text_free(&names);
}
