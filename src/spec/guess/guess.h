/* Guesses the spec of some example inputs. A guess is written as text, and parsed as any spec is.
 */
#ifndef MONUN_SPEC_GUESS_GUESS_H
#define MONUN_SPEC_GUESS_GUESS_H

#include "base/random.h"
#include "spec/document.h"
#include "spec/guess/layout.h"

/* What was seen in one field of the spec. */
struct field_profile {
    struct range places;
    struct range values;
    struct range lengths;
    struct range items[SERIES_UNITS]; /* of the series that starts with this field */
    bool letters[256];
    struct vocabulary vocabulary;
    bool has_words;

    /* The earlier fields that a value was below, equal to or above, or not as long as. */
    field_set below, equal, above, other_length;

    /* What follows from all that. */
    field_set earlier;
    struct range limits; /* the values seen, until a validator tells more */
    bool has_told_limits;
    bool is_text;
    bool is_count;
    enum link_kind link;
    unsigned linked;
    int first_index;
};

struct guess {
    struct layout layout;
    struct census censuses[MOST_SECTIONS];
    struct field_profile fields[SPEC_MOST_FIELDS + 1];

    /* A habit is a rule such as sorted(a) that may be no more than chance. */
    bool broken_habits[SPEC_MOST_RULES];
};

enum boldness {
    GUESS_LAYOUT,   /* the lines and counts, and nothing about the values */
    GUESS_HABITS,   /* with every habit that could be, as its only rules */
    GUESS_CAUTIOUS, /* nothing that no sample showed */
    GUESS_SEEN,     /* any letters and order, and low numbers, but none above those seen */
    GUESS_LIMITS    /* up to the limits, and to round numbers where none was told */
};

/* The first MOST_SAMPLES decide the layout, and all that fit it add to the profile. False when
 * memory runs out. */
bool guess_learn(struct guess *guess, const struct text *const *samples, size_t count);

/* Appends the spec. With `random`, the two bold ones drop some habits and stretch some ranges. */
void guess_write(const struct guess *guess, enum boldness boldness, struct random *random,
                 struct text *out);

/* The same, parsed. Every boldness gives the same fields. A failure about content says that the
 * guess is past the limits of a spec, which can happen only with `random`. */
bool guess_spec(const struct guess *guess, enum boldness boldness, struct random *random,
                struct spec *spec, struct failure *failure);

/* For guess_learn(). */
void profile_clear(struct guess *guess);
void profile_observe(struct guess *guess, const struct document *document);
void profile_conclude(struct guess *guess, const struct spec *layout);

#endif
