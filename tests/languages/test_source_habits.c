#include "helpers/check.h"

#include <stdlib.h>
#include <string.h>

#include "languages/habits/habits.h"
#include "languages/sanitize.h"

/* A failure on the input "20000", under a limit of 128 MB. */
struct story {
    enum syntax syntax;
    const char *source;
    enum verdict verdict;
    const char *words;  /* optional: the compiler's or the runtime's */
    const char *report; /* optional: the sanitizers' */
    struct recurrence on_passing;
    bool fills_stack;
};

#define STORY(...) ((struct story){.syntax = __VA_ARGS__})
#define WA .verdict = VERDICT_WA
#define MLE .verdict = VERDICT_MLE
#define RE(said) .verdict = VERDICT_RE, .words = (said)
#define CE(said) .verdict = VERDICT_CE, .words = (said)
#define TRACEBACK(line)                                                                            \
    "Traceback (most recent call last):\n  File \"/a/my\", line " #line ", in f\n"

/* As in "overflow:3", with a question mark if it is only likely; then the sentences. */
static const char *told(struct story story) {
    static char account[1024];
    struct trial trial = {.comparison.verdict = story.verdict};
    trial.run.end = story.verdict == VERDICT_MLE ? RUN_OVER_MEMORY : RUN_EXITED;
    trial.run.exit_status = story.verdict == VERDICT_RE;
    trial.run.stack_overflow = story.fills_stack;
    text_append_string(&trial.test_case.input, "20000\n");
    text_append_string(&trial.run.errors, story.words ? story.words : "");
    struct text report = {0};
    text_append_string(&report, story.report ? story.report : "");
    struct sanitizer_finding finding = {.on_passing = story.on_passing};
    sanitizer_read_report(&report, "my", &finding);
    bool is_build = story.verdict == VERDICT_CE;
    struct symptoms symptoms = {.compiler_messages = is_build ? &trial.run.errors : NULL,
                                .limits = {1, 128 * MEGABYTE},
                                .failing = is_build ? NULL : &trial,
                                .finding = &finding};
    struct diagnosis habits = {0};
    assert_true(source_name_habits("my", story.syntax, span_of_string(story.source), &symptoms,
                                   &habits, &(struct failure){0}));
    const struct cause *cause = &habits.causes[0];
    snprintf(account, sizeof account, "%s%s:%zu %s %s", habits.count > 0 ? cause->id : "none",
             habits.count > 0 && !cause->is_matched ? "?" : "", cause->line,
             text_string(&cause->message), text_string(&cause->hint));
    diagnosis_free(&habits);
    sanitizer_finding_free(&finding);
    text_free(&report);
    trial_free(&trial);
    return account;
}

#define assert_told(start, ...)                                                                    \
    do {                                                                                           \
        const char *account = told(STORY(__VA_ARGS__));                                            \
        if (strncmp(account, start, strlen(start)) != 0) {                                         \
            fail_msg("%s", account);                                                               \
        }                                                                                          \
    } while (0)
#define assert_size(megabytes, line, ...)                                                          \
    assert_told("huge-array:" #line " One array needs " #megabytes " MB", __VA_ARGS__)
#define IN_MAIN(body) "int main() {\n" body "\nscanf(\"%d\", &n); printf(\"%d\", n); }"
#define REOPEN "freopen(\"in.txt\", \"r\", stdin);"

TEST(a_local_file_is_found_in_each_language) {
    assert_told("reads-a-file:2", SYNTAX_C, IN_MAIN(REOPEN), WA);
    assert_told("reads-a-file:3", SYNTAX_C, IN_MAIN("#ifndef LOCAL\n" REOPEN "\n#endif"), WA);
    assert_told("reads-a-file:2", SYNTAX_CPP,
                "int main() {\nifstream f(\"a\"); f >> n; cout << n; }", WA);
    assert_told("reads-a-file:1", SYNTAX_PYTHON, "f = open('a')",
                RE(TRACEBACK(1) "FileNotFoundError"));
    assert_told("reads-a-file:0", 0, "", RE("Error: ENOENT: no such file or directory"));
    assert_told("writes-a-file:2", SYNTAX_C, IN_MAIN("freopen(\"o\", \"w\", stdout);"), WA);
    assert_told("writes-a-file:1", SYNTAX_JAVA, "out = new PrintWriter(\"o\");", WA);
    assert_told("writes-a-file:1", SYNTAX_RUST, "let f = File::create(\"o\");", WA);
}

TEST(a_file_that_the_judge_never_opens_is_no_habit) {
    assert_told("none", SYNTAX_C, IN_MAIN("#ifndef ONLINE_JUDGE\n" REOPEN "\n#endif"), WA);
    assert_told("none", SYNTAX_C, IN_MAIN("#ifdef BOJ\n#else\n" REOPEN "\n#endif"), WA);
    assert_told("none", SYNTAX_C, IN_MAIN("#if A || B\n" REOPEN "\n#endif"), WA);
    assert_told("none", SYNTAX_C, IN_MAIN("// " REOPEN), WA);
    assert_told("none", SYNTAX_C, IN_MAIN("if (fopen(\"in.txt\", \"r\")) " REOPEN), WA);
    assert_told("none", SYNTAX_C, IN_MAIN("if (argc > 1) { " REOPEN " }"), WA);
    assert_told("none", SYNTAX_C, "void unused() { " REOPEN " }" IN_MAIN(""), WA);
    assert_told("none", SYNTAX_PYTHON, "print(open(0).read())", WA);
    assert_told("none", SYNTAX_PYTHON, "if exists('a'):\n  sys.stdin = open('a')", WA);
    assert_told("none", SYNTAX_JAVASCRIPT, "fs.readFileSync(linux ? '/dev/stdin' : 'a')", WA);
    assert_told("none", SYNTAX_JAVA, "out = new PrintWriter(System.out);", WA);
}

#define JAVA_THROWS(exception)                                                                     \
    RE("Exception in thread \"main\" " exception                                                   \
       "\n\tat java.base/java.lang.Integer.f(Integer.java:9)\n"                                    \
       "\tat Main.main(Main.java:4)\n")

TEST(an_exception_gives_its_habit_and_the_users_line) {
    assert_told("out-of-bounds:7", SYNTAX_PYTHON, "", RE(TRACEBACK(7) "IndexError: list index"));
    assert_told("none", SYNTAX_PYTHON, "",
                RE(TRACEBACK(7) "IndexError: \n" TRACEBACK(8) "KeyError"));
    assert_told("none", SYNTAX_PYTHON, "sys.argv[1]", RE(TRACEBACK(1) "IndexError: list index"));
    assert_told("overflow:4", SYNTAX_JAVA, "", JAVA_THROWS("For input string: \"2147483648\""));
    assert_told("none", SYNTAX_JAVA, "", JAVA_THROWS("For input string: \"3000000000 1\""));
    assert_told("out-of-bounds:2", SYNTAX_RUST, "",
                RE("panicked at my:2:5:\nindex out of bounds: the"));
    assert_told("out-of-bounds?:3", SYNTAX_JAVASCRIPT, "",
                RE("my:3\nTypeError: Cannot read properties of undefined (reading '-1')"));
    assert_told("recursion-limit:2", SYNTAX_PYTHON, "", RE(TRACEBACK(2) "RecursionError: maximum"));
    assert_told("none", SYNTAX_JAVASCRIPT, "Math.max(...a)",
                RE("my:1\nRangeError: Maximum call stack size exceeded"));
}

TEST(a_finding_counts_by_its_controls) {
    const char *report = "my:5:1: runtime error: signed integer overflow: 1 * 2\n";
    assert_told("overflow:5", SYNTAX_C, "", WA, .report = report, .on_passing = {8, 0});
    assert_told("overflow?:5", SYNTAX_C, "", WA, .report = report, .on_passing = {8, 2});
    assert_told("none", SYNTAX_C, "", WA, .report = report, .on_passing = {8, 7});
    assert_told("none", SYNTAX_C, "", .verdict = VERDICT_TLE, .report = report,
                .on_passing = {8, 0});
}

#define STACK_REPORT "ERROR: AddressSanitizer: stack-overflow on\n #0 in f my:3\n"

TEST(a_full_stack_is_recursion_only_when_the_calls_are_many) {
    assert_told("recursion-limit:3", SYNTAX_C, "", MLE, .report = STACK_REPORT " #100 in g my:4");
    assert_told("none", SYNTAX_C, "int f() { f(); }", MLE, .report = STACK_REPORT);
}

TEST(a_huge_array_is_measured_in_each_language) {
    assert_size(763, 3, SYNTAX_C, "#define N 10000\ntypedef long long ll;\nll x, a[N + 1][N + 1];",
                CE("relocation truncated to fit"));
    assert_size(
        1525, 2, SYNTAX_C,
        "int main() { scanf(\"%d\", &n);\nint *a = malloc(sizeof(int) * n * n); a[n] = 1; }", MLE);
    assert_size(381, 2, SYNTAX_CPP, "const int N = 1e4;\nvector<vector<int>> a(N, vector<int>(N));",
                MLE);
    assert_size(3051, 2, SYNTAX_PYTHON, "n = int(input())\na = [[0] * n for _ in range(n)]", MLE);
    assert_size(256, 1, SYNTAX_JAVA, "a = new long[1 << 20][32];", MLE);
    assert_size(381, 1, SYNTAX_JAVASCRIPT,
                "a = Array.from({length: 1e4}, () => new Int32Array(1e4))", MLE);
    assert_size(190, 1, SYNTAX_RUST, "let a = vec![vec![1u16; 10_000]; 10_000];", MLE);
    assert_size(381, 1, SYNTAX_C, "int main() { int a[100000000]; }", MLE, .fills_stack = true);
}

TEST(an_array_that_takes_no_such_memory_is_not_blamed) {
    assert_told("none", SYNTAX_C, "int a[100000000]; int main() {}", MLE);
    assert_told("none", SYNTAX_CPP, "int a[100000000]; int main() { q.push(a[0]); }", MLE);
    assert_told("none", SYNTAX_C, "int a[100000000]; int main() { a[0] = 1; }", WA);
    assert_told("none", SYNTAX_PYTHON, "a = [[0] * 10000] * 10000", MLE);
    assert_told("none", SYNTAX_PYTHON, "n = 10**9\nn = 5\na = [0] * n", MLE);
    assert_told("none", SYNTAX_PYTHON, "a = b\nb = a\nc = [0] * a", MLE);
    assert_told("recursion-limit:2", SYNTAX_C, "int a[100000000]; int f() {\nreturn f() + a[0]; }",
                MLE, .fills_stack = true);
}

TEST(the_compilers_words_must_bear_advice_out) {
    assert_told("visual-studio:2", SYNTAX_C, "\nscanf_s(s);",
                CE("undefined reference to `scanf_s'"));
    assert_told("visual-studio:1", SYNTAX_CPP, "#include \"pch.h\"",
                CE("fatal error: 'pch.h' file not found"));
    assert_told("none", SYNTAX_C, "scanf_s(x);", CE("error: 'x' undeclared\n 1 | scanf_s(x);"));
    assert_told("source-encoding", SYNTAX_C, "\xFF\xFE#i", CE("error: stray"));
    assert_told("source-encoding", SYNTAX_PYTHON, "# \xB0\xA1", RE("SyntaxError: Non-UTF-8 code"));
    assert_told("none", SYNTAX_C, "// \xB0\xA1\nx", CE("error: expected ';'"));
}

TEST(any_start_of_a_source_can_be_read) {
    const char *source =
        "#if A\n#else\n#endif\n#endif\n#include \"\"\nint main() { cin >> n; n = int(input()); "
        "vector<vector<int>> v(n, {1}); a = new int[n][]; [[0] * (n) for _ in range(1, n)]; "
        "vec![0u8; n as usize]; Array(n).map(() => calloc(sizeof(x), 2 ** 3)); exit(-1) ] ) }";
    for (enum syntax syntax = SYNTAX_C; syntax <= SYNTAX_RUST; syntax *= 2) {
        for (size_t length = 0; length <= strlen(source); length++) {
            char *start = strndup(source, length);
            assert_told("none", syntax, start, RE(""));
            assert_told("none", syntax, start, CE("error: "));
            free(start);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_local_file_is_found_in_each_language),
        cmocka_unit_test(a_file_that_the_judge_never_opens_is_no_habit),
        cmocka_unit_test(an_exception_gives_its_habit_and_the_users_line),
        cmocka_unit_test(a_finding_counts_by_its_controls),
        cmocka_unit_test(a_full_stack_is_recursion_only_when_the_calls_are_many),
        cmocka_unit_test(a_huge_array_is_measured_in_each_language),
        cmocka_unit_test(an_array_that_takes_no_such_memory_is_not_blamed),
        cmocka_unit_test(the_compilers_words_must_bear_advice_out),
        cmocka_unit_test(any_start_of_a_source_can_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
