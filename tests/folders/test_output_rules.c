#include "helpers/check.h"

#include <string.h>

#include "folders/output_rules.h"

struct example {
    const char *expected;
    const char *actual;
    enum verdict verdict;
};

static enum verdict within_a_thousandth(const struct text *expected, const struct text *actual) {
    return compare_with_tolerance(expected, actual, 1e-3);
}

static void check(enum verdict (*rule)(const struct text *, const struct text *),
                  const struct example *examples, size_t count) {
    for (const struct example *each = examples; each < examples + count; each++) {
        struct text expected = {.bytes = (char *)each->expected, .length = strlen(each->expected)};
        struct text actual = {.bytes = (char *)each->actual, .length = strlen(each->actual)};
        if (rule(&expected, &actual) != each->verdict) {
            fail_msg("'%s' against '%s'", each->actual, each->expected);
        }
    }
}

TEST(a_tolerance_is_absolute_or_relative_and_only_for_real_numbers) {
    static const struct example examples[] = {{"0.5\n", "0.5009", VERDICT_AC},
                                              {"0.5", "0.501", VERDICT_AC},
                                              {"0.5", "0.5011", VERDICT_WA},
                                              {"1000000.0", "1000999", VERDICT_AC},
                                              {"1000000.0", "1001001", VERDICT_WA},
                                              {"1000000", "1000001", VERDICT_WA},
                                              {"0", "-0", VERDICT_AC},
                                              {"0.0", "-1e-9", VERDICT_AC},
                                              {"1.0", "nan", VERDICT_WA},
                                              {"1e308", "1e999", VERDICT_WA},
                                              {"16.0", "0x10", VERDICT_WA},
                                              {"1.0", "1.0x", VERDICT_WA},
                                              {"1.0 2.0", "1.0", VERDICT_WA},
                                              {"1.0", "1.0 0", VERDICT_WA},
                                              {"YES 1.0", "YES\n1", VERDICT_AC},
                                              {"YES", "yes", VERDICT_WA},
                                              {"", " \n", VERDICT_AC},
                                              {"0", "", VERDICT_WA}};
    check(within_a_thousandth, examples, COUNT_OF(examples));
    struct text one = {.bytes = "1", .length = 1};
    struct text hidden = {.bytes = "1\0 2", .length = 4};
    assert_int_equal(within_a_thousandth(&one, &hidden), VERDICT_WA);
}

TEST(a_newline_may_stand_for_one_space) {
    static const struct example examples[] = {
        {"1 2 3\n", "1\n2\n3", VERDICT_AC}, {"1\n2\n", "1 2 \n\n", VERDICT_AC},
        {"1 2\n", "1 \n2\n", VERDICT_AC},   {"1 2\n", "1  2\n", VERDICT_PE},
        {"1\n2\n", "1\n\n2\n", VERDICT_PE}, {"1\n", " 1\n", VERDICT_PE},
        {"1 2\n", "1\n3\n", VERDICT_WA}};
    check(compare_across_lines, examples, COUNT_OF(examples));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tolerance_is_absolute_or_relative_and_only_for_real_numbers),
        cmocka_unit_test(a_newline_may_stand_for_one_space),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
