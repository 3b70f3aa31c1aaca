#include "host/paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "base/i18n.h"
#include "host/file.h"

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

const char *path_join(struct text *path, const char *folder, const char *name) {
    size_t length = strlen(folder);
    text_truncate(path, 0);
    text_printf(path, "%s%s%s", folder, length > 0 && folder[length - 1] == '/' ? "" : "/", name);
    return text_string(path);
}

bool name_has_stem(const char *name, const char *stem) {
    const char *dot = strrchr(name, '.');
    size_t length = dot ? (size_t)(dot - name) : strlen(name);
    return length == strlen(stem) && strncmp(name, stem, length) == 0;
}

static int by_bytes(const struct dirent **left, const struct dirent **right) {
    return strcmp((*left)->d_name, (*right)->d_name);
}

bool folder_list(const char *folder, struct string_list *names, struct failure *failure) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, by_bytes);
    if (count < 0) {
        return fail_errno(failure, errno, _("cannot read the folder '%s'"), folder);
    }
    for (int index = 0; index < count; index++) {
        if (entries[index]->d_name[0] != '.') {
            string_list_add(names, entries[index]->d_name);
        }
        free(entries[index]);
    }
    free(entries);
    return string_list_ok(names, failure);
}

/* The folders being walked, so that a link back to one of them is not followed for ever. */
struct ancestor {
    const struct ancestor *parent;
    dev_t device;
    ino_t inode;
};

static bool walk(const char *folder, const struct ancestor *parent, struct string_list *paths,
                 struct failure *failure) {
    struct stat status = {0};
    bool known = stat(folder, &status) == 0;
    for (const struct ancestor *each = parent; known && each; each = each->parent) {
        if (each->device == status.st_dev && each->inode == status.st_ino) {
            return true;
        }
    }
    struct ancestor self = {parent, status.st_dev, status.st_ino};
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

const char *path_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : path + strlen(path);
}

/* The XDG specification has relative paths ignored. */
bool cache_folder_open(struct text *path) {
    const char *cache = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    if (cache && cache[0] == '/') {
        text_printf(path, "%s/monun", cache);
    } else if (home && home[0] == '/') {
        text_printf(path, "%s/.cache/monun", home);
    }
    struct failure unwritable = {0};
    return path->length > 0 && folder_create(path->bytes, &unwritable);
}

bool folder_suits_programs(const char *path) {
    struct statvfs system;
    return !strchr(path, ':') && (statvfs(path, &system) != 0 || !(system.f_flag & ST_NOEXEC));
}

bool names_include(const struct string_list *names, const char *name) {
    for (size_t index = 0; index < names->count; index++) {
        if (strcmp(names->items[index], name) == 0) {
            return true;
        }
    }
    return false;
}
