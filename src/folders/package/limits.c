/* An ICPC package's limits, from problem.yaml and from the files that DOMjudge adds. */
#include <math.h>
#include <string.h>

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "folders/package/package.h"
#include "folders/unsupported.h"
#include "host/file.h"

/* The format's "typical system defaults". */
enum { USUAL_MEGABYTES = 2048, USUAL_VALIDATION_SECONDS = 60 };

enum { MOST_SECONDS = 3600, MOST_MEGABYTES = 65536, MOST_SETTINGS_BYTES = 64 << 10 };

static bool parse_limit(const char *name, const char *text, unsigned most, double *limit,
                        struct failure *failure) {
    return (parse_decimal(span_of_string(text), limit) && *limit > 0 && *limit <= most) ||
           fail(failure, STATUS_USAGE, _("%s must be a number above 0 and up to %s, not '%s'"),
                name, number_text(most).digits, text);
}

/* Leaves `*limit` alone where none is given. */
static bool read_limit(struct yaml_value limits, const char *key, unsigned most, double *limit,
                       struct failure *failure) {
    struct yaml_value value = yaml_member(limits, key);
    return value.kind == YAML_ABSENT || parse_limit(key, value.text, most, limit, failure) ||
           yaml_blame(value, failure);
}

/* The first word of `key = 'value'`, or with no key, of the file. */
static struct span find_setting(struct text *content, const char *key) {
    for (size_t at = 0; at < content->length; at++) {
        if (strchr("='\"", content->bytes[at])) {
            content->bytes[at] = ' ';
        }
    }
    struct span rest = span_of(content);
    for (struct span line; next_line(&rest, &line);) {
        if (!key || spans_equal(take_word(&line), span_of_string(key))) {
            return take_word(&line);
        }
    }
    return span_of_string("");
}

struct setting {
    struct text path;
    struct text value; /* empty where the file or the key is missing */
};

static bool read_setting(const struct external_request *request, const char *root, const char *file,
                         const char *key, struct setting *setting, struct failure *failure) {
    struct text content = {0};
    const char *path = path_join(&setting->path, root, file);
    bool ok = text_ok(&setting->path, failure) &&
              overwrite_guard_check(request->guard, path, failure) &&
              (!path_exists(path) || file_read(path, MOST_SETTINGS_BYTES, &content, failure));
    struct span value = find_setting(&content, key);
    text_truncate(&setting->value, 0);
    text_append(&setting->value, value.bytes, value.length);
    text_free(&content);
    return ok && text_ok(&setting->value, failure);
}

/* Those files may also name a program that is kept on the DOMjudge server. */
static bool read_domjudge_files(const struct problem_files *problem,
                                const struct external_request *request, const char *root,
                                double *seconds, struct failure *failure) {
    static const char ini[] = "domjudge-problem.ini";
    struct setting setting = {0};
    bool ok =
        read_setting(request, root, ini, "special_compare", &setting, failure) &&
        (setting.value.length == 0 || problem_files_find(problem, ROLE_CHECKER) ||
         require_rule(request, "special_compare", failure)) &&
        read_setting(request, root, ini, "special_run", &setting, failure) &&
        (setting.value.length == 0 || refuse_kind(KIND_INTERACTIVE, "special_run", failure)) &&
        read_setting(request, root, ".timelimit", NULL, &setting, failure) &&
        (setting.value.length > 0 ||
         read_setting(request, root, ini, "timelimit", &setting, failure)) &&
        (setting.value.length == 0 || *seconds > 0 ||
         parse_limit(setting.path.bytes, setting.value.bytes, MOST_SECONDS, seconds, failure));
    text_free(&setting.path);
    text_free(&setting.value);
    return ok;
}

bool read_icpc_limits(struct problem_files *problem, const struct external_request *request,
                      const char *root, struct failure *failure) {
    struct package *package = problem->package;
    struct yaml_value limits = yaml_member(package->manifest.root, "limits");
    struct timing *timing = &package->timing;
    *timing = (struct timing){.multiplier = package->manifest.is_legacy ? 5 : 2, .resolution = 1};
    package->validation_seconds = USUAL_VALIDATION_SECONDS;
    double seconds = 0;
    double memory = USUAL_MEGABYTES;
    double output = 0;
    bool ok = read_limit(limits, "time_limit", MOST_SECONDS, &seconds, failure) &&
              read_limit(limits, "time_resolution", MOST_SECONDS, &timing->resolution, failure) &&
              read_limit(limits, "time_multiplier", MOST_SECONDS, &timing->multiplier, failure) &&
              read_limit(yaml_member(limits, "time_multipliers"), "ac_to_time_limit", MOST_SECONDS,
                         &timing->multiplier, failure) &&
              read_limit(limits, "validation_time", MOST_SECONDS, &package->validation_seconds,
                         failure) &&
              read_limit(limits, "memory", MOST_MEGABYTES, &memory, failure) &&
              read_limit(limits, "output", MOST_MEGABYTES, &output, failure) &&
              read_domjudge_files(problem, request, root, &seconds, failure);
    if (ok) {
        timing->is_derived = seconds == 0 && !request->has_time_limit;
        problem->limits.seconds = seconds > 0 ? seconds : problem->limits.seconds;
        problem->limits.megabytes = (unsigned)ceil(memory);
        problem->output_megabytes = (unsigned)ceil(output);
    }
    return ok;
}
