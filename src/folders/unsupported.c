#include "folders/unsupported.h"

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

static const struct sign file_signs[] = {{"interactor", KIND_INTERACTIVE},
                                         {"manager", KIND_INTERACTIVE},
                                         {"grader", KIND_GRADER},
                                         {"checker", NULL},
                                         {"check", NULL},
                                         {"output_validator", NULL},
                                         {"output_validators", NULL}};

/* In the `type` or `validation` of an ICPC problem package. */
static const struct sign package_signs[] = {
    {"interactive", KIND_INTERACTIVE},
    {"multi-pass", KIND_MULTI_PASS},
    {"submit-answer", N_("problems that take answer files")},
    {"scor", KIND_SCORED},
    {"custom", NULL}};

bool refuse_kind(const char *kind, const char *evidence, struct failure *failure) {
    /* TRANSLATORS: the first is a kind of problem, and the second a file or a setting. */
    return fail(failure, STATUS_USAGE, _("monun does not judge %s, and '%s' marks this as one"),
                _(kind), evidence);
}

bool require_rule(const struct external_request *request, const char *evidence,
                  struct failure *failure) {
    if (request_has_rule(request)) {
        return true;
    }
    fail(failure, STATUS_USAGE, _("'%s' shows that this problem compares outputs in its own way"),
         evidence);
    failure_add_line(failure, _("Say how to compare outputs with --checker or --tolerance."));
    return false;
}

struct inspection {
    const struct external_request *request;
    bool knows_rule;
};

static bool heed(const struct inspection *inspection, const char *kind, const char *evidence,
                 struct failure *failure) {
    return kind ? refuse_kind(kind, evidence, failure)
                : inspection->knows_rule || require_rule(inspection->request, evidence, failure);
}

static bool heed_setting(void *context, const struct yaml_entry *entry, struct failure *failure) {
    if (!entry->value) {
        return true;
    }
    if (strcmp(entry->key, "validator_flags") == 0 && strstr(entry->value, "tolerance")) {
        return heed(context, NULL, entry->value, failure);
    }
    bool gives_kind = strcmp(entry->key, "type") == 0 || strcmp(entry->key, "validation") == 0;
    for (size_t index = 0; gives_kind && index < COUNT_OF(package_signs); index++) {
        if (strstr(entry->value, package_signs[index].word) &&
            !heed(context, package_signs[index].kind, entry->value, failure)) {
            return false;
        }
    }
    return true;
}

static bool has_extension_among(const char *name, const char *const *extensions) {
    while (*extensions && strcasecmp(path_extension(name), *extensions) != 0) {
        extensions++;
    }
    return *extensions != NULL;
}

/* A grader that is a script is a teacher's own, and nothing is linked with it. */
static bool is_sign(const char *name, const struct sign *sign) {
    static const char *const tests[] = {".in", ".out", ".ans", NULL};
    static const char *const linked[] = {"",   ".c",    ".cc", ".cpp", ".cxx", ".h", ".hpp",
                                         ".o", ".java", ".kt", ".pas", ".rs",  NULL};
    return name_has_stem(name, sign->word) && !has_extension_among(name, tests) &&
           (strcmp(sign->word, "grader") != 0 || has_extension_among(name, linked));
}

bool refuse_unsupported(const struct external_request *request, const char *folder, bool knows_rule,
                        struct failure *failure) {
    struct inspection inspection = {request, knows_rule};
    struct string_list names = {0};
    struct text path = {0};
    struct text content = {0};
    bool ok = folder_list(folder, &names, failure);
    if (ok && string_list_holds(&names, "problem.yaml")) {
        path_join(&path, folder, "problem.yaml");
        ok = text_ok(&path, failure) &&
             overwrite_guard_check(request->guard, path.bytes, failure) &&
             file_read(path.bytes, YAML_MOST_BYTES, &content, failure) &&
             yaml_mapping_read(path.bytes, &content, heed_setting, &inspection, failure);
    }
    inspection.knows_rule |=
        is_testcase_ac_folder(&names) && string_list_holds(&names, "checker.cpp");
    for (size_t index = 0; ok && index < names.count * COUNT_OF(file_signs); index++) {
        const char *name = names.items[index % names.count];
        const struct sign *sign = &file_signs[index / names.count];
        ok = !is_sign(name, sign) ||
             heed(&inspection, sign->kind, path_join(&path, folder, name), failure);
    }
    string_list_free(&names);
    text_free(&path);
    text_free(&content);
    return ok;
}
