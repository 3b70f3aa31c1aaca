/* One guess at a program's mistake, and how the runs so far bear on it. It runs nothing. */
#ifndef MONUN_JUDGE_MISTAKES_SUSPECT_H
#define MONUN_JUDGE_MISTAKES_SUSPECT_H

#include "judge/trial.h"

/* On a telling input the suspect is wrong. On a control it is right, and so must the program be:
 * one that always prints 0 would otherwise pass for any mistake that gives 0. */
enum bearing { BEARING_UNKNOWN, BEARING_TELLING, BEARING_CONTROL, BEARINGS };

/* The ways in which a program can resemble a suspect, from the strongest down. */
enum likeness {
    SAME_OUTPUTS,
    SAME_BUT_FOR_FEW, /* the program also fails elsewhere, as by a second mistake */
    SAME_FAILURES,    /* it fails on the same inputs, whatever it does there */
    LIKENESSES
};

struct suspect {
    const struct known_mistake *mistake;
    const struct known_mistake *second; /* optional: let in together with it */
    const struct trial *first;          /* the program's first failure */

    size_t tried[BEARINGS];
    size_t foretold;     /* wrong outputs that were the suspect's own */
    size_t passed;       /* controls */
    size_t passed_large; /* those that are no shorter than the first failure */
    size_t odd_outputs;  /* neither right nor the suspect's */
    size_t crashes;
    bool misses_shown;  /* a failure that the report shows is not one that it foretells */
    bool is_among_text; /* some output agreed only once extra text was set aside */
    bool is_unlike[LIKENESSES];
};

/* Start it as {0}, and free its output. */
struct prediction {
    enum bearing bearing;
    struct text output;
};

/* The trial need not have run, but has its answer. */
bool suspect_predict(const struct suspect *suspect, const struct task *task,
                     const struct trial *trial, struct prediction *prediction,
                     struct failure *failure);

/* More is asked of a trial that the report shows: the suspect should account for it. */
bool suspect_weigh(struct suspect *suspect, const struct task *task, const struct trial *trial,
                   bool is_shown, struct failure *failure);

/* Whether enough speaks for a likeness, and nothing against it. */
bool suspect_is_like(const struct suspect *suspect, enum likeness likeness);

static inline bool suspect_is_cleared(const struct suspect *suspect) {
    const bool *unlike = suspect->is_unlike;
    return unlike[SAME_OUTPUTS] && unlike[SAME_BUT_FOR_FEW] && unlike[SAME_FAILURES];
}

/* Whether the program gave the right answer, if only among other text or with a bad status. */
bool trial_holds_answer(const struct trial *trial);

#endif
