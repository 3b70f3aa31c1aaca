#include "problems/cases/trial.h"

#include <string.h>

#include "spec/make.h"
#include "spec/order.h"

enum { MOST_STEPS = 2000000, MOST_ENUMERATED = 100000 };

struct smaller {
    const struct problem *problem;
    const struct culprit *culprit; /* optional: it must pass them all */
    struct document bound;
    size_t count;
};

static bool check_if_smaller(const struct text *input, void *context) {
    struct smaller *smaller = context;
    struct document document;
    struct specimen specimen;
    assert_true(document_read(&document, smaller->bound.spec, input));
    specimen_parse(smaller->problem, input->bytes, &specimen);
    if (document_compare(&document, &smaller->bound) < 0 && specimen_is_whole(&specimen)) {
        smaller->count++;
        if (smaller->culprit && culprit_fails_on(*smaller->culprit, &specimen)) {
            fail_msg("%s %s %d also fails on the smaller:\n%s", smaller->problem->name,
                     smaller->culprit->mistake->id, smaller->culprit->variant, input->bytes);
        }
    }
    document_free(&document);
    return smaller->count <= MOST_ENUMERATED;
}

/* SIZE_MAX when they are too many. */
static size_t visit_smaller(const struct problem *problem, const struct culprit *culprit,
                            const struct text *input) {
    const struct spec *spec = &problem_format(problem)->spec;
    struct smaller smaller = {problem, .culprit = culprit};
    bool is_complete = false;
    assert_true(document_read(&smaller.bound, spec, input));
    assert_true(spec_enumerate(spec, (struct scope){input->length, .most_steps = MOST_STEPS},
                               check_if_smaller, &smaller, &is_complete));
    document_free(&smaller.bound);
    return is_complete ? smaller.count : SIZE_MAX;
}

static size_t count_smaller(const char *name, const char *input) {
    return visit_smaller(problem_named(name), NULL,
                         &(struct text){.bytes = (char *)input, .length = strlen(input)});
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

static struct text beyond_proof;

/* The suite holds an example for the first variant only, so a later one is held to the smallest
 * only where the judge says that it is. */
static void check_smallest(struct culprit culprit, const struct suite *suite) {
    if ((culprit.variant > 5 && culprit.variant % 25 != 0) ||
        (culprit.variant > 0 && strstr(text_string(&beyond_proof), culprit.mistake->id))) {
        return;
    }
    struct specimen first;
    assert_true(culprit_first_failure(culprit, suite, &first));
    /* A later mistake's example is not in the suite. */
    const struct mistake_set *set = culprit.problem->mistakes;
    if (culprit.variant == 0 && culprit.mistake >= set->mistakes + set->seeded_count) {
        specimen_parse(culprit.problem, culprit.mistake->example, &first);
    }
    struct text failing = text_of(&first);
    if ((culprit_shrink(culprit, &failing) || culprit.variant == 0) &&
        visit_smaller(culprit.problem, NULL, &failing) != SIZE_MAX) {
        visit_smaller(culprit.problem, &culprit, &failing);
    } else if (culprit.variant == 0) {
        text_printf(&beyond_proof, "%s ", culprit.mistake->id);
    }
    text_free(&failing);
}

TEST(the_counterexample_is_the_smallest_of_all) {
    for_each_culprit(EFFORT_DEFAULT, check_smallest);
    assert_string_equal(text_string(&beyond_proof),
                        "no-wrap early-wrap square-overflow count-overflow not-between ");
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
            struct text input = text_of(&failing);
            culprit_shrink(culprit, &input);
            if (input.length > 2 * strlen(culprit.mistake->example)) {
                fail_msg("%s %s stops at:\n%s", culprit.problem->name, culprit.mistake->id,
                         text_string(&input));
            }
            text_free(&input);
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
        cmocka_unit_test(the_counterexample_is_the_smallest_of_all),
        cmocka_unit_test(a_large_failure_shrinks_to_twice_the_smallest_or_less),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
