/* The program's runs on a spread of further cases, made when they are first needed. */
#ifndef MONUN_JUDGE_HABITS_SURVEY_H
#define MONUN_JUDGE_HABITS_SURVEY_H

#include "judge/trial.h"

enum { MOST_SURVEYED = 32 };

/* Set the first two members, and leave the rest 0. */
struct survey {
    const struct judge *judge;
    const struct trial *first; /* the search's failure, whose input comes first here */
    bool was_taken;
    bool cut_short;                     /* by the clock */
    struct trial trials[MOST_SURVEYED]; /* on distinct inputs; none was stopped at a limit */
    size_t count;
};

/* Does nothing the second time. */
bool survey_take(struct survey *survey, struct failure *failure);

void survey_free(struct survey *survey);

#endif
