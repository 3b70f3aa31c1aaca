/* Shrinks and mutates inputs whose format is known only from examples of it. */
#ifndef MONUN_FOLDERS_STRUCTURE_STRUCTURE_H
#define MONUN_FOLDERS_STRUCTURE_STRUCTURE_H

#include "base/random.h"
#include "folders/structure/profile.h"
#include "judge/task.h"

/* Functions that return false have run out of memory. */
struct structure {
    struct layout layout;
    struct profile profile;
    struct interval limits[MOST_FIELDS]; /* the values seen, until a validator tells more */
    field_set told;                      /* those whose limits a validator has told */
};

/* The first MOST_SAMPLES decide the layout, and all that fit it add to the profile. */
bool structure_learn(struct structure *structure, const struct text *const *samples, size_t count);

/* Whether the input stays within the structure and the ranges of the samples. */
bool structure_admits(const struct structure *structure, const struct text *input, bool *admitted);

/*
 * Offers inputs that are one step simpler, boldest first, with their counts kept true. `guess`
 * adds steps that ignore the layout, for a validator to sort out.
 */
bool structure_shrink(const struct structure *structure, const struct text *input, bool guess,
                      struct candidate_sink *sink);

/* How far a new input goes. */
enum reach {
    REACH_TINY,   /* few items and short numbers */
    REACH_SEEN,   /* up to the largest sizes and values of the samples */
    REACH_LIMITS, /* up to `limits`, and to round numbers beyond */
    REACH_LARGE   /* the same, with as many items as may be allowed */
};

/* Appends a variation of `input`, or nothing when it does not fit the layout. */
bool structure_mutate(const struct structure *structure, const struct text *input, enum reach reach,
                      struct random *random, struct text *mutant);

/* Appends an input made from the layout alone, or nothing when it would be too long. */
bool structure_invent(const struct structure *structure, enum reach reach, struct random *random,
                      struct text *input);

#endif
