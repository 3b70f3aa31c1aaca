/*
 * What the families of edits share. A cost says how seldom an edit is the right one: about 10 for
 * the commonest slips, and 60 for a long shot.
 */
#ifndef MONUN_CODE_EDITS_PROPOSING_H
#define MONUN_CODE_EDITS_PROPOSING_H

#include "code/edits/edits.h"
#include "code/reading.h"

/* Adds to the edit that is being made. An empty `old` is a place to insert at. */
PRINTF_LIKE(3) void splice(struct edits *edits, struct span old, const char *format, ...);

/* Ends that edit, if it has anything. */
void propose(struct edits *edits, enum edit_kind kind, int cost);

/* Proposes `words` for `length` tokens; and for their repeats on the line, in like places or
 * anywhere, since a slip is often copied. */
void propose_replacing(struct edits *edits, size_t place, size_t length, struct span words,
                       enum edit_kind kind, int cost);

/* From one token to another, both included. */
struct span tokens_span(const struct code *code, size_t first, size_t last);

/* For "%.*s". */
#define SPAN_ARGUMENTS(span) (int)(span).length, (span).bytes

/* A name that is no keyword, and no common type. */
bool is_own_name(const struct code *code, size_t place);

/* Where the operand that ends at `last` starts, such as `a.b[i]`; or NO_PLACE. */
size_t operand_start(const struct code *code, size_t last);

bool is_in_printing_line(const struct code *code, size_t place);

void propose_phrases(struct edits *edits);
void propose_numbers(struct edits *edits);
void propose_types(struct edits *edits);
void propose_names(struct edits *edits);
void propose_statements(struct edits *edits);
void propose_strings(struct edits *edits);
void propose_additions(struct edits *edits);
void propose_for_building(struct edits *edits);

#endif
