/* What the runs show about a failure that has no named cause. */
#ifndef MONUN_JUDGE_CLUES_CLUES_H
#define MONUN_JUDGE_CLUES_CLUES_H

#include "base/string_list.h"
#include "judge/trial.h"

struct judgement;

/* Start it as {0}. Sentences are translated. */
struct clues {
    bool were_sought;
    bool cut_short; /* by the clock */
    bool has_nearest;
    struct text nearest;       /* the passing input that is most like the counterexample */
    struct text contrast;      /* optional: a sentence on how the two differ */
    struct string_list traits; /* sentences, each borne out by fresh inputs */
    struct text legend;        /* optional: where the values are that monun itself has named */
};

/* For a judgement with a counterexample. */
bool clues_seek(const struct judge *judge, const struct judgement *judgement, struct clues *clues,
                struct failure *failure);

void clues_free(struct clues *clues);

#endif
