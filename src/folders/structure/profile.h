/* What was seen in each field of some inputs: ranges, letters, order and repeats. */
#ifndef MONUN_FOLDERS_STRUCTURE_PROFILE_H
#define MONUN_FOLDERS_STRUCTURE_PROFILE_H

#include "folders/structure/document.h"

/* Ends included. */
struct interval {
    int64_t low;
    int64_t high;
};

static inline int64_t interval_clamp(struct interval interval, int64_t value) {
    return value < interval.low ? interval.low : value > interval.high ? interval.high : value;
}

struct letters {
    uint64_t bits[4];
};

static inline bool letters_have(const struct letters *letters, unsigned char letter) {
    return letters->bits[letter / 64] >> (letter % 64) & 1;
}

static inline void letters_add(struct letters *letters, unsigned char letter) {
    letters->bits[letter / 64] |= (uint64_t)1 << (letter % 64);
}

/* Lists them in ascending order, and returns how many there are. */
unsigned letters_list(const struct letters *letters, char list[256]);

/* Observing more inputs only ever widens an interval, adds to a set or sets a flag. */
struct field_profile {
    bool seen;
    bool has_words;
    struct interval values;
    struct interval lengths;
    struct letters letters;
    struct vocabulary vocabulary;

    /* The earlier fields that a value was below, equal to or above, or not as long as. */
    field_set below, equal, above, other_length;

    /* Within one series. */
    bool falls;
    bool repeats;
    struct letters not_once; /* a letter outside this set is like the start of a maze */
};

struct section_profile {
    struct interval rows;
    struct interval widths;
    bool disconnected; /* for edges */
};

struct profile {
    struct field_profile fields[MOST_FIELDS];
    struct section_profile sections[MOST_SECTIONS + 1]; /* the last has the cases as its rows */
};

void profile_clear(struct profile *profile);

/* For a document that fits. False when memory runs out. */
bool profile_observe(struct profile *profile, const struct document *document);

/* Marks the layout's text fields, and links indexes and strings to their counts. */
void profile_annotate(const struct profile *profile, struct layout *layout);

/* Whether `other` shows nothing that `profile` has not seen. */
bool profile_covers(const struct profile *profile, const struct profile *other,
                    const struct layout *layout);

/* The root of `member` in a forest of parent links, as in union-find. */
uint32_t forest_root(uint32_t *parents, uint32_t member);

/* Every member its own root. NULL when memory runs out. */
uint32_t *forest_new(uint32_t size);

/* For qsort. */
int compare_int64(const void *left, const void *right);

#endif
