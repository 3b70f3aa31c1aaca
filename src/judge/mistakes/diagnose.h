/* Which known mistake the program has. A wrong claim is worse than none, so doubt acquits. */
#ifndef MONUN_JUDGE_MISTAKES_DIAGNOSE_H
#define MONUN_JUDGE_MISTAKES_DIAGNOSE_H

#include "judge/mistakes/suspects.h"

/* Looks for one mistake with the program's outputs, then for two at once, and then for a weaker
 * likeness. It ends at the first that some suspect bears out. */
bool suspects_examine(struct suspects *suspects, const struct judge *judge,
                      const struct trial *first, double deadline, struct failure *failure);

/* Weighs the shrunk failure too, and goes on to a weaker likeness if that leaves no suspect. */
bool suspects_reconsider(struct suspects *suspects, const struct trial *smallest, double deadline,
                         struct failure *failure);

#endif
