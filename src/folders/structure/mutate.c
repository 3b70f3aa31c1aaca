/* Random changes to an input: the smallest sizes, boundary values, repeats, equal and sorted runs.
 */
#include <stdlib.h>
#include <string.h>

#include "folders/structure/axis.h"
#include "folders/structure/draw.h"
#include "folders/structure/repair.h"

struct mutation {
    const struct structure *structure;
    const struct document *document;
    struct draft draft;
    enum reach reach;
    struct random *random;
};

static uint32_t draw_below(struct mutation *mutation, size_t bound) {
    return (uint32_t)random_below(mutation->random, bound);
}

/* A token of a field chosen first, so that one number in a heading is as likely as a whole list. */
static uint32_t draw_token(struct mutation *mutation) {
    const struct document *document = mutation->document;
    for (int attempt = 0; attempt < 8; attempt++) {
        unsigned field = draw_below(mutation, document->layout->field_count);
        uint32_t chosen = NO_TOKEN;
        uint32_t seen = 0;
        for (uint32_t token = 0; token < document->tokens.count; token++) {
            if (document->fields[token] == field && draw_below(mutation, ++seen) == 0) {
                chosen = token;
            }
        }
        if (chosen != NO_TOKEN && !document->layout->fields[field].is_count) {
            return chosen;
        }
    }
    return NO_TOKEN;
}

static struct interval range_of(struct mutation *mutation, uint32_t token) {
    const struct document *document = mutation->document;
    unsigned field = document->fields[token];
    if (document->layout->fields[field].link == LINK_INDEX && random_chance(mutation->random, 85)) {
        return index_range(mutation->structure, field,
                           document->tokens.items[document->links[token]].value);
    }
    return field_range(mutation->structure, field, mutation->reach, mutation->random);
}

static void remove_some(struct mutation *mutation) {
    size_t count = 0;
    struct axis *axes = axes_find(mutation->document, &count);
    mutation->draft.out_of_memory |= !axes;
    if (axes && count > 0) {
        const struct axis *axis = &axes[draw_below(mutation, count)];
        uint32_t kept = draw_below(mutation, 4);
        bool nearly_all = kept < axis->size && random_chance(mutation->random, 40);
        uint32_t length = nearly_all ? axis->size - kept : 1;
        uint32_t first = draw_below(mutation, axis->size - length + 1);
        axis_remove(&mutation->draft, axis, (struct slice){first, first + length},
                    (enum orphans)draw_below(mutation, ORPHANS_IGNORED));
    }
    free(axes);
}

/* Refills the whole word, or a stretch of it. One that no count governs may grow or shrink. */
static void change_word(struct mutation *mutation, uint32_t token, const struct palette *palette,
                        bool whole) {
    const struct tokens *tokens = &mutation->document->tokens;
    uint32_t old = tokens->items[token].length;
    uint32_t length = old;
    if (mutation->document->links[token] == NO_TOKEN && random_chance(mutation->random, 30)) {
        length = 1 + draw_below(mutation, mutation->reach == REACH_TINY ? old : 2 * (size_t)old);
    }
    char *bytes = draft_respell(&mutation->draft, token, length);
    if (!bytes) {
        return;
    }
    for (uint32_t at = 0; at < length; at++) {
        bytes[at] = token_bytes(tokens, token)[at % old];
    }
    uint32_t first = whole ? 0 : draw_below(mutation, length);
    uint32_t changed = whole ? length
                       : random_chance(mutation->random, 70)
                           ? 1
                           : 1 + draw_below(mutation, length - first);
    palette_word(palette, mutation->random, bytes + first, changed);
}

static void change_one(struct mutation *mutation) {
    const struct document *document = mutation->document;
    uint32_t token = draw_token(mutation);
    if (token == NO_TOKEN) {
        return;
    }
    struct interval range = range_of(mutation, token);
    struct palette palette;
    palette_choose(&palette, &mutation->structure->profile.fields[document->fields[token]], range,
                   mutation->random);
    if (!document_plain_number(document, token)) {
        change_word(mutation, token, &palette, false);
        return;
    }
    int64_t choices[4];
    choices[0] = draw_boundary(range, mutation->random);
    choices[1] = palette_number(&palette, mutation->random);
    choices[2] = document->tokens.items[token].value + random_between(mutation->random, -2, 2);
    choices[3] = document->tokens.items[draw_below(mutation, document->tokens.count)].value;
    draft_set_value(&mutation->draft, token, choices[draw_below(mutation, COUNT_OF(choices))]);
}

/* Refills a field: all of it, about half, or a run. */
static void refill_field(struct mutation *mutation) {
    const struct document *document = mutation->document;
    uint32_t chosen = draw_token(mutation);
    if (chosen == NO_TOKEN) {
        return;
    }
    unsigned field = document->fields[chosen];
    struct palette palette;
    palette_choose(&palette, &mutation->structure->profile.fields[field],
                   range_of(mutation, chosen), mutation->random);
    unsigned share = random_chance(mutation->random, 70) ? 100 : 50;
    uint32_t first = random_chance(mutation->random, 80) ? 0 : chosen;
    for (uint32_t token = first; token < document->tokens.count; token++) {
        if (document->fields[token] != field || !random_chance(mutation->random, share) ||
            (document->layout->fields[field].link == LINK_INDEX &&
             document->links[token] != document->links[chosen])) {
            continue;
        }
        if (document_plain_number(document, token)) {
            draft_set_value(&mutation->draft, token, palette_number(&palette, mutation->random));
        } else {
            change_word(mutation, token, &palette, true);
        }
    }
}

/* Scales and shifts the numbers alike, towards their limit. That keeps their ties, sums and lines,
 * and brings out overflow and rounding. */
static void magnify(struct mutation *mutation) {
    const struct document *document = mutation->document;
    uint32_t chosen = draw_token(mutation);
    if (chosen == NO_TOKEN || mutation->reach == REACH_TINY) {
        return;
    }
    const struct interval *limits = mutation->structure->limits;
    int64_t top = range_of(mutation, chosen).high;
    int64_t largest = 1;
    field_set alike = 0;
    for (uint32_t token = 0; token < document->tokens.count; token++) {
        if (document_plain_number(document, token) && document->links[token] == NO_TOKEN &&
            limits[document->fields[token]].high >= limits[document->fields[chosen]].high / 2) {
            int64_t size = llabs(document->tokens.items[token].value);
            largest = size > largest ? size : largest;
            alike |= field_bit(document->fields[token]);
        }
    }
    if (top <= largest) {
        return;
    }
    int64_t factor = random_chance(mutation->random, 25)
                         ? 1
                         : random_between(mutation->random, 1, top / largest);
    int64_t shift = random_chance(mutation->random, 50) ? 0 : top - largest * factor;
    for (uint32_t token = 0; token < document->tokens.count; token++) {
        if (document_plain_number(document, token) & alike) {
            draft_set_value(&mutation->draft, token,
                            document->tokens.items[token].value * factor + shift);
        }
    }
}

static void sort_field(struct mutation *mutation) {
    uint32_t token = draw_token(mutation);
    if (token != NO_TOKEN) {
        arrange_field(mutation->structure, &mutation->draft, mutation->document->fields[token],
                      random_chance(mutation->random, 50) ? ARRANGE_RISING : ARRANGE_FALLING);
    }
}

static void copy_tokens(struct mutation *mutation, struct slice from, struct slice to) {
    const struct tokens *tokens = &mutation->document->tokens;
    for (uint32_t at = 0; at < slice_length(from); at++) {
        uint32_t length = tokens->items[from.first + at].length;
        char *bytes = draft_respell(&mutation->draft, to.first + at, length);
        if (bytes) {
            memcpy(bytes, token_bytes(tokens, from.first + at), length);
        }
    }
}

/* Repeats one value or line in place of another, or swaps the two. */
static void repeat_item(struct mutation *mutation) {
    const struct document *document = mutation->document;
    if (document->series_count == 0) {
        return;
    }
    const struct series *series = &document->series[draw_below(mutation, document->series_count)];
    if (series->length < 2 || series->unit == SERIES_OF_CASES) {
        return;
    }
    uint32_t source = draw_below(mutation, series->length);
    uint32_t target = (source + 1 + draw_below(mutation, series->length - 1)) % series->length;
    struct slice from = series_tokens(document, series, (struct slice){source, source + 1});
    struct slice to = series_tokens(document, series, (struct slice){target, target + 1});
    if (slice_length(from) == slice_length(to)) {
        copy_tokens(mutation, from, to);
        if (random_chance(mutation->random, 40)) {
            copy_tokens(mutation, to, from);
        }
    }
}

/* Leaves `text` empty when it does not fit the layout. */
static bool apply(struct mutation *mutation, void (*change)(struct mutation *), struct text *text) {
    struct document document;
    struct text changed = {0};
    mutation->document = &document;
    bool ok = document_read(&document, &mutation->structure->layout, text) &&
              draft_open(&mutation->draft, &document);
    if (ok && document.fits && document.tokens.count > 0) {
        change(mutation);
        ok = draft_finish(&mutation->draft, &changed);
    }
    draft_close(&mutation->draft);
    document_free(&document);
    mutation->document = NULL;
    text_free(text);
    *text = changed;
    return ok;
}

bool structure_mutate(const struct structure *structure, const struct text *input, enum reach reach,
                      struct random *random, struct text *mutant) {
    static void (*const changes[])(struct mutation *) = {remove_some, change_one,   change_one,
                                                         change_one,  refill_field, refill_field,
                                                         sort_field,  repeat_item,  magnify};
    struct mutation mutation = {.structure = structure, .reach = reach, .random = random};
    struct text rough = {0};
    text_assign(&rough, input);
    bool ok = !rough.out_of_memory;
    if (ok && random_chance(random, reach == REACH_TINY ? 70 : 30)) {
        ok = apply(&mutation, remove_some, &rough);
    }
    for (uint64_t left = 1 + random_below(random, 3); ok && left > 0; left--) {
        ok = apply(&mutation, changes[random_below(random, COUNT_OF(changes))], &rough);
    }
    if (ok && random_chance(random, 70)) {
        ok = structure_repair(structure, &rough, false, random, mutant);
    } else {
        text_assign(mutant, &rough);
    }
    text_free(&rough);
    return ok && !mutant->out_of_memory;
}
