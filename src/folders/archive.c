#include "folders/archive.h"

#include <string.h>

#include "base/path.h"
#include "folders/unzip.h"
#include "host/file.h"
#include "host/mount.h"

#ifdef MONUN_WITHOUT_ZIP

bool path_is_zip(const char *path) {
    (void)path;
    return false;
}

bool archive_open(const char *path, const struct overwrite_guard *guard, struct failure *failure) {
    (void)path, (void)guard, (void)failure;
    return true;
}

bool archive_enter(const char **path, struct failure *failure) {
    return archive_open(*path, NULL, failure);
}

void archives_close(void) {
}

#else

static struct string_list entered;

/* By the name, since a .docx or a .jar is a zip too. A .kpp is an ICPC package. */
static bool is_named_as_zip(const char *path) {
    return path_has_extension(path, ".zip") || path_has_extension(path, ".kpp");
}

bool path_is_zip(const char *path) {
    return is_named_as_zip(path) && path_is_file(path);
}

static bool unpack(const char *zip, const char *folder, struct failure *failure) {
    static struct unzip_room room = {(uint64_t)ARCHIVE_MOST_MEGABYTES << 20, ARCHIVE_MOST_ENTRIES};
    return unzip(zip, folder, &room, failure);
}

bool archive_open(const char *path, const struct overwrite_guard *guard, struct failure *failure) {
    struct text start = {0};
    bool ok = true;
    while (ok && path[start.length]) {
        const char *rest = path + start.length;
        text_append(&start, rest, 1 + strcspn(rest + 1, "/"));
        ok = text_ok(&start, failure) &&
             (!path_is_zip(start.bytes) || (overwrite_guard_check(guard, start.bytes, failure) &&
                                            mount_open(start.bytes, unpack, failure)));
    }
    text_free(&start);
    return ok;
}

static bool enter_lone_folders(const char **path, struct failure *failure) {
    struct string_list names = {0};
    struct text inner = {0};
    bool ok = folder_list(*path, &names, failure);
    if (ok && names.count == 1 && path_is_folder(path_join(&inner, *path, names.items[0]))) {
        string_list_add(&entered, inner.bytes);
        ok = string_list_ok(&entered, failure);
        *path = ok ? entered.items[entered.count - 1] : *path;
        ok = ok && enter_lone_folders(path, failure);
    }
    ok = ok && text_ok(&inner, failure);
    text_free(&inner);
    string_list_free(&names);
    return ok;
}

bool archive_enter(const char **path, struct failure *failure) {
    return archive_open(*path, NULL, failure) &&
           (!is_named_as_zip(*path) || !path_is_folder(*path) || enter_lone_folders(path, failure));
}

void archives_close(void) {
    mounts_close();
    string_list_free(&entered);
}

#endif
