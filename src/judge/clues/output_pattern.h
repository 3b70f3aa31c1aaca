/* What all of a program's wrong outputs have in common, such as being 1 too large. */
#ifndef MONUN_JUDGE_CLUES_OUTPUT_PATTERN_H
#define MONUN_JUDGE_CLUES_OUTPUT_PATTERN_H

#include "base/lines.h"
#include "base/number.h"
#include "judge/trial.h"

enum { VARIED_ANSWERS = 3 };

/* The counterexample proposes the patterns, and every other wrong answer can only refute them. */
struct output_pattern {
    const struct trial *example;
    struct span expected_word; /* the first that the example got wrong; it may be empty */
    number offset;             /* from that word to the program's */
    unsigned standing;         /* a bit for each pattern */
    size_t outputs;
    size_t unrelated_outputs; /* on inputs that were not made from one that failed */
    uint64_t answers[VARIED_ANSWERS];
    size_t answer_count;
};

/* `example` must outlive it. */
void output_pattern_open(struct output_pattern *pattern, const struct trial *example);

/* Passes over any trial but a wrong answer. */
void output_pattern_test(struct output_pattern *pattern, const struct trial *trial,
                         bool is_unrelated);

/* Appends a translated sentence, if enough outputs bear a pattern out. */
void output_pattern_describe(const struct output_pattern *pattern, struct text *out);

#endif
