/* The mistakes that the evidence so far allows, and the runs that gather more. */
#ifndef MONUN_JUDGE_MISTAKES_SUSPECTS_H
#define MONUN_JUDGE_MISTAKES_SUSPECTS_H

#include "judge/mistakes/probes.h"
#include "judge/mistakes/suspect.h"

/* Start it as {0}. */
struct suspects {
    const struct task *task;
    const struct trial *first;
    struct suspect *all;
    size_t count;
    size_t capacity;
    enum likeness likeness; /* by which they were last probed, and so are named */
    bool cut_short;         /* by the clock */
    struct probes probes;
};

/* Drops those that this trial clears; see suspect_weigh(). */
bool suspects_weigh(struct suspects *suspects, const struct trial *trial, bool is_shown,
                    struct failure *failure);

/* Runs the program until each suspect that it may resemble in this way has had its probes. Without
 * time for the least evidence, it keeps none. */
bool suspects_probe(struct suspects *suspects, enum likeness likeness, double deadline,
                    struct failure *failure);

void suspects_close(struct suspects *suspects);

#endif
