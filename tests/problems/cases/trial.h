/* A faulty solver put on trial in this process, as the judge would try a program. */
#ifndef MONUN_TESTS_TRIAL_H
#define MONUN_TESTS_TRIAL_H

#include "helpers/check.h"

#include "problems/cases/mistakes.h"
#include "problems/cases/suite.h"

#define EACH_PROBLEM(name)                                                                         \
    for (const struct problem *const *each_ = all_problems, *(name); ((name) = *each_); each_++)

struct culprit {
    const struct problem *problem;
    const struct mistake *mistake;
    int variant;
};

/* Calls `check` for each variant of each faulty solver, with its problem's suite. */
void for_each_culprit(enum effort effort,
                      void (*check)(struct culprit culprit, const struct suite *suite));

/* Replaces `output`. False when the solver cannot say. */
bool culprit_output(struct culprit culprit, const struct specimen *input, struct text *output);

bool culprit_fails_on(struct culprit culprit, const struct specimen *input);

/* False when the whole suite lets it through. */
bool culprit_first_failure(struct culprit culprit, const struct suite *suite,
                           struct specimen *failing);

/* As the judge does. True when it has proved the result the smallest. */
bool culprit_shrink(struct culprit culprit, struct text *failing);

/* The caller frees these. */
struct suite suite_made(const struct problem *problem, enum effort effort, uint64_t seed);
struct text text_of(const struct specimen *specimen);
struct text answer_to(const struct specimen *specimen);

const struct problem *problem_named(const char *name);
const struct mistake *mistake_named(const struct problem *problem, const char *id);

/* Fails unless the strict reader takes the specimen, and it keeps the rule for generated cases. */
void assert_fit_to_judge(const struct specimen *specimen);

#endif
