/* One dimension of an input, such as its vertices: all that one count governs. */
#ifndef MONUN_SPEC_AXIS_H
#define MONUN_SPEC_AXIS_H

#include "spec/draft.h"

struct axis {
    uint32_t count;            /* a token, or NO_TOKEN for a series that nothing counts */
    const struct series *free; /* that series */
    uint32_t size;
    bool is_indexed; /* other numbers refer to its items */
};

/* A malloc'd list of those with any items, the cases first. NULL when memory runs out. */
struct axis *axes_find(const struct document *document, size_t *count);

/* What becomes of the numbers that refer to removed items. */
enum orphans {
    ORPHANS_DROPPED,    /* their edge or query goes too, as does that value of a permutation */
    ORPHANS_REDIRECTED, /* they refer to a parent or a neighbour */
    ORPHANS_IGNORED     /* nothing is renumbered, in case they are no indexes after all */
};

/* Removes the items from every series and string of the axis, and lowers its count. A tree stays
 * a tree, since its edges are contracted. */
void axis_remove(struct draft *draft, const struct axis *axis, struct slice items,
                 enum orphans orphans);

#endif
