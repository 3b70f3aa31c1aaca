#include "helpers/check.h"

#include <string.h>

#include "languages/java_source.h"
#include "languages/sanitize.h"

static void assert_limits(const char *path, bool pypy, struct task_limits stated, int seconds,
                          unsigned megabytes) {
    struct run_limits limits = toolchain_limits(toolchain_for_source(path, pypy), stated);
    assert_int_equal((int)limits.seconds, seconds);
    assert_int_equal(limits.memory_bytes, megabytes * MEGABYTE);
}

TEST(each_language_gets_its_allowance) {
    struct task_limits stated = {2, 128, true, true};
    assert_limits("a.c", false, stated, 2, 128);
    assert_limits("a.cpp", true, stated, 2, 128);
    assert_limits("a.rs", false, stated, 2, 144);
    assert_limits("a.py", false, stated, 8, 288);
    assert_limits("a.py", true, stated, 8, 384);
    assert_limits("a.java", false, stated, 5, 272);
    assert_limits("a.js", false, stated, 8, 256);
    assert_limits("a.py/run", false, stated, 2, 128);
    assert_limits("a.py", false, (struct task_limits){1, 128, false, true}, 1, 288);
    assert_limits("a.py", false, (struct task_limits){1, 128, true, false}, 5, 128);
}

TEST(an_extension_matches_in_any_case_but_a_capital_c_is_cpp) {
    static const char *const sources[][2] = {
        {"a.PY", "python"}, {"a.Cpp", "cpp"},   {"a.CC", "cpp"},         {"a.C", "cpp"},
        {"a.c", "c"},       {"A.JAVA", "java"}, {"a.Mjs", "javascript"}, {"a.RS", "rust"}};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        assert_string_equal(toolchain_for_source(sources[i][0], false)->id, sources[i][1]);
    }
    assert_string_equal(toolchain_for_source("a.PY", true)->id, "pypy");
    assert_null(toolchain_for_source("a.pyc", true));
}

static void assert_java_names(const char *code, size_t length, const char *file,
                              const char *main_class) {
    struct text source = {0};
    text_append(&source, code, length);
    struct java_names names = {0};
    struct failure failure = {0};
    assert_true(java_names_read(&source, &names, &failure));
    if (file) {
        assert_string_equal(names.file.bytes, file);
        assert_string_equal(names.main_class.bytes, main_class);
    }
    assert_true(names.file.length > 0 && !strchr(names.file.bytes, '/'));
    java_names_free(&names);
    text_free(&source);
}

TEST(java_classes_are_found_whatever_the_file_is_called) {
    static const char *const sources[][3] = {
        {"", "Main", "Main"},
        {"class Main { public static void main(String[] a) {} }", "Main", "Main"},
        {"package boj . 탈출;\npublic final class 풀이_3055 { static void main(String[] a) {} }",
         "풀이_3055", "boj.탈출.풀이_3055"},
        {"// public class A\n/* package b; */ class Pair { public int x; char c = '{'; }\n"
         "class B { String s = \"\\\" public class C {\"; void main() {} }",
         "Main", "B"},
        {"public class A { Object o = B.class; static class B { void main() {} } }", "A", "A$B"},
        {"class T { void main() {} } public class A { class B {} void main() {} }", "A", "A"},
        {"class T { void main() {} } class Main { void main() {} }", "Main", "Main"},
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        size_t length = strlen(sources[i][0]);
        assert_java_names(sources[i][0], length, sources[i][1], sources[i][2]);
        for (size_t cut = 0; cut < length; cut++) {
            assert_java_names(sources[i][0], cut, NULL, NULL);
        }
    }
}

static void assert_finding(const char *report, size_t line, const char *message) {
    struct text errors = {0};
    text_append_string(&errors, report);
    struct sanitizer_finding finding = {0};
    sanitizer_read_report(&errors, "work/my.c", &finding);
    assert_int_equal(finding.line, line);
    assert_string_equal(text_string(&finding.message), message);
    sanitizer_finding_free(&finding);
    text_free(&errors);
}

TEST(a_sanitizer_report_gives_the_users_own_line) {
    assert_finding("my.c:1 debug\nwork/my.c:7:12: runtime error: division by zero\n", 7,
                   "division by zero");
    assert_finding("==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n"
                   " #0 0x2 in memcpy ../enemy.c:827\n #1 0x3 in main /home/work/my.c:12\n",
                   12, "heap-buffer-overflow");
    assert_finding("my.c:3: all is well\n", 0, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_gets_its_allowance),
        cmocka_unit_test(an_extension_matches_in_any_case_but_a_capital_c_is_cpp),
        cmocka_unit_test(java_classes_are_found_whatever_the_file_is_called),
        cmocka_unit_test(a_sanitizer_report_gives_the_users_own_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
