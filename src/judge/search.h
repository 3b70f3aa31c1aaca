/* Runs the task's cases on all cores, and finds the first that fails. */
#ifndef MONUN_JUDGE_SEARCH_H
#define MONUN_JUDGE_SEARCH_H

#include "base/hash_set.h"
#include "judge/marking/marks.h"
#include "judge/trial.h"

/* Start it as {0}. All is as if the cases had run in order, up to the failing one. */
struct search {
    size_t cases;      /* distinct inputs */
    bool cut_short;    /* by time, before the planned cases had run */
    size_t warm_cases; /* of those; the next three figures leave their warm runs out */
    double worst_seconds;
    double best_seconds; /* that of the failing case, if it is the only one */
    uint64_t worst_memory_bytes;
    struct trial failing; /* its verdict is AC when none failed */
    struct hash_set passed;
    unsigned second_chances; /* cases that ran out of time once, and passed when run again */
    bool hangs_at_random;    /* so many of those were quick that `failing` is the last of them */
    bool warm_disagrees;     /* with a fresh run, so that nothing above counts */
    struct marks marks;      /* with an exam; the worst figures then cover all its cases too */
};

/* How far a search goes. */
struct search_extent {
    struct case_plan plan;
    size_t end;
    double deadline; /* for the cases that the plan does not require */
};

/* For a program whose runs have this weight. It tells the task, and starts the clock. */
struct search_extent search_extent(const struct judge *judge, struct case_plan plan,
                                   size_t run_weight);

static inline bool search_extent_is_over(const struct search_extent *extent, size_t index,
                                         double now) {
    return index >= extent->plan.count && now > extent->deadline;
}

bool search_cases(const struct judge *judge, struct search *search, struct failure *failure);

/* The same, for one case that is not the task's. */
bool search_one_case(const struct judge *judge, const struct test_case *only, struct search *search,
                     struct failure *failure);

void search_free(struct search *search);

#endif
