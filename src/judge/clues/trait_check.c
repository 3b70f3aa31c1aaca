/* Tries to refute a claim with inputs that had no part in choosing it. */
#include "judge/budget.h"
#include "judge/clues/traits.h"
#include "spec/draw.h"
#include "spec/mend.h"
#include "spec/validate.h"

/* Making an input costs far less than running it. */
enum { ATTEMPTS_PER_RUN = 8, MOST_STEERED_SIZE = 2000 };

static void steer(struct sampling *sampling, const struct trait *trait, number target,
                  struct text *input) {
    struct steering steering = {trait->measure, target, &sampling->random};
    bool is_valid = false;
    sampling_check(sampling, draft_apply(sampling->spec, input, draft_steer, &steering) &&
                                 spec_admits(sampling->spec, input, &is_valid) &&
                                 (is_valid || draft_apply(sampling->spec, input, draft_mend,
                                                          &sampling->random)));
}

static number reading_of(struct sampling *sampling, const struct trait *trait,
                         const struct text *input) {
    struct document document;
    number reading = NO_READING;
    sampling_check(sampling, document_read(&document, sampling->spec, input) &&
                                 (!document.fits || measure_read(trait->measure, &document,
                                                                 span_of_string(""), &reading)));
    document_free(&document);
    return reading;
}

bool offer_steered(struct sampling *sampling, const struct trait *trait, number target,
                   struct text *input, enum origin origin) {
    if (measure_is_of_answer(trait->measure)) {
        return sampling_offer(sampling, input, origin);
    }
    if (reading_of(sampling, trait, input) != target) {
        steer(sampling, trait, target, input);
    }
    return reading_of(sampling, trait, input) == target && sampling_offer(sampling, input, origin);
}

/* A reading on one side of the trait: half the time at the very edge, and otherwise at any scale.
 */
static number draw_target(struct sampling *sampling, const struct trait *trait, bool has_trait) {
    if (measure_is_flag(trait->measure)) {
        return has_trait;
    }
    struct random *random = &sampling->random;
    struct range range = trait->range;
    bool at_top =
        range.high < NUMBER_HUGE && (range.low == -NUMBER_HUGE || random_chance(random, 50));
    number edge = at_top ? range.high : range.low;
    number reach = greatest(magnitude(edge), 4) * 2 >> random_below(random, 6);
    number depth = random_chance(random, 50) ? 0 : random_within(random, (struct range){0, reach});
    number inwards = at_top ? -1 : 1;
    return has_trait ? range_clamp(range, edge + inwards * depth) : edge - inwards * (depth + 1);
}

/* The size for a recipe, where the trait is about one: steering can only make an input shorter. */
static number size_for(const struct sampling *sampling, const struct trait *trait, number target) {
    const struct measure *measure = trait->measure;
    bool is_size =
        measure->kind == MEASURE_LONGEST ||
        (measure->kind == MEASURE_GREATEST && sampling->spec->fields[measure->field].is_count);
    return is_size && target > 0 && target <= MOST_STEERED_SIZE ? target : 0;
}

static bool offer_one(struct sampling *sampling, const struct claim *claim, bool has_trait,
                      enum origin origin, struct text *input) {
    const struct trait *trait = &claim->traits[claim->count - 1];
    number target = draw_target(sampling, trait, has_trait);
    if (origin == ORIGIN_STEERED) {
        bool is_sized = random_chance(&sampling->random, 50);
        sampling_draw(sampling, is_sized ? size_for(sampling, trait, target) : 0, input);
    } else if (random_chance(&sampling->random, 50)) {
        sampling_vary(sampling, input);
    } else {
        text_assign(input, &sampling_draw_failing(sampling)->input);
    }
    const struct trait *first = claim->traits;
    if (first != trait && !trait_holds(first, reading_of(sampling, first, input))) {
        steer(sampling, first, draw_target(sampling, first, true), input);
    }
    /* Inputs that are on the wanted side by themselves reach further from the edge. */
    number reading = reading_of(sampling, trait, input);
    bool stays = trait_holds(trait, reading) == has_trait && random_chance(&sampling->random, 50);
    return offer_steered(sampling, trait, stays ? reading : target, input, origin);
}

static void offer_group(struct sampling *sampling, const struct claim *claim, bool has_trait,
                        enum origin origin, size_t runs) {
    struct text input = {0};
    for (size_t left = runs * ATTEMPTS_PER_RUN; left > 0 && runs > 0 && sampling->runs_left;
         left--) {
        runs -= offer_one(sampling, claim, has_trait, origin, &input);
    }
    text_free(&input);
    sampling_run(sampling);
}

/* Of the fresh inputs that have the earlier traits. */
struct evidence {
    size_t with; /* only those that owe nothing to an input that fails */
    size_t failures;
    size_t at_edge;
    size_t failures_at_edge;
    size_t without;    /* only those that have room for the mistake */
    uint64_t answer;   /* of one of those */
    bool answers_vary; /* among them */
};

static void weigh(const struct sampling *sampling, const struct sampled *entry,
                  const struct claim *claim, struct evidence *evidence) {
    const struct trait *trait = &claim->traits[claim->count - 1];
    number reading = entry_reading(sampling, entry, trait);
    if (!trait_holds(trait, reading)) {
        if (!measure_is_flag(trait->measure) ||
            entry->input.length * 4 >= sampling->all->input.length * 3) {
            evidence->answers_vary |= evidence->without++ > 0 && entry->answer != evidence->answer;
            evidence->answer = entry->answer;
        }
    } else if (entry->origin == ORIGIN_STEERED) {
        bool is_edge = reading == trait->range.low || reading == trait->range.high;
        evidence->with++;
        evidence->failures += entry->fails;
        evidence->at_edge += is_edge;
        evidence->failures_at_edge += is_edge && entry->fails;
    }
}

/* That every failure would land on the trait's side if the trait had no part in it. */
static double chance_of(const struct evidence *evidence) {
    double chance = 1;
    for (size_t at = 0; at < evidence->failures; at++) {
        chance *= (double)(evidence->with - at) / (double)(evidence->with + evidence->without - at);
    }
    return chance;
}

static bool is_convincing(const struct sampling *sampling, const struct claim *claim,
                          const struct evidence *evidence) {
    const struct measure *measure = claim->traits[claim->count - 1].measure;
    /* Where the input is one number, a side may have few inputs, and none left that is fresh. */
    bool is_lone = sampling->spec->field_count == 1 && measure->is_single &&
                   !sampling->spec->fields->is_text &&
                   (!measure_is_flag(measure) || measure->signs == SIGN_EQUAL);
    if (is_lone && claim->is_exact) {
        return sampling->count > 2 * budget.clues.least_refuters;
    }
    if (evidence->without < budget.clues.least_refuters ||
        chance_of(evidence) > budget.clues.most_chance) {
        return false;
    }
    if (claim->is_exact || is_lone) {
        return true;
    }
    if (measure_is_flag(measure)) {
        /* Inputs that all have one answer, as maps with no land do, are no test of a program. */
        return evidence->answers_vary || !sampling->pattern.example->test_case.has_answer;
    }
    /* Where failures only grow more common with size, they are rare at the edge. */
    return evidence->failures_at_edge >= budget.clues.least_outputs &&
           evidence->failures_at_edge * budget.clues.edge_one_in >= evidence->at_edge;
}

/* Counts the entries from `first` on. False when one of them refutes the claim. */
static bool gather(const struct sampling *sampling, struct claim *claim, size_t first,
                   struct evidence *evidence) {
    *evidence = (struct evidence){0};
    claim->is_exact = true;
    claim->with = claim->without = claim->failures = 0;
    for (size_t at = 0; at < sampling->count; at++) {
        const struct sampled *entry = &sampling->all[at];
        bool has = entry_has(sampling, entry, claim, claim->count);
        if (entry->fails && !has) {
            return false;
        }
        claim->is_exact &= entry->fails || !has;
        if (at >= first) {
            claim->with += has;
            claim->without += !has;
            claim->failures += entry->fails;
        }
        if (at >= first && entry_has(sampling, entry, claim, claim->count - 1)) {
            weigh(sampling, entry, claim, evidence);
        }
    }
    return true;
}

bool claim_check(struct sampling *sampling, struct claim *claim, size_t runs) {
    /* In an order that ends the check of a chance trait early. */
    static const struct group {
        bool has_trait;
        enum origin origin;
    } groups[] = {{false, ORIGIN_VARIED},
                  {true, ORIGIN_STEERED},
                  {false, ORIGIN_VARIED},
                  {true, ORIGIN_STEERED},
                  {false, ORIGIN_STEERED}};
    size_t first = sampling->count;
    struct evidence evidence = {0};
    for (const struct group *group = groups; group < groups + COUNT_OF(groups); group++) {
        offer_group(sampling, claim, group->has_trait, group->origin, runs / COUNT_OF(groups));
        if (!gather(sampling, claim, first, &evidence) ||
            (group->has_trait && evidence.failures <= 1 && !claim->is_exact)) {
            return false;
        }
    }
    return is_convincing(sampling, claim, &evidence);
}
