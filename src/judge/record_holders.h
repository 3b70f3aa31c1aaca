/* The warm passes that took the most time, memory and input, which must run fresh too. */
#ifndef MONUN_JUDGE_RECORD_HOLDERS_H
#define MONUN_JUDGE_RECORD_HOLDERS_H

#include "judge/trial.h"

enum { RECORD_MEASURES = 3, RECORDS_PER_MEASURE = 2 };

/* Start it as {0}. */
struct record_holders {
    struct record_holder {
        double value; /* 0 for none */
        size_t index;
        struct trial trial; /* only its case, until it has run fresh */
        bool has_run;
    } all[RECORD_MEASURES * RECORDS_PER_MEASURE];
};

void record_holders_offer(struct record_holders *holders, size_t index, const struct trial *trial);

/* Runs fresh those whose index is not past `last`. Sets `*disagrees` if one of them fails. */
bool record_holders_rerun(struct record_holders *holders, const struct judge *judge, size_t last,
                          bool *disagrees, struct failure *failure);

void record_holders_free(struct record_holders *holders);

#endif
