#include "host/linux/private_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/i18n.h"
#include "host/filesystem.h"

/* NULL, with errno set, when it cannot be made. */
static char *make_folder_in(const char *base) {
    char *absolute = realpath(base, NULL);
    char *folder = NULL;
    if (absolute && asprintf(&folder, "%s/monun-XXXXXX", absolute) < 0) {
        folder = NULL;
    }
    if (folder && !mkdtemp(folder)) {
        free(folder);
        folder = NULL;
    }
    free(absolute);
    return folder;
}

/* Takes `folder`, which may be NULL. */
static char *keep_if_suitable(char *folder) {
    if (folder && !folder_suits_programs(folder)) {
        rmdir(folder);
        free(folder);
        return NULL;
    }
    return folder;
}

char *private_folder_create(struct failure *failure) {
    static const char *const other_bases[] = {"/tmp", "/var/tmp"};
    const char *chosen = getenv("TMPDIR");
    bool is_chosen = chosen && *chosen;
    char *folder = is_chosen ? make_folder_in(chosen) : NULL;
    if (is_chosen && !folder) {
        failure_set_errno(failure, errno, _("cannot create a temporary folder in %s"), chosen);
        failure_add_line(failure, _("Set TMPDIR to a folder that you can write to."));
        return NULL;
    }
    folder = keep_if_suitable(folder);
    for (size_t i = 0; !folder && i < COUNT_OF(other_bases); i++) {
        folder = keep_if_suitable(make_folder_in(other_bases[i]));
    }
    struct text cache = {0};
    if (!folder && cache_folder_open(&cache)) {
        folder = keep_if_suitable(make_folder_in(cache.bytes));
    }
    text_free(&cache);
    if (!folder) {
        fail(failure, STATUS_USAGE, _("programs cannot be run from %s"),
             is_chosen ? chosen : other_bases[0]);
        failure_add_line(failure, _("Set TMPDIR to a folder that is not mounted noexec, and has no "
                                    "colon in its path."));
    }
    return folder;
}
