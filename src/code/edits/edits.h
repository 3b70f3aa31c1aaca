/* The small edits that might mend a program, the likeliest first. Nothing here runs it. */
#ifndef MONUN_CODE_EDITS_EDITS_H
#define MONUN_CODE_EDITS_EDITS_H

#include "code/code.h"

enum edit_kind {
    EDIT_LOGIC,
    EDIT_BY_ONE, /* of a bound or a value */
    EDIT_CONSTANT,
    EDIT_SIZE,
    EDIT_WIDTH, /* of a type */
    EDIT_NAME,
    EDIT_INPUT,
    EDIT_OUTPUT,
    EDIT_STATUS,
    EDIT_DEPTH,
    EDIT_SPEED
};

#define EDIT_BIT(kind) (1U << (kind))

/* What the failure suggests. All is optional. */
struct evidence {
    unsigned likely_kinds; /* the last three kinds are tried only if they are here */
    bool does_not_compile;
    size_t line;
    struct span expected; /* the first line on which the outputs differ */
    struct span actual;
};

/* Puts part of the list's `words` in place of part of the source. */
struct splice {
    struct span old;
    size_t start;
    size_t length;
};

struct edit {
    int cost;
    size_t first_splice; /* the rest follow it, in the order of the source */
    size_t splice_count;
};

struct edits {
    const struct code *code;
    struct evidence evidence;
    struct span blamed_line;
    struct span guarding_line; /* the one before it, which is often its condition or its loop */
    struct edit *items;
    size_t count;
    size_t capacity;
    struct splice *splices;
    size_t splice_count;
    size_t splice_capacity;
    size_t pending; /* splices that belong to no edit yet */
    struct text words;
    bool *is_fixed; /* for each token: no edit may touch it, as in an import or a path */
};

/* No two give the same source. The code must outlive them, and they are freed in any case. */
bool edits_find(struct edits *edits, const struct code *code, struct evidence evidence,
                struct failure *failure);
void edits_free(struct edits *edits);

/* Any thread. Replaces `source` with the edited one. */
void edit_apply(const struct edits *edits, size_t index, struct text *source);

/* Appends the whole lines from the first that the edit changes to the last, with LF between them,
 * and returns the number of the first. */
size_t edit_lines(const struct edits *edits, size_t index, struct text *before, struct text *after);

#endif
