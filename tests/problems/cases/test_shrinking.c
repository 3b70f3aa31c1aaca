#include "problems/cases/trial.h"

#include <string.h>

enum { MOST_ENUMERATED = 100000 };

static bool count_one(const struct specimen *specimen, void *count) {
    (void)specimen;
    ++*(size_t *)count;
    return true;
}

static size_t count_smaller(const char *name, const char *input) {
    struct specimen specimen;
    specimen_parse(problem_named(name), input, &specimen);
    size_t count = 0;
    assert_true(specimen_enumerate_smaller(&specimen, MOST_ENUMERATED, count_one, &count));
    return count;
}

/* Each input is the first or the last of its length, so the smaller ones can be counted by formula.
 */
TEST(enumeration_leaves_none_out) {
    enum { DIGIT_PAIRS = 55, NEAR_DIGIT_PAIRS = 40 };
    assert_int_equal(count_smaller("diamond", "9 9 9 9 9\n"), 9 * DIGIT_PAIRS * DIGIT_PAIRS - 1);
    assert_int_equal(count_smaller("spiral", "0 -1 0 0\n"), DIGIT_PAIRS * NEAR_DIGIT_PAIRS);
    assert_int_equal(count_smaller("triangle", "-10\n"), 10 + 9 + 90);
    assert_int_equal(count_smaller("kth", "10\n1\n"), 1 + 4 + 7 * 9);
    assert_int_equal(count_smaller("decreasing", "1000\n"), 1000);
    assert_int_equal(count_smaller("lineup", "6\n1\n2\n3\n4\n5\n6\n"), 2 + 6 + 24 + 120);
    assert_int_equal(count_smaller("walls", "1 3\n0\n0\n0\n"), 1 + 1 + 2 + 1 + 4);
    assert_int_equal(count_smaller("flood", "1 4\n..SD\n"), 2 + 18 + 2);
    assert_int_equal(count_smaller("cheese", "5 6\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n"
                                             "0 0 0 0 1 0\n0 0 0 0 0 0\n"),
                     511);
    assert_int_equal(count_smaller("treasure", "1 4\nLLLL\n"), 1 + 3 + 1);
}

struct sample {
    const struct specimen *from;
    size_t seen;
};

static bool check_step(const struct specimen *candidate, void *user) {
    struct sample *sample = user;
    assert_true(specimen_compare(candidate, sample->from) < 0);
    assert_true(specimen_bytes(candidate) <= specimen_bytes(sample->from));
    assert_fit_to_judge(candidate);
    sample->seen++;
    return true;
}

TEST(every_step_is_valid_and_smaller) {
    enum { MOST_BYTES = 300, MOST_ANSWER_BYTES = 3000, STRIDE = 23 };
    EACH_PROBLEM(problem) {
        struct suite suite = suite_made(problem, EFFORT_DEFAULT, 1);
        struct specimen from;
        struct sample sample = {&from, 0};
        for (size_t i = 0; i < suite.count && suite.cases[i].input.length < MOST_BYTES;
             i += STRIDE) {
            specimen_parse(problem, text_string(&suite.cases[i].input), &from);
            /* Small windows only, since each step's answer is worked out. */
            struct text answer = answer_to(&from);
            if (answer.length < MOST_ANSWER_BYTES) {
                specimen_shrink(&from, check_step, &sample);
            }
            text_free(&answer);
        }
        assert_true(sample.seen > 100);
        suite_free(&suite);
    }
}

static bool must_pass(const struct specimen *smaller, void *user) {
    const struct culprit *culprit = user;
    if (culprit_fails_on(*culprit, smaller)) {
        struct text input = text_of(smaller);
        fail_msg("%s %s %d also fails on the smaller:\n%s", culprit->problem->name,
                 culprit->mistake->id, culprit->variant, text_string(&input));
    }
    return true;
}

/* The judge's last resort. True when it has tried all smaller inputs. */
static bool try_all_smaller(struct culprit culprit, struct specimen *failing) {
    struct suite smaller = {0};
    struct specimen found;
    bool complete = false;
    assert_true(suite_of_smaller(failing, &smaller, &complete, &(struct failure){0}));
    if (culprit_first_failure(culprit, &smaller, &found)) {
        *failing = found;
    }
    suite_free(&smaller);
    return complete;
}

static struct text beyond_proof;

/* The suite holds an example for the first variant only, so a later one is held to the smallest
 * only where the judge says that it is. */
static void check_smallest(struct culprit culprit, const struct suite *suite) {
    if (culprit.variant > 5 && culprit.variant % 25 != 0) {
        return;
    }
    struct specimen failing;
    assert_true(culprit_first_failure(culprit, suite, &failing));
    culprit_shrink(culprit, &failing);
    if (!try_all_smaller(culprit, &failing) && culprit.variant > 0) {
        return;
    }
    size_t count = 0;
    if (specimen_enumerate_smaller(&failing, MOST_ENUMERATED, count_one, &count)) {
        assert_true(specimen_enumerate_smaller(&failing, MOST_ENUMERATED, must_pass, &culprit));
    } else {
        text_printf(&beyond_proof, "%s ", culprit.mistake->id);
    }
}

TEST(the_counterexample_is_the_smallest_of_all) {
    for_each_culprit(EFFORT_DEFAULT, check_smallest);
    assert_string_equal(text_string(&beyond_proof),
                        "no-wrap early-wrap square-overflow count-overflow ");
    text_free(&beyond_proof);
}

/* With no help from the suite's small cases, the steps alone must come close. */
static void check_from_afar(struct culprit culprit, const struct suite *suite) {
    enum { MOST_BYTES = 700 };
    struct specimen failing;
    size_t at = culprit.variant == 0 ? suite->count : 0;
    while (at-- > 0) {
        specimen_parse(culprit.problem, text_string(&suite->cases[at].input), &failing);
        if (suite->cases[at].input.length <= MOST_BYTES && culprit_fails_on(culprit, &failing)) {
            culprit_shrink(culprit, &failing);
            if (specimen_bytes(&failing) > 2 * strlen(culprit.mistake->example)) {
                struct text input = text_of(&failing);
                fail_msg("%s %s stops at:\n%s", culprit.problem->name, culprit.mistake->id,
                         text_string(&input));
            }
            return;
        }
    }
}

TEST(a_large_failure_shrinks_to_twice_the_smallest_or_less) {
    for_each_culprit(EFFORT_DEFAULT, check_from_afar);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enumeration_leaves_none_out),
        cmocka_unit_test(every_step_is_valid_and_smaller),
        cmocka_unit_test(the_counterexample_is_the_smallest_of_all),
        cmocka_unit_test(a_large_failure_shrinks_to_twice_the_smallest_or_less),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
