#include "helpers/check.h"

#include "folders/derived_inputs.h"
#include "spec/tokens.h"

/* As testlib spells a bound. */
static void spell(struct text *out, int64_t bound) {
    int zeros = 0;
    int64_t rest = bound;
    for (; rest != 0 && rest % 10 == 0; rest /= 10) {
        zeros++;
    }
    if (zeros < 7) {
        text_printf(out, "%lld", (long long)bound);
    } else if (rest == 1 || rest == -1) {
        text_printf(out, "%s10^%d", rest < 0 ? "-" : "", zeros);
    } else {
        text_printf(out, "%lld*10^%d", (long long)rest, zeros);
    }
}

TEST(every_spelling_of_a_bound_is_read) {
    for (int64_t digits = 1; digits <= 125; digits++) {
        for (int64_t bound = digits; bound <= INT64_MAX / 10; bound *= 10) {
            struct text message = {0};
            text_append_string(&message, "FAIL Integer 7 violates the range [");
            spell(&message, -bound);
            text_append_string(&message, ", ");
            spell(&message, 10 * bound);
            text_append_string(&message, "] (stdin, line 1)");
            struct range range = {0};
            assert_true(parse_told_range(message.bytes, &range));
            assert_int_equal(range.low, -bound);
            assert_int_equal(range.high, 10 * bound);
            text_free(&message);
        }
    }
}

TEST(a_huge_bound_is_held_and_a_broken_one_is_dropped) {
    struct range range = {0};
    assert_true(parse_told_range("range [0*10^99999999999, 9*10^99999999999]", &range));
    assert_int_equal(range.low, 0);
    assert_int_equal(range.high, TOKEN_MOST_VALUE);
    static const char *const broken[] = {"range [1, 10^]",     "range [1, 2^31]",
                                         "range [1, 2*]",      "range [1, 10^9",
                                         "range [10^9, 10^8]", "range [0.5, 1.5]"};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        assert_false(parse_told_range(broken[i], &range));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_a_bound_is_read),
        cmocka_unit_test(a_huge_bound_is_held_and_a_broken_one_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
