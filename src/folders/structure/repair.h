/* Puts back the rules that every sample obeyed, after a random change has broken them. */
#ifndef MONUN_FOLDERS_STRUCTURE_REPAIR_H
#define MONUN_FOLDERS_STRUCTURE_REPAIR_H

#include "folders/structure/draft.h"
#include "folders/structure/structure.h"

/*
 * Replaces `repaired` with the input made sorted, distinct and ordered within its lines where the
 * samples were, or with nothing when it does not fit. Now and then a rule is left broken, since it
 * may be only a habit of the generator. `may_sort` lets it sort other fields now and then. False
 * when memory runs out.
 */
bool structure_repair(const struct structure *structure, const struct text *input, bool may_sort,
                      struct random *random, struct text *repaired);

enum arrangement { ARRANGE_DISTINCT = 1, ARRANGE_RISING = 2, ARRANGE_FALLING = 4 };

/* Arranges the numbers of `field` within each series. `arrangement` is a set of those flags. */
void arrange_field(const struct structure *structure, struct draft *draft, unsigned field,
                   unsigned arrangement);

#endif
