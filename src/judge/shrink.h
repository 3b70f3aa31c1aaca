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
    bool sudden;   /* a timeout whose smaller neighbours all end at once, as with an endless loop */
    struct trial smallest; /* when shrunk */
};

/* Starts from `first`, or carries on where an earlier call ran out of time. `tried` holds inputs
 * that are known not to fail in that way, and gains more. */
bool shrink(const struct judge *judge, const struct trial *first, double deadline,
            struct input_set *tried, struct shrinking *shrinking, struct failure *failure);

/* Hears of each candidate that has run, in order. False ends the shrinking before that one counts.
 */
struct shrink_observer {
    bool (*go_on)(struct shrink_observer *observer, const struct trial *trial, bool fails_alike);
};

enum shrink_order {
    SHRINK_BOLDEST_FIRST, /* as the task offers its steps */
    SHRINK_ONLY_SHORTER,  /* the same, but stops when no step takes a byte off */
    SHRINK_SHORTEST_FIRST /* for failures that take long to see */
};

struct shrink_terms {
    enum shrink_order order;
    struct run_limits limits; /* for the candidates */
    double deadline;
    struct shrink_observer *observer; /* optional */
};

/* The limits under which shrink() runs candidates. */
struct run_limits shrink_limits(const struct judge *judge, const struct trial *first);

/* The least time that it takes to see a candidate fail as `first` did, under those limits. */
double shrink_seconds_per_failure(const struct trial *first, struct run_limits limits);

/* As shrink(), on other terms. */
bool shrink_on_terms(const struct judge *judge, const struct trial *first,
                     struct shrink_terms terms, struct input_set *tried,
                     struct shrinking *shrinking, struct failure *failure);

#endif
