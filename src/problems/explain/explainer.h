/* What a problem supplies so that it can be explained, and the help that it gets. */
#ifndef MONUN_PROBLEMS_EXPLAIN_EXPLAINER_H
#define MONUN_PROBLEMS_EXPLAIN_EXPLAINER_H

#include "base/i18n.h"
#include "picture/prose.h"
#include "picture/scene.h"
#include "problems/explain/witness.h"
#include "problems/problem.h"

/* The judge's one-line answer, without its newline. Empty for a pattern. */
struct short_answer {
    char text[sizeof(struct number_text)];
};

/* Each function works on the same `state`, which starts as zeros. */
struct explainer {
    size_t state_size;

    /* Finds the answer and its witness. The instance outlives the state. */
    monun_status (*solve)(void *state, const struct instance *instance,
                          const monun_context *context, struct short_answer *answer);

    /* Fills in the proof and the picture, whose subject is the state. */
    monun_status (*stage)(void *state, const monun_context *context, struct scene *scene);

    void (*testify)(const void *state, struct witness *witness);

    /* Optional. It runs after a failure too. */
    void (*release)(void *state);
};

/* A number of any width, as an argument for %s. GROUPED is easier to read. */
#define DIGITS(value) number_text(value).digits

/* The style of a cell whose step has not come. */
#define HIDDEN_STYLE                                                                               \
    { .tone = TONE_PAPER, .glyphs = " " }

/* From light to heavy, and never as heavy as the route. */
#define HEAT_GLYPHS ".,:;=+"

void answer_number(struct short_answer *answer, number value);
void answer_words(struct short_answer *answer, const char *words);

/* Adds a paragraph to the proof, or a sentence to its last one. */
PRINTF_LIKE(2) void say(struct scene *scene, const char *format, ...);
PRINTF_LIKE(2) void say_more(struct scene *scene, const char *format, ...);

/* Names the axes "row" and "column", and sets their extent. */
void stage_window(struct scene *scene, monun_window window);

#define stage_styles(scene, table)                                                                 \
    ((scene)->styles = (table), (scene)->style_count = COUNT_OF(table))

static inline number number_of(monun_u128 value) {
    return (number)value.high << 64 | value.low;
}

#endif
