/* Whether a failing input fails in the same way when it is run again. */
#ifndef MONUN_JUDGE_STEADINESS_H
#define MONUN_JUDGE_STEADINESS_H

#include "judge/trial.h"

/* Start it as {0}. */
struct steadiness {
    unsigned runs;
    unsigned passes;
    bool varies; /* it failed in another way, or with other output */
};

/* Adds to what `steadiness` holds. */
bool check_steadiness(const struct judge *judge, const struct trial *failing,
                      struct steadiness *steadiness, struct failure *failure);

#endif
