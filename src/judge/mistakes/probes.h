/* The inputs on which a program is compared with known mistakes, and what it did on them. */
#ifndef MONUN_JUDGE_MISTAKES_PROBES_H
#define MONUN_JUDGE_MISTAKES_PROBES_H

#include "judge/trial.h"

enum probe_state {
    PROBE_UNMADE,
    PROBE_MADE,
    PROBE_HURRIED, /* it ran out of a time that was less than the limit */
    PROBE_DONE
};

struct probe {
    enum probe_state state;
    struct trial trial; /* skip it if its case says so */
};

/* The mistakes' examples, and then the suite in an order whose every beginning is spread over it.
 */
struct probes {
    const struct judge *judge;
    struct probe *all;
    size_t example_count;
    size_t count;
};

bool probes_open(struct probes *probes, const struct judge *judge, struct failure *failure);

/* Gives the probe its input and its answer, unless it has them. */
bool probes_make(struct probes *probes, size_t index, struct failure *failure);

/* Runs a batch on all cores. One that the deadline cancels is left as PROBE_MADE. */
bool probes_run(const struct probes *probes, struct probe **batch, size_t count,
                struct trial_terms terms, struct failure *failure);

void probes_close(struct probes *probes);

#endif
