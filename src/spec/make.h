/* New inputs for a spec. Functions that return false have run out of memory. */
#ifndef MONUN_SPEC_MAKE_H
#define MONUN_SPEC_MAKE_H

#include "base/random.h"
#include "spec/formula.h"

enum scale {
    SCALE_TINY,     /* few items and short numbers */
    SCALE_MIDDLING, /* up to a hundred items, and any numbers */
    SCALE_LARGE     /* as many items as are allowed */
};

/* Replaces `input` with a valid one, or with nothing when none was found. */
bool spec_generate(const struct spec *spec, enum scale scale, struct random *random,
                   struct text *input);

/* Replaces `mutant` with a variation of `input`, which may break the spec; or with nothing. */
bool spec_mutate(const struct spec *spec, const struct text *input, enum scale scale,
                 struct random *random, struct text *mutant);

/* Return false to stop. The input is good only during the call. */
typedef bool (*input_visitor)(const struct text *input, void *context);

/*
 * Visits every valid input of at most `most_bytes`, in no useful order. `*is_complete` is false
 * when `visit` stopped it, or when it gave up after `most_steps` values had been tried.
 */
bool spec_enumerate(const struct spec *spec, size_t most_bytes, size_t most_steps,
                    input_visitor visit, void *context, bool *is_complete);

#endif
