#include "helpers/check.h"

#include <string.h>

#include "judge/clues/output_pattern.h"

static void make_trial(struct trial *trial, const char *expected, const char *actual, int serial) {
    *trial = (struct trial){.test_case.has_answer = true, .comparison.verdict = VERDICT_WA};
    for (size_t side = 0; side < 2; side++) {
        struct text *text = side ? &trial->run.output : &trial->test_case.answer;
        for (const char *at = side ? actual : expected; *at; at++) {
            text_append_char(text, (char)(*at == '#' ? '1' + serial : *at));
        }
    }
}

/* '#' stands for another digit in each output. `odd` is optional, and follows the right answer 5.
 */
static void assert_pattern(const char *expected, const char *actual, const char *odd,
                           const char *part) {
    struct trial trials[9];
    struct output_pattern pattern;
    for (int i = 0; i < (int)COUNT_OF(trials); i++) {
        bool is_odd = odd && i == 4;
        make_trial(&trials[i], is_odd ? "5" : expected, is_odd ? odd : actual, i);
        if (i == 0) {
            output_pattern_open(&pattern, trials);
        } else {
            output_pattern_test(&pattern, &trials[i], true);
        }
    }
    struct text sentence = {0};
    output_pattern_describe(&pattern, &sentence);
    assert_true(part ? strstr(text_string(&sentence), part) != NULL : sentence.length == 0);
    text_free(&sentence);
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        trial_free(&trials[i]);
    }
}

TEST(whole_outputs_are_compared) {
    assert_pattern("#\n20\n30\n", "#\n20\n", NULL, "ends too soon");
    assert_pattern("#\n", "#\n0\n", NULL, "and then more");
    assert_pattern("# a\n20 b\n", "20 b\n# a\n", NULL, "reverse order");
    assert_pattern("# 20 30\n", "30 20 # \n", NULL, "reverse order");
    assert_pattern("# 20 30\n", "20 # 30\n", NULL, "another order");
    assert_pattern("#\n", "NO\n", NULL, "always prints 'NO'");
}

TEST(each_wrong_number_is_compared) {
    assert_pattern("7 #5\n", "7 #2\n", NULL, "always 3 too small");
    assert_pattern("#\n", "-#\n", NULL, "wrong sign");
    assert_pattern("42949673#0\n", "#4\n", NULL, "cut to 32 bits");
}

TEST(one_exception_or_too_little_evidence_leaves_no_pattern) {
    assert_pattern("#5\n", "#6\n", "4", NULL);
    assert_pattern("#5\n", "#6\n", "five", NULL);
    assert_pattern("#\n", "##\n", NULL, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_outputs_are_compared),
        cmocka_unit_test(each_wrong_number_is_compared),
        cmocka_unit_test(one_exception_or_too_little_evidence_leaves_no_pattern),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
