#include "problems/cases/trial.h"

#include <stdlib.h>
#include <string.h>

#include "host/file.h"
#include "judge/compare.h"

static const struct mistake no_mistake = {.id = "none"};

/* Were the solver wrong without a fault, each of its faults would stand for two. */
TEST(without_a_fault_each_solver_is_right) {
    EACH_PROBLEM(problem) {
        struct culprit innocent = {problem, &no_mistake, 0};
        struct suite suite = suite_made(problem, EFFORT_DEFAULT, 1);
        struct text output = {0};
        size_t foretold = 0;
        for (size_t i = 0; i < suite.count; i++) {
            struct specimen input;
            specimen_parse(problem, text_string(&suite.cases[i].input), &input);
            struct text answer = answer_to(&input);
            if (culprit_output(innocent, &input, &output)) {
                assert_string_equal(text_string(&output), text_string(&answer));
                foretold++;
            }
            text_free(&answer);
        }
        assert_true(foretold > suite.count * 9 / 10);
        text_free(&output);
        suite_free(&suite);
    }
}

static void check_caught(struct culprit culprit, const struct suite *suite) {
    struct specimen failing;
    if (!culprit_first_failure(culprit, suite, &failing)) {
        fail_msg("%s %s %d slips through", culprit.problem->name, culprit.mistake->id,
                 culprit.variant);
    }
}

TEST(even_the_quick_suite_catches_every_faulty_solver) {
    for_each_culprit(EFFORT_QUICK, check_caught);
}

/* Whether `suspect` accounts for what `culprit` prints for `input`, or has nothing to say. */
static bool agree_on(struct culprit culprit, struct culprit suspect, const struct specimen *input,
                     bool when_unknown) {
    struct text printed = {0};
    struct text foretold = {0};
    bool known =
        culprit_output(culprit, input, &printed) && culprit_output(suspect, input, &foretold);
    bool agree = known ? compare_outputs(&foretold, &printed) == VERDICT_AC : when_unknown;
    text_free(&printed);
    text_free(&foretold);
    return agree;
}

static bool can_be_confused(struct culprit culprit, struct culprit suspect,
                            const struct specimen *failing, const struct suite *suite) {
    bool agree = agree_on(culprit, suspect, failing, false);
    for (size_t i = 0; agree && i < suite->count; i++) {
        struct specimen input;
        specimen_parse(culprit.problem, text_string(&suite->cases[i].input), &input);
        agree = agree_on(culprit, suspect, &input, true);
    }
    return agree;
}

static struct text twins;

static void check_told_apart(struct culprit culprit, const struct suite *suite) {
    struct specimen failing;
    assert_true(culprit_first_failure(culprit, suite, &failing));
    const struct mistake_set *set = culprit.problem->mistakes;
    for (const struct mistake *other = set->mistakes; other < set->mistakes + set->count; other++) {
        int variants = other->fault && other != culprit.mistake ? mistake_variants(other) : 0;
        char pair[80];
        snprintf(pair, sizeof pair, "%s=%s ", culprit.mistake->id, other->id);
        for (int variant = 0; variant < variants && !strstr(text_string(&twins), pair); variant++) {
            struct culprit suspect = {culprit.problem, other, variant};
            if (can_be_confused(culprit, suspect, &failing, suite)) {
                text_append_string(&twins, pair);
            }
        }
    }
}

/* The judge names twins together, and neither as matched. */
TEST(the_default_suite_tells_each_mistake_from_all_but_its_twin) {
    for_each_culprit(EFFORT_DEFAULT, check_told_apart);
    assert_string_equal(text_string(&twins),
                        "last-middle=ends-too-soon ends-too-soon=last-middle "
                        "forward-only=closes-too-soon closes-too-soon=forward-only ");
    text_free(&twins);
}

/* The judge lets in any two, so each pair must end, and in either order with the same output. */
static void check_pairs(struct culprit culprit, const struct suite *suite) {
    const struct mistake_set *set = culprit.problem->mistakes;
    struct text outputs[2] = {0};
    for (size_t i = 0; culprit.variant == 0 && i < set->count; i++) {
        struct fault_variant one = {culprit.mistake->fault, 0};
        struct fault_variant other = {set->mistakes[i].fault,
                                      mistake_variants(&set->mistakes[i]) - 1};
        for (size_t at = 0; other.fault != one.fault && at < suite->count / 2; at += 5) {
            struct specimen input;
            specimen_parse(culprit.problem, text_string(&suite->cases[at].input), &input);
            text_truncate(&outputs[0], 0);
            text_truncate(&outputs[1], 0);
            assert_int_equal(set->solve(&input, (struct faults){{one, other}}, &outputs[0]),
                             set->solve(&input, (struct faults){{other, one}}, &outputs[1]));
            assert_true(text_equal(&outputs[0], &outputs[1]));
        }
    }
    text_free(&outputs[0]);
    text_free(&outputs[1]);
}

TEST(any_two_faults_go_together) {
    for_each_culprit(EFFORT_QUICK, check_pairs);
}

static void check_example(const struct problem *problem, const struct mistake *mistake) {
    struct text example = {0};
    struct instance instance;
    struct specimen input;
    text_append_string(&example, mistake->example);
    assert_true(problem_read_text(problem, &example, &instance, &(struct failure){0}));
    instance_free(&instance);
    text_free(&example);
    specimen_parse(problem, mistake->example, &input);
    assert_true(mistake->fault ? culprit_fails_on((struct culprit){problem, mistake, 0}, &input)
                               : mistake->fits(&input));
}

TEST(each_mistake_has_its_own_id_and_its_example_shows_it) {
    EACH_PROBLEM(problem) {
        const struct mistake *mistakes = problem->mistakes->mistakes;
        for (size_t i = 0; i < problem->mistakes->count; i++) {
            for (size_t earlier = 0; earlier < i; earlier++) {
                assert_string_not_equal(mistakes[earlier].id, mistakes[i].id);
            }
            assert_true(mistakes[i].fault
                            ? mistakes[i].example && !mistakes[i].verdicts == !mistakes[i].fits
                            : mistakes[i].fits && mistakes[i].verdicts);
            if (mistakes[i].example) {
                check_example(problem, &mistakes[i]);
            }
        }
    }
}

/* The judge names a likely mistake only when it alone fits. */
TEST(no_two_likely_mistakes_fit_one_verdict_on_one_input) {
    EACH_PROBLEM(problem) {
        const struct mistake_set *set = problem->mistakes;
        struct suite suite = suite_made(problem, EFFORT_DEFAULT, 1);
        for (size_t i = 0; i < suite.count; i++) {
            struct specimen input;
            specimen_parse(problem, text_string(&suite.cases[i].input), &input);
            unsigned claimed = 0;
            for (size_t at = 0; at < set->count; at++) {
                if (set->mistakes[at].fits && !set->mistakes[at].is_told_by_inputs &&
                    set->mistakes[at].fits(&input)) {
                    assert_int_equal(claimed & set->mistakes[at].verdicts, 0);
                    claimed |= set->mistakes[at].verdicts;
                }
            }
            /* A program that fails on the very first input may crash or hang for any reason. */
            assert_true(i > 0 || !(claimed & ON_ANY_LIMIT));
        }
        suite_free(&suite);
    }
}

static bool is_shown_by(const struct mistake *mistake, const struct specimen *input) {
    bool shown = !mistake->fault && mistake->fits(input);
    for (int variant = 0; mistake->fault && variant < mistake_variants(mistake); variant++) {
        shown |= culprit_fails_on((struct culprit){input->problem, mistake, variant}, input);
    }
    return shown;
}

TEST(mistakes_seen_in_public_solutions_show_on_their_inputs) {
    static const char *const rows[][4] = {
        {"diamond", "no-wrap", "27 0 26 0 26\n", "a\n"},
        {"diamond", "whole-tile", "20000 0 0 0 0\n", ".\n"},
        {"spiral", "no-padding", "1 1 1 2\n", " 9 10\n"},
        {"spiral", "spiral-width", "1 1 1 2\n", " 9 10\n"},
        {"spiral", "walks-the-spiral", "5000 5000 5000 5000\n", "100020001\n"},
        {"spiral", "stores-the-spiral", "5000 5000 5000 5000\n", "100020001\n"},
        {"triangle", "high-ceiling", "101\n", "INPUT ERROR\n"},
        {"triangle", "unchecked-size", "-1\n", "INPUT ERROR\n"},
        {"kth", "square-overflow", "65536\n2\n", "2\n"},
        {"kth", "every-product", "100000\n1000000000\n", "204535821\n"},
        {"decreasing", "answer-overflow", "1022\n", "9876543210\n"},
        {"decreasing", "one-by-one", "1022\n", "9876543210\n"},
        {"decreasing", "from-one", "1\n", "1\n"},
        {"lineup", "best-from-zero", "2\n2\n1\n", "1\n"},
        {"walls", "plain-search", "6 3\n010101\n101000\n100010\n", "1\n"},
        {"flood", "live-queue-size", "2 3\n.D.\nS*.\n", "2\n"},
        {"flood", "line-breaks", "2 1\nS\nD\n", "1\n"},
        {"cheese", "air-once",
         "6 5\n0 0 0 0 0\n0 1 1 1 0\n0 0 1 1 0\n0 1 0 1 0\n0 1 1 1 0\n0 0 0 0 0\n", "2\n"},
        {"treasure", "zero-is-unvisited", "1 2\nLL\n", "1\n"},
        {"treasure", "rows-columns-swapped", "1 3\nWLL\n", "1\n"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct specimen input;
        specimen_parse(problem_named(rows[i][0]), rows[i][2], &input);
        struct text answer = answer_to(&input);
        assert_string_equal(text_string(&answer), rows[i][3]);
        text_free(&answer);
        if (!is_shown_by(mistake_named(input.problem, rows[i][1]), &input)) {
            fail_msg("%s %s does not show", rows[i][0], rows[i][1]);
        }
    }
}

/* The columns: by output, by the failing inputs, and by the verdict. */
static void append_ids(const struct mistake_set *set, int column, struct text *row) {
    const char *separator = " ";
    for (const struct mistake *one = set->mistakes; one < set->mistakes + set->count; one++) {
        bool belongs[] = {one->fault, one->is_told_by_inputs,
                          !one->fault && !one->is_told_by_inputs};
        if (belongs[column]) {
            text_printf(row, "%s`%s`", separator, one->id);
            separator = ", ";
        }
    }
    text_append_string(row, " |");
}

TEST(the_manual_lists_every_id) {
    const char *root = getenv("MONUN_SOURCE");
    if (!root) {
        skip();
    }
    struct text scratch = {0};
    struct text manual = {0};
    text_printf(&scratch, "%s/docs/generating.md", root);
    assert_true(file_read(text_string(&scratch), SIZE_MAX, &manual, &(struct failure){0}));
    EACH_PROBLEM(problem) {
        text_truncate(&scratch, 0);
        text_printf(&scratch, "| %s |", problem->name);
        for (int column = 0; column < 3; column++) {
            append_ids(problem->mistakes, column, &scratch);
        }
        text_append_char(&scratch, '\n');
        if (!strstr(text_string(&manual), text_string(&scratch))) {
            fail_msg("the manual lacks the row %s", text_string(&scratch));
        }
    }
    text_free(&scratch);
    text_free(&manual);
}

/* Acts as a program with this mistake, and is right where the solver cannot say. */
static int impersonate(const char *name, const char *id) {
    struct culprit culprit = {problem_named(name), mistake_named(problem_named(name), id), 0};
    struct text text = {0};
    struct specimen input;
    assert_true(file_read("/dev/stdin", SIZE_MAX, &text, &(struct failure){0}));
    specimen_parse(culprit.problem, text_string(&text), &input);
    if (!culprit_output(culprit, &input, &text)) {
        text_free(&text);
        text = answer_to(&input);
    }
    fputs(text_string(&text), stdout);
    text_free(&text);
    return 0;
}

/* With PROBLEM ID, this is the program that tests/heavy/mistakes.bats gives to the judge. */
int main(int argc, char **argv) {
    if (argc == 3) {
        return impersonate(argv[1], argv[2]);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_fault_each_solver_is_right),
        cmocka_unit_test(even_the_quick_suite_catches_every_faulty_solver),
        cmocka_unit_test(the_default_suite_tells_each_mistake_from_all_but_its_twin),
        cmocka_unit_test(any_two_faults_go_together),
        cmocka_unit_test(each_mistake_has_its_own_id_and_its_example_shows_it),
        cmocka_unit_test(no_two_likely_mistakes_fit_one_verdict_on_one_input),
        cmocka_unit_test(mistakes_seen_in_public_solutions_show_on_their_inputs),
        cmocka_unit_test(the_manual_lists_every_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
