/* A task that asks for twice a number, and a judge of it. A test may change both before it judges.
 */
#ifndef MONUN_TESTS_JUDGE_DOUBLING_H
#define MONUN_TESTS_JUDGE_DOUBLING_H

#include "helpers/check.h"

#include "fake_subject.h"
#include "judge/judgement.h"

/* Case i is i * CASE_STEP. */
enum { CASES = 40, CASE_STEP = 25, INVALID = 13, BREAKS_REFERENCE = 17 };

extern struct task_operations operations;
extern struct task task;
extern struct judge judge;
extern struct judgement judgement;
extern struct failure judging_failure;

int doubling_setup(void **state);
int doubling_teardown(void **state);

#define JUDGE_TEST(name) cmocka_unit_test_setup_teardown(name, doubling_setup, doubling_teardown)

long value_of(const struct text *input);

/* The task's own operations. */
bool make_case(const struct task *asked, enum effort effort, size_t index,
               struct test_case *test_case, struct failure *failure);
bool validate(const struct task *asked, const struct test_case *test_case, struct failure *failure);

bool try_judging(const struct fault *faults);
void assert_shrinks(const struct fault *faults, enum verdict verdict, long smallest);

/* The id of the last judgement's mistake, or "none". */
const char *diagnosis(void);

#endif
