/*
 * How much work a judgement gets. It is counted in runs, so that one program meets the same inputs
 * on any machine. Runs are weighed by what is known before they start: the language, and the size
 * of the input. One unit of weight is a run of a small compiled program, about a millisecond.
 */
#ifndef MONUN_JUDGE_BUDGET_H
#define MONUN_JUDGE_BUDGET_H

#include "judge/task.h"

/* The clock is far past what the weight needs, and the report says when it ends the work. */
struct allotment {
    size_t weight;
    double seconds;
};

/* budget.c gives the reason for each. */
struct budget {
    struct allotment search[EFFORT_THOROUGH + 1];
    size_t first_fresh_cases;
    size_t draws;
    size_t least_draws;
    double drawing_seconds;
    size_t required_draws;
    size_t required_shortest;
    size_t required_mixed_cases;
    size_t least_spec_cases[EFFORT_THOROUGH + 1];
    size_t early_mixed_cases;
    size_t early_large_one_in;
    size_t large_one_in;
    unsigned most_slow_mutants;
    double reference_seconds;
    double reference_patience;
    unsigned forgiven_hangs;
    double hang_share;

    struct exam_budget {
        size_t run_weight;
        size_t held_bytes;
        size_t overruns;
        size_t confirmed_failures;
    } exam;

    struct allotment repeats;
    size_t least_repeats;
    size_t most_repeats;

    struct allotment shrinking;
    size_t guessed_shrinking_weight;
    size_t bytes_per_weight;
    size_t overrun_weight;
    double brief_seconds;
    double brief_factor;
    uint64_t memory_margin_divisor;

    size_t least_probes;
    size_t costly_probes;
    size_t least_large_controls;
    size_t foretold_per_odd_output;
    size_t telling_weight;
    size_t control_weight;
    size_t most_controls;
    double least_evidence_share;
    double more_evidence_share;

    struct allotment survey;
    size_t most_survey_overruns;
    size_t least_habit_cases;
    size_t sanitized_controls;
    double sanitized_runaway_seconds;

    struct clue_budget {
        struct allotment all;
        size_t least_runs;
        size_t most_runs;
        size_t most_slow_runs;
        size_t fair_failures;
        size_t least_refuters;
        double most_chance;
        size_t common_one_in;
        size_t least_threshold;
        size_t edge_one_in;
        size_t least_outputs;
        size_t related_per_unrelated;
    } clues;

    struct timeout_budget {
        double seconds;
        double margin;
        double thin_margin;
        double thin_margin_share;
        double descent_share;
        double overrun_share;
        double overrun_factor;
        double start_up_share;
        size_t least_telling_cases;
        double quick_seconds;
        double quick_factor;
        double slow_gap_seconds;
        size_t most_slow_passes;
        double probe_patience;
        double plateau_factor;
    } timeout;

    struct repair_budget {
        double screening_seconds;
        double seconds;
        double fresh_seconds;
        double gathering_seconds;
        size_t witness_spread;
        size_t most_witness_bytes;
        double seconds_per_weight;
        double least_seconds;
        double patience;
        size_t slow_batch;
        double time_share;
    } repair;
};

extern const struct budget budget;

/* How many runs of `each` fit in `weight`, within the two bounds. */
size_t budget_runs(size_t weight, size_t each, size_t fewest, size_t most);

#endif
