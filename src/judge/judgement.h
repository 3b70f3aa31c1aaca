/* The whole course of judging: build, search, shrink, diagnose. Reports are made from its result.
 */
#ifndef MONUN_JUDGE_JUDGEMENT_H
#define MONUN_JUDGE_JUDGEMENT_H

#include "judge/cause.h"
#include "judge/clues/clues.h"
#include "judge/search.h"
#include "judge/shrink.h"
#include "judge/steadiness.h"

/* The strings last as long as the task. */
struct problem_facts {
    const char *name;
    const char *title;  /* optional */
    const char *origin; /* optional */
    bool has_hints;     /* `monun show` knows it */
    bool takes_any_case;
    bool guesses_spec;
    bool unvalidated; /* an input of monun's making may be illegal, and reports say so */
};

struct problem_facts problem_facts_of(const struct task *task);

/* Plain data, and all that a report says. Start it as {0}, and free it after a failure too. */
struct judgement {
    struct problem_facts problem;
    struct subject_facts program;
    struct run_limits limits;
    enum effort effort;
    enum verdict verdict;
    struct text compiler_messages;
    bool started_over; /* with fresh processes only, since a warm run and a fresh one disagreed */
    struct search search;
    struct shrinking shrinking;
    struct steadiness steadiness;
    struct diagnosis diagnosis;
    bool diagnosis_cut_short; /* by the clock */
    struct sanitizer_finding sanitizer;
    struct clues clues;
    struct text machine_doubt; /* sentences on why the program may not be at fault */
    struct text spec;          /* empty unless the task makes inputs by one */
    struct text task_notes;    /* a line each */
};

/* Builds the judge's subject, and judges it on the task's cases. With `only`, a
 * case that has a name and a valid input, it judges that one alone. */
bool judgement_reach(const struct judge *judge, const struct test_case *only,
                     struct judgement *judgement, struct failure *failure);

/* The smallest failing trial, or NULL for AC and CE. */
const struct trial *judgement_counterexample(const struct judgement *judgement);

/* Whether every smaller input was tried, by a program steady enough for that to prove something. */
static inline bool judgement_is_smallest(const struct judgement *judgement) {
    return judgement->shrinking.end == SHRINK_SMALLEST && !judgement->shrinking.in_doubt &&
           !judgement->steadiness.varies;
}

/* Whether nothing but a guess speaks for the counterexample's being legal. */
static inline bool judgement_is_unvalidated(const struct judgement *judgement) {
    return judgement->problem.unvalidated &&
           (judgement->shrinking.shrunk || judgement->search.failing.test_case.mutated);
}

void judgement_free(struct judgement *judgement);

#endif
