/* Proposes smaller inputs, one after another, from a list of named passes. It runs nothing. */
#ifndef MONUN_SPEC_SHRINK_SHRINKER_H
#define MONUN_SPEC_SHRINK_SHRINKER_H

#include "spec/spec.h"

enum { MOST_SHRINK_PASSES = 24 };

/* What a spec says about the inputs that are really valid. */
enum spec_standing {
    SPEC_IS_HINT,    /* something else validates, so candidates may break it */
    SPEC_IS_GUESSED, /* candidates keep to it, though valid inputs may lie outside */
    SPEC_IS_EXACT
};

/* One edit of a pass. */
struct cursor {
    uint32_t level;
    uint32_t place;
    uint32_t choice;
};

/* Plain data, so that a caller can look ahead and go back. */
struct shrink_position {
    unsigned pass;
    struct cursor cursors[MOST_SHRINK_PASSES];
    size_t edits;        /* since this pass took its turn */
    bool has_progressed; /* in this round */
    bool is_proved;      /* every smaller valid input has been proposed */
};

struct shrinker;

/* Copies `input`; `spec` must outlive it. NULL when memory runs out. */
struct shrinker *shrinker_open(const struct spec *spec, enum spec_standing standing,
                               const struct text *input);
void shrinker_close(struct shrinker *shrinker);

/* Otherwise there is nothing to propose. */
bool shrinker_input_fits(const struct shrinker *shrinker);

/* Replaces `candidate`, with nothing at the end. Start `position` as {0}. False when memory runs
 * out. */
bool shrinker_next(struct shrinker *shrinker, struct shrink_position *position,
                   struct text *candidate);

/* Carries on from a candidate, given the position as shrinker_next() left it. False as above. */
bool shrinker_adopt(struct shrinker *shrinker, struct shrink_position *position,
                    const struct text *candidate);

/* The pass that proposed the latest candidate. */
const char *shrink_pass_name(const struct shrink_position *position);

#endif
