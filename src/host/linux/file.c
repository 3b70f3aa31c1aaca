#include "host/file.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"

bool file_read(const char *path, size_t most_bytes, struct text *content, struct failure *failure) {
    FILE *stream = fopen(path, "rbe");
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

static bool give_up(struct new_file *file, int error, struct failure *failure) {
    failure_set_errno(failure, error, _("cannot write %s"), file->name);
    new_file_discard(file);
    return false;
}

bool new_file_open(struct new_file *file, const char *path, struct failure *failure) {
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

bool new_file_commit(struct new_file *file, struct failure *failure) {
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

void new_file_discard(struct new_file *file) {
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
