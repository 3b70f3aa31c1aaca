#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/i18n.h"
#include "host/host.h"

static int by_bytes(const struct dirent **left, const struct dirent **right) {
    return strcmp((*left)->d_name, (*right)->d_name);
}

bool folder_list(const char *folder, struct string_list *names, struct failure *failure) {
    struct dirent **entries = NULL;
    int count = scandir(path_on_disk(folder), &entries, NULL, by_bytes);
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

static int make_one_folder(const char *path) {
    struct stat found;
    if (stat(path, &found) == 0) {
        return S_ISDIR(found.st_mode) ? 0 : ENOTDIR;
    }
    return mkdir(path, 0777) == 0 || errno == EEXIST ? 0 : errno;
}

bool folder_create(const char *path, struct failure *failure) {
    char *partial = strdup(path);
    if (!partial) {
        return fail_no_memory(failure);
    }
    int error = 0;
    for (char *end = partial + (*partial == '/'); !error && (end = strchr(end, '/')); end++) {
        *end = '\0';
        error = make_one_folder(partial);
        *end = '/';
    }
    free(partial);
    if (!error) {
        error = make_one_folder(path);
    }
    return !error || fail_errno(failure, error, _("cannot create the folder %s"), path);
}

bool folder_create_unique(char *path) {
    return mkdtemp(path) != NULL;
}

bool folder_is_writable(const char *path) {
    return access(path, W_OK | X_OK) == 0;
}

static void remove_entry(int parent, const char *name);

static void remove_contents(int parent, const char *name) {
    int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (!folder) {
        if (descriptor >= 0) {
            close(descriptor);
        }
        return;
    }
    for (const struct dirent *entry = NULL; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            remove_entry(descriptor, entry->d_name);
        }
    }
    closedir(folder);
}

static void remove_entry(int parent, const char *name) {
    if (unlinkat(parent, name, 0) != 0 && errno == EISDIR) {
        fchmodat(parent, name, S_IRWXU, 0);
        remove_contents(parent, name);
        unlinkat(parent, name, AT_REMOVEDIR);
    }
}

void folder_remove(const char *path) {
    remove_entry(AT_FDCWD, path);
}

void folder_empty(const char *path) {
    remove_contents(AT_FDCWD, path);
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
