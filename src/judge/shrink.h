/* Makes a failing input as small as it can be while it fails in the same way. */
#ifndef MONUN_JUDGE_SHRINK_H
#define MONUN_JUDGE_SHRINK_H

#include "judge/input_set.h"
#include "judge/trial.h"

enum shrink_end {
    SHRINK_NOT_TRIED,
    SHRINK_OUT_OF_TIME,
    SHRINK_NO_STEP_LEFT,
    SHRINK_SMALLEST /* every smaller input has been tried */
};

/* Start it as {0}. */
struct shrinking {
    enum shrink_end end;
    bool shrunk;
    bool in_doubt; /* a candidate was passed over that might fail alike under the real limits */
    struct trial smallest; /* when shrunk */
};

/* Starts from `first`, or carries on where an earlier call ran out of time. `tried` holds inputs
 * that are known not to fail in that way, and gains more. */
bool shrink(const struct judge *judge, const struct trial *first, double deadline,
            struct input_set *tried, struct shrinking *shrinking, struct failure *failure);

#endif
