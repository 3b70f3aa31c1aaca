/* A package of Codeforces' Polygon: by its problem.xml, or with none, tests/01 and check.cpp. */
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "folders/package/package.h"
#include "folders/package/xml.h"
#include "folders/unsupported.h"
#include "host/file.h"
#include "languages/toolchain.h"

#define XML_NAME "problem.xml"

enum { MOST_TESTS = 100000, MOST_MILLISECONDS = 3600000, MOST_WIDTH = 9 };

struct reader {
    struct problem_files *problem;
    const struct external_request *request;
    struct text xml_path;
    struct text path;
    struct text answer;
};

static bool is_problem(void *context, const xml_node *top, struct failure *failure) {
    (void)context, (void)failure;
    return xml_child(xml_child(top, "problem"), "judging") != NULL;
}

bool is_polygon_package(const char *folder) {
    struct text path = {0};
    bool is_package = (path_is_file(path_join(&path, folder, "check.cpp")) &&
                       path_is_file(path_join(&path, folder, "tests/01.a"))) ||
                      (path_is_file(path_join(&path, folder, XML_NAME)) &&
                       xml_read(path.bytes, is_problem, NULL, &(struct failure){0}));
    text_free(&path);
    return is_package;
}

static bool is_standard_stream(const char *name) {
    return !*name || strcmp(name, "stdin") == 0 || strcmp(name, "stdout") == 0;
}

static bool some_has(const xml_node *list, const char *tag, const char *attribute) {
    bool found = false;
    for (const xml_node *each = xml_child(list, tag); each; each = xml_next(each, tag)) {
        const char *value = xml_attribute(each, attribute);
        found |= value[strspn(value, "0.")] != '\0';
    }
    return found;
}

/* Marked with N_(), or NULL for a problem that monun can judge. */
static const char *unsupported_kind(const xml_node *root, const xml_node *testset) {
    const xml_node *judging = xml_child(root, "judging");
    if (strtol(xml_attribute(judging, "run-count"), NULL, 10) > 1) {
        return KIND_MULTI_PASS;
    }
    if (xml_child(xml_child(root, "assets"), "interactor")) {
        return KIND_INTERACTIVE;
    }
    if (!is_standard_stream(xml_attribute(judging, "input-file")) ||
        !is_standard_stream(xml_attribute(judging, "output-file"))) {
        return KIND_FILES;
    }
    if (some_has(xml_child(xml_child(root, "files"), "resources"), "file", "for-types")) {
        return KIND_GRADER;
    }
    return some_has(xml_child(testset, "tests"), "test", "points") ? KIND_SCORED : NULL;
}

/* Leaves `*value` alone where the element is missing. */
static bool read_count(const struct reader *reader, const xml_node *testset, const char *tag,
                       number most, number *value, struct failure *failure) {
    const xml_node *node = xml_child(testset, tag);
    const char *text = xml_text(node) + strspn(xml_text(node), " \t\r\n");
    const char *end = node ? number_parse(text, value) : "";
    if (!node ||
        (end && (!*end || is_spacing(*end)) && range_holds((struct range){1, most}, *value))) {
        return true;
    }
    fail(failure, STATUS_USAGE, _("%s must be a number above 0 and up to %s, not '%s'"), tag,
         number_text(most).digits, text);
    return fail(failure, STATUS_USAGE, "%s: %s", reader->xml_path.bytes, failure->message);
}

static bool read_limits(const struct reader *reader, const xml_node *testset,
                        struct failure *failure) {
    struct task_limits *limits = &reader->problem->limits;
    number milliseconds = (number)(limits->seconds * 1000);
    number bytes = (number)limits->megabytes * MEGABYTE;
    if (!read_count(reader, testset, "time-limit", MOST_MILLISECONDS, &milliseconds, failure) ||
        !read_count(reader, testset, "memory-limit", (number)65536 * MEGABYTE, &bytes, failure)) {
        return false;
    }
    limits->seconds = (double)milliseconds / 1000;
    limits->megabytes = (unsigned)((bytes + MEGABYTE - 1) / MEGABYTE);
    return true;
}

/* The pattern is printf's, such as tests/%02d, but comes from a file. */
static const char *path_of_test(struct text *path, const char *folder, const char *pattern,
                                int serial) {
    size_t head = strcspn(pattern, "%");
    char *tail = NULL;
    long width = strtol(pattern + head + (pattern[head] == '%'), &tail, 10);
    path_join(path, folder, "");
    text_printf(path, "%.*s%0*d%s", (int)head, pattern,
                (int)range_clamp((struct range){0, MOST_WIDTH}, width), serial,
                tail + (*tail == 'd'));
    return text_string(path);
}

static const char *text_or(const xml_node *parent, const char *tag, const char *otherwise) {
    const char *text = xml_text(xml_child(parent, tag));
    return *text ? text : otherwise;
}

/* With no count, they go on until one is missing. */
static bool add_tests(struct reader *reader, const xml_node *testset, struct failure *failure) {
    const char *folder = reader->request->folder;
    const char *inputs = text_or(testset, "input-path-pattern", "tests/%02d");
    const char *answers = text_or(testset, "answer-path-pattern", "tests/%02d.a");
    number count = 0;
    for (const xml_node *test = xml_child(xml_child(testset, "tests"), "test"); test;
         test = xml_next(test, "test")) {
        count++;
    }
    bool ok = read_count(reader, testset, "test-count", MOST_TESTS, &count, failure);
    for (int serial = 1; ok && serial <= (count > 0 ? count : MOST_TESTS); serial++) {
        const char *input = path_of_test(&reader->path, folder, inputs, serial);
        const char *answer = path_of_test(&reader->answer, folder, answers, serial);
        if (!text_ok(&reader->path, failure) || !text_ok(&reader->answer, failure)) {
            return false;
        }
        if (!path_exists(input) && count > 0) {
            fail(failure, STATUS_USAGE, _("the package lacks its test '%s'"), input);
            failure_add_line(failure,
                             _("Download the full package from Polygon, or run its doall.sh."));
            return false;
        }
        if (!path_exists(input)) {
            break;
        }
        struct problem_file *file = package_add(reader->problem, ROLE_INPUT, input,
                                                path_exists(answer) ? answer : NULL, failure);
        if (!file) {
            return false;
        }
        file->group = 1;
    }
    return ok;
}

/* Leaves its path in reader->path. False where it is missing. */
static bool locate(struct reader *reader, const xml_node *program) {
    const char *name = xml_attribute(xml_child(program, "source"), "path");
    return path_is_file(path_join(&reader->path, reader->request->folder, name));
}

static bool is_in_our_language(const struct reader *reader, const xml_node *program) {
    const char *type = xml_attribute(xml_child(program, "source"), "type");
    return toolchain_for_source(reader->path.bytes, false) && !strstr(type, "python.2") &&
           !strstr(type, "pypy2");
}

static bool add_located(struct reader *reader, enum role role, struct failure *failure) {
    return package_add(reader->problem, role, reader->path.bytes, NULL, failure) != NULL;
}

static bool add_checker(struct reader *reader, const xml_node *checker, struct failure *failure) {
    if (request_has_rule(reader->request)) {
        return true;
    }
    if ((locate(reader, checker) && is_in_our_language(reader, checker)) ||
        path_is_file(path_join(&reader->path, reader->request->folder, "check.cpp"))) {
        return add_located(reader, ROLE_CHECKER, failure);
    }
    return !checker || require_rule(reader->request, reader->xml_path.bytes, failure);
}

static bool add_validators(struct reader *reader, const xml_node *assets, struct failure *failure) {
    const xml_node *list = xml_child(assets, "validators");
    bool ok = true;
    for (const xml_node *each = xml_child(list ? list : assets, "validator");
         ok && each && !reader->request->validator; each = xml_next(each, "validator")) {
        ok = !locate(reader, each) || add_located(reader, ROLE_VALIDATOR, failure);
    }
    return ok;
}

static bool add_solutions(struct reader *reader, const xml_node *assets, const char *tag,
                          struct failure *failure) {
    bool ok = true;
    for (const xml_node *each = xml_child(xml_child(assets, "solutions"), "solution"); ok && each;
         each = xml_next(each, "solution")) {
        enum role role = package_next_accepted_role(reader->problem, reader->request);
        ok = role == ROLE_TIMED || strcmp(xml_attribute(each, "tag"), tag) != 0 ||
             !locate(reader, each) || !is_in_our_language(reader, each) ||
             add_located(reader, role, failure);
    }
    return ok;
}

/* Others, such as the pretests, are parts of the one named "tests". */
static const xml_node *main_testset(const xml_node *root) {
    const xml_node *first = xml_child(xml_child(root, "judging"), "testset");
    const xml_node *each = first;
    while (each && strcmp(xml_attribute(each, "name"), "tests") != 0) {
        each = xml_next(each, "testset");
    }
    return each ? each : first;
}

static bool read_problem(void *context, const xml_node *top, struct failure *failure) {
    struct reader *reader = context;
    const xml_node *root = xml_child(top, "problem");
    const xml_node *testset = main_testset(root);
    const xml_node *assets = xml_child(root, "assets");
    const char *kind = unsupported_kind(root, testset);
    if (kind) {
        return refuse_kind(kind, reader->xml_path.bytes, failure);
    }
    text_append_string(&reader->problem->title,
                       xml_attribute(xml_child(xml_child(root, "names"), "name"), "value"));
    string_list_add(&reader->problem->include_folders,
                    path_join(&reader->path, reader->request->folder, "files"));
    return read_limits(reader, testset, failure) && add_tests(reader, testset, failure) &&
           add_checker(reader, xml_child(assets, "checker"), failure) &&
           add_validators(reader, assets, failure) &&
           add_solutions(reader, assets, "main", failure) &&
           add_solutions(reader, assets, "accepted", failure) && text_ok(&reader->path, failure);
}

bool add_polygon_package(struct problem_files *problem, const struct external_request *request,
                         struct failure *failure) {
    struct reader reader = {problem, .request = request};
    const char *path = path_join(&reader.xml_path, request->folder, XML_NAME);
    bool ok = text_ok(&reader.xml_path, failure) &&
              overwrite_guard_check(request->guard, path, failure) &&
              refuse_unsupported(request, request->folder, true, failure) &&
              xml_read(path, read_problem, &reader, failure);
    text_free(&reader.xml_path);
    text_free(&reader.path);
    text_free(&reader.answer);
    return ok;
}
