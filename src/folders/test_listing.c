#include "folders/test_listing.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "host/file.h"
#include "languages/toolchain.h"

static int compare_stems(const char *left, const char *right) {
    size_t left_length = (size_t)(path_extension(left) - left);
    size_t right_length = (size_t)(path_extension(right) - right);
    int order = memcmp(left, right, left_length < right_length ? left_length : right_length);
    return order ? order : (left_length > right_length) - (left_length < right_length);
}

static int by_stem(const void *left, const void *right) {
    const char *one = ((const struct test_file *)left)->path;
    const char *other = ((const struct test_file *)right)->path;
    int order = compare_stems(one, other);
    return order ? order : strcmp(one, other);
}

/* On a Windows drive every file is executable, so its first bytes decide. */
static bool is_program(const char *path) {
    char start[4] = "";
    FILE *file = path_is_file(path) && file_is_executable(path) ? file_open_to_read(path) : NULL;
    bool is_read = file && fread(start, 1, sizeof start, file) == sizeof start;
    if (file) {
        fclose(file);
    }
    return is_read && (memcmp(start, "\177ELF", 4) == 0 || memcmp(start, "#!/", 3) == 0 ||
                       memcmp(start, "#! /", 4) == 0);
}

/* Tests go by many names, so only what plainly is none is left out. */
static bool may_be_test(const char *path) {
    static const char *const others[] = {
        ".actual", ".h",    ".hpp", ".go",  ".kt",  ".cs",   ".sh",   ".o",   ".class",
        ".pyc",    ".exe",  ".md",  ".pdf", ".tex", ".html", ".htm",  ".png", ".jpg",
        ".svg",    ".yaml", ".yml", ".xml", ".ini", ".toml", ".json", ".spec"};
    for (size_t index = 0; index < COUNT_OF(others); index++) {
        if (path_has_extension(path, others[index])) {
            return false;
        }
    }
    return !toolchain_for_source(path, false) && !is_program(path);
}

static bool listing_pair(struct listing *listing, struct failure *failure) {
    listing->files = calloc(listing->paths.count + 1, sizeof *listing->files);
    if (!listing->files) {
        return fail_no_memory(failure);
    }
    for (size_t index = 0; index < listing->paths.count; index++) {
        if (may_be_test(listing->paths.items[index])) {
            listing->files[listing->count++].path = listing->paths.items[index];
        }
    }
    qsort(listing->files, listing->count, sizeof *listing->files, by_stem);
    return pair_test_files(listing->files, listing->count, listing->folder_length, failure);
}

bool listing_open(struct listing *listing, const char *folder, struct failure *failure) {
    size_t length = strlen(folder);
    *listing = (struct listing){.folder_length = length + (!length || folder[length - 1] != '/')};
    return folder_walk(folder, &listing->paths, failure) && listing_pair(listing, failure);
}

void listing_free(struct listing *listing) {
    string_list_free(&listing->paths);
    free(listing->files);
}

const struct test_file *listing_find(const struct listing *listing, const char *path) {
    return path ? bsearch(&(struct test_file){.path = path}, listing->files, listing->count,
                          sizeof *listing->files, by_stem)
                : NULL;
}

bool is_scratch_input(const char *path) {
    const char *name = path_name(path);
    return !path_has_extension(name, ".in") && !strpbrk(name, "0123456789") &&
           (name_has_stem(name, "input") || name_has_stem(name, "in"));
}

/* `folder` is empty, or ends in a slash. One that cannot be read holds nothing. */
static void list_paths(const char *folder, struct string_list *paths) {
    struct string_list names = {0};
    folder_list(*folder ? folder : ".", &names, &(struct failure){0});
    for (size_t index = 0; index < names.count; index++) {
        string_list_printf(paths, "%s%s", folder, names.items[index]);
    }
    paths->out_of_memory |= names.out_of_memory;
    string_list_free(&names);
}

/* Lists the files beside `input`, and for one in a folder such as input/, the like folders too. */
static void list_neighbours(const char *input, struct listing *listing) {
    struct text folder = {0};
    struct string_list siblings = {0};
    text_append(&folder, input, (size_t)(path_name(input) - input));
    listing->folder_length = folder.length;
    text_truncate(&folder, folder.length - (folder.length > 0));
    const char *name = path_name(text_string(&folder));
    if (has_test_word(name)) {
        listing->folder_length = (size_t)(name - folder.bytes);
    }
    text_truncate(&folder, 0);
    text_append(&folder, input, listing->folder_length);
    bool is_beside = input + listing->folder_length == path_name(input);
    list_paths(text_string(&folder), is_beside ? &listing->paths : &siblings);
    for (size_t index = 0; index < siblings.count; index++) {
        if (has_test_word(path_name(siblings.items[index]))) {
            list_paths(path_join(&folder, siblings.items[index], ""), &listing->paths);
        }
    }
    listing->paths.out_of_memory |= folder.out_of_memory || siblings.out_of_memory;
    string_list_free(&siblings);
    text_free(&folder);
}

bool find_answer_file(const char *input, struct text *answer, struct failure *failure) {
    struct listing listing = {0};
    list_neighbours(input, &listing);
    bool ok = string_list_ok(&listing.paths, failure) && listing_pair(&listing, failure);
    const struct test_file *file = ok ? listing_find(&listing, input) : NULL;
    if (file && file->answer && !file->rival && path_is_file(file->answer->path)) {
        text_append_string(answer, file->answer->path);
    }
    listing_free(&listing);
    return ok && text_ok(answer, failure);
}
