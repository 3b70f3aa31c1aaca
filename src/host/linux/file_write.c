/* The bytes go to a temporary file beside the target, and take its name once all are there. */
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "host/host.h"

struct new_file {
    FILE *stream;
    const char *name; /* as the user gave it */
    char *target;     /* with links followed */
    char *temporary;
};

/* The name is short and fixed, since the target's may be as long as a name can be. */
static FILE *open_temporary(struct new_file *file) {
    static atomic_uint serial;
    const char *last_slash = strrchr(file->target, '/');
    int folder_length = last_slash ? (int)(last_slash - file->target) + 1 : 0;
    for (;;) {
        char *path = NULL;
        if (asprintf(&path, "%.*s.monun-%ld-%u.tmp", folder_length, file->target, (long)getpid(),
                     atomic_fetch_add(&serial, 1)) < 0) {
            return NULL;
        }
        FILE *stream = fopen(path, "wbxe");
        if (stream) {
            file->temporary = path;
            return stream;
        }
        int error = errno;
        free(path);
        errno = error;
        if (error != EEXIST) {
            return NULL;
        }
    }
}

static void new_file_discard(struct new_file *file) {
    if (file->stream) {
        fclose(file->stream);
    }
    if (file->temporary) {
        unlink(file->temporary);
    }
    free(file->temporary);
    free(file->target);
    *file = (struct new_file){0};
}

static bool give_up(struct new_file *file, int error, struct failure *failure) {
    failure_set_errno(failure, error, _("cannot write %s"), file->name);
    new_file_discard(file);
    return false;
}

static bool new_file_open(struct new_file *file, const char *path, struct failure *failure) {
    *file = (struct new_file){.name = path};
    struct stat older;
    bool exists = stat(path, &older) == 0;
    if (exists && !S_ISREG(older.st_mode)) {
        file->stream = fopen(path, "wbe");
        return file->stream || give_up(file, errno, failure);
    }
    if (exists && access(path, W_OK) != 0) {
        return give_up(file, errno, failure);
    }
    file->target = exists ? realpath(path, NULL) : strdup(path);
    file->stream = file->target ? open_temporary(file) : NULL;
    if (!file->stream || (exists && fchmod(fileno(file->stream), older.st_mode & 0777) != 0)) {
        return give_up(file, errno, failure);
    }
    return true;
}

static bool new_file_commit(struct new_file *file, struct failure *failure) {
    /* After an earlier failed write, errno is the best word on the cause that is left. */
    if (fflush(file->stream) != 0 || ferror(file->stream)) {
        give_up(file, errno ? errno : EIO, failure);
        failure->status = STATUS_SYSTEM;
        return false;
    }
    int closed = fclose(file->stream);
    file->stream = NULL;
    if (closed != 0 || (file->temporary && rename(file->temporary, file->target) != 0)) {
        return give_up(file, errno, failure);
    }
    free(file->temporary);
    file->temporary = NULL;
    new_file_discard(file);
    return true;
}

bool file_write(const char *path, const void *bytes, size_t length, struct failure *failure) {
    struct new_file file;
    if (!new_file_open(&file, path, failure)) {
        return false;
    }
    if (length > 0 && fwrite(bytes, 1, length, file.stream) != length) {
        return give_up(&file, errno, failure);
    }
    return new_file_commit(&file, failure);
}

bool file_check_writable(const char *path, struct failure *failure) {
    /* Opening a pipe twice would end its reader. */
    struct stat found;
    if (stat(path, &found) == 0 && S_ISFIFO(found.st_mode)) {
        return true;
    }
    struct new_file file;
    if (!new_file_open(&file, path, failure)) {
        return false;
    }
    new_file_discard(&file);
    return true;
}
