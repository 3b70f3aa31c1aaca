#include "folders/package/validators.h"

#include <string.h>

#include "base/i18n.h"
#include "base/path.h"
#include "host/file.h"

enum { MOST_MESSAGE_BYTES = 8 << 20 };

static void add_arguments(const struct helper *validator, const struct string_list *pairs,
                          struct string_list *arguments) {
    const char *own = path_name(validator->file->path);
    for (size_t index = 0; index + 1 < pairs->count; index += 2) {
        const char *name = pairs->items[index];
        if (!*name || strcmp(own, name) == 0 || name_has_stem(own, name)) {
            string_list_add(arguments, pairs->items[index + 1]);
        }
    }
}

void icpc_input_arguments(const struct helper *validator, unsigned group,
                          struct string_list *arguments) {
    const struct package *package = validator->package;
    group = group > 0 ? group : package->usual_group;
    if (group > 0) {
        add_arguments(validator, &package->groups[group - 1].input_arguments, arguments);
    }
}

/* What a validator has to say is in one of these, or else on its standard error. */
static void take_message(const char *folder, const struct run_result *result,
                         struct text *message) {
    static const char *const names[] = {"feedback/judgemessage.txt", "feedback/teammessage.txt"};
    struct text path = {0};
    text_truncate(message, 0);
    for (size_t index = 0; index < COUNT_OF(names) && message->length == 0; index++) {
        file_read(path_join(&path, folder, names[index]), MOST_MESSAGE_BYTES, message,
                  &(struct failure){0});
    }
    if (message->length == 0) {
        text_assign(message, &result->errors);
    }
    text_free(&path);
}

static bool add_file(struct string_list *arguments, const char *folder, const char *name,
                     const struct text *content, struct failure *failure) {
    string_list_printf(arguments, "%s/%s", folder, name);
    if (!string_list_ok(arguments, failure)) {
        return false;
    }
    const char *path = arguments->items[arguments->count - 1];
    return content ? file_write(path, text_string(content), content->length, failure)
                   : folder_create(path, failure);
}

static bool run_validator(const struct helper *validator, const struct test_group *group,
                          const struct test_case *test_case, const struct text *output,
                          struct comparison *comparison, struct failure *failure) {
    struct text folder = {0};
    struct string_list arguments = {0};
    struct run_result result = {0};
    bool made = runner_new_folder(validator->runner, &folder, failure);
    bool ok = made && add_file(&arguments, folder.bytes, "test.in", &test_case->input, failure) &&
              add_file(&arguments, folder.bytes, "test.ans", &test_case->answer, failure) &&
              add_file(&arguments, folder.bytes, "feedback/", NULL, failure);
    add_arguments(validator, &group->output_arguments, &arguments);
    ok = ok && string_list_ok(&arguments, failure) &&
         helper_run(validator, (struct helper_call){string_list_items(&arguments), .input = output},
                    &result, failure);
    if (ok) {
        take_message(folder.bytes, &result, &comparison->comment);
        comparison->verdict = result.exit_status == ICPC_ACCEPTED ? VERDICT_AC : VERDICT_WA;
        if (result.end != RUN_EXITED ||
            (result.exit_status != ICPC_ACCEPTED && result.exit_status != ICPC_REJECTED)) {
            text_assign(&result.errors, &comparison->comment);
            ok = helper_blame(validator, &result, failure);
            failure_add_line(failure, _("An output validator must exit with status 42 or 43."));
        }
    }
    if (made) {
        folder_remove(folder.bytes);
    }
    run_result_free(&result);
    string_list_free(&arguments);
    text_free(&folder);
    return ok;
}

static bool compare_in_group(const struct helpers *helpers, const struct test_group *group,
                             const struct test_case *test_case, const struct text *output,
                             struct comparison *comparison, struct failure *failure) {
    comparison->verdict = VERDICT_AC;
    text_truncate(&comparison->comment, 0);
    if (!helpers->checker) {
        default_validate(group->flags, &test_case->answer, output, comparison);
    }
    bool ok = true;
    for (size_t index = 0; ok && comparison->verdict == VERDICT_AC && index < helpers->count;
         index++) {
        ok = helpers->all[index].file->role != ROLE_CHECKER ||
             run_validator(&helpers->all[index], group, test_case, output, comparison, failure);
    }
    return ok && text_ok(&comparison->comment, failure);
}

/* On an input of our making, the reference's output stands in for an answer file. A validator that
 * rejects that very output has shown nothing against the program. */
static bool compare_fairly(const struct helpers *helpers, const struct test_group *group,
                           const struct test_case *test_case, const struct text *output,
                           struct comparison *comparison, struct failure *failure) {
    struct comparison control = {.verdict = VERDICT_AC};
    bool ok = compare_in_group(helpers, group, test_case, output, comparison, failure) &&
              (comparison->verdict == VERDICT_AC || !test_case->mutated ||
               compare_in_group(helpers, group, test_case, &test_case->answer, &control, failure));
    comparison->verdict = control.verdict == VERDICT_AC ? comparison->verdict : VERDICT_AC;
    text_free(&control.comment);
    return ok;
}

bool icpc_compare(const struct package *package, const struct helpers *helpers,
                  const struct test_case *test_case, const struct text *output,
                  struct comparison *comparison, struct failure *failure) {
    static const struct test_group plain = {0};
    const struct test_group *group = package->group_count > 0 ? package->groups : &plain;
    const struct test_group *end = group + (package->group_count > 0 ? package->group_count : 1);
    if (test_case->group > 0) {
        group += test_case->group - 1;
        end = group + 1;
    }
    comparison->verdict = test_case->has_answer ? VERDICT_WA : VERDICT_AC;
    bool ok = true;
    for (; ok && comparison->verdict != VERDICT_AC && group < end; group++) {
        ok = compare_fairly(helpers, group, test_case, output, comparison, failure);
    }
    return ok;
}
