/* Signs that a folder's test files are not meant to be fed in and compared as they are. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/problem_files.h"
#include "host/file.h"
#include "input/yaml_mapping.h"

struct sign {
    const char *word;
    const char *kind; /* marked with N_(); NULL where --checker or --tolerance is enough */
};

#define INTERACTIVE N_("interactive problems")

static const struct sign file_signs[] = {
    {"interactor", INTERACTIVE},
    {"manager", INTERACTIVE},
    {"grader", N_("problems that link the solution with a grader")},
    {"checker", NULL},
    {"check", NULL},
    {"output_validator", NULL},
    {"output_validators", NULL}};

/* In the `type` or `validation` of an ICPC problem package. */
static const struct sign package_signs[] = {
    {"interactive", INTERACTIVE},
    {"multi-pass", N_("problems that run the solution more than once")},
    {"submit-answer", N_("problems that take answer files")},
    {"scor", N_("problems with partial scores")},
    {"custom", NULL}};

static bool heed(const struct external_request *request, const struct sign *sign,
                 const char *evidence, struct failure *failure) {
    if (sign->kind) {
        /* TRANSLATORS: the first is a kind of problem, and the second a file or a setting. */
        return fail(failure, STATUS_USAGE, _("monun does not judge %s, and '%s' marks this as one"),
                    _(sign->kind), evidence);
    }
    if (request_has_rule(request)) {
        return true;
    }
    fail(failure, STATUS_USAGE, _("'%s' shows that this problem compares outputs in its own way"),
         evidence);
    failure_add_line(failure, _("Say how to compare outputs with --checker or --tolerance."));
    return false;
}

static bool heed_setting(void *context, const struct yaml_entry *entry, struct failure *failure) {
    const struct external_request *request = context;
    if (!entry->value) {
        return true;
    }
    if (strcmp(entry->key, "validator_flags") == 0 && strstr(entry->value, "tolerance")) {
        return heed(request, &(struct sign){0}, entry->value, failure);
    }
    bool gives_kind = strcmp(entry->key, "type") == 0 || strcmp(entry->key, "validation") == 0;
    for (size_t index = 0; gives_kind && index < COUNT_OF(package_signs); index++) {
        if (strstr(entry->value, package_signs[index].word) &&
            !heed(request, &package_signs[index], entry->value, failure)) {
            return false;
        }
    }
    return true;
}

static bool heed_folder(const struct external_request *request, const char *folder,
                        const struct string_list *names, struct failure *failure) {
    struct text path = {0};
    struct text content = {0};
    bool ok = true;
    if (string_list_holds(names, "problem.yaml")) {
        struct external_request context = *request;
        path_join(&path, folder, "problem.yaml");
        ok = text_ok(&path, failure) &&
             overwrite_guard_check(request->guard, path.bytes, failure) &&
             file_read(path.bytes, YAML_MOST_BYTES, &content, failure) &&
             yaml_mapping_read(path.bytes, &content, heed_setting, &context, failure);
    }
    bool brings_checker = is_testcase_ac_folder(names) && string_list_holds(names, "checker.cpp");
    for (size_t index = 0; ok && index < names->count * COUNT_OF(file_signs); index++) {
        const char *name = names->items[index % names->count];
        const struct sign *sign = &file_signs[index / names->count];
        const char *extension = path_extension(name);
        bool is_test = !strcasecmp(extension, ".in") || !strcasecmp(extension, ".out") ||
                       !strcasecmp(extension, ".ans");
        if (name_has_stem(name, sign->word) && !is_test && (sign->kind || !brings_checker)) {
            ok = heed(request, sign, path_join(&path, folder, name), failure);
        }
    }
    text_free(&path);
    text_free(&content);
    return ok;
}

/* An ICPC package keeps its tests under data/, and says what kind it is beside that folder. */
static bool heed_enclosing_package(const struct external_request *request,
                                   struct failure *failure) {
    char *place = real_path(request->folder);
    struct text path = {0};
    struct string_list names = {0};
    bool ok = true;
    for (char *slash = place ? strrchr(place, '/') : NULL; slash; slash = strrchr(place, '/')) {
        *slash = '\0';
        if (strcmp(slash + 1, "data") == 0 &&
            path_is_file(path_join(&path, place, "problem.yaml"))) {
            ok =
                folder_list(place, &names, failure) && heed_folder(request, place, &names, failure);
            break;
        }
    }
    string_list_free(&names);
    text_free(&path);
    free(place);
    return ok;
}

bool refuse_unsupported(const struct external_request *request, const struct string_list *names,
                        struct failure *failure) {
    return heed_folder(request, request->folder, names, failure) &&
           heed_enclosing_package(request, failure);
}
