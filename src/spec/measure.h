/* Simple things to say about an input and its answer, such as "columns > rows". */
#ifndef MONUN_SPEC_MEASURE_H
#define MONUN_SPEC_MEASURE_H

#include "base/random.h"
#include "spec/draft.h"

enum measure_kind {
    /* Flags: 1 when it is so somewhere, and otherwise 0. */
    MEASURE_CASES,   /* there are several */
    MEASURE_COMPARE, /* a value of `field` with that of `other`, or else with `constant` */
    MEASURE_PARITY,  /* a value leaves `constant` when halved */
    MEASURE_EITHER,  /* a value of `field` or of `other` equals `constant` */
    MEASURE_REPEAT,
    MEASURE_SYMBOL,
    MEASURE_WORD,
    MEASURE_ANSWER_IS,
    MEASURE_ANSWER_HAS,
    MEASURE_ANSWER_IS_WIDE, /* for 32 bits */

    /* Amounts. */
    MEASURE_GREATEST,
    MEASURE_LEAST,
    MEASURE_LONGEST,
    MEASURE_SYMBOLS,
    MEASURE_ANSWER
};

enum { SIGN_LESS = 1, SIGN_EQUAL = 2, SIGN_GREATER = 4, ALL_SIGNS = 7 };

struct measure {
    enum measure_kind kind;
    unsigned field; /* or NO_FIELD, as is `other` */
    unsigned other;
    unsigned signs; /* that the comparison may have */
    number constant;
    struct span word; /* or symbol */
    bool is_negated;  /* the flag is 1 when it is so nowhere */
    bool is_single;   /* an input has one value of the field */
};

/* An amount that an input does not have, as the greatest of no values. */
#define NO_READING NUMBER_HUGE

enum { MOST_MEASURES = 128 };

struct measures {
    struct measure all[MOST_MEASURES];
    size_t count;
    bool out_of_memory;
};

static inline bool measure_is_flag(const struct measure *measure) {
    return measure->kind < MEASURE_GREATEST;
}

static inline bool measure_is_of_answer(const struct measure *measure) {
    return measure->field == NO_FIELD && measure->kind != MEASURE_CASES;
}

/* Lists the flags that the example has, and the amounts: the plainest first. `answer_word` is
 * the word of interest in its answer, if any. The list points into it, and into the spec. */
void measures_list(struct measures *measures, const struct document *example, struct span answer,
                   struct span answer_word);

/* For a document that fits. False when memory runs out. */
bool measure_read(const struct measure *measure, const struct document *document,
                  struct span answer, number *reading);

/* Whether one value is of the kind that a comparison, a parity or MEASURE_EITHER looks for. */
bool measure_matches(const struct measure *measure, number value, number other);

struct steering {
    const struct measure *measure;
    number target;
    struct random *random;
};

/* For draft_apply(), with a `struct steering`. It changes little, and does what it can. */
void draft_steer(struct draft *draft, void *steering);

/* A flag is 1, or an amount lies in the range, where ±NUMBER_HUGE is no end. */
struct trait {
    const struct measure *measure;
    struct range range;
};

static inline bool trait_holds(const struct trait *trait, number reading) {
    return reading != NO_READING && range_holds(trait->range, reading);
}

/* Appends a translated clause. */
void trait_describe(const struct trait *trait, const struct spec *spec, struct text *out);

#endif
