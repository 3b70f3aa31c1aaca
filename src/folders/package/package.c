#include "folders/package/package.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "host/filesystem.h"

struct problem_file *package_add(struct problem_files *problem, enum role role, const char *path,
                                 const char *answer, struct failure *failure) {
    if (!problem_files_add(problem, role, path, answer, NULL, failure)) {
        return NULL;
    }
    struct problem_file *file = &problem->files[problem->file_count - 1];
    file->is_packaged = true;
    return file;
}

enum role package_next_accepted_role(const struct problem_files *problem,
                                     const struct external_request *request) {
    size_t count = 0;
    for (size_t index = 0; index < problem->file_count; index++) {
        enum role role = problem->files[index].role;
        count += role == ROLE_REFERENCE || role == ROLE_OTHER_REFERENCE;
    }
    if (request->reference || count == MOST_REFERENCES) {
        return ROLE_TIMED;
    }
    return count == 0 ? ROLE_REFERENCE : ROLE_OTHER_REFERENCE;
}

/* No judge of these formats gives a language more time or memory. */
static bool start(struct problem_files *problem, struct failure *failure) {
    problem->limits.extra_time = problem->limits.extra_memory = false;
    problem->package = calloc(1, sizeof *problem->package);
    return problem->package || fail_no_memory(failure);
}

/* Cuts `place` to the package above it, and returns the rest, which starts with "data". NULL where
 * there is no such package. */
static const char *split_at_package(char *place) {
    for (char *data = place; (data = strstr(data, "/data")); data++) {
        char after = data[strlen("/data")];
        *data = '\0';
        if ((after == '/' || after == '\0') && is_icpc_package(place)) {
            return data + 1;
        }
        *data = '/';
    }
    return NULL;
}

bool add_package(struct problem_files *problem, const struct external_request *request,
                 struct failure *failure) {
    if (is_icpc_package(request->folder)) {
        return start(problem, failure) &&
               add_icpc_package(problem, request, request->folder, "", failure);
    }
    if (is_polygon_package(request->folder)) {
        return start(problem, failure) && add_polygon_package(problem, request, failure);
    }
    char *place = real_path(request->folder);
    const char *part = place ? split_at_package(place) : NULL;
    bool ok = !part ||
              (start(problem, failure) && add_icpc_package(problem, request, place, part, failure));
    free(place);
    return ok;
}

static bool refuse_package_above(const char *input, const char *folder, struct failure *failure) {
    struct text above = {0};
    bool ok = true;
    for (size_t end = strlen(input); ok && end > strlen(folder); end--) {
        if (input[end] == '/') {
            text_truncate(&above, 0);
            text_append(&above, input, end);
            ok = text_ok(&above, failure) &&
                 (!(is_icpc_package(above.bytes) || is_polygon_package(above.bytes)) ||
                  fail(failure, STATUS_USAGE,
                       _("'%s' is a package with rules of its own: name it in place of '%s'"),
                       above.bytes, folder));
        }
    }
    text_free(&above);
    return ok;
}

bool refuse_inner_package(const struct problem_files *problem, const char *folder,
                          struct failure *failure) {
    bool ok = true;
    for (size_t index = 0; ok && index < problem->file_count; index++) {
        const struct problem_file *file = &problem->files[index];
        ok = file->role != ROLE_INPUT || refuse_package_above(file->path, folder, failure);
    }
    return ok;
}

void package_free(struct package *package) {
    if (!HOST_READS_PACKAGES || !package) {
        return;
    }
    for (size_t index = 0; index < package->group_count; index++) {
        string_list_free(&package->groups[index].input_arguments);
        string_list_free(&package->groups[index].output_arguments);
    }
    free(package->groups);
    submissions_free(&package->submissions);
    manifest_close(&package->manifest);
    free(package);
}
