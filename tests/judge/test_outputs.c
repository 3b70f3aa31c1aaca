#include "helpers/check.h"

#include "helpers/literal.h"
#include "judge/compare.h"

#define assert_verdict(expected, actual, verdict)                                                  \
    assert_int_equal(compare_outputs(LITERAL(expected), LITERAL(actual)), verdict)

TEST(blanks_at_the_ends_do_not_matter) {
    assert_verdict("1 2\n3\n", "1 2\n3\n", VERDICT_AC);
    assert_verdict("1 2\n3\n", "1 2 \n3", VERDICT_AC);
    assert_verdict("1 2\n3\n", "1 2\r\n3\r\n\r\n\n", VERDICT_AC);
    assert_verdict("", " \n", VERDICT_AC);
}

TEST(other_spacing_is_a_presentation_error) {
    assert_verdict(" 9 10\n", "9 10\n", VERDICT_PE);
    assert_verdict("1 2\n", "1  2\n", VERDICT_PE);
    assert_verdict("1 2\n", "1\t2\n", VERDICT_PE);
    assert_verdict("1 2\n", "1\n2\n", VERDICT_PE);
    assert_verdict("1\n2\n", "1\n\n2\n", VERDICT_PE);
    assert_verdict("1\n", "\n1\n", VERDICT_PE);
}

TEST(other_words_are_a_wrong_answer) {
    assert_verdict("1 2\n", "12\n", VERDICT_WA);
    assert_verdict("1\n", "", VERDICT_WA);
    assert_verdict("1\n", "1\n1\n", VERDICT_WA);
    assert_verdict("1\n", "01\n", VERDICT_WA);
    assert_verdict("1\n", "1\0\n", VERDICT_WA);
    assert_verdict("KAKTUS\n", "kaktus\n", VERDICT_WA);
}

#define assert_difference(expected, actual, at_line, at_column)                                    \
    do {                                                                                           \
        struct difference found = {0};                                                             \
        assert_true(first_difference(LITERAL(expected), LITERAL(actual), &found));                 \
        assert_int_equal(found.line, at_line);                                                     \
        assert_int_equal(found.column, at_column);                                                 \
    } while (0)

TEST(the_first_difference_is_one_that_matters) {
    assert_difference("ab\ncd\n", "ab  \ncx\n", 1, 1);
    assert_difference("ab\n", "abc\n", 0, 2);
    assert_difference("a\nb\n", "a\n", 1, 0);
    assert_difference("a\n", "a\n\nb\n", 2, 0);
}

#define holding(expected, actual) output_holding(LITERAL(expected), LITERAL(actual))

TEST(an_answer_is_found_among_extra_text) {
    assert_true(holding("3\n", "N?3.\n").first);
    assert_true(holding("3\n", "답은3입니다\n").last);
    assert_true(holding("3 4\n", "[1, 3]\n3\n4\n").last);
    assert_false(holding("3 4\n", "[1, 3]\n3\n4\n").first);
    assert_true(holding("YES\n", "1 2\nYES\n").first);
    struct holding scattered = holding("1 3\n", "0 1 2 3 4\n");
    assert_true(scattered.somewhere && scattered.has_extra && !scattered.first && !scattered.last);
    assert_false(holding("1 2\n", "1\n2\n").has_extra);
}

TEST(a_part_of_a_number_or_word_is_no_answer) {
    assert_false(holding("1\n", "12 -1 1.5 0.1\n").somewhere);
    assert_false(holding("NO\n", "NOT\n").somewhere);
    assert_false(holding("*\n**\n", "**\n***\n").somewhere);
    assert_false(holding("1 2\n", "2 1\n").somewhere);
    assert_false(holding("\n", "1\n").somewhere);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blanks_at_the_ends_do_not_matter),
        cmocka_unit_test(other_spacing_is_a_presentation_error),
        cmocka_unit_test(other_words_are_a_wrong_answer),
        cmocka_unit_test(the_first_difference_is_one_that_matters),
        cmocka_unit_test(an_answer_is_found_among_extra_text),
        cmocka_unit_test(a_part_of_a_number_or_word_is_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
