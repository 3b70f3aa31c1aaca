#include "folders/problem_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/companion.h"
#include "folders/metadata.h"
#include "folders/package/package.h"
#include "folders/saved_cases.h"
#include "folders/test_listing.h"
#include "folders/unsupported.h"
#include "host/file.h"

bool problem_files_add(struct problem_files *problem, enum role role, const char *path,
                       const char *answer, const struct language *language,
                       struct failure *failure) {
    struct problem_file *files =
        array_reserve(problem->files, problem->file_count, &problem->file_capacity, sizeof *files);
    if (!files) {
        return fail_no_memory(failure);
    }
    problem->files = files;
    struct problem_file *file = &files[problem->file_count++];
    *file = (struct problem_file){role, strdup(path), answer ? strdup(answer) : NULL,
                                  .language = language};
    return (file->path && (file->answer || !answer)) || fail_no_memory(failure);
}

void problem_files_keep(struct problem_files *problem, unsigned roles) {
    size_t kept = 0;
    for (size_t index = 0; index < problem->file_count; index++) {
        struct problem_file file = problem->files[index];
        if (roles >> file.role & 1) {
            problem->files[kept++] = file;
        } else {
            free(file.path);
            free(file.answer);
        }
    }
    problem->file_count = kept;
}

const struct problem_file *problem_files_find(const struct problem_files *problem, enum role role) {
    for (size_t index = 0; index < problem->file_count; index++) {
        if (problem->files[index].role == role) {
            return &problem->files[index];
        }
    }
    return NULL;
}

static bool add_each(struct problem_files *problem, enum role role, const char *const *paths,
                     struct failure *failure) {
    bool ok = true;
    for (; ok && paths && *paths; paths++) {
        ok = problem_files_add(problem, role, *paths, NULL, NULL, failure);
    }
    return ok;
}

static bool add_options(struct problem_files *problem, const struct external_request *request,
                        struct failure *failure) {
    const char *paths[] = {[ROLE_REFERENCE] = request->reference,
                           [ROLE_VALIDATOR] = request->validator,
                           [ROLE_CHECKER] = request->checker};
    for (size_t role = 0; role < COUNT_OF(paths); role++) {
        if (paths[role] &&
            !problem_files_add(problem, (enum role)role, paths[role], NULL, NULL, failure)) {
            return false;
        }
    }
    if (!add_each(problem, ROLE_SECOND_OPINION, request->second_opinions, failure) ||
        !add_each(problem, ROLE_GENERATOR, request->generators, failure)) {
        return false;
    }
    for (const char *const *each = request->include_folders; each && *each; each++) {
        if (!path_is_folder(*each)) {
            return fail(failure, STATUS_USAGE, _("--include takes a folder, and '%s' is not one"),
                        *each);
        }
        string_list_add(&problem->include_folders, *each);
    }
    return true;
}

static bool add_folder(struct problem_files *problem, const struct external_request *request,
                       struct failure *failure) {
    struct string_list names = {0};
    bool ok = folder_list(request->folder, &names, failure) &&
              refuse_unsupported(request, request->folder, false, failure) &&
              add_named_files(problem, request, &names, failure) &&
              add_test_files(problem, request->folder, failure) &&
              (!HOST_READS_PACKAGES || refuse_inner_package(problem, request->folder, failure));
    string_list_free(&names);
    return ok;
}

static bool guard_files(const struct problem_files *problem, const struct overwrite_guard *guard,
                        struct failure *failure) {
    bool ok = true;
    for (size_t index = 0; ok && index < problem->file_count; index++) {
        ok = overwrite_guard_check(guard, problem->files[index].path, failure) &&
             overwrite_guard_check(guard, problem->files[index].answer, failure);
    }
    return ok;
}

static bool refuse_empty_folder(const struct problem_files *problem, const char *folder,
                                struct failure *failure) {
    struct text note = {0};
    problem_files_note_unused(problem, &note);
    fail(failure, STATUS_USAGE, _("'%s' holds no test files and no generator"), folder);
    if (note.length > 0) {
        failure_add_line(failure, "%.*s", (int)note.length - 1, note.bytes);
    }
    text_free(&note);
    return false;
}

bool problem_needs_no_answer(const struct problem_files *problem) {
    return !problem_files_find(problem, ROLE_REFERENCE) &&
           (problem_has_spec(problem) || problem_files_find(problem, ROLE_GENERATOR));
}

bool problem_files_check_complete(const struct problem_files *problem,
                                  const struct external_request *request, struct failure *failure) {
    bool has_reference = problem_files_find(problem, ROLE_REFERENCE);
    if (!has_reference && problem_files_find(problem, ROLE_SECOND_OPINION)) {
        return fail(failure, STATUS_USAGE,
                    _("--second-opinion needs a first one: add --reference"));
    }
    bool needs_answers = !has_reference && !problem_needs_no_answer(problem);
    for (size_t index = 0; index < problem->file_count && needs_answers; index++) {
        const struct problem_file *file = &problem->files[index];
        if (file->role >= ROLE_GENERATOR && !file->answer && !file->quoted) {
            return fail(
                failure, STATUS_USAGE,
                file->role == ROLE_INPUT
                    ? _("'%s' has no .out or .ans file beside it, and there is no reference")
                    : _("the generator '%s' needs a reference: name one with --reference"),
                file->path);
        }
    }
    bool has_inputs = problem_has_spec(problem) || problem_files_find(problem, ROLE_GENERATOR) ||
                      problem_files_find(problem, ROLE_SINGLE_GENERATOR) ||
                      problem_files_find(problem, ROLE_INPUT);
    if (has_inputs || (has_reference && (problem->output_only || request->given_case))) {
        return true;
    }
    if (request->folder) {
        return refuse_empty_folder(problem, request->folder, failure);
    }
    return fail(failure, STATUS_USAGE,
                _("without a problem or a folder, one of --sample, --statement, --spec and "
                  "--generator is needed"));
}

bool problem_files_gather(struct problem_files *problem, const struct external_request *request,
                          struct failure *failure) {
    *problem = (struct problem_files){
        .limits = {(double)DEFAULT_MILLISECONDS / 1000.0, DEFAULT_MEGABYTES, true, true}};
    return add_options(problem, request, failure) &&
           (!request->folder || !HOST_READS_PACKAGES || add_package(problem, request, failure)) &&
           (!request->folder || problem->package || add_folder(problem, request, failure)) &&
           typed_spec_read(&problem->spec, request, failure) &&
           add_samples(problem, request, failure) &&
           guard_files(problem, request->guard, failure) &&
           string_list_ok(&problem->include_folders, failure) &&
           text_ok(&problem->title, failure) && text_ok(&problem->origin, failure);
}

/* A learner's own folder may well have an input without an answer, or what --save wrote. */
bool folder_holds_tests(const char *folder, bool in_any_layout) {
    struct problem_files problem = {0};
    struct string_list names = {0};
    struct failure unreadable = {0};
    size_t named = 0;
    if (folder_list(folder, &names, &unreadable)) {
        add_named_files(&problem, &(struct external_request){.folder = folder}, &names,
                        &unreadable);
        named = problem.file_count;
        add_test_files(&problem, folder, &unreadable);
    }
    bool holds = is_testcase_ac_folder(&names) || string_list_holds(&names, FOLDER_SPEC_NAME);
    bool has_reference = problem_files_find(&problem, ROLE_REFERENCE);
    for (size_t index = 0; index < problem.file_count; index++) {
        const struct problem_file *file = &problem.files[index];
        holds |= file->role == ROLE_INPUT && (file->answer || has_reference) &&
                 !is_saved_case(file->path) &&
                 (index < named || path_has_extension(file->path, ".in") ||
                  (in_any_layout && !is_scratch_input(file->path)));
    }
    string_list_free(&names);
    problem_files_free(&problem);
    return holds;
}

void problem_files_free(struct problem_files *problem) {
    problem_files_keep(problem, 0);
    free(problem->files);
    string_list_free(&problem->include_folders);
    string_list_free(&problem->unused);
    text_free(&problem->remarks);
    companions_free(problem->companions);
    typed_spec_free(&problem->spec);
    package_free(problem->package);
    statement_free(problem->statement);
    text_free(&problem->title);
    text_free(&problem->origin);
    *problem = (struct problem_files){0};
}
