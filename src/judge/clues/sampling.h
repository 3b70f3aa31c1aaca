/* Further inputs that a failing program is run on, and how it fared on each. */
#ifndef MONUN_JUDGE_CLUES_SAMPLING_H
#define MONUN_JUDGE_CLUES_SAMPLING_H

#include "base/hash_set.h"
#include "judge/clues/output_pattern.h"
#include "spec/measure.h"

enum origin {
    ORIGIN_NEAR,    /* one step from the counterexample */
    ORIGIN_VARIED,  /* from an input that fails */
    ORIGIN_DRAWN,   /* at random */
    ORIGIN_STEERED, /* at random, and then towards a trait or away from it */
};

struct sampled {
    struct text input;
    enum origin origin;
    bool fails;
    uint64_t answer;  /* its hash */
    number *readings; /* one for each measure */
};

enum { MOST_WAITING = 32, MOST_SAMPLED_BYTES = 32 << 10 };

/* Once something has failed, `ok` is false, `failure` is set and no runs are left. */
struct sampling {
    const struct judge *judge;
    const struct spec *spec; /* optional */
    struct failure *failure;
    struct run_limits limits;
    double deadline;
    size_t runs_left;
    size_t suite_count; /* of the task's cases that may be drawn */
    struct random random;

    struct measures measures;
    struct output_pattern pattern;
    struct sampled *all; /* those that got a verdict; the counterexample is first */
    size_t count;
    size_t capacity;
    size_t failures;

    struct hash_set seen;
    struct waiting_entry {
        struct trial trial;
        enum origin origin;
        enum { ENTRY_LATE, ENTRY_REFUSED, ENTRY_SLOW, ENTRY_JUDGED } outcome;
    } waiting[MOST_WAITING];
    size_t waiting_count;
    size_t slow_runs;
    size_t fair_failures;
    bool has_met_unfair;
    bool cut_short;
    bool ok;
};

/* Returns `has_memory`, and otherwise records the failure. */
bool sampling_check(struct sampling *sampling, bool has_memory);

/* Adds a trial that has already run. */
void sampling_record(struct sampling *sampling, const struct trial *trial, enum origin origin);

/* These replace `input`, perhaps with nothing. `size` is optional, as in a recipe. */
void sampling_draw(struct sampling *sampling, number size, struct text *input);
void sampling_vary(struct sampling *sampling, struct text *input);

/* Good until more have run. */
const struct sampled *sampling_draw_failing(struct sampling *sampling);

/* Queues an input, if it is new and keeps to the spec and there are runs left. */
bool sampling_offer(struct sampling *sampling, const struct text *input, enum origin origin);

/* Queues one of the task's own cases. */
void sampling_offer_case(struct sampling *sampling, size_t index);

/* Runs what is queued. The outcome is as if they had run in order. */
void sampling_run(struct sampling *sampling);

void sampling_free(struct sampling *sampling);

#endif
