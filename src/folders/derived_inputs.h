/* New inputs made from a suite's: mutations for the search, and smaller ones for shrinking. */
#ifndef MONUN_FOLDERS_DERIVED_INPUTS_H
#define MONUN_FOLDERS_DERIVED_INPUTS_H

#include "folders/structure/structure.h"
#include "folders/suite.h"

struct derived_inputs {
    const struct helper *validator; /* optional */
    const struct text **samples;    /* smallest first, and room for one more */
    size_t sample_count;
    struct structure structure;
};

/* Reads the limits in a complaint of testlib's: "violates the range [1, 10^9]". */
bool parse_told_range(const char *message, struct interval *range);

/* The suite and the validator must outlive it. NULL on failure. */
struct derived_inputs *derived_inputs_open(const struct suite *suite,
                                           const struct helper *validator, struct failure *failure);
void derived_inputs_close(struct derived_inputs *derived);

/* Any thread. An input that may well be invalid, or nothing. The same seed gives the same one. */
bool derived_inputs_mutant(const struct derived_inputs *derived, uint64_t seed, enum reach reach,
                           struct text *mutant, struct failure *failure);

/* With no validator, these two offer only what stays within the samples' structure and ranges. */
bool derived_inputs_steps(struct derived_inputs *derived, const struct text *input,
                          struct candidate_sink *sink, struct failure *failure);

/* Random shorter inputs, to get away from one that no single step improves. */
bool derived_inputs_leaps(struct derived_inputs *derived, const struct text *input,
                          struct candidate_sink *sink, struct failure *failure);

#endif
