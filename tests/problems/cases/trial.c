#include "problems/cases/trial.h"

#include <string.h>

#include "helpers/failing.h"
#include "judge/compare.h"
#include "problems/task.h"

struct suite suite_made(const struct problem *problem, enum effort effort, uint64_t seed) {
    struct suite suite = {0};
    assert_true(suite_generate(problem, effort, seed, &suite, &(struct failure){0}));
    return suite;
}

struct text text_of(const struct specimen *specimen) {
    struct text text = {0};
    specimen_print(specimen, &text);
    return text;
}

struct text answer_to(const struct specimen *specimen) {
    static struct failure failure;
    struct text input = text_of(specimen);
    struct text answer = {0};
    if (!problem_answer_text(specimen->problem, &input, &answer, &failure)) {
        fail_msg("%s in:\n%s", failure.message, text_string(&input));
    }
    text_free(&input);
    return answer;
}

const struct problem *problem_named(const char *name) {
    const struct problem *problem = problem_find(name, &(struct failure){0});
    assert_non_null(problem);
    return problem;
}

const struct mistake *mistake_named(const struct problem *problem, const char *id) {
    size_t at = 0;
    while (strcmp(problem->mistakes->mistakes[at].id, id) != 0) {
        assert_true(++at < problem->mistakes->count);
    }
    return &problem->mistakes->mistakes[at];
}

void assert_fit_to_judge(const struct specimen *specimen) {
    const struct problem *problem = specimen->problem;
    struct text answer = answer_to(specimen);
    /* No cheese and no pair of land cells are the inputs whose answer is 0. */
    if (strcmp(problem->name, "cheese") == 0 || strcmp(problem->name, "treasure") == 0) {
        assert_string_not_equal(text_string(&answer), "0\n");
    }
    assert_true(
        range_holds(format_original_range(problem_format(problem), 0), specimen->values[0]));
    text_free(&answer);
}

void for_each_culprit(enum effort effort,
                      void (*check)(struct culprit culprit, const struct suite *suite)) {
    EACH_PROBLEM(problem) {
        struct suite suite = suite_made(problem, effort, 1);
        for (size_t i = 0; i < problem->mistakes->count; i++) {
            const struct mistake *mistake = &problem->mistakes->mistakes[i];
            for (int variant = 0; mistake->fault && variant < mistake_variants(mistake);
                 variant++) {
                check((struct culprit){problem, mistake, variant}, &suite);
            }
        }
        suite_free(&suite);
    }
}

bool culprit_output(struct culprit culprit, const struct specimen *input, struct text *output) {
    text_truncate(output, 0);
    struct faults faults = {{{culprit.mistake->fault, culprit.variant}}};
    return culprit.problem->mistakes->solve(input, faults, output);
}

bool culprit_fails_on(struct culprit culprit, const struct specimen *input) {
    struct text output = {0};
    struct text answer = answer_to(input);
    bool fails =
        culprit_output(culprit, input, &output) && compare_outputs(&answer, &output) != VERDICT_AC;
    text_free(&output);
    text_free(&answer);
    return fails;
}

bool culprit_first_failure(struct culprit culprit, const struct suite *suite,
                           struct specimen *failing) {
    for (size_t i = 0; i < suite->count; i++) {
        specimen_parse(culprit.problem, text_string(&suite->cases[i].input), failing);
        if (culprit_fails_on(culprit, failing)) {
            return true;
        }
    }
    return false;
}

static bool fails_on_text(const struct text *input, void *context) {
    const struct culprit *culprit = context;
    struct specimen specimen;
    specimen_parse(culprit->problem, text_string(input), &specimen);
    assert_fit_to_judge(&specimen);
    return culprit_fails_on(*culprit, &specimen);
}

bool culprit_shrink(struct culprit culprit, struct text *failing) {
    struct task *task = problem_task_open(culprit.problem, &(struct failure){0});
    assert_non_null(task);
    struct shrunk shrunk = shrink_while_failing(task, fails_on_text, &culprit, failing);
    task->operations->close(task);
    return shrunk.end == SHRINK_SMALLEST;
}
