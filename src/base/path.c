#include "base/path.h"

#include <string.h>
#include <strings.h>

const char *path_join(struct text *path, const char *folder, const char *name) {
    size_t length = strlen(folder);
    text_truncate(path, 0);
    text_printf(path, "%s%s%s", folder, length > 0 && folder[length - 1] == '/' ? "" : "/", name);
    return text_string(path);
}

bool name_has_stem(const char *name, const char *stem) {
    size_t length = (size_t)(path_extension(name) - name);
    return length == strlen(stem) && strncmp(name, stem, length) == 0;
}

const char *path_name(const char *path) {
    const char *last_slash = strrchr(path, '/');
    return last_slash ? last_slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : path + strlen(path);
}

bool path_has_extension(const char *path, const char *extension) {
    return strcasecmp(path_extension(path), extension) == 0;
}
