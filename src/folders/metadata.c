#include "folders/metadata.h"

#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "input/yaml_mapping.h"

enum { MOST_MILLISECONDS = 3600000, MOST_MEGABYTES = 65536 };

/* The first for each extension is its default. */
static const struct language languages[] = {
    {"cpp23", ".cpp", "-std=gnu++2b", false}, {"cpp20", ".cpp", "-std=gnu++2a", false},
    {"cpp17", ".cpp", "-std=gnu++17", false}, {"cpp14", ".cpp", "-std=gnu++14", false},
    {"c11", ".c", "-std=gnu11", false},       {"c99", ".c", "-std=gnu99", false},
    {"python3", ".py", NULL, false},          {"pypy3", ".py", NULL, true},
    {"java", ".java", NULL, false},           {"nodejs", ".js", NULL, false},
    {"rust2021", ".rs", NULL, false},         {"golang", ".go", NULL, false},
    {"kotlin", ".kt", NULL, false},           {"csharp", ".cs", NULL, false}};

static const struct language *language_by_tag(const char *tag) {
    for (size_t index = 0; index < COUNT_OF(languages); index++) {
        if (strcmp(languages[index].tag, tag) == 0) {
            return &languages[index];
        }
    }
    return NULL;
}

const struct language *metadata_language(const struct metadata *metadata, const char *name) {
    for (size_t index = 0; index + 1 < metadata->codes.count; index += 2) {
        if (strcmp(metadata->codes.items[index], name) == 0) {
            return language_by_tag(metadata->codes.items[index + 1]);
        }
    }
    for (size_t index = 0; index < COUNT_OF(languages); index++) {
        if (strcasecmp(languages[index].extension, path_extension(name)) == 0) {
            return &languages[index];
        }
    }
    return NULL;
}

/* 0 stands for a limit that the original judge does not state, and leaves the default. */
static bool take_limit(const struct yaml_entry *entry, unsigned most, unsigned *limit,
                       struct failure *failure) {
    number value = 0;
    const char *end = number_parse(entry->value, &value);
    if (!end || *end || !range_holds((struct range){0, most}, value)) {
        return fail(failure, STATUS_USAGE, _("%s must be an integer from 0 to %u, not '%s'"),
                    entry->key, most, entry->value);
    }
    *limit = value > 0 ? (unsigned)value : *limit;
    return true;
}

static bool take_flag(const struct yaml_entry *entry, bool *flag, struct failure *failure) {
    *flag = strcasecmp(entry->value, "true") == 0;
    return *flag || strcasecmp(entry->value, "false") == 0 ||
           fail(failure, STATUS_USAGE, _("%s must be true or false, not '%s'"), entry->key,
                entry->value);
}

static bool take_text(const struct yaml_entry *entry, struct text *text, struct failure *failure) {
    text_truncate(text, 0);
    text_append_string(text, entry->value);
    return text_ok(text, failure);
}

static bool take_code(const struct yaml_entry *entry, struct string_list *codes,
                      struct failure *failure) {
    if (!entry->name) {
        return fail(failure, STATUS_USAGE, _("codes must map file names to languages"));
    }
    if (!language_by_tag(entry->value)) {
        return fail(failure, STATUS_USAGE, _("unknown language '%s'"), entry->value);
    }
    string_list_add(codes, entry->name);
    string_list_add(codes, entry->value);
    return string_list_ok(codes, failure);
}

static bool take_entry(void *context, const struct yaml_entry *entry, struct failure *failure) {
    struct metadata *metadata = context;
    const char *key = entry->key;
    if (!entry->value || strcmp(key, "authors") == 0) {
        return true;
    }
    if (strcmp(key, "codes") == 0) {
        return take_code(entry, &metadata->codes, failure);
    }
    if (entry->name || entry->in_list) {
        return fail(failure, STATUS_USAGE, _("%s must be a single value"), key);
    }
    if (strcmp(key, "title") == 0) {
        return take_text(entry, &metadata->title, failure);
    }
    if (strcmp(key, "externalLink") == 0) {
        return take_text(entry, &metadata->link, failure);
    }
    if (strcmp(key, "timeLimitMs") == 0) {
        return take_limit(entry, MOST_MILLISECONDS, &metadata->milliseconds, failure);
    }
    if (strcmp(key, "memoryLimitMb") == 0) {
        return take_limit(entry, MOST_MEGABYTES, &metadata->megabytes, failure);
    }
    if (strcmp(key, "isSpecialJudge") == 0) {
        return take_flag(entry, &metadata->special_judge, failure);
    }
    if (strcmp(key, "outputOnly") == 0) {
        return take_flag(entry, &metadata->output_only, failure);
    }
    return fail(failure, STATUS_USAGE,
                _("unknown key '%s', which may change how the problem is judged"), key);
}

bool metadata_parse(struct metadata *metadata, const char *path, const struct text *content,
                    struct failure *failure) {
    *metadata =
        (struct metadata){.milliseconds = DEFAULT_MILLISECONDS, .megabytes = DEFAULT_MEGABYTES};
    return yaml_mapping_read(path, content, take_entry, metadata, failure);
}

void metadata_free(struct metadata *metadata) {
    text_free(&metadata->title);
    text_free(&metadata->link);
    string_list_free(&metadata->codes);
}
