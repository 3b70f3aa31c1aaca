/* Changes to a document, which is written out with all its other spacing as it was. */
#ifndef MONUN_FOLDERS_STRUCTURE_DRAFT_H
#define MONUN_FOLDERS_STRUCTURE_DRAFT_H

#include "folders/structure/document.h"

struct draft {
    const struct document *document;
    struct token_edit *edits;
    bool *dropped_lines;
    struct text spellings;
    bool out_of_memory;
};

/* False when memory runs out. Close it in any case. */
bool draft_open(struct draft *draft, const struct document *document);
void draft_close(struct draft *draft);

/* The number as it now stands; 0 for a word. */
int64_t draft_value(const struct draft *draft, uint32_t token);

/* These leave a dropped token dropped. */
void draft_set_value(struct draft *draft, uint32_t token, int64_t value);

/* Returns room for the token's new bytes, good until the next call; NULL when memory runs out. */
char *draft_respell(struct draft *draft, uint32_t token, uint32_t length);

void draft_cut_letters(struct draft *draft, uint32_t token, struct slice letters);
void draft_drop_token(struct draft *draft, uint32_t token);
void draft_drop_line(struct draft *draft, uint32_t line);

/* Leaves the count alone. */
void draft_drop_items(struct draft *draft, const struct series *series, struct slice items);

/* Replaces `out` with the changed text, and forgets the changes. False when memory ran out. */
bool draft_finish(struct draft *draft, struct text *out);

#endif
