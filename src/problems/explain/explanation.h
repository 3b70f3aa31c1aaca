/* One instance's answer with its witness, which can then become a scene, JSON or both. */
#ifndef MONUN_PROBLEMS_EXPLAIN_EXPLANATION_H
#define MONUN_PROBLEMS_EXPLAIN_EXPLANATION_H

#include "problems/explain/explainer.h"

/* The most pattern text that the JSON's answer holds. */
enum { JSON_MOST_MEBIBYTES = 16 };

struct explanation {
    const struct problem *problem;
    const struct instance *instance;
    const monun_context *context; /* optional */
    void *state;
    struct short_answer answer;
    struct scene scene; /* empty until it is staged */
};

/* Set the first three fields and leave the rest zero. Free it after a failure too. */
bool explanation_solve(struct explanation *explanation, struct failure *failure);
void explanation_free(struct explanation *explanation);

bool explanation_stage(struct explanation *explanation, struct failure *failure);

/* Writes one line, or nothing when the pattern is too large. The caller checks the stream. */
bool explanation_write_json(const struct explanation *explanation, FILE *stream,
                            struct failure *failure);

#endif
