/* Runs an explainer on some input, as `monun explain` does. */
#ifndef MONUN_TESTS_EXPLAINED_H
#define MONUN_TESTS_EXPLAINED_H

#include "helpers/check.h"
#include "problems/explain/explanation.h"

struct explained {
    struct instance instance;
    struct explanation explanation; /* solved and staged */
    json_t *document;               /* the --json output, parsed */
    json_t *witness;
    const char *answer;
};

/* Also asserts that the answer is what `monun solve` prints. */
void explained_open(struct explained *explained, const char *problem, const char *input,
                    struct input_options options);
void explained_close(struct explained *explained);

/* A member that must be a JSON integer, or a string of digits. */
json_int_t integer_in(const json_t *object, const char *key);
number big_integer_in(const json_t *object, const char *key);

/* The name of the style that the picture gives a cell at a step, or "" if it has none. */
const char *style_at(const struct explained *explained, int row, int column, uint32_t step);

#endif
