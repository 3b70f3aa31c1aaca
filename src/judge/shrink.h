/* Makes a failing input as small as it can be while it fails in the same way. */
#ifndef MONUN_JUDGE_SHRINK_H
#define MONUN_JUDGE_SHRINK_H

#include "base/hash_set.h"
#include "judge/trial.h"

enum shrink_end {
    SHRINK_NOT_TRIED,
    SHRINK_OUT_OF_TIME,
    SHRINK_OUT_OF_RUNS,
    SHRINK_NO_STEP_LEFT,
    SHRINK_SMALLEST /* every smaller input has been tried */
};

/* Start it as {0}. */
struct shrinking {
    enum shrink_end end;
    bool shrunk;
    bool in_doubt; /* a candidate was passed over that might fail alike under the real limits */
    bool sudden;   /* a timeout whose smaller neighbours all end at once, as with an endless loop */
    struct trial smallest; /* when shrunk */
};

/* Runs the shrinker's candidates. The caller sets the members down to `quick_seconds`. */
struct descent {
    const struct judge *judge;
    const struct trial *first;
    struct shrinking *shrinking; /* it starts from the smallest, if there is one */
    struct hash_set *tried;      /* inputs that are known not to fail alike; it gains more */
    struct run_limits limits;
    double deadline;
    size_t weight_left;
    double quick_seconds; /* optional */

    size_t passes;      /* candidates that ran, and did not fail alike */
    size_t slow_passes; /* those of them that took longer than `quick_seconds` */
    bool has_ended;
    struct shrinker *shrinker;
    struct shrink_position position;
    struct candidate *batch;
};

/* Tries candidates on all cores, up to the first in their order that fails alike. `*found` says
 * whether one did. Call it until `has_ended`, and then close it. */
bool descent_advance(struct descent *descent, bool *found, struct failure *failure);
void descent_close(struct descent *descent);

/* Both of those. */
bool descent_finish(struct descent *descent, struct failure *failure);

/* The least time that it takes to see a candidate fail as `first` did, under those limits. */
double seconds_per_failure(const struct trial *first, struct run_limits limits);

/* For any failure but a timeout. */
bool shrink(const struct judge *judge, const struct trial *first, double deadline,
            struct hash_set *tried, struct shrinking *shrinking, struct failure *failure);

#endif
