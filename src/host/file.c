#include "host/file.h"

#include <errno.h>

#include "base/i18n.h"
#include "base/path.h"
#include "host/mount.h"

bool path_exists(const char *path) {
    struct file_facts facts;
    return file_examine(path, &facts);
}

bool path_is_folder(const char *path) {
    struct file_facts facts;
    return file_examine(path, &facts) && facts.kind == FILE_FOLDER;
}

bool path_is_file(const char *path) {
    struct file_facts facts;
    return file_examine(path, &facts) && facts.kind == FILE_REGULAR;
}

bool is_same_file(const char *left, const char *right) {
    struct file_facts one;
    struct file_facts other;
    return file_examine(left, &one) && file_examine(right, &other) && are_one_file(&one, &other);
}

FILE *file_open_to_read(const char *path) {
    return fopen(path_on_disk(path), "rbe");
}

bool file_read(const char *path, size_t most_bytes, struct text *content, struct failure *failure) {
    FILE *stream = file_open_to_read(path);
    if (!stream) {
        return fail_errno(failure, errno, _("cannot read %s"), path);
    }
    char block[16384];
    size_t total = 0;
    size_t length = 0;
    while (total <= most_bytes && (length = fread(block, 1, sizeof block, stream)) > 0) {
        text_append(content, block, length);
        total += length;
    }
    int error = ferror(stream) ? errno : 0;
    fclose(stream);
    if (error) {
        return fail_errno(failure, error, _("cannot read %s"), path);
    }
    if (total > most_bytes) {
        return fail(failure, STATUS_USAGE, _("%s is larger than the limit of %zu bytes"), path,
                    most_bytes);
    }
    return text_ok(content, failure);
}

/* The folders being walked, so that a link back to one of them is not followed for ever. */
struct ancestor {
    const struct ancestor *parent;
    struct file_facts facts;
};

static bool walk(const char *folder, const struct ancestor *parent, struct string_list *paths,
                 struct failure *failure) {
    struct ancestor self = {.parent = parent};
    bool known = file_examine(folder, &self.facts);
    for (const struct ancestor *each = parent; known && each; each = each->parent) {
        if (are_one_file(&each->facts, &self.facts)) {
            return true;
        }
    }
    struct string_list names = {0};
    struct text path = {0};
    bool ok = folder_list(folder, &names, failure);
    for (size_t index = 0; ok && index < names.count; index++) {
        path_join(&path, folder, names.items[index]);
        if (!text_ok(&path, failure)) {
            ok = false;
        } else if (path_is_folder(path.bytes)) {
            ok = walk(path.bytes, &self, paths, failure);
        } else {
            string_list_add(paths, path.bytes);
        }
    }
    text_free(&path);
    string_list_free(&names);
    return ok;
}

bool folder_walk(const char *folder, struct string_list *paths, struct failure *failure) {
    return walk(folder, NULL, paths, failure) && string_list_ok(paths, failure);
}
