#include "judge/clues/traits.h"

#include "judge/budget.h"

bool entry_has(const struct sampling *sampling, const struct sampled *entry,
               const struct claim *claim, size_t count) {
    for (const struct trait *trait = claim->traits; trait < claim->traits + count; trait++) {
        if (!trait_holds(trait, entry_reading(sampling, entry, trait))) {
            return false;
        }
    }
    return true;
}

/* The readings of the inputs that fail, and the nearest beyond them of inputs that pass. */
struct spread {
    struct range failing;
    struct range passing;
    const struct sampled *ends[2]; /* of `failing` */
};

static struct spread spread_of(const struct sampling *sampling, const struct trait *trait) {
    struct spread spread = {
        {NUMBER_HUGE, -NUMBER_HUGE}, {-NUMBER_HUGE, NUMBER_HUGE}, {sampling->all, sampling->all}};
    const struct sampled *end = sampling->all + sampling->count;
    for (const struct sampled *entry = sampling->all; entry < end; entry++) {
        number reading = entry_reading(sampling, entry, trait);
        if (entry->fails) {
            spread.ends[0] = reading < spread.failing.low ? entry : spread.ends[0];
            spread.ends[1] = reading > spread.failing.high ? entry : spread.ends[1];
            range_include(&spread.failing, reading);
        }
    }
    for (const struct sampled *entry = sampling->all; entry < end; entry++) {
        number reading = entry_reading(sampling, entry, trait);
        if (reading < spread.failing.low) {
            spread.passing.low = greatest(spread.passing.low, reading);
        } else if (reading > spread.failing.high) {
            spread.passing.high = least(spread.passing.high, reading);
        }
    }
    return spread;
}

/* Bisects each end of an amount's range. False unless an input passes right beyond it: a bound
 * would otherwise be only where the tried inputs happen to end. */
static bool sharpen(struct sampling *sampling, struct trait *trait) {
    struct text input = {0};
    bool is_sharp = true;
    for (size_t side = 0; is_sharp && side < 2; side++) {
        number *bound = side ? &trait->range.high : &trait->range.low;
        for (size_t known = 0; magnitude(*bound) < NUMBER_HUGE;) {
            struct spread spread = spread_of(sampling, trait);
            *bound = side ? spread.failing.high : spread.failing.low;
            number beyond = side ? spread.passing.high : spread.passing.low;
            is_sharp = magnitude(beyond - *bound) == 1;
            if (is_sharp || known == sampling->count || magnitude(beyond) == NUMBER_HUGE) {
                break;
            }
            /* Shrinking has often found the very edge. */
            number target = known == 0 ? *bound + (side ? 1 : -1) : (*bound + beyond) / 2;
            known = sampling->count;
            text_assign(&input, &spread.ends[side]->input);
            offer_steered(sampling, trait, target, &input, ORIGIN_VARIED);
            sampling_run(sampling);
        }
    }
    text_free(&input);
    return is_sharp;
}

/* How many passes the claim's last trait accounts for, or 0 when it is not worth a check. */
static size_t merit_of(const struct sampling *sampling, const struct claim *claim) {
    const struct trait *trait = &claim->traits[claim->count - 1];
    size_t counts[2][2] = {0}; /* by whether it has the trait, and whether it fails */
    size_t drawn[2] = {0};
    for (const struct sampled *entry = sampling->all; entry < sampling->all + sampling->count;
         entry++) {
        if (entry_has(sampling, entry, claim, claim->count - 1)) {
            bool has = entry_has(sampling, entry, claim, claim->count);
            counts[has][entry->fails]++;
            drawn[has] += entry->origin == ORIGIN_DRAWN;
        }
    }
    struct range range = trait->range;
    bool has_top = range.high < NUMBER_HUGE;
    bool is_common = drawn[false] * budget.clues.common_one_in < drawn[false] + drawn[true];
    unsigned signs = trait->measure->other == NO_FIELD ? 0 : trait->measure->signs;
    /* That one value is at most another tends to follow from something else. */
    bool is_telling = !is_common && (signs == SIGN_EQUAL || !(signs & SIGN_EQUAL));
    if (!measure_is_flag(trait->measure)) {
        /* A small least size says only that the mistake needs some room. */
        bool is_far = magnitude(has_top ? range.high : range.low) >= budget.clues.least_threshold;
        is_telling = (is_far || (has_top && !is_common)) && !measure_is_of_answer(trait->measure) &&
                     (!has_top || range.low == range.high || range.low == -NUMBER_HUGE) &&
                     counts[true][true] * budget.clues.edge_one_in >= counts[true][false];
    }
    return counts[false][true] == 0 && (is_telling || counts[true][false] == 0)
               ? counts[false][false]
               : 0;
}

/* Makes the best trait of any measure that is not spent the claim's last. False if there is none.
 */
static bool choose(const struct sampling *sampling, struct claim *claim, const bool *is_spent) {
    struct trait *trait = &claim->traits[claim->count - 1];
    struct trait best = {0};
    size_t most = 0;
    for (size_t index = 0; index < sampling->measures.count; index++) {
        trait->measure = &sampling->measures.all[index];
        struct range failing = spread_of(sampling, trait).failing;
        const struct range ranges[] = {
            {failing.low, NUMBER_HUGE}, {-NUMBER_HUGE, failing.high}, failing};
        size_t count = measure_is_flag(trait->measure) ? 1 : COUNT_OF(ranges);
        for (size_t at = 0; !is_spent[index] && at < count; at++) {
            trait->range = ranges[at];
            size_t merit = merit_of(sampling, claim);
            best = merit > most ? *trait : best;
            most = (size_t)greatest(most, merit);
        }
    }
    *trait = best;
    return most > 0;
}

/* Later runs may refute what an earlier check bore out. */
static void review(const struct sampling *sampling, struct claim *claim) {
    for (const struct sampled *entry = sampling->all; entry < sampling->all + sampling->count;
         entry++) {
        bool has = entry_has(sampling, entry, claim, claim->count);
        claim->is_exact &= entry->fails || !has;
        claim->count = entry->fails && !has ? 0 : claim->count;
    }
}

struct claim claim_find(struct sampling *sampling, size_t runs_per_check) {
    bool is_spent[MOST_MEASURES] = {0};
    struct claim found = {0};
    while (!found.is_exact && found.count < MOST_TRAITS && sampling->runs_left >= runs_per_check) {
        struct claim claim = found;
        struct trait *trait = &claim.traits[claim.count++];
        if (!choose(sampling, &claim, is_spent)) {
            break;
        }
        is_spent[trait->measure - sampling->measures.all] = true;
        if ((measure_is_flag(trait->measure) || sharpen(sampling, trait)) &&
            merit_of(sampling, &claim) > 0 && claim_check(sampling, &claim, runs_per_check)) {
            found = claim;
        }
        review(sampling, &found);
    }
    return found;
}
