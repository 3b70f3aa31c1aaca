/* The guessed spec of a suite's inputs, and the new inputs that the search makes from it. */
#ifndef MONUN_FOLDERS_DERIVED_INPUTS_H
#define MONUN_FOLDERS_DERIVED_INPUTS_H

#include "folders/suite.h"

/* How far a new input goes. */
enum reach {
    REACH_TINY,   /* few items and short numbers */
    REACH_SEEN,   /* up to the largest sizes and values of the samples */
    REACH_LIMITS, /* up to the validator's limits, and to round numbers where it tells none */
    REACH_LARGE   /* the same, with as many items as may be allowed */
};

struct derived_inputs;

/* Reads the limits in a complaint of testlib's: "violates the range [1, 10^9]". */
bool parse_told_range(const char *message, struct range *range);

/* The suite and the optional validator must outlive it. NULL on failure. */
struct derived_inputs *derived_inputs_open(const struct folder_suite *suite,
                                           const struct helper *validator, struct failure *failure);
void derived_inputs_close(struct derived_inputs *derived);

/* Any thread. An input that may well be invalid, or nothing. The same seed gives the same one. */
bool derived_inputs_mutant(const struct derived_inputs *derived, uint64_t seed, enum reach reach,
                           struct text *mutant, struct failure *failure);

/* As a task's spec_for(). With no validator, it stays within what the samples and `input` show. */
const struct spec *derived_inputs_spec(struct derived_inputs *derived, const struct text *input,
                                       struct failure *failure);

#endif
