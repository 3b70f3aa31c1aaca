#include "folders/package/manifest.h"

#include <string.h>

#include "base/i18n.h"
#include "base/lines.h"
#include "base/path.h"
#include "folders/package/submissions.h"
#include "host/file.h"

#define NAME_BYTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_."

bool is_icpc_package(const char *folder) {
    struct text path = {0};
    bool has_tests = path_is_folder(path_join(&path, folder, "data/sample")) ||
                     path_is_folder(path_join(&path, folder, "data/secret"));
    bool awaits_tests = !path_exists(path_join(&path, folder, "data")) &&
                        path_is_folder(path_join(&path, folder, "submissions/accepted"));
    bool is_package = (has_tests || awaits_tests) &&
                      (path_is_file(path_join(&path, folder, "problem.yaml")) ||
                       path_is_file(path_join(&path, folder, "domjudge-problem.ini")));
    text_free(&path);
    return is_package;
}

bool manifest_open(struct manifest *manifest, const char *package, struct failure *failure) {
    /* The drafts of 2025-09 differ from it in names that are read either way. */
    static const char *const versions[] = {"",        "legacy",        "legacy-icpc",   "2025-09",
                                           "2023-07", "2025-09-draft", "2023-07-draft", "draft"};
    *manifest = (struct manifest){0};
    path_join(&manifest->path, package, "problem.yaml");
    if (!text_ok(&manifest->path, failure) ||
        !yaml_tree_open(&manifest->root, manifest->path.bytes, failure)) {
        return false;
    }
    struct yaml_value version = yaml_member(manifest->root, "problem_format_version");
    manifest->is_legacy = !*version.text || strstr(version.text, "legacy");
    for (size_t index = 0; index < COUNT_OF(versions); index++) {
        if (strcmp(version.text, versions[index]) == 0) {
            return true;
        }
    }
    fail(failure, STATUS_USAGE, _("monun reads the formats legacy and 2025-09, and not '%s'"),
         version.text);
    return yaml_blame(version, failure);
}

void manifest_close(struct manifest *manifest) {
    yaml_tree_close(&manifest->root);
    text_free(&manifest->path);
}

/* `name` is NAME or NAME.VARIANT, and is cut at the dot. */
static struct yaml_value constant_named(const struct manifest *manifest, char *name) {
    char *dot = strchr(name, '.');
    const char *variant = dot ? dot + 1 : "value";
    name[strcspn(name, ".")] = '\0';
    struct yaml_value constant = yaml_member(yaml_member(manifest->root, "constants"), name);
    return constant.kind == YAML_TEXT && strcmp(variant, "value") == 0
               ? constant
               : yaml_member(constant, variant);
}

bool manifest_fill_constants(const struct manifest *manifest, const struct text *source,
                             struct text *out) {
    struct text name = {0};
    const char *copied = text_string(source);
    const char *end = copied + source->length;
    for (const char *at = copied; (at = span_find((struct span){at, (size_t)(end - at)}, "{{"));
         at++) {
        size_t length = strspn(at + 2, NAME_BYTES);
        text_truncate(&name, 0);
        text_append(&name, at + 2, length);
        if (name.length == 0 || strncmp(at + 2 + length, "}}", 2) != 0) {
            continue;
        }
        struct yaml_value constant = constant_named(manifest, name.bytes);
        if (constant.kind == YAML_TEXT) {
            text_append(out, copied, (size_t)(at - copied));
            text_append_string(out, constant.text);
            copied = at + length + 4;
        }
    }
    text_append(out, copied, (size_t)(end - copied));
    out->out_of_memory |= name.out_of_memory;
    text_free(&name);
    return copied != text_string(source);
}
