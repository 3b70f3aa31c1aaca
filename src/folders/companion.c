#include "folders/companion.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/unsupported.h"

enum { MOST_MILLISECONDS = 86400 * 1000, MOST_MEGABYTES = 1 << 20 };

bool is_named_as_companion(const char *path) {
    return path_has_extension(path, ".prob") || path_has_extension(path, ".json");
}

bool looks_like_companion(const struct text *text) {
    struct span rest = span_of(text);
    struct span first = take_word(&rest);
    return first.length > 0 && *first.bytes == '{' && span_find(span_of(text), "\"tests\"");
}

static const char *string_at(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

static bool uses_file(const json_t *root, const char *stream, const char *standard) {
    const char *type = string_at(json_object_get(root, stream), "type");
    return *type && strcmp(type, standard) != 0;
}

static bool check_kind(const json_t *root, const char *name, struct failure *failure) {
    const char *kind = NULL;
    if (json_is_true(json_object_get(root, "interactive"))) {
        kind = KIND_INTERACTIVE;
    } else if (uses_file(root, "input", "stdin") || uses_file(root, "output", "stdout")) {
        kind = KIND_FILES;
    }
    return !kind || refuse_kind(kind, name, failure);
}

/* The extension writes null for a limit that it could not read. */
static bool read_limit(const json_t *root, const char *key, int most, double *limit,
                       const char *name, struct failure *failure) {
    const json_t *value = json_object_get(root, key);
    *limit = json_number_value(value);
    return !value || json_is_null(value) ||
           (json_is_number(value) && *limit >= 0 && *limit <= most) ||
           fail(failure, STATUS_USAGE, _("%s: %s must be a number from 0 to %d"), name, key, most);
}

static bool read_part(const json_t *part, struct text *out, struct failure *failure) {
    struct text typed = {0};
    text_append_string(&typed, part ? json_string_value(part) : "");
    if (span_trimmed(span_of(&typed)).length > 0) {
        end_lines_in_lf(&typed, false, out);
    }
    bool ok = text_ok(&typed, failure) && text_ok(out, failure);
    text_free(&typed);
    return ok;
}

static bool read_tests(struct companion *companion, const json_t *tests, const char *name,
                       struct failure *failure) {
    companion->tests = calloc(json_array_size(tests) + 1, sizeof *companion->tests);
    bool ok = companion->tests || fail_no_memory(failure);
    while (ok && companion->test_count < json_array_size(tests)) {
        const json_t *test = json_array_get(tests, companion->test_count);
        const json_t *input = json_object_get(test, "input");
        const json_t *output = json_object_get(test, "output");
        struct statement_sample *sample = &companion->tests[companion->test_count++];
        ok = json_is_string(input) && (!output || json_is_string(output))
                 ? read_part(input, &sample->input, failure) &&
                       read_part(output, &sample->answer, failure)
                 : fail(failure, STATUS_USAGE,
                        _("%s: test %zu needs \"input\" and \"output\" as strings"), name,
                        companion->test_count);
    }
    return ok;
}

static bool read_problem(struct companion *companion, const json_t *root, const char *name,
                         struct failure *failure) {
    const json_t *tests = json_object_get(root, "tests");
    if (!json_is_array(tests)) {
        return fail(failure, STATUS_USAGE,
                    _("%s is no problem from CPH or Competitive Companion: it has no \"tests\""),
                    name);
    }
    text_append_string(&companion->title, string_at(root, "name"));
    /* CPH puts the path of the source there, for a problem of the user's own. */
    const char *link = string_at(root, "url");
    text_append_string(&companion->link, strncmp(link, "http", strlen("http")) == 0 ? link : "");
    companion->has_checker = *string_at(root, "customCheckerPath");
    double milliseconds = 0;
    double megabytes = 0;
    if (!check_kind(root, name, failure) ||
        !read_limit(root, "timeLimit", MOST_MILLISECONDS, &milliseconds, name, failure) ||
        !read_limit(root, "memoryLimit", MOST_MEGABYTES, &megabytes, name, failure)) {
        return false;
    }
    companion->seconds = milliseconds / 1000;
    companion->megabytes = (unsigned)megabytes;
    return read_tests(companion, tests, name, failure) && text_ok(&companion->title, failure) &&
           text_ok(&companion->link, failure);
}

bool companion_parse(struct companion **list, const struct text *json, const char *name,
                     struct failure *failure) {
    struct companion *companion = malloc(sizeof *companion);
    if (!companion) {
        return fail_no_memory(failure);
    }
    *companion = (struct companion){.next = *list};
    *list = companion;
    json_error_t error;
    json_t *root = json_loadb(text_string(json), json->length, JSON_DECODE_INT_AS_REAL, &error);
    bool ok = root ? read_problem(companion, root, name, failure)
                   : fail(failure, STATUS_USAGE, _("%s:%d:%d: this is not JSON: %s"), name,
                          error.line, error.column, error.text);
    json_decref(root);
    return ok;
}

void companions_free(struct companion *list) {
    while (list) {
        struct companion *companion = list;
        list = list->next;
        for (size_t index = 0; index < companion->test_count; index++) {
            text_free(&companion->tests[index].input);
            text_free(&companion->tests[index].answer);
        }
        free(companion->tests);
        text_free(&companion->title);
        text_free(&companion->link);
        free(companion);
    }
}
