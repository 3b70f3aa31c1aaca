/* Changes an input just enough to give a measure some reading. */
#include <stdlib.h>

#include "spec/axis.h"
#include "spec/measure.h"

/* A count can only fall, and takes its items with it. */
static void set_number(struct draft *draft, uint32_t token, number value, struct random *random) {
    const struct document *document = draft->document;
    if (document_plain_number(document, token)) {
        draft_set_value(draft, token, value);
        return;
    }
    size_t count = 0;
    struct axis *axes = axes_find(document, &count);
    draft->out_of_memory |= !axes;
    for (size_t at = 0; axes && at < count; at++) {
        if (axes[at].count == token && value >= 0 && value < axes[at].size &&
            draft_value(draft, token) == axes[at].size) {
            uint32_t first = (uint32_t)random_below(random, (uint64_t)value + 1);
            axis_remove(draft, &axes[at],
                        (struct slice){first, first + axes[at].size - (uint32_t)value},
                        ORPHANS_DROPPED);
        }
    }
    free(axes);
}

static uint32_t draw_token(const struct document *document, const struct steering *steering) {
    uint32_t chosen = NO_TOKEN;
    uint32_t seen = 0;
    for (uint32_t token = 0; token < document->tokens.count; token++) {
        if (document->fields[token] == steering->measure->field &&
            random_below(steering->random, ++seen) == 0) {
            chosen = token;
        }
    }
    return chosen;
}

/* Moves a value, or the one that it is compared with, just across the line or as far past it. */
static void flip(struct draft *draft, const struct steering *steering, uint32_t token,
                 uint32_t other_token) {
    const struct measure *measure = steering->measure;
    struct random *random = steering->random;
    number value = draft_value(draft, token);
    number other = other_token == NO_TOKEN ? measure->constant : draft_value(draft, other_token);
    bool matches = measure_matches(measure, value, other);
    if (measure->kind == MEASURE_EITHER) {
        bool moves_other = matches ? other == measure->constant : random_chance(random, 50);
        set_number(draft, moves_other && other_token != NO_TOKEN ? other_token : token,
                   measure->constant + matches, random);
        return;
    }
    number step = random_chance(random, 50) ? 1 : greatest(1, magnitude(value - other));
    number first = random_between(random, 0, 2);
    for (number turn = first; turn < first + 3; turn++) {
        number sign = turn % 3 - 1;
        number moved = measure->kind == MEASURE_PARITY ? value + sign : other + sign * step;
        if (measure_matches(measure, moved, other) != matches) {
            bool moves_other = other_token != NO_TOKEN && random_chance(random, 50);
            set_number(draft, moves_other ? other_token : token,
                       moves_other ? value - sign * step : moved, random);
            return;
        }
    }
}

static void steer_numbers(struct draft *draft, const struct steering *steering) {
    const struct document *document = draft->document;
    const struct measure *measure = steering->measure;
    bool is_wanted = (steering->target != 0) != measure->is_negated;
    uint32_t chosen = draw_token(document, steering);
    uint32_t other = NO_TOKEN;
    for (uint32_t token = 0; token < document->tokens.count; token++) {
        unsigned field = document->fields[token];
        number value = draft_value(draft, token);
        if (field != measure->field) {
            other = field == measure->other && field != NO_FIELD ? token : other;
        } else if (measure_is_flag(measure)) {
            number compared = other == NO_TOKEN ? 0 : draft_value(draft, other);
            if (measure_matches(measure, value, compared) != is_wanted &&
                (token == chosen || !is_wanted)) {
                flip(draft, steering, token, other);
            }
        } else if (token == chosen || (measure->kind == MEASURE_LEAST ? value < steering->target
                                                                      : value > steering->target)) {
            set_number(draft, token, steering->target, steering->random);
        }
    }
}

/* Adds or removes the symbol at places that are all equally likely. */
static void steer_symbols(struct draft *draft, const struct steering *steering) {
    const struct document *document = draft->document;
    const struct measure *measure = steering->measure;
    struct span letters = document->spec->fields[measure->field].letters;
    char symbol = *measure->word.bytes;
    char plain = letters.bytes[*letters.bytes == symbol && letters.length > 1];
    number counts[2] = {0}; /* of other symbols, and of this one */
    for (uint32_t token = 0; token < document->tokens.count; token++) {
        struct span word = token_span(&document->tokens, token);
        for (size_t at = 0; document->fields[token] == measure->field && at < word.length; at++) {
            counts[word.bytes[at] == symbol]++;
        }
    }
    number target = steering->target;
    if (measure_is_flag(measure)) {
        target = (target != 0) != measure->is_negated ? greatest(counts[1], 1) : 0;
    }
    bool removes = counts[1] > target;
    number changes = magnitude(counts[1] - target);
    for (uint32_t token = 0; changes > 0 && token < document->tokens.count; token++) {
        char *bytes =
            document->fields[token] == measure->field ? draft_letters(draft, token) : NULL;
        for (size_t at = 0; bytes && at < document->tokens.items[token].length; at++) {
            if ((bytes[at] == symbol) == removes &&
                random_below(steering->random, (uint64_t)counts[removes]--) < changes) {
                bytes[at] = (char)(removes ? plain : symbol);
                changes--;
            }
        }
    }
}

static void steer_length(struct draft *draft, const struct steering *steering) {
    const struct document *document = draft->document;
    for (uint32_t token = 0; steering->target > 0 && token < document->tokens.count; token++) {
        uint32_t length = document->tokens.items[token].length;
        if (document->fields[token] == steering->measure->field && length > steering->target) {
            draft_cut_letters(draft, token, (struct slice){(uint32_t)steering->target, length});
        }
    }
}

void draft_steer(struct draft *draft, void *steering) {
    switch (((struct steering *)steering)->measure->kind) {
    case MEASURE_COMPARE:
    case MEASURE_PARITY:
    case MEASURE_EITHER:
    case MEASURE_GREATEST:
    case MEASURE_LEAST:
        steer_numbers(draft, steering);
        break;
    case MEASURE_SYMBOL:
    case MEASURE_SYMBOLS:
        steer_symbols(draft, steering);
        break;
    case MEASURE_LONGEST:
        steer_length(draft, steering);
        break;
    default:
        break;
    }
}
