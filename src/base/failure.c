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

static bool is_users_to_mend(int error) {
    return error == ENOENT || error == ENOTDIR || error == EISDIR || error == EACCES ||
           error == EPERM || error == EROFS || error == EEXIST || error == ENAMETOOLONG ||
           error == ELOOP || error == ENOEXEC || error == EBADF || error == ENXIO;
}

void failure_set_errno(struct failure *failure, int error, const char *format, ...) {
    struct failure fresh = {.status = is_users_to_mend(error) ? STATUS_USAGE : STATUS_SYSTEM};
    va_list arguments;
    va_start(arguments, format);
    append(&fresh, format, arguments);
    va_end(arguments);
    append_string(&fresh, ": ");
    append_string(&fresh, strerror(error));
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
