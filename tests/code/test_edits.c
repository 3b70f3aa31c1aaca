#include "helpers/check.h"

#include <string.h>

#include "code/bundle.h"
#include "code/edits/edits.h"

#define ALL_KINDS (EDIT_BIT(EDIT_SPEED + 1) - 1)

/* The place of `right` among the edits of `wrong`, or NO_PLACE. */
static size_t rank_of(enum syntax syntax, const char *wrong, const char *right,
                      struct evidence evidence) {
    struct code code;
    struct edits edits;
    struct text source = {0};
    assert_true(code_read(&code, syntax, span_of_string(wrong), &(struct failure){0}));
    assert_true(edits_find(&edits, &code, evidence, &(struct failure){0}));
    size_t rank = NO_PLACE;
    for (size_t i = 0; i < edits.count; i++) {
        edit_apply(&edits, i, &source);
        if (strcmp(text_string(&source), right) == 0) {
            assert_int_equal(rank, NO_PLACE);
            rank = i;
        }
    }
    text_free(&source);
    edits_free(&edits);
    code_free(&code);
    return rank;
}

struct change {
    enum syntax syntax;
    const char *from;
    const char *to;
};

TEST(common_slips_have_their_edits) {
    static const struct change changes[] = {
        {SYNTAX_C, "if (a < b) f();", "if (a <= b) f();"},
        {SYNTAX_C, "if (a = b) f();", "if (a == b) f();"},
        {SYNTAX_C, "x = a && b;", "x = a || b;"},
        {SYNTAX_C, "f(n + 1);", "f(n);"},
        {SYNTAX_C, "f(v[i].x);", "f(v[i].x - 1);"},
        {SYNTAX_C, "f(a * b);", "f(a * (b + 1));"},
        {SYNTAX_C, "int a[101];", "int a[10001];"},
        {SYNTAX_C, "#define MOST 50\n", "#define MOST 500\n"},
        {SYNTAX_C, "best = 0;", "best = -1000000001;"},
        {SYNTAX_C, "f(i + 3, j + 3);", "f(i + 2, j + 2);"},
        {SYNTAX_C, "{ int sum, a[9]; }", "{ int sum = 0, a[9]; }"},
        {SYNTAX_C, "{ x = a * b; }", "{ x = 1LL * a * b; }"},
        {SYNTAX_C, "int n;\nint s, t;\nprintf(\"%d%% %5d %d\", n, s + 1, v[t]);",
         "int n;\nlong long s, t;\nprintf(\"%d%% %5lld %d\", n, s + 1, v[t]);"},
        {SYNTAX_C, "int main() { float x; scanf(\"%f\", &x); }",
         "int main() { double x; scanf(\"%lf\", &x); }"},
        {SYNTAX_C, "{ while (a) {\n b();\n c();\n }\n}", "{ while (a) {\n b();\n }\n c();\n}"},
        {SYNTAX_C, "{ puts(\"Yes\"); puts(\"No\\n\"); }", "{ puts(\"YES\"); puts(\"NO\\n\"); }"},
        {SYNTAX_C, "int f() { if (a) { return 1; } }",
         "int f() { if (a) { return 1; } return -1; }"},
        {SYNTAX_C, "{ if (a) { puts(s); } }", "{ if (a) { puts(s); return 0; } }"},
        {SYNTAX_PYTHON, "print(max(a))", "print(max(a, default=0))"},
        {SYNTAX_C, "a >= 0; b >= c; b >= d;", "a >= 0; b > c; b > d;"},
        {SYNTAX_C, "if (y % 4) f();", "if (y % 4 == 0) f();"},
        {SYNTAX_CPP, "cout << v[n];", "cout << n;"},
        {SYNTAX_CPP, "vector<int> v;", "vector<long long> v;"},
        {SYNTAX_CPP, "x = min(a, b);", "x = max(a, b);"},
        {SYNTAX_CPP, "int nx, ny; f(nx, nx);", "int nx, ny; f(nx, ny);"},
        {SYNTAX_CPP, "int n, m;\ncin >> n >> m;", "int n, m;\ncin >> m >> n;"},
        {SYNTAX_CPP, "cout << a << endl;", "cout << a << '\\n';"},
        {SYNTAX_JAVA, "int n = Integer.parseInt(s);", "long n = Long.parseLong(s);"},
        {SYNTAX_JAVASCRIPT, "a.sort();", "a.sort((a, b) => a - b);"},
        {SYNTAX_RUST, "for i in 0..n {}", "for i in 0..=n {}"},
        {SYNTAX_RUST, "let s: Vec<i32>;", "let s: Vec<i64>;"},
        {SYNTAX_PYTHON, "for i in range(n):\n  f(i)\n", "for i in range(n + 1):\n  f(i)\n"},
        {SYNTAX_PYTHON, "x = a / b or c\n", "x = a // b or c\n"},
        {SYNTAX_PYTHON, "x = a or c\n", "x = a and c\n"},
        {SYNTAX_PYTHON, "if a:\n  print(a)\nprint(b)\n", "if a:\n  pass\nprint(b)\n"},
        {SYNTAX_PYTHON, "print(a)\nprint(b)\nprint(c)\n", "\n\nprint(c)\n"},
        {SYNTAX_PYTHON, "if a:\n  b()\n  c()\n", "if a:\n  b()\nc()\n"},
        {SYNTAX_PYTHON, "if a:\n  b()\nc()\n", "if a:\n  b()\n  c()\n"},
        {SYNTAX_PYTHON, "n = input('n?')\nm = input(\"m?\")\n", "n = input()\nm = input()\n"},
        {SYNTAX_PYTHON, "# é\nf()\n", "# é\nimport sys; sys.setrecursionlimit(10**6)\nf()\n"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        if (rank_of(changes[i].syntax, changes[i].from, changes[i].to,
                    (struct evidence){.likely_kinds = ALL_KINDS}) == NO_PLACE) {
            fail_msg("no edit gives: %s", changes[i].to);
        }
    }
}

TEST(what_could_not_help_is_left_alone) {
    static const struct change changes[] = {
        {SYNTAX_C, "f(); /* a < b */", "f(); /* a <= b */"},
        {SYNTAX_C, "f(\"a < b\");", "f(\"a <= b\");"},
        {SYNTAX_C, "#include <a>\n", "#include <=a>\n"},
        {SYNTAX_C, "int main() {}", "long long main() {}"},
        {SYNTAX_C, "f() { int i; } g() { int j; j++; }", "f() { int i; } g() { int j; i++; }"},
        {SYNTAX_CPP, "vector<int> v;", "vector<=int> v;"},
        {SYNTAX_CPP, "cout << endl;", "cout << '\\n';"},
        {SYNTAX_JAVA, "List<Long> v;", "List<Long>= v;"},
        {SYNTAX_PYTHON, "x = 1\n", "x = 1\n"},
        {SYNTAX_PYTHON, "open('a b')", "open('ab')"},
        {SYNTAX_PYTHON, "a = b\nsystem(f(a))", "a = b\nsystem(f(b))"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        if (rank_of(changes[i].syntax, changes[i].from, changes[i].to, (struct evidence){0}) !=
            NO_PLACE) {
            fail_msg("an edit gives: %s", changes[i].to);
        }
    }
}

TEST(a_program_that_does_not_compile_has_edits_of_its_own) {
    static const struct change changes[] = {
        {SYNTAX_C, "scanf_s(a); scanf_s(b);", "scanf(a); scanf(b);"},
        {SYNTAX_C, "#include \"stdafx.h\"\nint a;", "\nint a;"},
        {SYNTAX_CPP, "void main() {}", "int main() {}"},
        {SYNTAX_CPP, "memset(a);", "#include <cstring>\nmemset(a);"},
        {SYNTAX_JAVA, "class A { f() {}\n", "class A { f() {} }\n"},
        {SYNTAX_PYTHON, "print(f(a) # b\n", "print(f(a)) # b\n"},
    };
    struct evidence evidence = {.does_not_compile = true};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        assert_int_equal(rank_of(changes[i].syntax, changes[i].from, changes[i].to, evidence), 0);
    }
    assert_int_equal(rank_of(SYNTAX_C, "a < b", "a <= b", evidence), NO_PLACE);
}

TEST(evidence_orders_the_edits_and_brings_new_ones) {
    const char *wrong = "int a;\nint b;\nif (a < b) f();";
    const char *wide = "int a;\nlong long b;\nif (a < b) f();";
    assert_true(rank_of(SYNTAX_C, wrong, wide, (struct evidence){0}) > 1);
    struct evidence overflow = {.likely_kinds = EDIT_BIT(EDIT_WIDTH)};
    assert_int_equal(rank_of(SYNTAX_C, wrong, wide, overflow), 1);
    overflow.line = 3; /* so the line before it gains too */
    assert_int_equal(rank_of(SYNTAX_C, wrong, wide, overflow), 0);

    struct evidence words = {.expected = span_of_string("Case 1: \"a\" wins"),
                             .actual = span_of_string("Case 1: b wins")};
    assert_int_equal(rank_of(SYNTAX_C, "puts(\"b wins\")", "puts(\"\\\"a\\\" wins\")", words), 0);
    struct evidence numbers = {.expected = span_of_string("7 1998"),
                               .actual = span_of_string("7 1987")};
    assert_true(rank_of(SYNTAX_PYTHON, "y - 554", "y - 543", numbers) != NO_PLACE);
}

/* As a user would: the lines of `before` go, and `after` takes their place. */
static void assert_lines_tell_the_edit(const struct edits *edits, size_t index) {
    struct text before = {0};
    struct text after = {0};
    struct text whole = {0};
    struct text by_lines = {0};
    struct span source = edits->code->source;
    size_t line = edit_lines(edits, index, &before, &after);
    const char *start = source.bytes;
    while (--line > 0) {
        start = strchr(start, '\n') + 1;
    }
    assert_memory_equal(start, text_string(&before), before.length);
    assert_true(start[before.length] == '\n' || start[before.length] == '\0');
    text_append(&by_lines, source.bytes, (size_t)(start - source.bytes));
    text_printf(&by_lines, "%s%s", text_string(&after), start + before.length);
    edit_apply(edits, index, &whole);
    assert_string_equal(text_string(&whole), text_string(&by_lines));
    text_free(&before);
    text_free(&after);
    text_free(&whole);
    text_free(&by_lines);
}

TEST(any_soup_of_tokens_gives_edits_that_its_lines_tell) {
    static const char *const pieces[] = {
        "(",     ")",      "{",       "}",    "[",        "]",      ";",  ",",       "\n",
        "\n  ",  " ",      "<",       ">",    "=",        "==",     "*",  "+",       "-",
        ".",     ":",      "#",       "\"",   "'",        "\\",     "a ", "b ",      "int ",
        "1 ",    "101 ",   "\"%d\"",  "if ",  "print",    "printf", "/*", "import ", "main",
        "input", "vector", "define ", "\xFF", "\"ab c\"", "enum "};
    struct random random = {1};
    size_t total = 0;
    for (unsigned round = 0; round < 1500; round++) {
        struct text source = {0};
        for (uint64_t left = random_below(&random, 30); left > 0; left--) {
            text_append_string(&source, pieces[random_below(&random, COUNT_OF(pieces))]);
        }
        struct code code;
        struct edits edits;
        struct evidence evidence = {ALL_KINDS, round % 7 == 0, 1, span_of_string("ab 5"),
                                    span_of_string("ab c")};
        assert_true(code_read(&code, (enum syntax)(1 << round % 6), span_of(&source),
                              &(struct failure){0}));
        assert_true(edits_find(&edits, &code, evidence, &(struct failure){0}));
        for (size_t i = 0; i < edits.count; i++) {
            assert_lines_tell_the_edit(&edits, i);
        }
        total += edits.count;
        struct bundle bundle = {0};
        bundle_add(&bundle, &code, 0);
        assert_true(bundle.versions[0].first_line < bundle.versions[0].end_line);
        text_free(&bundle.source);
        edits_free(&edits);
        code_free(&code);
        text_free(&source);
    }
    assert_true(total > 5000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(common_slips_have_their_edits),
        cmocka_unit_test(what_could_not_help_is_left_alone),
        cmocka_unit_test(a_program_that_does_not_compile_has_edits_of_its_own),
        cmocka_unit_test(evidence_orders_the_edits_and_brings_new_ones),
        cmocka_unit_test(any_soup_of_tokens_gives_edits_that_its_lines_tell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
