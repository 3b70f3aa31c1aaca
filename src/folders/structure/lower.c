/* The shrinking phases that lower numbers, singly and together. */
#include <stdlib.h>

#include "folders/structure/shrinker.h"

/* The judge repeats a step for as long as it helps, so taking 1 from a large number would use up
 * its time. Those are left to shift_numbers(). */
enum { MOST_EQUAL_TOKENS = 400, MOST_COUNTED_DOWN = 32 };

/* The distinct numbers of some fields, in ascending order. */
struct value_list {
    int64_t *values;
    size_t count;
};

static struct value_list list_values(struct shrink_phase *phase, field_set fields) {
    const struct tokens *tokens = &phase->document->tokens;
    struct value_list list = {.values = malloc(((size_t)tokens->count + 1) * sizeof(int64_t))};
    if (!list.values) {
        phase->draft.out_of_memory = true;
        return list;
    }
    size_t all = 0;
    for (uint32_t token = 0; token < tokens->count; token++) {
        if (document_plain_number(phase->document, token) & fields) {
            list.values[all++] = tokens->items[token].value;
        }
    }
    qsort(list.values, all, sizeof(int64_t), compare_int64);
    for (size_t at = 0; at < all; at++) {
        if (at == 0 || list.values[at] != list.values[list.count - 1]) {
            list.values[list.count++] = list.values[at];
        }
    }
    return list;
}

/* Each keeps the order of the numbers, or their differences, or their ratios. */
enum lowering {
    TO_ONE,
    TO_RANK,
    SHIFT_TO_ONE,
    TO_TENTH,
    TO_HALF,
    TO_POSITIVE,
    ONE_LESS,
    LOWERINGS
};

static int64_t nearer_zero(int64_t value, int64_t step) {
    return llabs(value) <= step ? 0 : value < 0 ? value + step : value - step;
}

static int64_t largest_magnitude(const struct value_list *list) {
    int64_t low = llabs(list->values[0]);
    int64_t high = llabs(list->values[list->count - 1]);
    return low > high ? low : high;
}

static int64_t lowered(enum lowering lowering, const struct value_list *list, int64_t value) {
    switch (lowering) {
    case TO_ONE:
        return 1;
    case TO_RANK: {
        const int64_t *found =
            bsearch(&value, list->values, list->count, sizeof value, compare_int64);
        return (found - list->values) + (list->values[0] != 0);
    }
    case SHIFT_TO_ONE:
        return value - list->values[0] + 1;
    case TO_TENTH:
        return value / 10 != 0 ? value / 10 : value;
    case TO_HALF:
        return value - value / 2;
    case TO_POSITIVE:
        return llabs(value);
    default:
        return largest_magnitude(list) <= MOST_COUNTED_DOWN ? nearer_zero(value, 1) : value;
    }
}

static void lower_together(struct shrink_phase *phase, field_set fields) {
    const struct tokens *tokens = &phase->document->tokens;
    struct value_list list = list_values(phase, fields);
    for (int lowering = 0; list.count > 0 && lowering < LOWERINGS && may_go_on(phase); lowering++) {
        for (uint32_t token = 0; token < tokens->count; token++) {
            if (document_plain_number(phase->document, token) & fields) {
                int64_t value = lowered((enum lowering)lowering, &list, tokens->items[token].value);
                draft_set_value(&phase->draft, token, value);
            }
        }
        offer_draft(phase);
    }
    free(list.values);
}

/* Ever smaller steps that keep the differences between the large numbers. */
static void shift_together(struct shrink_phase *phase, field_set fields) {
    const struct tokens *tokens = &phase->document->tokens;
    struct value_list list = list_values(phase, fields);
    int64_t room = list.count > 1 ? largest_magnitude(&list) : 0;
    for (size_t at = 0; at < list.count; at++) {
        int64_t magnitude = llabs(list.values[at]);
        room = magnitude > MOST_COUNTED_DOWN && magnitude < room ? magnitude : room;
    }
    for (int64_t step = room > MOST_COUNTED_DOWN ? room / 2 : 0; step > 0 && may_go_on(phase);
         step /= 2) {
        for (uint32_t token = 0; token < tokens->count; token++) {
            int64_t value = tokens->items[token].value;
            if (document_plain_number(phase->document, token) & fields && llabs(value) >= room) {
                draft_set_value(&phase->draft, token, nearer_zero(value, step));
            }
        }
        offer_draft(phase);
    }
    free(list.values);
}

/* All the numbers that are no indexes, then those of each section, then each field. */
static void for_each_group(struct shrink_phase *phase,
                           void (*lower)(struct shrink_phase *, field_set)) {
    const struct document *document = phase->document;
    const struct layout *layout = document->layout;
    field_set unlinked = 0;
    for (unsigned field = 0; field < layout->field_count; field++) {
        unlinked |= layout->fields[field].link == LINK_NONE ? field_bit(field) : 0;
    }
    lower(phase, unlinked);
    lower(phase, ~(field_set)0);
    field_set previous = 0;
    for (size_t index = 0; index < document->series_count && index < MOST_SECTIONS; index++) {
        field_set fields = document->series[index].fields & unlinked;
        if (fields != previous && __builtin_popcountll(fields) > 1) {
            lower(phase, fields);
        }
        previous = fields;
    }
    for (unsigned field = 0; field < layout->field_count && may_go_on(phase); field++) {
        lower(phase, field_bit(field));
    }
}

void lower_fields(struct shrink_phase *phase) {
    for_each_group(phase, lower_together);
}

/* The value nearest to 0 that the token's field is known to take. */
static int64_t simplest(const struct shrink_phase *phase, uint32_t token) {
    return interval_clamp(phase->structure->limits[phase->document->fields[token]], 0);
}

void lower_stretches(struct shrink_phase *phase) {
    uint32_t count = phase->document->tokens.count;
    for (unsigned level = 1; level <= MOST_LEVELS && piece_length(count, level) > 3; level++) {
        for (uint32_t end = count; end > 0 && may_go_on(phase);) {
            struct slice piece = piece_before(end, piece_length(count, level));
            for (uint32_t token = piece.first; token < piece.end; token++) {
                if (document_plain_number(phase->document, token) &&
                    phase->document->links[token] == NO_TOKEN) {
                    draft_set_value(&phase->draft, token, simplest(phase, token));
                }
            }
            offer_draft(phase);
            end = piece.first;
        }
    }
}

static void offer_replacement(struct shrink_phase *phase, int64_t old, int64_t new) {
    const struct tokens *tokens = &phase->document->tokens;
    size_t replaced = 0;
    for (uint32_t token = 0; token < tokens->count; token++) {
        replaced +=
            document_plain_number(phase->document, token) && tokens->items[token].value == old;
    }
    for (uint32_t token = 0; replaced > 1 && token < tokens->count; token++) {
        if (document_plain_number(phase->document, token) && tokens->items[token].value == old) {
            draft_set_value(&phase->draft, token, new);
        }
    }
    if (replaced > 1) {
        offer_draft(phase);
    }
}

void lower_equal_numbers(struct shrink_phase *phase) {
    if (phase->document->tokens.count > MOST_EQUAL_TOKENS) {
        return;
    }
    struct value_list list = list_values(phase, ~(field_set)0);
    for (size_t at = list.count; at-- > 0 && may_go_on(phase);) {
        int64_t value = list.values[at];
        const int64_t lower[] = {1, value / 10, value / 2,
                                 llabs(value) <= MOST_COUNTED_DOWN ? nearer_zero(value, 1) : value};
        for (size_t choice = 0; choice < COUNT_OF(lower); choice++) {
            offer_replacement(phase, value, lower[choice]);
        }
    }
    free(list.values);
}

void shift_numbers(struct shrink_phase *phase) {
    for_each_group(phase, shift_together);
    if (phase->document->tokens.count > MOST_EQUAL_TOKENS) {
        return;
    }
    struct value_list list = list_values(phase, ~(field_set)0);
    for (size_t at = list.count; at-- > 0 && may_go_on(phase);) {
        int64_t value = list.values[at];
        for (int64_t step = llabs(value) > MOST_COUNTED_DOWN ? value / 4 : 0; step != 0;
             step /= 2) {
            offer_replacement(phase, value, value - step);
        }
    }
    free(list.values);
}

static void offer_value(struct shrink_phase *phase, uint32_t token, int64_t value) {
    int64_t old = phase->document->tokens.items[token].value;
    if (may_go_on(phase) && (llabs(value) < llabs(old) || (old < 0 && value == -old))) {
        draft_set_value(&phase->draft, token, value);
        offer_draft(phase);
    }
}

void shorten_each_number(struct shrink_phase *phase) {
    const struct tokens *tokens = &phase->document->tokens;
    for (uint32_t token = 0; token < tokens->count && may_go_on(phase); token++) {
        int64_t value = tokens->items[token].value;
        if (!document_plain_number(phase->document, token) || tokens->items[token].length == 1) {
            continue;
        }
        int64_t unit = 1; /* of the first digit */
        while (llabs(value) / unit >= 10) {
            unit *= 10;
        }
        int64_t sign = value < 0 ? -1 : 1;
        const int64_t shorter[] = {simplest(phase, token), 1,      sign,         value % 10,
                                   value / unit,           -value, value % unit, value / 10,
                                   sign * (unit - 1)};
        for (size_t choice = 0; choice < COUNT_OF(shorter); choice++) {
            offer_value(phase, token, shorter[choice]);
        }
    }
}

/* Ever smaller steps towards 0, so that repeated rounds find a threshold as bisection would. */
void lower_each_number(struct shrink_phase *phase) {
    const struct tokens *tokens = &phase->document->tokens;
    for (uint32_t token = 0; token < tokens->count && may_go_on(phase); token++) {
        if (!document_plain_number(phase->document, token)) {
            continue;
        }
        int64_t value = tokens->items[token].value;
        offer_value(phase, token, simplest(phase, token));
        offer_value(phase, token, 1);
        for (int64_t step = value / 2; step != 0; step /= 2) {
            offer_value(phase, token, value - step);
        }
        offer_value(phase, token, value - (value < 0 ? -2 : 2));
    }
}
