/* The few cases on which every edit is tried, before any is given the whole suite. */
#ifndef MONUN_JUDGE_REPAIR_WITNESSES_H
#define MONUN_JUDGE_REPAIR_WITNESSES_H

#include "judge/repair/editor.h"

enum { MOST_WITNESSES = 64 };

struct witness {
    struct trial trial; /* only its case and its verdict, which is the unedited program's */
    double seconds;     /* that an edit gets for it in a batch; 0 keeps it out of batches */
    bool is_learnt;     /* the verdict is an edit's instead */
};

/* Start it as {0}. They are in the order in which to run them. */
struct witnesses {
    struct witness all[MOST_WITNESSES];
    size_t count;
    double start_up_seconds;
    bool needs_speed; /* the counterexample takes long */
};

/* There are none for a program that does not compile. */
bool witnesses_gather(struct witnesses *witnesses, const struct judge *judge,
                      const struct judgement *judgement, struct failure *failure);

/* Adds the case on which an edit has failed the suite. */
void witnesses_learn(struct witnesses *witnesses, const struct judge *judge,
                     const struct trial *failing);

/* Any thread. `judge` has the edited program for its subject. */
bool witnesses_pass(const struct witnesses *witnesses, const struct judge *judge, bool is_in_batch,
                    bool *passes, struct failure *failure);

/* Any thread. Whether the unedited program, as it was built in a batch, still does what it did. */
bool witnesses_agree(const struct witnesses *witnesses, const struct judge *judge, bool *agrees,
                     struct failure *failure);

void witnesses_free(struct witnesses *witnesses);

static inline struct judge judge_of_version(const struct judge *judge, struct version version) {
    struct judge edited = *judge;
    edited.subject = version.fresh;
    edited.warm = judge->warm ? version.warm : NULL;
    return edited;
}

#endif
