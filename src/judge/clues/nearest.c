#include "judge/clues/nearest.h"

#include "base/i18n.h"
#include "spec/neighbours.h"

enum {
    MOST_DISTANCE = 10,
    MOST_SHOWN_BYTES = 400, /* nobody compares two longer inputs by eye */
    MOST_SHOWN_LINES = 20,
    TINY_BYTES = 24, /* any two such inputs are alike, if their sizes are */
    MOST_QUOTED_BYTES = 24
};

struct visit {
    struct sampling *sampling;
    size_t runs;
};

static bool offer_neighbour(const struct text *input, void *context) {
    struct visit *visit = context;
    visit->runs -= sampling_offer(visit->sampling, input, ORIGIN_NEAR);
    return visit->runs > 0 && visit->sampling->runs_left > 0;
}

void nearest_explore(struct sampling *sampling, const struct document *example, size_t runs) {
    sampling_check(sampling,
                   neighbours_visit(example, offer_neighbour, &(struct visit){sampling, runs}));
    sampling_run(sampling);
}

/* 0 when it is not near. A step across the trait's edge shows most. So does one that leaves the
 * right answer as it is, since the program has then heeded something that does not matter. */
static number merit_of(const struct sampling *sampling, const struct sampled *entry,
                       const struct claim *claim, struct contrast contrast) {
    enum { ONE_CHANGE = 1, SAME_ANSWER = 2, LACKS_TRAIT = 4, STEP = 8 };
    bool is_one_change = contrast.kind == CONTRAST_VALUE || contrast.kind == CONTRAST_SYMBOL;
    bool is_tiny = contrast.kind == CONTRAST_SIZE && contrast.distance == 1 &&
                   greatest(entry->input.length, sampling->all->input.length) <= TINY_BYTES;
    number distance = entry->origin == ORIGIN_NEAR ? 1
                      : is_one_change              ? contrast.distance
                      : is_tiny                    ? MOST_DISTANCE
                                                   : MOST_DISTANCE + 1;
    if (distance > MOST_DISTANCE) {
        return 0;
    }
    return (MOST_DISTANCE + 1 - distance) * STEP + (is_one_change ? ONE_CHANGE : 0) +
           (entry->answer == sampling->all->answer ? SAME_ANSWER : 0) +
           (entry_has(sampling, entry, claim, claim->count) ? 0 : LACKS_TRAIT);
}

static field_set describe(const struct document *failing, const struct document *passing,
                          struct text *out) {
    struct contrast contrast = contrast_find(failing, passing);
    if (contrast.kind == CONTRAST_NONE) {
        return 0;
    }
    struct span bad = token_span(&failing->tokens, contrast.token);
    struct span good = token_span(&passing->tokens, contrast.token);
    struct place place = place_of(&failing->tokens, contrast.token);
    const struct token_line *line = &failing->tokens.lines[place.line - 1];
    unsigned field = failing->fields[contrast.token];
    const char *name = failing->spec->fields[field].name;
    size_t values = 0;
    for (uint32_t token = 0; token < failing->tokens.count; token++) {
        values += failing->fields[token] == field;
    }
    if (contrast.kind == CONTRAST_SYMBOL) {
        text_printf(out, _("It passes when character %u of line %u is '%c' in place of '%c'."),
                    failing->tokens.items[contrast.token].start - line->start + contrast.letter + 1,
                    place.line, good.bytes[contrast.letter], bad.bytes[contrast.letter]);
    } else if (greatest(good.length, bad.length) > MOST_QUOTED_BYTES) {
        return 0;
    } else if (contrast.kind == CONTRAST_SIZE) {
        text_printf(out, _("It passes a similar input with %s = %.*s in place of %.*s."), name,
                    (int)good.length, good.bytes, (int)bad.length, bad.bytes);
        return field_bit(field);
    } else if (values > 1) {
        text_printf(out, _("It passes when value %u of line %u is %.*s in place of %.*s."),
                    place.value, place.line, (int)good.length, good.bytes, (int)bad.length,
                    bad.bytes);
    } else {
        text_printf(out,
                    failing->tokens.count == 1
                        ? _("%s = %.*s passes, and %s = %.*s fails.")
                        : _("With the rest unchanged, %s = %.*s passes, and %s = %.*s fails."),
                    name, (int)good.length, good.bytes, name, (int)bad.length, bad.bytes);
        return field_bit(field);
    }
    return 0;
}

/* Whatever is reported comes from fresh processes, the task's too. */
static bool passes_afresh(struct sampling *sampling, const struct text *input) {
    const struct judge *judge = sampling->judge;
    const struct task *task = judge->task;
    struct trial trial = {.test_case.mutated = true};
    struct failure fault = {0};
    bool disagrees = false;
    text_assign(&trial.test_case.input, input);
    bool ok = trial_run(judge, &trial, (struct trial_terms){.limits = &sampling->limits}, &fault) &&
              (!task->operations->confirm ||
               task->operations->confirm(task, &trial.test_case, &disagrees, &fault));
    if (!ok && fault.status != STATUS_USAGE) {
        *sampling->failure = fault;
        sampling->ok = false;
    }
    bool passes = ok && !disagrees && trial_verdict(&trial) == VERDICT_AC;
    trial_free(&trial);
    return passes;
}

field_set nearest_choose(struct sampling *sampling, const struct document *example,
                         const struct claim *claim, struct clues *clues) {
    struct document best = {0};
    number most = 0;
    for (size_t at = 0; sampling->ok && at < sampling->count; at++) {
        const struct sampled *entry = &sampling->all[at];
        struct document document = {0};
        number merit = 0;
        if (!entry->fails &&
            sampling_check(sampling, document_read(&document, sampling->spec, &entry->input))) {
            merit = merit_of(sampling, entry, claim, contrast_find(example, &document));
        }
        document_free(merit > most ? &best : &document);
        best = merit > most ? document : best;
        most = greatest(most, merit);
    }
    field_set named = 0;
    if (sampling->ok && most > 0 && passes_afresh(sampling, best.tokens.text)) {
        named = describe(example, &best, &clues->contrast);
        clues->has_nearest = best.tokens.text->length <= MOST_SHOWN_BYTES &&
                             best.tokens.line_count <= MOST_SHOWN_LINES;
        text_assign(&clues->nearest, best.tokens.text);
    }
    document_free(&best);
    return named;
}
