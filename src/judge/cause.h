/* Why a program fails, as far as monun can tell. */
#ifndef MONUN_JUDGE_CAUSE_H
#define MONUN_JUDGE_CAUSE_H

#include "base/text.h"

enum { MOST_CAUSES = 4 };

struct cause {
    const char *id;     /* in JSON, so it never changes */
    bool is_matched;    /* the runs bear it out; otherwise it is only likely */
    bool is_rival;      /* it gives the same outputs as the first cause, so either may be the one */
    bool spares_method; /* it is about input or output, so a proof of the answer would not help */
    struct text message; /* translated, as is the hint */
    struct text hint;
    size_t line; /* from 1; 0 when it is not known */
    struct text source_line;
};

/* Start it as {0}. A known mistake of the task's comes before a habit. */
struct diagnosis {
    struct cause causes[MOST_CAUSES];
    size_t count;
};

/* Appends a cause for the caller to fill in. NULL when it is there already, or there is no room. */
struct cause *diagnosis_add(struct diagnosis *diagnosis, const char *id, bool is_matched);

/* The same, with its translated sentences. */
struct cause *diagnosis_name(struct diagnosis *diagnosis, const char *id, bool is_matched,
                             const char *message, const char *hint);

/* NULL when it is not there. */
struct cause *diagnosis_find(struct diagnosis *diagnosis, const char *id);

void diagnosis_remove(struct diagnosis *diagnosis, size_t index);

/* Whether every text got its memory. */
bool diagnosis_ok(const struct diagnosis *diagnosis, struct failure *failure);

void diagnosis_free(struct diagnosis *diagnosis);

#endif
