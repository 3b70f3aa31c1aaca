#include "problems/cases/suite.h"

#include <inttypes.h>
#include <stdlib.h>

#include "problems/cases/mistakes.h"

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
    *added = (struct suite_case){specimen->problem, recipe, .arrival = suite->count++};
    specimen_print(specimen, &added->input);
    suite->out_of_memory |= added->input.out_of_memory;
}

static int compare_cases(const void *left_case, const void *right_case) {
    const struct suite_case *left = left_case;
    const struct suite_case *right = right_case;
    int order = specimen_compare_texts(left->problem, &left->input, &right->input);
    return order ? order : (left->arrival > right->arrival) - (left->arrival < right->arrival);
}

static bool put_in_order(struct suite *suite, struct failure *failure) {
    if (suite->out_of_memory) {
        return fail_no_memory(failure);
    }
    if (suite->count > 1) {
        qsort(suite->cases, suite->count, sizeof *suite->cases, compare_cases);
    }
    size_t kept = 0;
    for (size_t i = 0; i < suite->count; i++) {
        if (kept > 0 && text_equal(&suite->cases[i].input, &suite->cases[kept - 1].input)) {
            text_free(&suite->cases[i].input);
        } else {
            suite->cases[kept++] = suite->cases[i];
        }
    }
    suite->count = kept;
    return true;
}

static size_t scaled_count(size_t count, enum effort effort) {
    if (effort == EFFORT_QUICK) {
        return (count + QUICK_DIVISOR - 1) / QUICK_DIVISOR;
    }
    return effort == EFFORT_THOROUGH ? count * THOROUGH_FACTOR : count;
}

static size_t drawn_count(const struct problem *problem, const struct case_shape *shape,
                          enum effort effort) {
    size_t corners = (size_t)1 << format_field_count(&problem->format);
    if (shape == &known_shape) {
        return problem->mistakes->count;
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
        recipe.size = case_sizes(problem).high;
        add_run(problem, recipe, scaled_count(shape->largest, effort), suite);
    }
    return put_in_order(suite, failure);
}

static bool add_while_few(const struct specimen *specimen, void *user) {
    enum { FEW = 3000 };
    struct suite *suite = user;
    add_case(suite, specimen, (struct case_recipe){0});
    return !suite->out_of_memory && suite->count <= FEW;
}

bool suite_of_smaller(const struct specimen *specimen, struct suite *suite, bool *complete,
                      struct failure *failure) {
    enum { MOST_LOOKED_AT = 50000 };
    *complete = specimen_enumerate_smaller(specimen, MOST_LOOKED_AT, add_while_few, suite);
    if (!*complete && !suite->out_of_memory) {
        suite_free(suite);
    }
    return put_in_order(suite, failure);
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
