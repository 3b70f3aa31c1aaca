/* Finds what the inputs that fail have, and those that pass lack. */
#ifndef MONUN_JUDGE_CLUES_TRAITS_H
#define MONUN_JUDGE_CLUES_TRAITS_H

#include "judge/clues/sampling.h"

enum { MOST_TRAITS = 2 };

/* The program fails only on inputs that have all of these traits. */
struct claim {
    struct trait traits[MOST_TRAITS];
    size_t count;
    bool is_exact; /* and on every such input */

    /* Of the inputs that were made after the last trait was chosen. */
    size_t failures;
    size_t with;
    size_t without;
};

static inline number entry_reading(const struct sampling *sampling, const struct sampled *entry,
                                   const struct trait *trait) {
    return entry->readings[trait->measure - sampling->measures.all];
}

/* Whether it has the claim's first `count` traits. */
bool entry_has(const struct sampling *sampling, const struct sampled *entry,
               const struct claim *claim, size_t count);

/* Runs fresh inputs on both sides of the claim's last trait, and counts them. True when they bear
 * it out. */
bool claim_check(struct sampling *sampling, struct claim *claim, size_t runs);

/* Offers `input` once the trait's measure has been steered to the target, if that worked. */
bool offer_steered(struct sampling *sampling, const struct trait *trait, number target,
                   struct text *input, enum origin origin);

/* Chooses by the entries so far, and checks on more. The claim has no traits when none held. */
struct claim claim_find(struct sampling *sampling, size_t runs_per_check);

#endif
