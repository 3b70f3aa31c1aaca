/* Random values for a field, biased towards those that break programs. */
#ifndef MONUN_FOLDERS_STRUCTURE_DRAW_H
#define MONUN_FOLDERS_STRUCTURE_DRAW_H

#include "folders/structure/structure.h"

/* One way to fill a field: all equal, a narrow band, only the two ends, and so on. */
struct palette {
    enum { PALETTE_UNIFORM, PALETTE_ENDS, PALETTE_ANY_SCALE, PALETTE_KNOWN } kind;
    struct interval values;
    const struct vocabulary *known; /* a few values of the samples, for fields that allow few */
    char letters[256];
    unsigned letter_count;
    enum { LETTERS_MIXED, LETTERS_IN_RUNS, LETTERS_IN_TURN } spelling;
    unsigned bias; /* how often, in percent, a mixed letter or a known value is the first one */
};

/* The values that the field may take at this reach, leaving links aside. */
struct interval field_range(const struct structure *structure, unsigned field, enum reach reach,
                            struct random *random);

/* The values of an index into `count` things. */
struct interval index_range(const struct structure *structure, unsigned field, int64_t count);

void palette_choose(struct palette *palette, const struct field_profile *seen,
                    struct interval range, struct random *random);
int64_t palette_number(const struct palette *palette, struct random *random);
void palette_word(const struct palette *palette, struct random *random, char *bytes, size_t length);

/* An end of the range, a value next to one, or next to 0 or to a power of 2 or 10. */
int64_t draw_boundary(struct interval range, struct random *random);

#endif
