/* Puts back the limits and rules of a spec, after a change has broken them. */
#ifndef MONUN_SPEC_MEND_H
#define MONUN_SPEC_MEND_H

#include "base/random.h"
#include "spec/draft.h"

/* For draft_apply(), with a `struct random`. It does what it can, so check the result. */
void draft_mend(struct draft *draft, void *random);

/* Whether mending can keep this distinct(), so that nothing else needs to. */
bool is_mended_by_spreading(const struct spec *spec, const struct formula *call);

/* Sorts the numbers of `field` within each series. */
void draft_sort(struct draft *draft, unsigned field, bool is_falling);

/* The letters of a field that a rule counts exactly, such as a maze's start, in a set of 256. */
void mark_counted_letters(const struct spec *spec, unsigned field, bool counted[256]);

#endif
