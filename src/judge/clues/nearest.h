/* The input that passes and is most like the counterexample. */
#ifndef MONUN_JUDGE_CLUES_NEAREST_H
#define MONUN_JUDGE_CLUES_NEAREST_H

#include "judge/clues/clues.h"
#include "judge/clues/traits.h"

/* Runs up to `runs` inputs that are one step from the counterexample. */
void nearest_explore(struct sampling *sampling, const struct document *example, size_t runs);

/* Chooses among all the entries, and fills in the clues' nearest input and contrast. Returns the
 * fields that the contrast names. */
field_set nearest_choose(struct sampling *sampling, const struct document *example,
                         const struct claim *claim, struct clues *clues);

#endif
