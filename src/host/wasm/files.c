/* The page gives each command a new tree of files in memory, with no links, rights or cache. Its
 * root is the current folder, and each tool is an empty file in /bin. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/i18n.h"
#include "host/file.h"
#include "host/mount.h"
#include "host/wasm/page.h"

const char standard_input_path[] = "/stdin";
const char own_executable_path[] = "/bin/monun";

bool file_examine(const char *path, struct file_facts *facts) {
    struct stat status = {0};
    bool found = stat(path, &status) == 0;
    *facts = (struct file_facts){.kind = S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_REGULAR,
                                 .size = (uint64_t)status.st_size,
                                 .number = status.st_ino};
    return found;
}

bool file_examine_entry(const char *path, struct file_facts *facts) {
    return file_examine(path, facts);
}

bool file_is_readable(const char *path) {
    return path_exists(path);
}

bool file_is_executable(const char *path) {
    return strncmp(path, "/bin/", strlen("/bin/")) == 0 && path_is_file(path);
}

void append_absolute_path(struct text *out, const char *path) {
    text_printf(out, "%s%s", *path == '/' ? "" : "/", path);
}

char *real_path(const char *path) {
    struct text absolute = {0};
    if (path_exists(path)) {
        append_absolute_path(&absolute, path);
    }
    return absolute.bytes;
}

bool executable_find(const char *name, struct string_list *command) {
    struct text path = {0};
    text_printf(&path, "%s%s", *name == '/' ? "" : "/bin/", name);
    bool found = file_is_executable(text_string(&path));
    if (found) {
        string_list_add(command, path.bytes);
    }
    text_free(&path);
    return found;
}

/* No older file is worth keeping, since the page has its own copy of each. */
bool file_write(const char *path, const void *bytes, size_t length, struct failure *failure) {
    FILE *stream = fopen(path, "wb");
    bool ok = stream && fwrite(bytes, 1, length, stream) == length;
    ok &= stream && fclose(stream) == 0;
    return ok || fail_errno(failure, errno, _("cannot write %s"), path);
}

bool file_check_writable(const char *path, struct failure *failure) {
    return !path_is_folder(path) || fail_errno(failure, EISDIR, _("cannot write %s"), path);
}

bool folder_create(const char *path, struct failure *failure) {
    return path_is_folder(path) || mkdir(path, 0777) == 0 ||
           fail_errno(failure, errno, _("cannot create the folder %s"), path);
}

bool folder_is_writable(const char *path) {
    return path_is_folder(path);
}

/* The page names files one by one. */
bool folder_list(const char *folder, struct string_list *names, struct failure *failure) {
    (void)names;
    return fail_errno(failure, ENOTSUP, _("cannot read the folder '%s'"), folder);
}

/* The site reads no zip, so nothing is mounted. */
/* NOLINTNEXTLINE(readability-non-const-parameter) */
const char *mount_resolve(const char *path, char room[MOST_PATH_BYTES]) {
    (void)room;
    return path;
}

/* The rest serve the cache alone. */
bool cache_folder_open(struct text *path) {
    (void)path;
    return false;
}

bool folder_suits_programs(const char *path) {
    (void)path;
    return false;
}

bool folder_create_unique(char *path) { /* NOLINT(readability-non-const-parameter) */
    (void)path;
    errno = ENOTSUP;
    return false;
}

void folder_remove(const char *path) {
    page_remove_folder(path, strlen(path));
}
