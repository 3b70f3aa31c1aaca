/* A problem folder of testcase-ac/testcase-ac, as its testcase/FORMAT.en.md describes it. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/metadata.h"
#include "folders/problem_files.h"
#include "host/file.h"
#include "input/yaml_mapping.h"
#include "languages/toolchain.h"

#define METADATA_NAME "metadata.yaml"

struct folder {
    const struct external_request *request;
    const struct string_list *names;
    struct metadata metadata;
    const char *foreign_reference; /* one in a language that monun does not run */
    struct text path;
    struct text answer;
};

static bool starts_with(const char *name, const char *start) {
    return strncmp(name, start, strlen(start)) == 0;
}

/* A plain suite may well have a correct-1.in. */
static bool is_program(const struct metadata *metadata, const char *name, const char *start) {
    return starts_with(name, start) && metadata_language(metadata, name);
}

static bool has_program(const struct string_list *names, const char *start) {
    bool found = false;
    for (size_t index = 0; index < names->count; index++) {
        found |= is_program(&(struct metadata){0}, names->items[index], start);
    }
    return found;
}

bool is_testcase_ac_folder(const struct string_list *names) {
    return string_list_holds(names, METADATA_NAME) ||
           (has_program(names, "correct") &&
            (has_program(names, "generator") || has_program(names, "singlegen") ||
             string_list_holds(names, "validator.cpp") || string_list_holds(names, "checker.cpp")));
}

/* Whether the folder has `name` with its first `old` replaced, which is left in `answer`. */
static bool has_twin(struct folder *folder, const char *name, const char *old, const char *new) {
    const char *at = strstr(name, old);
    text_truncate(&folder->answer, 0);
    if (at) {
        text_printf(&folder->answer, "%.*s%s%s", (int)(at - name), name, new, at + strlen(old));
    }
    return at && string_list_holds(folder->names, text_string(&folder->answer));
}

static bool add_file(struct problem_files *problem, struct folder *folder, enum role role,
                     const char *name, bool has_answer, struct failure *failure) {
    struct text answer = {0};
    path_join(&answer, folder->request->folder, text_string(&folder->answer));
    path_join(&folder->path, folder->request->folder, name);
    bool ok =
        text_ok(&folder->answer, failure) && text_ok(&answer, failure) &&
        text_ok(&folder->path, failure) &&
        (path_is_folder(folder->path.bytes) ||
         problem_files_add(problem, role, folder->path.bytes, has_answer ? answer.bytes : NULL,
                           metadata_language(&folder->metadata, name), failure));
    text_free(&answer);
    return ok;
}

static bool add_by_name(struct problem_files *problem, struct folder *folder, const char *name,
                        struct failure *failure) {
    const struct metadata *metadata = &folder->metadata;
    if (is_program(metadata, name, "correct")) {
        if (!toolchain_for_source(name, false)) {
            folder->foreign_reference = name;
            return true;
        }
        enum role role =
            problem_files_find(problem, ROLE_REFERENCE) ? ROLE_OTHER_REFERENCE : ROLE_REFERENCE;
        return folder->request->reference || add_file(problem, folder, role, name, false, failure);
    }
    if (strcmp(name, "checker.cpp") == 0) {
        return request_has_rule(folder->request) ||
               add_file(problem, folder, ROLE_CHECKER, name, false, failure);
    }
    if (metadata->output_only || is_program(metadata, name, "rejected")) {
        return true;
    }
    if (strcmp(name, "validator.cpp") == 0) {
        return problem_files_find(problem, ROLE_VALIDATOR) ||
               add_file(problem, folder, ROLE_VALIDATOR, name, false, failure);
    }
    if (is_program(metadata, name, "generator")) {
        return add_file(problem, folder, ROLE_GENERATOR, name, false, failure);
    }
    if (is_program(metadata, name, "singlegen")) {
        text_truncate(&folder->answer, 0);
        text_printf(&folder->answer, "%s.out", name);
        bool has_answer = string_list_holds(folder->names, text_string(&folder->answer));
        return add_file(problem, folder, ROLE_SINGLE_GENERATOR, name, has_answer, failure);
    }
    /* A name that ends in .in is paired as any plain test file is. */
    if ((starts_with(name, "testcase") || strstr(name, ".in")) &&
        strcasecmp(path_extension(name), ".in") != 0 && !has_twin(folder, name, ".out", ".in") &&
        !has_twin(folder, name, ".ans", ".in")) {
        bool has_answer = has_twin(folder, name, ".in", ".out");
        return add_file(problem, folder, ROLE_INPUT, name, has_answer, failure);
    }
    return true;
}

/* Looks upwards from the problem for the checkout's testlib.h and for the judge that it is from. */
static void study_checkout(struct problem_files *problem, struct folder *folder) {
    char *place = real_path(folder->request->folder);
    bool is_boj = (place && strstr(place, "/testcase/boj/")) ||
                  strstr(text_string(&folder->metadata.link), "acmicpc.net/");
    if (string_list_holds(folder->names, METADATA_NAME)) {
        problem->limits.extra_time = problem->limits.extra_memory = is_boj;
    }
    for (char *slash = place ? strrchr(place, '/') : NULL; slash; slash = strrchr(place, '/')) {
        *slash = '\0';
        if (path_is_file(path_join(&folder->path, place, "third_party/testlib/testlib.h"))) {
            string_list_printf(&problem->include_folders, "%s/third_party/testlib", place);
            problem->loose_spacing = true;
            break;
        }
    }
    free(place);
}

static bool read_metadata(struct problem_files *problem, struct folder *folder,
                          struct failure *failure) {
    struct text content = {0};
    const char *path = path_join(&folder->path, folder->request->folder, METADATA_NAME);
    bool ok = text_ok(&folder->path, failure) &&
              (!string_list_holds(folder->names, METADATA_NAME) ||
               (overwrite_guard_check(folder->request->guard, path, failure) &&
                file_read(path, YAML_MOST_BYTES, &content, failure))) &&
              metadata_parse(&folder->metadata, path, &content, failure);
    text_free(&content);
    text_assign(&problem->title, &folder->metadata.title);
    text_assign(&problem->origin, &folder->metadata.link);
    problem->limits.seconds = folder->metadata.milliseconds / 1000.0;
    problem->limits.megabytes = folder->metadata.megabytes;
    problem->output_only = folder->metadata.output_only;
    problem->loose_spacing = is_testcase_ac_folder(folder->names);
    return ok;
}

static bool check_runnable(const struct problem_files *problem, const struct folder *folder,
                           struct failure *failure) {
    const char *path = folder->request->folder;
    if (folder->metadata.special_judge && !problem_files_find(problem, ROLE_CHECKER) &&
        !folder->request->has_tolerance) {
        fail(failure, STATUS_USAGE, _("'%s' is a special-judge problem with no checker.cpp"), path);
        failure_add_line(failure, _("Say how to compare outputs with --checker or --tolerance."));
        return false;
    }
    if (problem_files_find(problem, ROLE_REFERENCE) || !is_testcase_ac_folder(folder->names)) {
        return true;
    }
    if (folder->foreign_reference) {
        fail(failure, STATUS_USAGE, _("the reference '%s' is in %s, which monun cannot build"),
             folder->foreign_reference,
             metadata_language(&folder->metadata, folder->foreign_reference)->tag);
    } else {
        fail(failure, STATUS_USAGE, _("'%s' has no reference (correct_*)"), path);
    }
    failure_add_line(failure, _("Name a source file or an executable with --reference."));
    return false;
}

bool add_named_files(struct problem_files *problem, const struct external_request *request,
                     const struct string_list *names, struct failure *failure) {
    if (!string_list_holds(names, METADATA_NAME) && !has_program(names, "correct")) {
        return true;
    }
    struct folder folder = {.request = request, .names = names};
    bool ok = read_metadata(problem, &folder, failure);
    for (size_t index = 0; ok && index < names->count; index++) {
        ok = add_by_name(problem, &folder, names->items[index], failure);
    }
    if (ok) {
        study_checkout(problem, &folder);
        ok = text_ok(&folder.path, failure) && text_ok(&folder.answer, failure) &&
             check_runnable(problem, &folder, failure);
    }
    metadata_free(&folder.metadata);
    text_free(&folder.path);
    text_free(&folder.answer);
    return ok;
}
