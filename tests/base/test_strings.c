#include <string.h>

#include "base/escape.h"
#include "base/number.h"
#include "base/suggest.h"
#include "base/unicode.h"
#include "base/wrap.h"
#include "helpers/check.h"

static void assert_text(struct text *text, const char *expected) {
    assert_string_equal(text_string(text), expected);
    text_free(text);
}

TEST(every_code_point_survives_utf8) {
    for (uint32_t code_point = 0; code_point <= 0x10FFFF; code_point++) {
        char bytes[4];
        size_t size = utf8_write(code_point, bytes);
        uint32_t decoded = code_point;
        bool surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
        assert_int_equal(utf8_decode(bytes, size, &decoded), surrogate ? 0 : size);
        assert_int_equal(decoded, code_point);
        assert_int_equal(utf8_decode(bytes, size - 1, &decoded), 0);
    }
    uint32_t ignored = 0;
    assert_int_equal(utf8_decode("\xC0\x80", 2, &ignored), 0);
    assert_int_equal(utf8_decode("\xF4\x90\x80\x80", 4, &ignored), 0);
}

TEST(users_bytes_stay_text) {
    static const char hostile[] = "<a b='\"'>&\033[2J\r\0\xFF\xC2\x9B\xE2\x80\x8F한\n";
    struct text out = {0};
    escape_for_terminal(&out, hostile, sizeof hostile - 1);
    assert_text(&out, "<a b='\"'>&\\x1b[2J\\x0d\\x00\\xff\\u009b\\u200f한\n");
    escape_for_markup(&out, hostile, sizeof hostile - 1);
    assert_text(&out, "&lt;a b=&#39;&quot;&#39;&gt;&amp;\\x1b[2J\\x0d\\x00\\xff\\u009b\\u200f한\n");
    escape_invalid_utf8(&out, "a\xFF\t한", 6);
    assert_text(&out, "a\xEF\xBF\xBD\t한");
}

TEST(shell_words_are_quoted_only_when_they_must_be) {
    static const char *const words[][2] = {
        {"dir/my-1.c", "dir/my-1.c"},
        {"", "''"},
        {"a b", "'a b'"},
        {"$(x)", "'$(x)'"},
        {"it's", "'it'\\''s'"},
        {"a\n'", "$'a\\012\\047'"},
    };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        struct text out = {0};
        escape_for_shell(&out, words[i][0]);
        assert_text(&out, words[i][1]);
    }
}

TEST(hangul_takes_two_columns_when_wrapping) {
    assert_int_equal(display_width("a한글", strlen("a한글")), 5);
    struct text out = {0};
    wrap_text(&out, "가나 다라 ab\n\nc", 2, 10);
    assert_text(&out, "가나\n  다라 ab\n\n  c");
}

TEST(numbers_saturate_instead_of_wrapping) {
    number value = 0;
    assert_string_equal(number_parse("-18446744073709551616,", &value), ",");
    assert_string_equal(number_text(value).digits, "-18446744073709551616");
    assert_non_null(number_parse("340282366920938463463374607431768211461", &value));
    assert_true(value == NUMBER_HUGE);
    assert_null(number_parse("-", &value));
}

TEST(only_near_misses_are_suggested) {
    static const char *const typed[][2] = {
        {"flodo", "flood"}, {"TREAS", "treasure"}, {"xyz", NULL}};
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        struct suggestion suggestion = {.typed = typed[i][0]};
        suggestion_offer(&suggestion, "flood", "flood");
        suggestion_offer(&suggestion, "treasure", "treasure");
        assert_string_equal(suggestion.best ? suggestion.best : "", typed[i][1] ? typed[i][1] : "");
    }
}

TEST(a_failed_append_is_remembered) {
    struct text text = {0};
    text_append_string(&text, "kept");
    text_append(&text, "", SIZE_MAX - 2);
    text_append_string(&text, "lost");
    struct failure failure = {0};
    assert_false(text_ok(&text, &failure));
    assert_int_equal(failure.status, STATUS_SYSTEM);
    assert_text(&text, "kept");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_code_point_survives_utf8),
        cmocka_unit_test(users_bytes_stay_text),
        cmocka_unit_test(shell_words_are_quoted_only_when_they_must_be),
        cmocka_unit_test(hangul_takes_two_columns_when_wrapping),
        cmocka_unit_test(numbers_saturate_instead_of_wrapping),
        cmocka_unit_test(only_near_misses_are_suggested),
        cmocka_unit_test(a_failed_append_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
