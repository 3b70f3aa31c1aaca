/* Builds edits in batches on all cores, and keeps those that pass the witnesses. */
#ifndef MONUN_JUDGE_REPAIR_SCREENING_H
#define MONUN_JUDGE_REPAIR_SCREENING_H

#include "host/threads.h"
#include "judge/repair/witnesses.h"

enum edit_fate { EDIT_UNTRIED, EDIT_REJECTED, EDIT_SURVIVES };

/* The caller sets the members down to `batch_size`. */
struct screening {
    const struct judge *judge; /* its deadline ends the work */
    const struct editor *editor;
    const struct witnesses *witnesses;
    enum edit_fate *fates; /* for each edit */
    size_t edit_count;
    size_t batch_size; /* it falls to what the program allows */

    struct lock lock; /* for these two */
    size_t tried;
    size_t largest_sound; /* batch, in this round */
    const size_t *edits;
    size_t count;
};

/* Settles the fates of these edits, as far as the time goes. */
bool screen(struct screening *screening, const size_t *edits, size_t count,
            struct failure *failure);

#endif
