#include "helpers/check.h"

#include <string.h>

#include "base/string_list.h"
#include "folders/package/default_validator.h"
#include "helpers/literal.h"

static bool parse(const char *words, struct default_flags *flags) {
    struct string_list arguments = {0};
    string_list_split(&arguments, words);
    bool ok = default_flags_parse(flags, string_list_items(&arguments), &(struct failure){0});
    string_list_free(&arguments);
    return ok;
}

static struct comparison compare(const char *words, const char *answer, const char *output) {
    struct default_flags flags;
    assert_true(parse(words, &flags));
    struct comparison comparison = {0};
    default_validate(flags, &(struct text){(char *)answer, .length = strlen(answer)},
                     &(struct text){(char *)output, .length = strlen(output)}, &comparison);
    return comparison;
}

TEST(outputs_are_compared_as_the_format_says) {
    static const struct {
        const char *flags;
        const char *answer;
        const char *output;
        bool is_right;
    } examples[] = {
        {"", "Yes 1\n", " \f yES\v\r\n\t1", true},
        {"", "", " \n", true},
        {"", "1 2", "1", false},
        {"", "1", "1 2", false},
        {"", "1 2", "12", false},
        {"", "1.0", "1.00", false},
        {"", "[", "{", false},
        {"", "é", "É", false},
        {"case_sensitive", "Yes", "yes", false},
        {"case_sensitive", "Yes\n", " Yes", true},
        {"space_change_sensitive", "a b\n", "A B\n", true},
        {"space_change_sensitive", "a b\n", "a b", false},
        {"space_change_sensitive", "a b\n", "a\tb\n", false},
        {"space_change_sensitive", "a", " a", false},
        {"space_change_sensitive", "a\n", "a\n\n", false},
        {"float_tolerance 0", "0.0314", "3.14000000e-2", true},
        {"float_tolerance 0", "5", "+5.", true},
        {"float_tolerance 0", "0.5", ".5", true},
        {"float_tolerance 0.25", "100", "125", true},
        {"float_tolerance 0.25", "100", "126", false},
        {"float_tolerance 0.25", "0", "-0.25", true},
        {"float_absolute_tolerance 0.25", "100", "101", false},
        {"float_relative_tolerance 0.25", "0", "0.01", false},
        {"float_relative_tolerance 0.25", "-4", "-3", true},
        {"float_relative_tolerance 0.25", "3", "4", false},
        {"float_relative_tolerance 0.5 float_absolute_tolerance 1", "0 8", "1 12", true},
        {"float_tolerance 9 float_tolerance 0.1", "1", "2", false},
        {"float_tolerance 1", "1", "nan", false},
        {"float_tolerance 1", "1", "0x1", false},
        {"float_tolerance 1", "1", "1e", false},
        {"float_tolerance 1", "1e999", "2e999", false},
        {"float_tolerance 1", "inf", "INF", true},
        {"float_tolerance 1 case_sensitive", "1e2", "1E2", true}};
    for (size_t index = 0; index < COUNT_OF(examples); index++) {
        struct comparison got =
            compare(examples[index].flags, examples[index].answer, examples[index].output);
        if (got.verdict != (examples[index].is_right ? VERDICT_AC : VERDICT_WA)) {
            fail_msg("'%s' against '%s'", examples[index].output, examples[index].answer);
        }
        text_free(&got.comment);
    }
}

TEST(a_nul_is_part_of_its_token) {
    struct comparison got = {0};
    default_validate((struct default_flags){.has_tolerance = true}, LITERAL("1"), LITERAL("1\0"),
                     &got);
    assert_int_equal(got.verdict, VERDICT_WA);
}

TEST(the_fault_is_named_where_an_earlier_difference_is_none) {
    struct comparison got = compare("", "yes\n1\n", "YES\n2\n");
    assert_string_equal(text_string(&got.comment), "Line 2 has '2' in place of '1'.");
    text_free(&got.comment);
    assert_int_equal(compare("", "yes\n1\n", "yes\n2\n").comment.length, 0);
}

TEST(bad_flags_are_refused) {
    static const char *const bad[] = {"exact", "float_tolerance", "float_tolerance x",
                                      "float_tolerance -1", "float_tolerance 1 2"};
    for (size_t index = 0; index < COUNT_OF(bad); index++) {
        assert_false(parse(bad[index], &(struct default_flags){0}));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outputs_are_compared_as_the_format_says),
        cmocka_unit_test(a_nul_is_part_of_its_token),
        cmocka_unit_test(the_fault_is_named_where_an_earlier_difference_is_none),
        cmocka_unit_test(bad_flags_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
