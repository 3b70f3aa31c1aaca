#include "judge/record_holders.h"

void record_holders_offer(struct record_holders *holders, size_t index, const struct trial *trial) {
    const double values[RECORD_MEASURES] = {trial->run.cpu_seconds, (double)trial->run.memory_bytes,
                                            (double)trial->test_case.input.length};
    for (size_t measure = 0; measure < RECORD_MEASURES; measure++) {
        struct record_holder *rivals = &holders->all[measure * RECORDS_PER_MEASURE];
        struct record_holder *lowest = rivals;
        for (size_t place = 1; place < RECORDS_PER_MEASURE; place++) {
            lowest = rivals[place].value < lowest->value ? &rivals[place] : lowest;
        }
        if (values[measure] > lowest->value) {
            lowest->value = values[measure];
            lowest->index = index;
            trial_copy_case(&lowest->trial, trial);
        }
    }
}

/* Whether the place has a case, and no earlier place has the same. */
static bool is_first_with_case(const struct record_holders *holders, size_t place) {
    const struct record_holder *holder = &holders->all[place];
    bool is_first = holder->value > 0;
    for (const struct record_holder *earlier = holders->all; earlier < holder; earlier++) {
        is_first &= earlier->value <= 0 || earlier->index != holder->index;
    }
    return is_first;
}

struct rerun {
    struct record_holders *holders;
    const struct judge *judge;
    size_t last;
};

static enum job_outcome rerun_holder(void *context, const struct job *job,
                                     struct failure *failure) {
    struct rerun *rerun = context;
    struct record_holder *holder = &rerun->holders->all[job->index];
    if (holder->index > rerun->last || !is_first_with_case(rerun->holders, job->index)) {
        return JOB_MISSED;
    }
    if (!trial_run(rerun->judge, &holder->trial, (struct trial_terms){0}, failure)) {
        return JOB_FAILED;
    }
    holder->has_run = true;
    return trial_verdict(&holder->trial) == VERDICT_AC ? JOB_MISSED : JOB_HIT;
}

bool record_holders_rerun(struct record_holders *holders, const struct judge *judge, size_t last,
                          bool *disagrees, struct failure *failure) {
    size_t hit = NO_HIT;
    bool ok = parallel_find(0, COUNT_OF(holders->all), judge->threads, rerun_holder,
                            &(struct rerun){holders, judge, last}, &hit, failure);
    *disagrees = hit != NO_HIT;
    return ok;
}

void record_holders_free(struct record_holders *holders) {
    for (size_t place = 0; place < COUNT_OF(holders->all); place++) {
        trial_free(&holders->all[place].trial);
    }
}
