#include "host/mount.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "host/filesystem.h"
#include "host/interrupt.h"
#include "host/linux/private_folder.h"

struct mount {
    char *name;
    char *real_name;
    char *folder;
    struct mount *next;
};

/* The newest first, so that a zip inside another is found before that one. */
static struct mount *_Atomic mounts;

static void mount_free(struct mount *mount) {
    if (mount->folder) {
        folder_remove(mount->folder);
    }
    free(mount->name);
    free(mount->real_name);
    free(mount->folder);
    free(mount);
}

static const struct mount *find_twin(const char *real_name) {
    const struct mount *mount = mounts;
    while (mount && strcmp(mount->real_name, real_name) != 0) {
        mount = mount->next;
    }
    return mount;
}

bool mount_open(const char *name,
                bool (*fill)(const char *name, const char *folder, struct failure *failure),
                struct failure *failure) {
    struct mount *mount = malloc(sizeof *mount);
    if (!mount) {
        return fail_no_memory(failure);
    }
    *mount = (struct mount){.name = strdup(name), .next = mounts};
    mount->real_name = mount->name ? real_path(name) : NULL;
    bool ok = mount->real_name || fail_errno(failure, errno, _("cannot read %s"), name);
    const struct mount *twin = ok ? find_twin(mount->real_name) : NULL;
    if (twin) {
        mount->folder = strdup(twin->folder);
        ok = mount->folder || fail_no_memory(failure);
    } else if (ok) {
        interrupt_catch();
        mount->folder = private_folder_create(failure);
        ok = mount->folder && fill(name, mount->folder, failure);
    }
    if (ok) {
        mounts = mount;
    } else {
        mount_free(mount);
    }
    return ok;
}

void mounts_close(void) {
    for (struct mount *mount = NULL; (mount = mounts);) {
        mounts = mount->next;
        mount_free(mount);
    }
}

/* What follows `folder` in `path`, or NULL for a path that is elsewhere. */
static const char *part_below(const char *folder, const char *path) {
    size_t length = strlen(folder);
    bool is_below = strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
    return is_below ? path + length : NULL;
}

const char *mount_resolve(const char *path, char room[MOST_PATH_BYTES]) {
    for (const struct mount *mount = mounts; mount; mount = mount->next) {
        const char *rest = part_below(mount->name, path);
        rest = rest ? rest : part_below(mount->real_name, path);
        if (rest) {
            int length = snprintf(room, MOST_PATH_BYTES, "%s%s", mount->folder, rest);
            return length < MOST_PATH_BYTES ? room : path;
        }
    }
    return path;
}

static void replace_all(struct text *text, const char *old, const char *new) {
    struct text changed = {0};
    const char *at = text_string(text);
    const char *end = at + text->length;
    for (const char *found = NULL; (found = memmem(at, (size_t)(end - at), old, strlen(old)));) {
        text_append(&changed, at, (size_t)(found - at));
        text_append_string(&changed, new);
        at = found + strlen(old);
    }
    if (at != text_string(text)) {
        text_append(&changed, at, (size_t)(end - at));
        text_assign(text, &changed);
    }
    text_free(&changed);
}

void mounts_restore_names(struct text *words) {
    for (const struct mount *mount = mounts; mount; mount = mount->next) {
        replace_all(words, mount->folder, mount->name);
    }
}

void mounts_restore_real_path(struct text *path) {
    for (const struct mount *mount = mounts; mount; mount = mount->next) {
        replace_all(path, mount->folder, mount->real_name);
    }
}
