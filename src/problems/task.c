#include "problems/task.h"

#include <stdlib.h>

#include "host/threads.h"
#include "problems/cases/mistakes.h"
#include "problems/cases/suite.h"
#include "problems/explain/draw.h"

/* Each is made when it is first asked for, by whichever thread asks. */
struct suites {
    struct lock lock;
    uint64_t seed;
    struct suite by_effort[EFFORT_THOROUGH + 1];
};

struct variant {
    const struct mistake *mistake;
    int number;
};

struct problem_task {
    struct task task;
    const struct problem *problem;
    char origin[32];
    struct suites *suites;
    struct known_mistake *known; /* one for each variant of each mistake */
    struct variant *variants;
};

static const struct problem *problem_of(const struct task *task) {
    return ((const struct problem_task *)task)->problem;
}

static const struct suite *suite_of(const struct task *task, enum effort effort,
                                    struct failure *failure) {
    struct suites *suites = ((const struct problem_task *)task)->suites;
    struct suite *suite = &suites->by_effort[effort];
    lock_take(&suites->lock);
    bool ok = suite->out_of_memory
                  ? fail_no_memory(failure)
                  : suite->count > 0 ||
                        suite_generate(problem_of(task), effort, suites->seed, suite, failure);
    lock_release(&suites->lock);
    return ok ? suite : NULL;
}

static void reseed(const struct task *task, uint64_t seed) {
    struct suites *suites = ((const struct problem_task *)task)->suites;
    for (size_t i = 0; suites->seed != seed && i < COUNT_OF(suites->by_effort); i++) {
        suite_free(&suites->by_effort[i]);
    }
    suites->seed = seed;
}

static struct case_plan plan(const struct task *task, enum effort effort) {
    /* A plan cannot fail, so after a failure it holds one case, and making that one reports it. */
    struct failure failure = {0};
    const struct suite *suite = suite_of(task, effort, &failure);
    return (struct case_plan){.count = suite ? suite->count : 1};
}

static bool make_case(const struct task *task, enum effort effort, size_t index,
                      struct test_case *test_case, struct failure *failure) {
    const struct suite *suite = suite_of(task, effort, failure);
    if (!suite) {
        return false;
    }
    suite_case_name(&suite->cases[index], &test_case->name);
    text_assign(&test_case->input, &suite->cases[index].input);
    return text_ok(&test_case->name, failure) && text_ok(&test_case->input, failure);
}

static bool answer(const struct task *task, const struct text *input, struct text *right,
                   struct failure *failure) {
    return problem_answer_text(problem_of(task), input, right, failure);
}

/* monun makes no input on which the statement is silent, though a user may bring one. */
static bool validate(const struct task *task, const struct test_case *test_case,
                     struct failure *failure) {
    struct instance instance;
    if (!problem_read_text(problem_of(task), &test_case->input, &instance, failure)) {
        return false;
    }
    struct specimen specimen;
    specimen_of_instance(problem_of(task), &instance, &specimen);
    instance_free(&instance);
    if (test_case->mutated && !specimen_is_whole(&specimen)) {
        *failure = (struct failure){.status = STATUS_USAGE, .about_content = true};
        return false;
    }
    return true;
}

static bool tidy(const struct task *task, const struct text *saved, struct text *input,
                 struct failure *failure) {
    const struct input_options limits_only = {.strict = true, .any_layout = true};
    struct source source;
    source_from_memory(&source, task->name, text_string(saved), saved->length);
    struct instance instance;
    if (!instance_read(problem_format(problem_of(task)), &source, &limits_only, NULL, &instance,
                       failure)) {
        return false;
    }
    struct specimen specimen;
    specimen_of_instance(problem_of(task), &instance, &specimen);
    specimen_print(&specimen, input);
    instance_free(&instance);
    return text_ok(input, failure);
}

static const struct spec *spec_for(const struct task *task, const struct text *input,
                                   struct failure *failure) {
    (void)input, (void)failure;
    return &problem_format(problem_of(task))->spec;
}

static struct fault_variant fault_of(const struct known_mistake *mistake) {
    const struct variant *variant = mistake ? mistake->detail : NULL;
    return variant ? (struct fault_variant){variant->mistake->fault, variant->number}
                   : (struct fault_variant){NO_FAULT, 0};
}

static bool mistake_output(const struct task *task, const struct known_mistake *mistake,
                           const struct known_mistake *second, const struct text *input,
                           struct text *output, bool *known, struct failure *failure) {
    struct faults faults = {{fault_of(mistake), fault_of(second)}};
    struct specimen specimen;
    specimen_parse(problem_of(task), text_string(input), &specimen);
    *known = problem_of(task)->mistakes->solve(&specimen, faults, output);
    return text_ok(output, failure);
}

static bool mistake_fits(const struct task *task, const struct known_mistake *mistake,
                         const struct text *input, enum verdict verdict) {
    const struct variant *variant = mistake->detail;
    struct specimen specimen;
    specimen_parse(problem_of(task), text_string(input), &specimen);
    return (variant->mistake->verdicts >> verdict & 1) && variant->mistake->fits(&specimen);
}

static bool draw_witness(const struct task *task, const struct text *input, enum drawing_form form,
                         unsigned columns, struct text *drawing, struct failure *failure) {
    struct instance instance;
    if (!problem_read_text(problem_of(task), input, &instance, failure)) {
        return false;
    }
    bool ok = problem_draw(problem_of(task), &instance, form, columns, drawing, failure);
    instance_free(&instance);
    return ok;
}

static void close_task(struct task *task) {
    struct problem_task *own = (struct problem_task *)task;
    if (own->suites) {
        for (size_t i = 0; i < COUNT_OF(own->suites->by_effort); i++) {
            suite_free(&own->suites->by_effort[i]);
        }
    }
    free(own->suites);
    free(own->known);
    free(own->variants);
    free(own);
}

static const struct task_operations operations = {
    .plan = plan,
    .make_case = make_case,
    .reseed = reseed,
    .answer = answer,
    .validate = validate,
    .tidy = tidy,
    .spec_for = spec_for,
    .mistake_output = mistake_output,
    .mistake_fits = mistake_fits,
    .draw = draw_witness,
    .close = close_task,
};

static bool list_mistakes(struct problem_task *own) {
    const struct mistake_set *set = own->problem->mistakes;
    size_t room = 1;
    for (size_t i = 0; i < set->count; i++) {
        room += (size_t)mistake_variants(&set->mistakes[i]);
    }
    own->task.mistakes = own->known = calloc(room, sizeof *own->known);
    own->variants = calloc(room, sizeof *own->variants);
    if (!own->known || !own->variants) {
        return false;
    }
    for (size_t i = 0; i < set->count; i++) {
        const struct mistake *mistake = &set->mistakes[i];
        for (int variant = 0; variant < mistake_variants(mistake); variant++) {
            size_t at = own->task.mistake_count++;
            own->variants[at] = (struct variant){mistake, variant};
            own->known[at] = (struct known_mistake){
                .id = mistake->id,
                .sentence = mistake->sentence,
                .hint = mistake->hint,
                .example = variant == 0 ? mistake->example : NULL,
                .has_output = mistake->fault != NO_FAULT,
                .may_never_end = mistake->may_never_end,
                .is_told_by_inputs = mistake->is_told_by_inputs,
                .spares_some = mistake->spares_some,
                .detail = &own->variants[at],
            };
        }
    }
    return true;
}

struct task *problem_task_open(const struct problem *problem, struct failure *failure) {
    struct problem_task *own = calloc(1, sizeof *own);
    if (!own) {
        fail_no_memory(failure);
        return NULL;
    }
    own->problem = problem;
    snprintf(own->origin, sizeof own->origin, "%s %u", problem->origin.judge,
             problem->origin.number);
    own->task = (struct task){
        .operations = &operations,
        .name = problem->name,
        .title = problem->korean_title,
        .origin = own->origin,
        .standing = SPEC_IS_EXACT,
        .limits = {.seconds = problem->limits.seconds,
                   .megabytes = problem->limits.megabytes,
                   .extra_time = !problem->limits.no_extra_time,
                   .extra_memory = true},
    };
    own->suites = calloc(1, sizeof *own->suites);
    if (!own->suites || !list_mistakes(own)) {
        close_task(&own->task);
        fail_no_memory(failure);
        return NULL;
    }
    own->suites->seed = 1;
    return &own->task;
}
