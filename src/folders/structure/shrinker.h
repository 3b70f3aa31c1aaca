/* What the phases of structure_shrink() share. */
#ifndef MONUN_FOLDERS_STRUCTURE_SHRINKER_H
#define MONUN_FOLDERS_STRUCTURE_SHRINKER_H

#include "folders/structure/draft.h"
#include "folders/structure/structure.h"

struct shrink_phase {
    const struct structure *structure;
    const struct document *document;
    struct draft draft;
    struct text candidate;
    struct candidate_sink *sink;
    size_t steps_left;
    bool stopped; /* this phase and all later ones */
};

static inline bool may_go_on(const struct shrink_phase *phase) {
    return !phase->stopped && phase->steps_left > 0;
}

/* Offers the draft, unless it is longer or no different, and starts a new one. */
void offer_draft(struct shrink_phase *phase);

/* No text has so many things that they need more levels. */
enum { MOST_LEVELS = 25 };

/* Level 1 cuts `size` things into halves, level 2 into quarters, and so on to single things.
 * Returns a piece's length, or 0 for a level past that. */
uint32_t piece_length(uint32_t size, unsigned level);

static inline struct slice piece_before(uint32_t end, uint32_t length) {
    return (struct slice){end > length ? end - length : 0, end};
}

void shorten_words(struct shrink_phase *phase);
void shorten_words_together(struct shrink_phase *phase);
void merge_letters(struct shrink_phase *phase);
void flatten_words(struct shrink_phase *phase);

void lower_fields(struct shrink_phase *phase);
void lower_stretches(struct shrink_phase *phase);
void lower_equal_numbers(struct shrink_phase *phase);
void shorten_each_number(struct shrink_phase *phase);
void shift_numbers(struct shrink_phase *phase);
void lower_each_number(struct shrink_phase *phase);

#endif
