#include "helpers/check.h"

#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "judge/parallel.h"

enum { JOBS = 60 };

struct script {
    enum job_outcome outcomes[JOBS];
    unsigned microseconds[JOBS];
    atomic_int runs[JOBS];
};

static enum job_outcome follow(void *context, const struct job *job, struct failure *failure) {
    struct script *script = context;
    script->runs[job->index]++;
    usleep(script->microseconds[job->index]);
    failure_set(failure, STATUS_USAGE, "%zu", job->index);
    return script->outcomes[job->index];
}

TEST(the_result_is_that_of_a_plain_loop) {
    struct random random = {1};
    for (int round = 0; round < 100; round++) {
        struct script script = {0};
        size_t expected = NO_HIT;
        for (size_t i = JOBS; i-- > 0;) {
            script.microseconds[i] = (unsigned)random_below(&random, 200);
            if (random_chance(&random, round % 2 ? 2 : 30)) {
                script.outcomes[i] = random_chance(&random, 50) ? JOB_HIT : JOB_FAILED;
                expected = i;
            }
        }
        size_t hit = 0;
        struct failure failure = {0};
        bool ok = parallel_find(0, JOBS, 1 + (unsigned)round % 8, follow, &script, &hit, &failure);
        assert_int_equal(hit, expected);
        assert_int_equal(ok, expected == NO_HIT || script.outcomes[expected] == JOB_HIT);
        char name[32] = "";
        if (!ok) {
            snprintf(name, sizeof name, "%zu", expected);
        }
        assert_string_equal(failure.message, name);
        for (size_t i = 0; i < JOBS && i <= expected; i++) {
            assert_int_equal(script.runs[i], 1);
        }
    }
}

/* The second job ends only when it is told to, and the first only once the second has begun. */
static enum job_outcome wait_for_other(void *context, const struct job *job,
                                       struct failure *failure) {
    (void)failure;
    atomic_bool *second_began = context;
    if (job->index == 1) {
        *second_began = true;
    }
    while (job->index == 0 ? !*second_began : !job_is_overtaken(job)) {
        usleep(100);
    }
    return JOB_HIT;
}

TEST(jobs_overlap_and_learn_when_they_are_overtaken) {
    atomic_bool second_began = false;
    size_t hit = NO_HIT;
    struct failure failure = {0};
    assert_true(parallel_find(0, 2, 2, wait_for_other, &second_began, &hit, &failure));
    assert_int_equal(hit, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_result_is_that_of_a_plain_loop),
        cmocka_unit_test(jobs_overlap_and_learn_when_they_are_overtaken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
