#include "judge/budget.h"

const struct budget budget = {
    /* About 1, 8 and 50 s on two cores of a laptop, whatever the language. */
    .search = {[EFFORT_QUICK] = {900, 4},
               [EFFORT_DEFAULT] = {9000, 30},
               [EFFORT_THOROUGH] = {60000, 240}},
    /* They time a real start, and a program that fails at once needs no warm runner. */
    .first_fresh_cases = 4,
    /* Enough inputs to show a format and its range of lengths. With under 16 there is no range. */
    .draws = 100,
    .least_draws = 16,
    .drawing_seconds = 10,
    /* These run whatever the clock says. A short failure saves most of the shrinking, and the
     * others spread up to the longest, since many mistakes show only at some lengths. */
    .required_draws = 32,
    .required_shortest = 8,
    .required_mixed_cases = 16,
    /* With fewer, a spec's shapes and a guess's steps would hardly get a turn in a slow language.
     */
    .least_spec_cases = {[EFFORT_QUICK] = 80, [EFFORT_DEFAULT] = 480, [EFFORT_THOROUGH] = 2400},
    /* Every second one is generated, until the remaining draws are used up. */
    .early_mixed_cases = 136,
    /* A large input costs a hundred small ones. The first few find most of what they can. */
    .early_large_one_in = 10,
    .large_one_in = 98,
    /* A reference that was twice too slow is a brute force, and gets small inputs from then on. */
    .most_slow_mutants = 2,
    /* It may never finish on an input of our own making: it gets this long, and this many times its
     * slowest run on the problem's own cases. */
    .reference_seconds = 1,
    .reference_patience = 3,
    /* A busy machine can hold up a run once or twice. More often, with a second run that takes
     * under a quarter of the limit, the program hangs at random. */
    .forgiven_hangs = 2,
    .hang_share = 0.25,

    .exam =
        {
            /* Python's, whoever sits it: one more student must not change the others' cases. */
            .run_weight = 25,
            /* Past this, a case is read or generated again for each program. */
            .held_bytes = (size_t)256 << 20,
            /* Each costs seconds. A teacher's usual ten tests all run. */
            .overruns = 10,
            /* Where so many fresh runs agree, a warm failure is trusted as a warm pass is. */
            .confirmed_failures = 16,
        },

    /* Sixteen repeats expose a program that fails nine times in ten. Three expose most that toss a
     * coin. */
    .repeats = {200, 5},
    .least_repeats = 3,
    .most_repeats = 16,

    /* Room for the passes, and then for all the smaller inputs that a proof may need. The clock
     * covers diagnosis too. */
    .shrinking = {16000, 40},
    /* A guess allows no proof. */
    .guessed_shrinking_weight = 5000,
    /* What a program reads in the time that it takes to start. */
    .bytes_per_weight = 8192,
    /* A run that is stopped at a limit has taken a good part of a second. */
    .overrun_weight = 400,
    /* A smaller input that takes much longer than the first failure has probably hung. */
    .brief_seconds = 0.25,
    .brief_factor = 4,
    /* An input at the very edge of the memory limit would pass when the user tries it. */
    .memory_margin_divisor = 16,

    /* No mistake is named on fewer cases where it is wrong, or where it is right. */
    .least_probes = 16,
    /* Where each of them runs into a limit. */
    .costly_probes = 3,
    /* A program that passes these does not fail by the size of the input alone. */
    .least_large_controls = 4,
    /* So many outputs of a known mistake outweigh one that a second mistake may have changed. */
    .foretold_per_odd_output = 6,
    /* All the suite's telling cases in C, and a few seconds' worth in Java. */
    .telling_weight = 3000,
    .control_weight = 1500,
    .most_controls = 200,
    /* Of the time that is left. A name is worth more to a learner than a shorter input, but further
     * evidence for it is not. */
    .least_evidence_share = 0.75,
    .more_evidence_share = 0.33,

    /* A habit shows on nearly any input, so a few dozen will do. */
    .survey = {1500, 10},
    .most_survey_overruns = 4,
    /* With fewer, an answer may be among the output by chance. */
    .least_habit_cases = 8,
    /* Of passing inputs, and as many failing ones. A report takes a tenth of a second to write. */
    .sanitized_controls = 8,
    /* What sends a loop astray mostly happens early, and the report takes half of this. */
    .sanitized_runaway_seconds = 1,

    .clues =
        {
            /* Under a second in C. With fewer than the least, no trait could be checked; a slow
             * language makes those runs warm, and the clock leaves room for --cold. */
            .all = {6000, 30},
            .least_runs = 240,
            .most_runs = 600,
            /* Each has taken a good part of a second, and tells nothing. */
            .most_slow_runs = 5,
            /* A rule that a guess does not know shows within the first few failures. */
            .fair_failures = 12,
            /* A trait needs this many fresh inputs that lack it, and odds as long as these against
             * its being chance. A judgement checks only a handful. */
            .least_refuters = 12,
            .most_chance = 1e-4,
            /* A trait that fewer than one random input in this many lacks is no news. */
            .common_one_in = 7,
            /* A bound that does not settle the verdict must be this far from 0, and one input in
             * this many must fail right at it. */
            .least_threshold = 16,
            .edge_one_in = 3,
            /* Variations of one input tend to go wrong alike, so they count for less. */
            .least_outputs = 4,
            .related_per_unrelated = 6,
        },

    .timeout =
        {
            /* Only a clock can tell a timeout, so this part goes by one. Each step costs a run past
               the limit, and this leaves room for several. */
            .seconds = 12,
            /* A shrunk input must pass the limit by half, to fail when the user tries it. Where
             * that run would take three quarters of all the time, a fifth will do. */
            .margin = 1.5,
            .thin_margin = 1.2,
            .thin_margin_share = 0.75,
            /* The rest is for the runs under the real limit. */
            .descent_share = 0.7,
            /* Where one long run takes nearly all the time, an endless loop gets it on top. */
            .overrun_share = 0.8,
            .overrun_factor = 1.1,
            /* With only a few cases, all may have been slow. Start-up is then guessed from the
             * limit, which grows with the language. */
            .start_up_share = 1.0 / 60,
            .least_telling_cases = 8,
            /* A quick run did little more than start: twice the best case, and one tick of the
               sampler. */
            .quick_seconds = 0.01,
            .quick_factor = 2,
            /* The descent takes a run for a timeout three ticks later. */
            .slow_gap_seconds = 0.03,
            /* Noise can put a run or two in that gap. More show that the time grows with the input.
             */
            .most_slow_passes = 2,
            /* So does an input that ends when it gets six times as long. */
            .probe_patience = 6,
            /* Two runs within this factor begin a stretch of steps that changed nothing about the
               time. */
            .plateau_factor = 2,
        },

    .repair =
        {
            /* Most programs have more edits than a minute holds, so this goes by a clock. An edit
               that is found late still needs time for its two suites. */
            .screening_seconds = 40,
            .seconds = 65,
            /* With slow programs, two suites of full length would not fit. */
            .fresh_seconds = 8,
            /* About 25 short cases, each a fifth farther into the suite. A slow reference leaves
               fewer. */
            .gathering_seconds = 4,
            .witness_spread = 5,
            .most_witness_bytes = 2048,
            /* Starting a program takes no longer than this, even if no run has shown it. */
            .seconds_per_weight = 0.002,
            /* An edit gets three ticks of the sampler, and what code that is not optimised needs.
             */
            .least_seconds = 0.03,
            .patience = 10,
            /* Where each run may take the whole limit, a large batch would hold up its best edit.
             */
            .slow_batch = 4,
            /* After a timeout, an edit that only just passes may have done nothing. */
            .time_share = 0.7,
        },
};

size_t budget_runs(size_t weight, size_t each, size_t fewest, size_t most) {
    return (size_t)range_clamp((struct range){fewest, most}, weight / greatest(each, 1));
}
