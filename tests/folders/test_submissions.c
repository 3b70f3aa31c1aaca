#include "helpers/check.h"

#include <string.h>

#include "base/path.h"
#include "folders/package/glob.h"
#include "folders/package/submissions.h"
#include "host/filesystem.h"

#define NEW "problem_format_version: 2025-09\n"

/* `files` has a path under submissions/, its content, the next path, and so on to a NULL. */
static bool read_package(const char *manifest, const char *const *files,
                         struct submissions *submissions, struct failure *failure) {
    char root[] = "/tmp/monun-test-XXXXXX";
    assert_true(folder_create_unique(root));
    struct text path = {0};
    assert_true(
        file_write(path_join(&path, root, "problem.yaml"), manifest, strlen(manifest), failure));
    for (; *files; files += 2) {
        text_truncate(&path, 0);
        text_printf(&path, "%s/submissions/%.*s", root, (int)(path_name(*files) - *files), *files);
        assert_true(folder_create(path.bytes, failure));
        text_append_string(&path, path_name(*files));
        assert_true(file_write(path.bytes, files[1], strlen(files[1]), failure));
    }
    bool ok = submissions_read(submissions, root, failure);
    folder_remove(root);
    text_free(&path);
    return ok;
}

/* A letter of "AWTRMOC" is the verdict on sample/1, then secret/1-easy, then secret/2-hard. */
static bool earns(const struct submission *submission, const char *letters, struct text *expected) {
    static const char *const names[] = {"data/p/data/sample/1.in", "p/data/secret/1-easy.in",
                                        "data/secret/2-hard.in"};
    static const char codes[] = "AWTRMOC";
    static const enum verdict verdicts[] = {VERDICT_AC,  VERDICT_WA,  VERDICT_TLE, VERDICT_RE,
                                            VERDICT_MLE, VERDICT_OLE, VERDICT_CE};
    struct case_outcome outcomes[COUNT_OF(names)];
    for (size_t index = 0; letters[index]; index++) {
        outcomes[index] =
            (struct case_outcome){names[index], verdicts[strchr(codes, letters[index]) - codes],
                                  index == 1 ? "too large" : ""};
    }
    text_truncate(expected, 0);
    return submission_earns(submission, outcomes, strlen(letters), expected);
}

TEST(a_program_earns_what_its_folder_and_its_rules_declare) {
    static const char groups[] =
        "x/*.{c,py}: {sample: {permitted: [AC]}, secret/*-hard: {required: [TLE]}}";
    static const struct {
        const char *manifest;
        const char *name;
        const char *rules;
        const char *earning;
        const char *missing;
        const char *expected;
    } examples[] = {
        {"", "accepted/a.c", "", "AAA", "AAW", "AC on every case"},
        {"", "wrong_answer/a.c", "", "AWA", "AAA", "WA on some case, AC/WA on every case"},
        {"", "wrong_answer/a.c", "", "AOA", "AWT", "WA on some case, AC/WA on every case"},
        {"", "time_limit_exceeded/a.c", "", "WT", "TR",
         "TLE on some case, AC/WA/TLE on every case"},
        {NEW, "time_limit_exceeded/a.c", "", "AT", "WT", "TLE on some case, AC/TLE on every case"},
        {"", "run_time_error/a.c", "", "WTM", "WT", "RE on some case"},
        {NEW, "run_time_error/a.c", "", "AR", "WR", "RE on some case, AC/RE on every case"},
        {NEW, "rejected/a.c", "", "AT", "C", "WA/TLE/RE on some case"},
        {NEW, "brute_force/a.c", "", "RT", "TW", "TLE/RE on some case, AC/TLE/RE on every case"},
        {NEW, "other/a.c", "", "WTR", "", "any verdict"},
        {NEW, "accepted/a.c", "accepted: {permitted: [WA]}", "WW", "AA", "WA on every case"},
        {NEW, "accepted/a.c", "accepted/*: {permitted: [AC, WA]}", "AA", "AW", "AC on every case"},
        {NEW, "x/a.c", groups, "AWT", "ATA", "secret/*-hard: TLE on some case"},
        {NEW, "x/a.c", groups, "AT", "WAT", "sample: AC on every case"},
        {NEW, "x/a.c", "x: {message: large}", "AW", "W", "the message 'large'"},
        {NEW, "x/a.c", "x: {use_for_time_limit: upper}", "AT", "AA", "TLE on some case"}};
    struct text expected = {0};
    for (size_t index = 0; index < COUNT_OF(examples); index++) {
        const char *files[] = {examples[index].name, "", "submissions.yaml", examples[index].rules,
                               NULL};
        struct submissions submissions;
        assert_true(
            read_package(examples[index].manifest, files, &submissions, &(struct failure){0}));
        assert_int_equal(submissions.count, 1);
        assert_true(earns(submissions.all, examples[index].earning, &expected));
        assert_false(earns(submissions.all, examples[index].missing, &expected));
        assert_string_equal(text_string(&expected), examples[index].expected);
        submissions_free(&submissions);
    }
    text_free(&expected);
}

TEST(a_program_is_a_file_or_a_folder_and_may_be_skipped) {
    static const char *const files[] = {"a/1.hs",
                                        "",
                                        "a/2.py",
                                        "#!/usr/bin/env python2\n",
                                        "a/3.py",
                                        "",
                                        "a/4/x.c",
                                        "",
                                        "a/4/y.c",
                                        "",
                                        "a/5.py",
                                        "{{n}}",
                                        "b/1/x.c",
                                        "",
                                        "b/1/x.h",
                                        "",
                                        "b/2/__main__.py",
                                        "",
                                        "b/2/A.py",
                                        "",
                                        "b/3/main.py",
                                        "",
                                        "b/3/z.py",
                                        "",
                                        "b/4.c",
                                        "int a[1][1] = {{m}};",
                                        "submissions.yaml",
                                        "a/3.py: {language: python2}\nb/3: {entrypoint: z.py}",
                                        NULL};
    static const char *const built[] = {"b/1/x.c", "b/2/__main__.py", "b/3/z.py", "b/4.c"};
    enum { SKIPPED = 5 };
    struct submissions submissions;
    assert_true(read_package(NEW "constants: {n: 1}", files, &submissions, &(struct failure){0}));
    assert_int_equal(submissions.count, SKIPPED + COUNT_OF(built));
    for (size_t index = 0; index < submissions.count; index++) {
        const struct submission *each = &submissions.all[index];
        assert_int_equal(each->skipped != NULL, index < SKIPPED);
        assert_true(index < SKIPPED || strstr(each->path.bytes, built[index - SKIPPED]));
    }
    submissions_free(&submissions);
}

TEST(the_time_limit_comes_from_runs_that_may_not_time_out) {
    static const char *const files[] = {
        "accepted/a.c",
        "",
        "time_limit_exceeded/a.c",
        "",
        "wrong_answer/a.c",
        "",
        "submissions.yaml",
        "accepted: {use_for_time_limit: false}\ntime_limit_exceeded: {sample: {permitted: [AC]}}",
        NULL};
    struct submissions submissions;
    assert_true(read_package(NEW, files, &submissions, &(struct failure){0}));
    assert_false(submission_is_timed(&submissions.all[0], NULL));
    assert_true(submission_is_timed(&submissions.all[1], "data/sample/1.in"));
    assert_false(submission_is_timed(&submissions.all[1], "data/secret/1.in"));
    assert_true(submission_is_timed(&submissions.all[2], NULL));
    submissions_free(&submissions);
}

TEST(a_bad_rule_is_named_by_its_line) {
    static const char *const files[] = {"a/a.c", "", "submissions.yaml", "a:\n  required: [OK]",
                                        NULL};
    struct submissions submissions;
    struct failure failure = {0};
    assert_false(read_package(NEW, files, &submissions, &failure));
    assert_non_null(strstr(failure.message, "submissions.yaml:2: a verdict must be"));
    submissions_free(&submissions);
}

TEST(a_pattern_matches_whole_names_from_the_top) {
    static const char *const matching[] = {"ab",     "ab/c.py", "*",
                                           "*/*.py", "a*b*",    "{x,a{,b}}/c.{ py }"};
    static const char *const others[] = {"a",         "ab/c",  "c.py",  "*.py",
                                         "ab/c.py/*", "{a,b}", "{ab/,", ""};
    for (size_t index = 0; index < COUNT_OF(matching); index++) {
        assert_true(glob_covers(matching[index], span_of_string("ab/c.py")));
    }
    for (size_t index = 0; index < COUNT_OF(others); index++) {
        assert_false(glob_covers(others[index], span_of_string("ab/c.py")));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_earns_what_its_folder_and_its_rules_declare),
        cmocka_unit_test(a_program_is_a_file_or_a_folder_and_may_be_skipped),
        cmocka_unit_test(the_time_limit_comes_from_runs_that_may_not_time_out),
        cmocka_unit_test(a_bad_rule_is_named_by_its_line),
        cmocka_unit_test(a_pattern_matches_whole_names_from_the_top)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
