/* What proposes edits to the program, and makes a subject of each. Edits are known by number. */
#ifndef MONUN_JUDGE_REPAIR_EDITOR_H
#define MONUN_JUDGE_REPAIR_EDITOR_H

#include "judge/judgement.h"

enum { MOST_IN_BATCH = 128 };

/* Some families of edits take time in the square of this. A solution has a few hundred. */
enum { MOST_EDITED_TOKENS = 12000 };

struct version {
    struct subject *fresh; /* NULL when it does not compile */
    const struct subject *warm;
    bool is_left_over; /* the batch had no room for it; never so for the first */
};

/* Edits that were built together. One alone is built as the program was, but C and C++ are linked
 * dynamically, which takes about 2 MB more. Several are built in a quicker way that may change what
 * they do, so the program itself is built with them. */
struct batch {
    struct version control;
    struct version versions[MOST_IN_BATCH];
};

struct batch_order {
    const size_t *edits;
    size_t count;
    bool needs_speed; /* otherwise several are built without optimisation */
};

struct editor;

struct editor_operations {
    /* Called once, first. The likeliest edit is number 0. */
    bool (*propose)(struct editor *editor, const struct judgement *judgement, size_t *count,
                    struct failure *failure);

    /* Any thread. NULL on failure. */
    struct batch *(*build)(const struct editor *editor, struct batch_order order,
                           struct failure *failure);

    /* Takes NULL. */
    void (*discard)(struct batch *batch);

    /* Appends the whole lines that an edit changes, and returns the number of the first. */
    size_t (*quote)(const struct editor *editor, size_t edit, struct text *before,
                    struct text *after);
};

/* Make it the first member of a larger struct to keep more. */
struct editor {
    const struct editor_operations *operations;
    bool source_is_too_long; /* set by `propose`, which then has no edit */
};

#endif
