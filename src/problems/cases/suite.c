#include "problems/cases/suite.h"

#include <inttypes.h>
#include <stdlib.h>

#include "problems/cases/mistakes.h"
#include "spec/order.h"

enum { QUICK_DIVISOR = 5, THOROUGH_FACTOR = 8 };

static void add_case(struct suite *suite, const struct specimen *specimen,
                     struct case_recipe recipe) {
    struct suite_case *cases =
        array_reserve(suite->cases, suite->count, &suite->capacity, sizeof *cases);
    if (!cases) {
        suite->out_of_memory = true;
        return;
    }
    suite->cases = cases;
    struct suite_case *added = &cases[suite->count];
    *added = (struct suite_case){.problem = specimen->problem, .recipe = recipe};
    suite->count++;
    specimen_print(specimen, &added->input);
    suite->out_of_memory |= added->input.out_of_memory;
}

/* Of two equal inputs, the one that was made first stays. */
static int compare_cases(const void *left, const void *right) {
    const struct text *first = ((const struct document *)left)->tokens.text;
    const struct text *second = ((const struct document *)right)->tokens.text;
    int order = document_compare(left, right);
    return order ? order : (first > second) - (first < second);
}

static bool put_in_order(const struct spec *spec, struct suite *suite) {
    size_t count = suite->count;
    struct document *documents = calloc(count + 1, sizeof *documents);
    struct suite_case *sorted = calloc(count + 1, sizeof *sorted);
    bool ok = documents && sorted && !suite->out_of_memory;
    for (size_t i = 0; ok && i < count; i++) {
        ok = document_read(&documents[i], spec, &suite->cases[i].input);
    }
    if (ok) {
        qsort(documents, count, sizeof *documents, compare_cases);
        suite->count = 0;
    }
    for (size_t i = 0; ok && i < count; i++) {
        struct suite_case next = *(const struct suite_case *)documents[i].tokens.text;
        if (i > 0 && text_equal(&next.input, &sorted[suite->count - 1].input)) {
            text_free(&next.input);
        } else {
            sorted[suite->count++] = next;
        }
    }
    for (size_t i = 0; documents && i < count; i++) {
        document_free(&documents[i]);
    }
    free(documents);
    free(ok ? suite->cases : sorted);
    suite->cases = ok ? sorted : suite->cases;
    suite->capacity = count;
    suite->out_of_memory = !ok;
    return ok;
}

static size_t scaled_count(size_t count, enum effort effort) {
    if (effort == EFFORT_QUICK) {
        return (count + QUICK_DIVISOR - 1) / QUICK_DIVISOR;
    }
    return effort == EFFORT_THOROUGH ? count * THOROUGH_FACTOR : count;
}

static size_t drawn_count(const struct problem *problem, const struct case_shape *shape,
                          enum effort effort) {
    size_t corners = (size_t)1 << problem_format(problem)->field_count;
    if (shape == &known_shape) {
        return problem->mistakes->seeded_count;
    }
    if (shape == &limits_shape) {
        return effort == EFFORT_QUICK ? corners : scaled_count(corners + 4, effort);
    }
    return scaled_count(shape == &small_shape ? problem->cases->small_count : shape->count, effort);
}

static void add_run(const struct problem *problem, struct case_recipe recipe, size_t count,
                    struct suite *suite) {
    struct specimen specimen;
    for (size_t i = 0; i < count; i++, recipe.seed++) {
        case_make(problem, recipe, &specimen);
        add_case(suite, &specimen, recipe);
    }
}

bool suite_generate(const struct problem *problem, enum effort effort, uint64_t seed,
                    struct suite *suite, struct failure *failure) {
    /* More than any shape takes, so that two suites share no seed. */
    enum { SEEDS_PER_SUITE = 10000 };
    const struct case_shape *shape = NULL;
    for (size_t i = 0; (shape = case_shape_at(problem, i)); i++) {
        struct case_recipe recipe = {shape, shape->pick ? 1 : (seed - 1) * SEEDS_PER_SUITE + 1, 0};
        add_run(problem, recipe, drawn_count(problem, shape, effort), suite);
        recipe.size = (int64_t)case_sizes(problem).high;
        add_run(problem, recipe, scaled_count(shape->largest, effort), suite);
    }
    return put_in_order(&problem_format(problem)->spec, suite) || fail_no_memory(failure);
}

void suite_case_name(const struct suite_case *entry, struct text *name) {
    text_printf(name, "%s-%" PRIu64, entry->recipe.shape->name, entry->recipe.seed);
    if (entry->recipe.size) {
        text_printf(name, "-size%" PRId64, entry->recipe.size);
    }
}

void suite_free(struct suite *suite) {
    for (size_t i = 0; i < suite->count; i++) {
        text_free(&suite->cases[i].input);
    }
    free(suite->cases);
    *suite = (struct suite){0};
}
