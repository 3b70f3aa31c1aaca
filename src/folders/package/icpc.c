/* A package of Kattis/problem-package-format, legacy or 2025-09: its kind and its programs. */
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/package/package.h"
#include "folders/package/sources.h"
#include "folders/unsupported.h"
#include "host/file.h"
#include "languages/toolchain.h"

struct reader {
    struct problem_files *problem;
    const struct external_request *request;
    const char *root;
    struct text path; /* scratch */
};

static const char *const input_folders[] = {"input_validators", "input_format_validators", NULL};
static const char *const output_folders[] = {"output_validator", "output_validators", NULL};

static bool refuse_if_filled(struct reader *reader, const char *name, const char *kind,
                             struct failure *failure) {
    struct string_list files = {0};
    const char *folder = path_join(&reader->path, reader->root, name);
    bool ok = !path_is_folder(folder) || (folder_walk(folder, &files, failure) &&
                                          (files.count == 0 || refuse_kind(kind, folder, failure)));
    string_list_free(&files);
    return ok;
}

/* A name may come in several languages, and a source with a link or in a list. */
static void take_names(struct problem_files *problem, struct yaml_value root) {
    struct yaml_value name = yaml_member(root, "name");
    const char *titles[] = {yaml_member(name, language_code()).text, yaml_member(name, "en").text,
                            yaml_item(name, 0).text};
    for (size_t index = 0; index < COUNT_OF(titles) && problem->title.length == 0; index++) {
        text_append_string(&problem->title, titles[index]);
    }
    struct yaml_value source = yaml_member(root, "source");
    source = source.kind == YAML_LIST ? yaml_item(source, 0) : source;
    text_append_string(&problem->origin,
                       (source.kind == YAML_MAP ? yaml_member(source, "name") : source).text);
}

/* A program that the user names keeps the format's ways if it lies among the package's own. */
static void adopt_named(struct reader *reader, enum role role, const char *const *folders) {
    struct problem_file *file = (struct problem_file *)problem_files_find(reader->problem, role);
    char *place = file ? real_path(file->path) : NULL;
    for (char *slash = place ? place + strlen(place) : NULL; slash; slash = strrchr(place, '/')) {
        *slash = '\0';
        for (const char *const *name = folders; *name; name++) {
            file->answers_42 |= is_same_file(place, path_join(&reader->path, reader->root, *name));
        }
    }
    free(place);
}

static bool add_validator(struct reader *reader, enum role role, const char *path,
                          struct failure *failure) {
    struct problem_file *file = package_add(reader->problem, role, path, NULL, failure);
    if (file) {
        file->answers_42 = true;
    }
    return file != NULL;
}

static bool is_program(const char *path) {
    static const char *const others[] = {".h", ".hpp", ".md", ".txt"};
    bool is_other = name_has_stem(path_name(path), "README");
    for (size_t index = 0; index < COUNT_OF(others); index++) {
        is_other |= strcmp(path_extension(path), others[index]) == 0;
    }
    return !is_other;
}

/* A folder is one program, or has one in each entry. */
static bool add_validators(struct reader *reader, enum role role, const char *name, bool is_one,
                           struct failure *failure) {
    struct string_list entries = {0};
    const char *folder = path_join(&reader->path, reader->root, name);
    bool ok = list_entries(folder, &entries, failure);
    /* In the drafts of 2025-09, that program has a folder of its own inside. */
    is_one &= entries.count > 1;
    for (size_t index = 0; ok && !is_one && index < entries.count; index++) {
        ok = !is_program(entries.items[index]) ||
             add_validator(reader, role, entries.items[index], failure);
    }
    string_list_free(&entries);
    return ok && (!is_one || add_validator(reader, role, folder, failure));
}

static bool add_input_validators(struct reader *reader, struct failure *failure) {
    adopt_named(reader, ROLE_VALIDATOR, input_folders);
    bool ok = true;
    for (const char *const *name = input_folders; ok && *name && !reader->request->validator;
         name++) {
        ok = add_validators(reader, ROLE_VALIDATOR, *name, false, failure);
    }
    return ok;
}

static bool add_output_validators(struct reader *reader, struct failure *failure) {
    struct problem_files *problem = reader->problem;
    adopt_named(reader, ROLE_CHECKER, output_folders);
    if (request_has_rule(reader->request)) {
        const struct problem_file *checker = problem_files_find(problem, ROLE_CHECKER);
        problem->package->compares = checker && checker->answers_42;
        return true;
    }
    problem->package->compares = true;
    const struct manifest *manifest = &problem->package->manifest;
    struct yaml_value validation = yaml_member(manifest->root, "validation");
    bool is_custom = strstr(validation.text, "custom");
    bool has_several = is_custom || (!manifest->is_legacy && validation.kind == YAML_ABSENT);
    if (!add_validators(reader, ROLE_CHECKER, output_folders[0], true, failure) ||
        (has_several && !problem_files_find(problem, ROLE_CHECKER) &&
         !add_validators(reader, ROLE_CHECKER, output_folders[1], false, failure))) {
        return false;
    }
    return !is_custom || problem_files_find(problem, ROLE_CHECKER) ||
           require_rule(reader->request, validation.text, failure) ||
           yaml_blame(validation, failure);
}

static bool add_submission(struct reader *reader, const struct submission *submission,
                           struct failure *failure) {
    enum role role = submission_is_accepted(submission)
                         ? package_next_accepted_role(reader->problem, reader->request)
                         : ROLE_TIMED;
    if (role == ROLE_TIMED &&
        !(reader->problem->package->timing.is_derived && submission_is_timed(submission, NULL))) {
        return true;
    }
    struct problem_file *file =
        package_add(reader->problem, role, submission->path.bytes, NULL, failure);
    if (file) {
        file->submission = submission;
    }
    return file != NULL;
}

/* The languages that start quickly come first, since the first few are the references. */
static bool add_submissions(struct reader *reader, struct failure *failure) {
    struct submissions *submissions = &reader->problem->package->submissions;
    const char *rules = path_join(&reader->path, reader->root, "submissions/submissions.yaml");
    bool ok = overwrite_guard_check(reader->request->guard, rules, failure) &&
              submissions_read(submissions, reader->root, failure);
    size_t count = submissions->count;
    for (size_t index = 0; ok && index < 2 * count; index++) {
        const struct submission *each = &submissions->all[index < count ? index : index - count];
        bool is_quick = toolchain_weight(toolchain_for_source(each->path.bytes, false)) == 1;
        ok = each->skipped || is_quick != (index < count) || add_submission(reader, each, failure);
    }
    return ok;
}

bool add_icpc_package(struct problem_files *problem, const struct external_request *request,
                      const char *root, const char *part, struct failure *failure) {
    struct reader reader = {problem, request, .root = root};
    struct manifest *manifest = &problem->package->manifest;
    bool ok =
        refuse_unsupported(request, root, true, failure) &&
        manifest_open(manifest, root, failure) &&
        refuse_if_filled(&reader, "include", N_("problems that add files to the solution"),
                         failure) &&
        refuse_if_filled(&reader, "static_validator", N_("problems that inspect the source"),
                         failure) &&
        add_input_validators(&reader, failure) && add_output_validators(&reader, failure) &&
        read_icpc_limits(problem, request, root, failure) && add_submissions(&reader, failure) &&
        add_icpc_tests(problem, request, root, part, failure) && text_ok(&reader.path, failure);
    if (ok) {
        take_names(problem, manifest->root);
    }
    text_free(&reader.path);
    return ok;
}
