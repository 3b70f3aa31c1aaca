#include "folders/package/submissions.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/package/glob.h"
#include "folders/package/manifest.h"
#include "folders/package/sources.h"
#include "host/file.h"
#include "languages/program.h"

static const struct {
    const char *name;
    unsigned permitted;
    unsigned also_in_legacy;
    unsigned required;
} folders[] = {
    {"accepted", DECLARED_AC, 0, DECLARED_ANY},
    {"rejected", DECLARED_ANY, 0, DECLARED_WA | DECLARED_TLE | DECLARED_RTE},
    {"wrong_answer", DECLARED_AC | DECLARED_WA, 0, DECLARED_WA},
    {"time_limit_exceeded", DECLARED_AC | DECLARED_TLE, DECLARED_WA, DECLARED_TLE},
    {"run_time_error", DECLARED_AC | DECLARED_RTE, DECLARED_ANY, DECLARED_RTE},
    {"brute_force", DECLARED_AC | DECLARED_TLE | DECLARED_RTE, 0, DECLARED_TLE | DECLARED_RTE}};

struct reading {
    struct manifest manifest;
    struct yaml_value rules; /* submissions.yaml */
};

static bool read_verdicts(struct yaml_value list, unsigned *verdicts, struct failure *failure) {
    static const char *const codes[] = {"AC", "WA", "TLE", "RTE"};
    *verdicts = list.kind == YAML_ABSENT ? *verdicts : 0;
    for (size_t index = 0; index < list.count; index++) {
        const char *code = yaml_item(list, index).text;
        size_t bit = 0;
        while (bit < COUNT_OF(codes) && strcmp(code, codes[bit]) != 0) {
            bit++;
        }
        if (bit == COUNT_OF(codes)) {
            fail(failure, STATUS_USAGE, _("a verdict must be AC, WA, TLE or RTE, not '%s'"), code);
            return yaml_blame(list, failure);
        }
        *verdicts |= 1U << bit;
    }
    return true;
}

/* What `rule` leaves unsaid is as in `usual`. */
static bool add_requirement(struct submission *submission, struct requirement usual,
                            struct yaml_value rule, const char *cases, struct failure *failure) {
    struct requirement *all = array_reserve(submission->requirements, submission->requirement_count,
                                            &submission->requirement_capacity, sizeof *all);
    if (!all) {
        return fail_no_memory(failure);
    }
    submission->requirements = all;
    struct requirement *added = &all[submission->requirement_count++];
    *added = usual;
    text_append_string(&added->cases, cases);
    text_append_string(&added->message, yaml_member(rule, "message").text);
    bool ok = read_verdicts(yaml_member(rule, "permitted"), &added->permitted, failure) &&
              read_verdicts(yaml_member(rule, "required"), &added->required, failure);
    const char *use = yaml_member(rule, "use_for_time_limit").text;
    added->permitted &= strcmp(use, "lower") == 0 ? ~(unsigned)DECLARED_TLE : DECLARED_ANY;
    added->required = strcmp(use, "upper") == 0 ? DECLARED_TLE : added->required;
    added->is_timed &= !(added->permitted & DECLARED_TLE) && strcasecmp(use, "false") != 0;
    return ok && text_ok(&added->cases, failure) && text_ok(&added->message, failure);
}

/* A rule's members that are maps, its authors aside, are rules for some of the cases. */
static bool add_rule(struct submission *submission, struct requirement usual,
                     struct yaml_value rule, struct failure *failure) {
    bool ok = add_requirement(submission, usual, rule, "", failure);
    struct requirement open = {
        .permitted = DECLARED_ANY, .required = DECLARED_ANY, .is_timed = usual.is_timed};
    for (size_t index = 0; ok && index < rule.count; index++) {
        const char *cases = yaml_key(rule, index);
        ok = yaml_item(rule, index).kind != YAML_MAP || strcmp(cases, "authors") == 0 ||
             add_requirement(submission, open, yaml_item(rule, index), cases, failure);
    }
    return ok;
}

static struct requirement declared_by(const char *folder, bool is_legacy) {
    struct requirement usual = {.permitted = DECLARED_ANY,
                                .required = DECLARED_ANY,
                                .is_timed = !is_legacy || strcmp(folder, "accepted") == 0};
    for (size_t index = 0; index < COUNT_OF(folders); index++) {
        if (strcmp(folders[index].name, folder) == 0) {
            usual.permitted = folders[index].permitted;
            usual.permitted |= is_legacy ? folders[index].also_in_legacy : 0;
            usual.required = folders[index].required;
        }
    }
    return usual;
}

static const char *text_or(struct yaml_value value, const char *otherwise) {
    return value.kind == YAML_TEXT ? value.text : otherwise;
}

/* The rule under the folder's own name changes what the folder declares, and any other adds. */
static bool read_rules(const struct reading *reading, const char *folder,
                       struct submission *submission, struct source_pins *pins,
                       struct failure *failure) {
    bool is_legacy = reading->manifest.is_legacy;
    bool ok = add_rule(submission, declared_by(folder, is_legacy),
                       yaml_member(reading->rules, folder), failure);
    for (size_t index = 0; ok && index < reading->rules.count; index++) {
        const char *pattern = yaml_key(reading->rules, index);
        struct yaml_value rule = yaml_item(reading->rules, index);
        if (glob_covers(pattern, span_of(&submission->name))) {
            pins->language = text_or(yaml_member(rule, "language"), pins->language);
            pins->entrypoint = text_or(yaml_member(rule, "entrypoint"), pins->entrypoint);
            ok = strcmp(pattern, folder) == 0 ||
                 add_rule(submission, declared_by("", is_legacy), rule, failure);
        }
    }
    return ok;
}

/* The format replaces them in submissions, and BAPCtools does not. */
static bool uses_constants(const struct manifest *manifest, const char *path) {
    struct text source = {0};
    struct text filled = {0};
    bool uses = yaml_member(manifest->root, "constants").count > 0 &&
                file_read(path, PROGRAM_MOST_SOURCE_BYTES, &source, &(struct failure){0}) &&
                manifest_fill_constants(manifest, &source, &filled);
    text_free(&filled);
    text_free(&source);
    return uses;
}

static bool add_submission(struct submissions *submissions, const struct reading *reading,
                           const char *folder, const char *path, struct failure *failure) {
    struct submission *all =
        array_reserve(submissions->all, submissions->count, &submissions->capacity, sizeof *all);
    if (!all) {
        return fail_no_memory(failure);
    }
    submissions->all = all;
    struct submission *added = &all[submissions->count++];
    *added = (struct submission){0};
    path_join(&added->name, folder, path_name(path));
    struct source_pins pins = {"", ""};
    struct sources sources = {0};
    bool ok = text_ok(&added->name, failure) &&
              read_rules(reading, folder, added, &pins, failure) &&
              sources_find(&sources, path, pins, failure);
    text_append_string(&added->path, sources.obstacle ? path : text_string(&sources.main));
    if (sources.obstacle || sources.linked.count > 0) {
        added->skipped = _(sources.obstacle ? sources.obstacle : SEVERAL_SOURCES);
    } else if (ok && uses_constants(&reading->manifest, sources.main.bytes)) {
        added->skipped = _("it uses the package's constants");
    }
    sources_free(&sources);
    return ok && text_ok(&added->path, failure);
}

static bool add_folder(struct submissions *submissions, const struct reading *reading,
                       const char *folder, struct failure *failure) {
    struct string_list programs = {0};
    bool ok = list_entries(folder, &programs, failure);
    for (size_t index = 0; ok && index < programs.count; index++) {
        ok =
            add_submission(submissions, reading, path_name(folder), programs.items[index], failure);
    }
    string_list_free(&programs);
    return ok;
}

bool submissions_read(struct submissions *submissions, const char *package,
                      struct failure *failure) {
    *submissions = (struct submissions){0};
    struct reading reading = {0};
    struct string_list entries = {0};
    struct text path = {0};
    bool ok = manifest_open(&reading.manifest, package, failure) &&
              list_entries(path_join(&path, package, "submissions"), &entries, failure) &&
              yaml_tree_open(&reading.rules,
                             path_join(&path, package, "submissions/submissions.yaml"), failure) &&
              text_ok(&path, failure);
    for (size_t index = 0; ok && index < entries.count; index++) {
        ok = add_folder(submissions, &reading, entries.items[index], failure);
    }
    yaml_tree_close(&reading.rules);
    manifest_close(&reading.manifest);
    string_list_free(&entries);
    text_free(&path);
    return ok;
}

void submissions_free(struct submissions *submissions) {
    for (size_t index = 0; index < submissions->count; index++) {
        struct submission *submission = &submissions->all[index];
        for (size_t at = 0; at < submission->requirement_count; at++) {
            text_free(&submission->requirements[at].cases);
            text_free(&submission->requirements[at].message);
        }
        free(submission->requirements);
        text_free(&submission->name);
        text_free(&submission->path);
    }
    free(submissions->all);
    *submissions = (struct submissions){0};
}
