#include "base/failure.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/i18n.h"

__attribute__((format(printf, 2, 0))) static void append(struct failure *failure,
                                                         const char *format, va_list arguments) {
    size_t used = strlen(failure->message);
    vsnprintf(failure->message + used, sizeof failure->message - used, format, arguments);
}

static void append_string(struct failure *failure, const char *string) {
    size_t used = strlen(failure->message);
    snprintf(failure->message + used, sizeof failure->message - used, "%s", string);
}

/* The message is built apart, since an argument may be the failure's own earlier message. */
void failure_set(struct failure *failure, enum exit_status status, const char *format, ...) {
    struct failure fresh = {.status = status};
    va_list arguments;
    va_start(arguments, format);
    append(&fresh, format, arguments);
    va_end(arguments);
    *failure = fresh;
}

/* Our own words, since a C library has its translations only where a locale is installed. */
static const struct cause {
    int error;
    enum exit_status status;
    const char *words;
} causes[] = {
    {ENOENT, STATUS_USAGE, N_("No such file or directory")},
    {ENOTDIR, STATUS_USAGE, N_("Not a directory")},
    {EISDIR, STATUS_USAGE, N_("Is a directory")},
    {EACCES, STATUS_USAGE, N_("Permission denied")},
    {EPERM, STATUS_USAGE, N_("Operation not permitted")},
    {EROFS, STATUS_USAGE, N_("Read-only file system")},
    {EEXIST, STATUS_USAGE, N_("File exists")},
    {ENAMETOOLONG, STATUS_USAGE, N_("File name too long")},
    {ELOOP, STATUS_USAGE, N_("Too many levels of symbolic links")},
    {ENOEXEC, STATUS_USAGE, N_("Exec format error")},
    {EBADF, STATUS_USAGE, N_("Bad file descriptor")},
    {ENXIO, STATUS_USAGE, N_("No such device or address")},
    {ENOSPC, STATUS_SYSTEM, N_("No space left on device")},
    {EDQUOT, STATUS_SYSTEM, N_("Disk quota exceeded")},
    {EFBIG, STATUS_SYSTEM, N_("File too large")},
    {ENOMEM, STATUS_SYSTEM, N_("Cannot allocate memory")},
    {EMFILE, STATUS_SYSTEM, N_("Too many open files")},
    {EIO, STATUS_SYSTEM, N_("Input/output error")},
};

static struct cause cause_of(int error) {
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++) {
        if (causes[i].error == error) {
            return causes[i];
        }
    }
    return (struct cause){error, STATUS_SYSTEM, strerror(error)};
}

void failure_set_errno(struct failure *failure, int error, const char *format, ...) {
    struct cause cause = cause_of(error);
    struct failure fresh = {.status = cause.status};
    va_list arguments;
    va_start(arguments, format);
    append(&fresh, format, arguments);
    va_end(arguments);
    append_string(&fresh, ": ");
    append_string(&fresh, _(cause.words));
    *failure = fresh;
}

void failure_add_line(struct failure *failure, const char *format, ...) {
    append_string(failure, "\n");
    va_list arguments;
    va_start(arguments, format);
    append(failure, format, arguments);
    va_end(arguments);
}

void failure_set_engine(struct failure *failure, monun_status status) {
    switch (status) {
    case MONUN_NO_MEMORY:
        failure_set(failure, STATUS_SYSTEM, _("out of memory"));
        break;
    case MONUN_CANCELLED:
        failure_set(failure, STATUS_SYSTEM, _("interrupted"));
        break;
    case MONUN_SINK_FAILED:
        failure_set_errno(failure, errno, _("cannot write the output"));
        failure->status = STATUS_SYSTEM;
        break;
    default:
        failure_set(failure, STATUS_SYSTEM, _("internal error: %s"), monun_status_message(status));
    }
}
