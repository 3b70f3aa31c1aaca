/* What each character of grid text means. */
#ifndef MONUN_INPUT_GRID_ALPHABET_H
#define MONUN_INPUT_GRID_ALPHABET_H

#include "input/format.h"
#include "input/grid/cell_scan.h"
#include "input/text/token.h"

struct alphabet {
    const struct grid_symbol *symbols; /* a format's own */
    size_t symbol_count;
    bool exact_case;

    /* When set, it replaces `symbols`: these are open, or closed if inverted, and all else is not.
     */
    const char *listed;
    bool inverted;
};

/* False when the character is no cell. */
bool alphabet_role(const struct alphabet *alphabet, int32_t character, enum cell_role *role);

/* Whether it is one of the listed symbols. A blank is a cell only then. */
bool alphabet_lists(const struct alphabet *alphabet, int32_t character);

/* The cells that need no more than a bit, for the fast path. */
void alphabet_fill_table(const struct alphabet *alphabet, struct cell_table *table);

/* Such as "'L' (land)". */
struct phrase symbol_phrase(const struct grid_symbol *symbol);

/* Such as "'L' (land) or 'W' (sea)". */
struct phrase alphabet_phrase(const struct alphabet *alphabet);

/* Such as "a row of 3 cells". */
struct phrase cells_phrase(size_t count);

#endif
