/* The samples of --sample, --statement and a .prob file, and the limits that come with them. */
#include <string.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/archive.h"
#include "folders/companion.h"
#include "folders/problem_files.h"
#include "folders/test_listing.h"
#include "folders/unsupported.h"
#include "host/file.h"
#include "input/text/decode.h"

/* The site takes no such file, and so need not carry a JSON parser. */
#define READS_COMPANIONS BY_HOST(true, false)

/* Beside sample.txt, sample.out is as likely the user's own output, and so is output.txt. */
static bool find_answer(const char *input, struct text *answer, struct failure *failure) {
    const char *extension = path_extension(input);
    for (size_t kind = 0; kind < (strcmp(extension, ".in") == 0 ? 2U : 1U); kind++) {
        text_printf(answer, "%.*s%s", (int)(extension - input), input, kind == 0 ? ".ans" : ".out");
        if (strcmp(text_string(answer), input) != 0 && path_is_file(text_string(answer))) {
            return true;
        }
        text_truncate(answer, 0);
    }
    return is_scratch_input(input) || find_answer_file(input, answer, failure);
}

static bool add_sample_file(struct problem_files *problem, const char *path,
                            struct failure *failure) {
    struct text answer = {0};
    bool ok = find_answer(path, &answer, failure) && text_ok(&answer, failure) &&
              problem_files_add(problem, ROLE_INPUT, path, answer.length > 0 ? answer.bytes : NULL,
                                NULL, failure);
    if (ok) {
        problem->files[problem->file_count - 1].is_pasted = true;
    }
    text_free(&answer);
    return ok;
}

static bool add_sample_folder(struct problem_files *problem, const char *folder,
                              struct failure *failure) {
    size_t before = problem->file_count;
    return archive_enter(&folder, failure) && add_sample_files(problem, folder, failure) &&
           (problem->file_count > before ||
            fail(failure, STATUS_USAGE,
                 _("'%s' holds no further sample, such as 1.in or input1.txt"), folder));
}

static bool add_quoted(struct problem_files *problem, const struct statement_sample *samples,
                       size_t index, const char *path, struct failure *failure) {
    struct text name = {0};
    text_printf(&name, _("sample %zu of %s"), index + 1, path);
    bool ok = text_ok(&name, failure) &&
              problem_files_add(problem, ROLE_INPUT, name.bytes, NULL, NULL, failure);
    if (ok) {
        problem->files[problem->file_count - 1].quoted = &samples[index];
    }
    text_free(&name);
    return ok;
}

static void adopt_limits(struct task_limits told, struct task_limits *limits) {
    if (told.seconds > 0) {
        limits->seconds = told.seconds;
        limits->extra_time = told.extra_time;
    }
    if (told.megabytes > 0) {
        limits->megabytes = told.megabytes;
        limits->extra_memory = told.extra_memory;
    }
}

/* CPH starts each new test with both boxes empty, and users often fill in the input alone. */
static bool add_companion_tests(struct problem_files *problem, const struct companion *companion,
                                const char *path, struct failure *failure) {
    bool takes_unanswered = problem_files_find(problem, ROLE_REFERENCE) ||
                            problem_has_spec(problem) || problem_needs_no_answer(problem);
    size_t before = problem->file_count;
    size_t left_out = 0;
    for (size_t index = 0; index < companion->test_count; index++) {
        const struct statement_sample *test = &companion->tests[index];
        if (test->answer.length == 0 && (test->input.length == 0 || !takes_unanswered)) {
            left_out += test->input.length > 0;
        } else if (!add_quoted(problem, companion->tests, index, path, failure)) {
            return false;
        }
    }
    if (problem->file_count == before) {
        return fail(failure, STATUS_USAGE,
                    left_out > 0 ? _("no test in %s has an expected output: add --reference")
                                 : _("no sample input was found in %s"),
                    path);
    }
    if (left_out > 0) {
        text_printf(&problem->remarks,
                    translate_plural("%zu test did not run, since it has no expected output.",
                                     "%zu tests did not run, since they have no expected output.",
                                     left_out),
                    left_out);
        text_append_char(&problem->remarks, '\n');
    }
    return text_ok(&problem->remarks, failure);
}

static bool add_companion(struct problem_files *problem, const struct external_request *request,
                          const char *path, const struct text *json, struct failure *failure) {
    if (!companion_parse(&problem->companions, json, path, failure)) {
        return false;
    }
    const struct companion *companion = problem->companions;
    if (companion->has_checker && !require_rule(request, path, failure)) {
        return false;
    }
    if (problem->title.length == 0 && problem->origin.length == 0) {
        text_assign(&problem->title, &companion->title);
        text_assign(&problem->origin, &companion->link);
    }
    /* Other judges give every language the same. */
    bool allows = companion->link.length == 0 || strstr(companion->link.bytes, "acmicpc.net/");
    adopt_limits((struct task_limits){companion->seconds, companion->megabytes, allows, allows},
                 &problem->limits);
    return add_companion_tests(problem, companion, path, failure);
}

/* A sample that is JSON of some other kind stays a sample. */
static bool add_json_file(struct problem_files *problem, const struct external_request *request,
                          const char *path, struct failure *failure) {
    struct text text = {0};
    bool ok = overwrite_guard_check(request->guard, path, failure) &&
              read_as_utf8(path, COMPANION_MOST_BYTES, &text, failure) &&
              (path == request->companion || !path_has_extension(path, ".json") ||
                       looks_like_companion(&text)
                   ? add_companion(problem, request, path, &text, failure)
                   : add_sample_file(problem, path, failure));
    text_free(&text);
    return ok;
}

static bool add_statement(struct problem_files *problem, const struct external_request *request,
                          struct failure *failure) {
    const char *path = request->statement;
    struct text text = {0};
    bool ok = overwrite_guard_check(request->guard, path, failure) &&
              read_as_utf8(path, STATEMENT_MOST_BYTES, &text, failure);
    if (ok && READS_COMPANIONS &&
        (path_has_extension(path, ".prob") || looks_like_companion(&text))) {
        ok = add_companion(problem, request, path, &text, failure);
    } else if (ok) {
        problem->statement = statement_read(&text, path, failure);
        ok = problem->statement != NULL;
    }
    const struct statement_facts *facts = problem->statement;
    for (size_t index = 0; ok && facts && index < facts->sample_count; index++) {
        ok = add_quoted(problem, facts->samples, index, path, failure);
    }
    text_free(&text);
    return ok;
}

static bool add_sample(struct problem_files *problem, const struct external_request *request,
                       const char *path, struct failure *failure) {
    if (path_is_folder(path)) {
        return add_sample_folder(problem, path, failure);
    }
    return READS_COMPANIONS && is_named_as_companion(path)
               ? add_json_file(problem, request, path, failure)
               : add_sample_file(problem, path, failure);
}

bool add_samples(struct problem_files *problem, const struct external_request *request,
                 struct failure *failure) {
    bool wants_guess =
        request_has_samples(request) ||
        (request->companion && request->reference && !problem_files_find(problem, ROLE_GENERATOR));
    problem->guesses = wants_guess && problem->spec.name.length == 0;
    bool ok = (!request->companion || add_sample(problem, request, request->companion, failure)) &&
              (!request->statement || add_statement(problem, request, failure));
    for (const char *const *each = request->samples; ok && each && *each; each++) {
        ok = add_sample(problem, request, *each, failure);
    }
    /* Only a statement tells where a language gets no allowance, so it has the last word. */
    const struct statement_facts *facts = problem->statement;
    if (facts) {
        adopt_limits((struct task_limits){facts->seconds, facts->megabytes,
                                          !facts->denies_extra_time, !facts->denies_extra_memory},
                     &problem->limits);
    }
    if (ok && problem->guesses && !problem_files_find(problem, ROLE_INPUT)) {
        fail(failure, STATUS_USAGE, _("no sample input was found in %s"), request->statement);
        failure_add_line(failure, BY_HOST(_("Save one in a file, and name that with --sample."),
                                          _("Paste one as the sample input.")));
        return false;
    }
    return ok;
}
