#include "helpers/check.h"

#include "code/bundle.h"

static struct code read_as(enum syntax syntax, const char *source) {
    struct code code;
    assert_true(code_read(&code, syntax, span_of_string(source), &(struct failure){0}));
    return code;
}

TEST(each_language_is_cut_into_its_own_tokens) {
    static const struct {
        enum syntax syntax;
        const char *source;
        const char *tokens;
    } cases[] = {
        {SYNTAX_C, "a<=1e-9/* < */+'\\''// b\n->c", "a|<=|1e-9|+|'\\''|->|c|"},
        {SYNTAX_C, "\xEF\xBB\xBFx=0xE+1", "x|=|0xE|+|1|"},
        {SYNTAX_CPP, "n=1'000;s=u8\"a\\\"b\"", "n|=|1'000|;|s|=|u8\"a\\\"b\"|"},
        {SYNTAX_PYTHON, "a//2 # it's\nf'{a}' '''x\n'y'''", "a|//|2|f'{a}'|'''x\n'y'''|"},
        {SYNTAX_PYTHON, "'open\nb", "'open|b|"},
        {SYNTAX_JAVA, "값>>>=.5;", "값|>>>|=|.5|;|"},
        {SYNTAX_JAVASCRIPT, "a===`x\n//y`", "a|===|`x\n//y`|"},
        {SYNTAX_RUST, "0..=n 1.max(2) &'a 'b'", "0|..=|n|1|.|max|(|2|)|&|'|a|'b'|"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct code code = read_as(cases[i].syntax, cases[i].source);
        struct text joined = {0};
        for (size_t at = 0; at < code.count; at++) {
            text_append(&joined, code.tokens[at].text.bytes, code.tokens[at].text.length);
            text_append_char(&joined, '|');
        }
        assert_string_equal(text_string(&joined), cases[i].tokens);
        text_free(&joined);
        code_free(&code);
    }
}

TEST(a_token_knows_its_line_and_its_brackets) {
    struct code code = read_as(SYNTAX_C, "#define A \\\r\n 1\r\n/*\n*/ f(a[i]) )");
    assert_true(code.tokens[3].in_directive && !code.tokens[3].starts_line);
    size_t call = code_find(&code, 0, "g f");
    assert_int_equal(code.tokens[call].line, 4);
    assert_true(code.tokens[call].starts_line && !code.tokens[call].in_directive);
    assert_int_equal(code.tokens[call + 1].partner, call + 6);
    assert_int_equal(code.tokens[call + 4].enclosing, call + 3);
    assert_int_equal(code.tokens[call + 7].partner, NO_PLACE);
    assert_int_equal(code_at(&code, NO_PLACE)->kind, CODE_END);
    assert_true(spans_equal(source_line(code.source, 2), span_of_string(" 1")));
    assert_int_equal(source_line(code.source, 5).length, 0);
    code_free(&code);
}

TEST(an_error_blames_the_version_that_holds_its_line) {
    struct code code = read_as(SYNTAX_CPP, "#include <set>\nint main() {\n}\n");
    struct bundle bundle = {0};
    for (size_t number = 0; number < 4; number++) {
        bundle_add(&bundle, &code, number);
    }
    struct text messages = {0};
    bool is_blamed[4] = {0};
    text_printf(&messages, "/x/set:%zu:1: error: elsewhere\n", bundle.versions[0].first_line);
    text_printf(&messages, "/x/a.cpp:%zu:1: note: near\n", bundle.versions[2].first_line);
    assert_false(bundle_blame(&bundle, "a.cpp", &messages, is_blamed));
    text_printf(&messages, "/x/a.cpp:%zu:1: error: no\n", bundle.versions[1].end_line - 1);
    text_printf(&messages, "/x/a.cpp:%zu:1:   required from here\n", bundle.versions[3].first_line);
    assert_true(bundle_blame(&bundle, "a.cpp", &messages, is_blamed));
    assert_memory_equal(is_blamed, ((bool[]){false, true, false, true}), sizeof is_blamed);
    text_free(&messages);
    text_free(&bundle.source);
    code_free(&code);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_is_cut_into_its_own_tokens),
        cmocka_unit_test(a_token_knows_its_line_and_its_brackets),
        cmocka_unit_test(an_error_blames_the_version_that_holds_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
