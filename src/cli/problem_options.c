#include "cli/problem_options.h"

#include <string.h>

#include "base/i18n.h"
#include "folders/archive.h"
#include "host/file.h"
#include "problems/problem.h"

const struct option_spec spec_options[] = {
    {"spec", 0, "TEXT", N_("what the input looks like, such as 'N:1..100; A[N]:0..10^9'")},
    {"spec-file", 0, "FILE", N_("the same, from a file")},
    {0}};

const struct option_spec sample_options[] = {
    {"sample", 0, "PATH",
     N_("a sample input, a folder or zip of tests, or a .prob file, to guess the spec from; may be "
        "repeated")},
    {"statement", 0, "FILE",
     N_("the problem as text, Markdown or a saved page, for its samples and limits")},
    {0}};

const struct option_spec program_options[] = {
    {"reference", 0, "FILE", N_("a program that is known to be right, however slow")},
    {"validator", 0, "FILE", N_("a program that exits with status 0 on valid inputs only")},
    {"include", 0, "DIR", N_("where those programs find testlib.h; may be repeated")},
    {"helper-time", 0, "SECONDS", N_("the time for each run of those programs (default 10)")},
    {0}};

const struct option_spec verdict_options[] = {
    {"second-opinion", 0, "FILE",
     N_("another right program: an input on which they differ is dropped; may be repeated")},
    {"generator", 0, "FILE",
     N_("a program that prints an input for the seed that it is given; may be repeated")},
    {"checker", 0, "FILE", N_("a testlib checker, where several outputs are right")},
    {"tolerance", 0, "ERROR", N_("let real numbers differ by this absolute or relative error")},
    {0}};

const char *first_problem_option(const struct invocation *invocation) {
    static const struct option_spec *const lists[] = {program_options, sample_options, spec_options,
                                                      verdict_options, NULL};
    for (size_t list = 0; lists[list]; list++) {
        for (const struct option_spec *spec = lists[list]; spec->name; spec++) {
            if (option_value(invocation, spec->name)) {
                return spec->name;
            }
        }
    }
    return NULL;
}

bool options_give_cases(const struct invocation *invocation) {
    static const char *const names[] = {"generator", "sample", "statement", "spec", "spec-file"};
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        if (option_value(invocation, names[index])) {
            return true;
        }
    }
    return false;
}

bool option_names_what_is_read(const struct option_spec *spec) {
    static const char *const names[] = {"case",      "sample",  "statement", "spec-file",
                                        "reference", "checker", "validator", "second-opinion",
                                        "generator", "include"};
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        if (strcmp(spec->name, names[index]) == 0) {
            return true;
        }
    }
    return false;
}

bool open_named_archives(const struct invocation *invocation, const struct overwrite_guard *guard,
                         struct failure *failure) {
    bool ok = true;
    for (size_t at = 0; ok && at < invocation->operand_count && at < invocation->dashes_at; at++) {
        const char *operand = invocation->operands[at];
        ok = (at > 0 && path_is_zip(operand)) || archive_open(operand, guard, failure);
    }
    for (size_t at = 0; ok && at < invocation->option_count; at++) {
        const struct given_option *option = &invocation->options[at];
        ok =
            !option_names_what_is_read(option->spec) || archive_open(option->value, guard, failure);
    }
    return ok;
}

static bool collect(const struct invocation *invocation, const char *name,
                    struct string_list *values, const char *const **items,
                    struct failure *failure) {
    size_t cursor = 0;
    for (const char *value = NULL; (value = option_next(invocation, name, &cursor));) {
        string_list_add(values, value);
    }
    *items = string_list_items(values);
    return string_list_ok(values, failure);
}

bool problem_options_read(const struct invocation *invocation, const char *folder,
                          struct problem_options *options, struct failure *failure) {
    static const struct overwrite_guard nothing_written = {0};
    *options = (struct problem_options){
        .request = {.folder = folder,
                    .guard = &nothing_written,
                    .reference = option_value(invocation, "reference"),
                    .validator = option_value(invocation, "validator"),
                    .checker = option_value(invocation, "checker"),
                    .spec = option_value(invocation, "spec"),
                    .spec_file = option_value(invocation, "spec-file"),
                    .statement = option_value(invocation, "statement"),
                    .has_tolerance = option_value(invocation, "tolerance") != NULL,
                    .has_time_limit = option_value(invocation, "time-limit") != NULL,
                    .given_case = option_value(invocation, "case") != NULL}};
    struct external_request *request = &options->request;
    struct string_list *lists = options->lists;
    if (request->checker && request->has_tolerance) {
        return fail(failure, STATUS_USAGE, _("--checker and --tolerance cannot be used together"));
    }
    return open_named_archives(invocation, NULL, failure) &&
           (!folder || archive_enter(&request->folder, failure)) &&
           option_real(invocation, "tolerance", 0, 1, &request->tolerance, failure) &&
           option_real(invocation, "helper-time", 0.1, 3600, &request->helper_seconds, failure) &&
           collect(invocation, "generator", &lists[0], &request->generators, failure) &&
           collect(invocation, "include", &lists[1], &request->include_folders, failure) &&
           collect(invocation, "sample", &lists[2], &request->samples, failure) &&
           collect(invocation, "second-opinion", &lists[3], &request->second_opinions, failure);
}

void problem_options_free(struct problem_options *options) {
    for (size_t index = 0; index < COUNT_OF(options->lists); index++) {
        string_list_free(&options->lists[index]);
    }
}

bool named_problem_find(const struct invocation *invocation, struct named_problem *named,
                        struct failure *failure) {
    const char *name = invocation->operands[0];
    bool has_spec = option_value(invocation, "spec") || option_value(invocation, "spec-file");
    struct failure unknown = {0};
    *named = (struct named_problem){name ? problem_find(name, &unknown) : NULL, .operands_used = 1};
    /* With a spec, validate's only operand is its input, whatever that is called. */
    if (named->built_in && !(has_spec && path_is_file(name))) {
        const char *option = first_problem_option(invocation);
        return !option ||
               fail(failure, STATUS_USAGE, _("--%s does not apply to a built-in problem"), option);
    }
    named->built_in = NULL;
    if (!open_named_archives(invocation, NULL, failure)) {
        return false;
    }
    named->folder = name && path_is_folder(name) ? name : NULL;
    named->operands_used = named->folder != NULL;
    if (named->folder || has_spec) {
        return true;
    }
    if (name) {
        *failure = unknown;
        return false;
    }
    return fail(failure, STATUS_USAGE, _("name a problem, or give --spec or --spec-file"));
}
