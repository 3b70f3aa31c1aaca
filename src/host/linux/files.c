#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/host.h"
#include "host/linux/private_folder.h"

const char standard_input_path[] = "/dev/stdin";
const char own_executable_path[] = "/proc/self/exe";

static struct file_facts facts_of(const struct stat *status) {
    enum file_kind unless_regular = S_ISDIR(status->st_mode) ? FILE_FOLDER : FILE_OTHER;
    return (struct file_facts){.kind = S_ISREG(status->st_mode) ? FILE_REGULAR : unless_regular,
                               .size = (uint64_t)status->st_size,
                               .modified = status->st_mtime,
                               .device = status->st_dev,
                               .number = status->st_ino};
}

bool file_examine(const char *path, struct file_facts *facts) {
    struct stat status = {0};
    bool found = stat(path_on_disk(path), &status) == 0;
    *facts = facts_of(&status);
    return found;
}

bool file_examine_entry(const char *path, struct file_facts *facts) {
    struct stat status = {0};
    bool found = lstat(path_on_disk(path), &status) == 0;
    *facts = facts_of(&status);
    return found;
}

bool file_is_readable(const char *path) {
    return access(path_on_disk(path), R_OK) == 0;
}

bool file_is_executable(const char *path) {
    return access(path_on_disk(path), X_OK) == 0;
}

char *real_path(const char *path) {
    char *on_disk = realpath(path_on_disk(path), NULL);
    if (!on_disk) {
        return NULL;
    }
    struct text real = {0};
    text_append_string(&real, on_disk);
    free(on_disk);
    mounts_restore_real_path(&real);
    if (real.out_of_memory) {
        text_free(&real);
    }
    return real.bytes;
}

FILE *file_create(const char *path, bool is_executable) {
    int descriptor =
        open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, is_executable ? 0777 : 0666);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (descriptor >= 0 && !stream) {
        close(descriptor);
    }
    return stream;
}

void append_absolute_path(struct text *out, const char *path) {
    path = path_on_disk(path);
    char *current = *path == '/' ? NULL : getcwd(NULL, 0);
    if (current) {
        text_printf(out, "%s/", current);
        path += strncmp(path, "./", 2) == 0 ? 2 : 0;
    }
    text_append_string(out, path);
    free(current);
}

static bool add_if_executable(const char *path, struct string_list *command) {
    struct stat found;
    if (stat(path, &found) != 0 || !S_ISREG(found.st_mode) || access(path, X_OK) != 0) {
        return false;
    }
    struct text absolute = {0};
    append_absolute_path(&absolute, path);
    string_list_add(command, text_string(&absolute));
    command->out_of_memory |= absolute.out_of_memory;
    text_free(&absolute);
    return true;
}

bool executable_find(const char *name, struct string_list *command) {
    if (strchr(name, '/')) {
        return add_if_executable(name, command);
    }
    const char *folders = getenv("PATH");
    bool found = false;
    struct text path = {0};
    for (const char *at = folders ? folders : "/usr/bin:/bin"; at && !found;) {
        int length = (int)strcspn(at, ":");
        text_truncate(&path, 0);
        text_printf(&path, "%.*s%s%s", length, at, length > 0 ? "/" : "", name);
        found = add_if_executable(text_string(&path), command);
        at = at[length] ? at + length + 1 : NULL;
    }
    text_free(&path);
    return found;
}
