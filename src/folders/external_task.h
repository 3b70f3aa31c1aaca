/* What task.c and the other task_*.c share. */
#ifndef MONUN_FOLDERS_EXTERNAL_TASK_H
#define MONUN_FOLDERS_EXTERNAL_TASK_H

#include <stdatomic.h>

#include "folders/derived_inputs.h"
#include "folders/made_inputs.h"
#include "folders/sanitized_reference.h"

/* What the search learns as it goes. */
struct search_record {
    uint64_t reseeding;   /* how far the seed is past the usual one */
    size_t planned_steps; /* on the ladder */
    double started;
    double planned_seconds;             /* 0 before the search */
    atomic_size_t slowest_milliseconds; /* of the reference, on the problem's own cases */
    atomic_uint slow_mutants;
    atomic_uint slow_inputs[2]; /* from the spec: short ones, and long ones */
    atomic_size_t boldest_rung;
    atomic_size_t longest_input;
    atomic_uint refused_inputs;    /* by the validator */
    atomic_uint unanswered_inputs; /* by the reference */
    atomic_uint tripping_inputs;
    atomic_uint unfair_inputs;
    const struct helper *_Atomic dissenter; /* on the last of those */
    struct sanitized_reference sanitized;
};

struct external_task {
    struct task task;
    struct task_operations operations;
    struct external_request request; /* its lists are not kept */
    struct problem_files problem;
    struct helpers helpers;
    struct folder_suite suite;
    struct made_inputs made;
    struct derived_inputs *derived; /* optional */
    struct text first_made;         /* one that the reference answers, where there is no sample */
    const struct text *first_made_list[1];
    struct search_record *record;
};

static inline const struct external_task *external(const struct task *task) {
    return (const struct external_task *)task;
}

static inline bool external_has_spec(const struct external_task *self) {
    return self->made.ladder.count > 0;
}

/* Whether the search has inputs of monun's own making. A package's verdict is that of its tests. */
static inline bool external_makes_inputs(const struct external_task *self) {
    const struct helper *validator = self->helpers.validator;
    return external_has_spec(self) || (self->derived && validator && !validator->file->is_packaged);
}

static inline size_t helper_weight(const struct helper *helper) {
    return helper ? toolchain_weight(helper->program.toolchain) : 0;
}

/* By a typed spec and by the validator, whichever there are. Fails as a task's validate() does. */
bool external_validate(const struct external_task *self, const struct test_case *test_case,
                       struct failure *failure);

/* An input of our own making gets less patience: a brute force may never finish on it. */
bool external_answer_within(const struct external_task *self, double seconds,
                            const struct text *input, struct text *output, struct failure *failure);

/* Sets `first_made`, or fails with the reason why a spec gives nothing to judge by. */
bool external_try_spec(struct external_task *self, struct failure *failure);

/* A task's operations. */
bool external_compare(const struct task *task, const struct test_case *test_case,
                      const struct text *actual, struct comparison *comparison,
                      struct failure *failure);
struct case_plan external_plan(const struct task *task, enum effort effort);
void external_pace(const struct task *task, size_t planned, double seconds);
void external_reseed(const struct task *task, uint64_t seed);
bool external_make_case(const struct task *task, enum effort effort, size_t index,
                        struct test_case *test_case, struct failure *failure);
bool external_is_fair(const struct task *task, const struct test_case *test_case,
                      enum verdict verdict, bool *fair, struct failure *failure);
void external_notes(const struct task *task, struct outcome outcome, struct text *out);
bool external_quote_spec(const struct task *task, const struct text *input, struct text *spec);

#endif
