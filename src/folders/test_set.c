#include "folders/test_set.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash_set.h"
#include "base/i18n.h"
#include "host/interrupt.h"
#include "host/terminal.h"
#include "host/threads.h"
#include "judge/parallel.h"

enum { MOST_ATTEMPTS = 200, MOST_EMPTY_ATTEMPTS = 4 };

#define ATTEMPTS_APART ((uint64_t)1 << 32)

/* Even the quick one reaches the largest shape. */
static const size_t planned_cases[] = {
    [EFFORT_QUICK] = 64, [EFFORT_DEFAULT] = 192, [EFFORT_THOROUGH] = 1600};

bool test_maker_open(struct test_maker *maker, const struct external_request *request,
                     bool with_answers, struct failure *failure) {
    *maker = (struct test_maker){0};
    struct problem_files *problem = &maker->problem;
    if (!problem_files_gather(problem, request, failure) ||
        !typed_spec_require(&problem->spec, request, failure) ||
        !ladder_open_typed(&maker->ladder, text_string(&problem->spec.text),
                           problem->spec.name.bytes, (struct samples){0}, failure)) {
        return false;
    }
    problem_files_keep(problem, 1U << ROLE_VALIDATOR | (with_answers ? 1U << ROLE_REFERENCE : 0));
    if (problem->file_count == 0) {
        return true;
    }
    interrupt_catch();
    maker->runner = runner_open(failure);
    return maker->runner &&
           helpers_build(&maker->helpers, problem, request, maker->runner, failure);
}

void test_maker_close(struct test_maker *maker) {
    helpers_close(&maker->helpers);
    runner_close(maker->runner);
    ladder_close(&maker->ladder);
    problem_files_free(&maker->problem);
}

/* A refusal is left in `failure`, and is none. */
static bool ask_validator(const struct test_maker *maker, const struct text *input, bool *is_valid,
                          struct failure *failure) {
    *is_valid = helpers_validate(&maker->helpers, &(struct test_case){.input = *input},
                                 TRUST_SUCCESS, failure);
    return *is_valid || failure->about_content;
}

static bool refuse_all(struct failure *failure) {
    failure->about_content = false;
    failure_add_line(failure, _("That was so for every input that was made from the spec."));
    return false;
}

bool test_maker_input(const struct test_maker *maker, struct case_choice choice, struct text *input,
                      struct failure *failure) {
    bool is_valid = false;
    unsigned empty = 0;
    for (unsigned attempt = 0; !is_valid && attempt < MOST_ATTEMPTS && empty < MOST_EMPTY_ATTEMPTS;
         attempt++, choice.seed += ATTEMPTS_APART + 1) {
        if (!spec_case_make(maker->ladder.rungs[0], choice, input)) {
            return fail_no_memory(failure);
        }
        empty += input->length == 0;
        if (input->length > 0 && !ask_validator(maker, input, &is_valid, failure)) {
            return false;
        }
    }
    if (is_valid) {
        *failure = (struct failure){0};
        return true;
    }
    return failure->about_content
               ? refuse_all(failure)
               : fail(failure, STATUS_USAGE,
                      _("no input of the shape '%s' was found that keeps the spec's rules"),
                      spec_shape_names[choice.shape].name);
}

struct making {
    const struct test_maker *maker;
    struct test_case *cases;
    struct climb climb;
    struct lock lock;
    struct failure refusal;
    size_t refused;
};

static enum job_outcome make_input(void *context, const struct job *job, struct failure *failure) {
    struct making *making = context;
    struct test_case *test_case = &making->cases[job->index];
    struct climb climb = making->climb;
    climb.step = job->index;
    if (!ladder_case(&making->maker->ladder, climb, &test_case->name, &test_case->input) ||
        test_case->name.out_of_memory) {
        fail_no_memory(failure);
        return JOB_FAILED;
    }
    bool is_valid = false;
    if (test_case->input.length > 0 &&
        !ask_validator(making->maker, &test_case->input, &is_valid, failure)) {
        return JOB_FAILED;
    }
    test_case->skipped = !is_valid;
    if (!is_valid && test_case->input.length > 0) {
        lock_take(&making->lock);
        making->refusal = *failure;
        making->refused++;
        lock_release(&making->lock);
    }
    return JOB_MISSED;
}

static enum job_outcome answer_input(void *context, const struct job *job,
                                     struct failure *failure) {
    const struct making *making = context;
    struct test_case *test_case = &making->cases[job->index];
    test_case->has_answer = helper_output(making->maker->helpers.reference,
                                          (struct helper_call){.input = &test_case->input},
                                          &test_case->answer, failure);
    if (!test_case->has_answer && failure->status == STATUS_USAGE) {
        failure_add_line(failure, _("The input came from: %s"), text_string(&test_case->name));
    }
    return test_case->has_answer ? JOB_MISSED : JOB_FAILED;
}

static void free_case(struct test_case *test_case) {
    text_free(&test_case->name);
    text_free(&test_case->input);
    text_free(&test_case->answer);
}

static int by_input(const void *left, const void *right) {
    const struct text *one = &((const struct test_case *)left)->input;
    const struct text *other = &((const struct test_case *)right)->input;
    return one->length != other->length ? (one->length < other->length ? -1 : 1)
                                        : memcmp(one->bytes, other->bytes, one->length);
}

static bool drop_repeats(struct test_set *set, struct failure *failure) {
    struct hash_set seen = {0};
    size_t kept = 0;
    bool ok = true;
    for (size_t index = 0; index < set->count; index++) {
        struct test_case *test_case = &set->cases[index];
        uint64_t hash = text_hash(&test_case->input);
        if (!ok || test_case->skipped || hash_set_holds(&seen, hash)) {
            free_case(test_case);
        } else {
            set->cases[kept++] = *test_case;
            ok = hash_set_add(&seen, hash, failure);
        }
    }
    set->count = kept;
    hash_set_free(&seen);
    qsort(set->cases, set->count, sizeof *set->cases, by_input);
    return ok;
}

bool test_set_make(const struct test_maker *maker, enum effort effort, uint64_t seed,
                   struct test_set *set, struct failure *failure) {
    size_t planned = planned_cases[effort];
    set->cases = calloc(planned, sizeof *set->cases);
    if (!set->cases) {
        return fail_no_memory(failure);
    }
    set->count = planned;
    struct making making = {maker, set->cases, .climb = {.planned = planned, .seed = seed}};
    size_t hit = NO_HIT;
    progress_line_show(_("Generating inputs"), 0, 0);
    bool ok = parallel_find(0, planned, core_count(), make_input, &making, &hit, failure) &&
              drop_repeats(set, failure) &&
              (!maker->helpers.reference ||
               parallel_find(0, set->count, core_count(), answer_input, &making, &hit, failure));
    progress_line_clear();
    set->refused = making.refused;
    if (ok && set->count == 0 && set->refused > 0) {
        *failure = making.refusal;
        return refuse_all(failure);
    }
    return ok;
}

void test_set_free(struct test_set *set) {
    while (set->count > 0) {
        free_case(&set->cases[--set->count]);
    }
    free(set->cases);
    *set = (struct test_set){0};
}
