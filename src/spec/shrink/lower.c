/* The passes that lower numbers, singly and together. */
#include <stdlib.h>
#include <string.h>

#include "spec/shrink/pass.h"

/* Up to here a number is counted down. Larger ones fall by halving steps. */
enum { LOW_VALUES = 32 };

static number value_at(const struct shrinker *shrinker, size_t place) {
    return shrinker->document.tokens.items[shrinker->numbers[place]].value;
}

static void set_value(struct shrinker *shrinker, size_t place, number value) {
    draft_set_value(&shrinker->draft, shrinker->numbers[place], value);
}

static bool is_in_group(const struct shrinker *shrinker, size_t place, struct cursor cursor) {
    return shrinker->groups[cursor.place] &
           field_bit(shrinker->document.fields[shrinker->numbers[place]]);
}

static number nearer_zero(number value, number step) {
    return magnitude(value) <= step ? 0 : value < 0 ? value + step : value - step;
}

/* From below, as keep_few_items() goes. */
bool keep_few_digits(struct shrinker *shrinker, struct cursor cursor) {
    number bound = number_power(10, cursor.level + 1);
    for (size_t place = 0; cursor.choice == 0 && place < shrinker->counts[PLACES_NUMBERS];
         place++) {
        number value = value_at(shrinker, place);
        while (shrinker->document.links[shrinker->numbers[place]] == NO_TOKEN &&
               magnitude(value) >= bound) {
            value /= 10;
        }
        set_value(shrinker, place, value);
    }
    return cursor.choice == 0;
}

/* The distinct numbers of a group, in ascending order. */
struct value_list {
    number *values;
    size_t count;
    number largest; /* magnitude */
};

static struct value_list list_values(struct shrinker *shrinker, struct cursor cursor) {
    size_t room = shrinker->counts[PLACES_NUMBERS];
    struct value_list list = {.values = calloc(room + 1, sizeof(number))};
    shrinker->draft.out_of_memory |= !list.values;
    size_t all = 0;
    for (size_t place = 0; list.values && place < room; place++) {
        if (is_in_group(shrinker, place, cursor)) {
            list.values[all++] = value_at(shrinker, place);
            list.largest = greatest(list.largest, magnitude(value_at(shrinker, place)));
        }
    }
    if (all > 0) {
        qsort(list.values, all, sizeof(number), number_compare);
    }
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

static number lowered(enum lowering lowering, const struct value_list *list, number value) {
    switch (lowering) {
    case TO_ONE:
        return 1;
    case TO_RANK: {
        const number *found =
            bsearch(&value, list->values, list->count, sizeof value, number_compare);
        return (found - list->values) + (list->values[0] != 0);
    }
    case SHIFT_TO_ONE:
        return value - list->values[0] + 1;
    case TO_TENTH:
        return value / 10 != 0 ? value / 10 : value;
    case TO_HALF:
        return value - value / 2;
    case TO_POSITIVE:
        return magnitude(value);
    default:
        return list->largest <= LOW_VALUES ? nearer_zero(value, 1) : value;
    }
}

bool lower_group(struct shrinker *shrinker, struct cursor cursor) {
    if (cursor.choice >= LOWERINGS) {
        return false;
    }
    struct value_list list = list_values(shrinker, cursor);
    for (size_t place = 0; list.count > 0 && place < shrinker->counts[PLACES_NUMBERS]; place++) {
        if (is_in_group(shrinker, place, cursor)) {
            set_value(shrinker, place,
                      lowered((enum lowering)cursor.choice, &list, value_at(shrinker, place)));
        }
    }
    free(list.values);
    return true;
}

/* The member of the group that is nearest to 0 and at least `floor` from it; otherwise 0. */
static number leader_of(const struct shrinker *shrinker, struct cursor cursor, number floor) {
    number leader = NUMBER_HUGE;
    for (size_t place = 0; place < shrinker->counts[PLACES_NUMBERS]; place++) {
        number value = value_at(shrinker, place);
        if (is_in_group(shrinker, place, cursor) && magnitude(value) >= floor &&
            magnitude(value) < magnitude(leader)) {
            leader = value;
        }
    }
    return leader == NUMBER_HUGE ? 0 : leader;
}

/* Ever smaller steps that keep the differences between the large numbers. */
bool shift_group(struct shrinker *shrinker, struct cursor cursor) {
    number room = magnitude(leader_of(shrinker, cursor, LOW_VALUES + 1));
    number step = room >> (cursor.choice + 1);
    for (size_t place = 0; step > 0 && place < shrinker->counts[PLACES_NUMBERS]; place++) {
        number value = value_at(shrinker, place);
        if (is_in_group(shrinker, place, cursor) && magnitude(value) >= room) {
            set_value(shrinker, place, nearer_zero(value, step));
        }
    }
    return step > 0;
}

/* A failure may come and go as a number falls, so that halving the distance misses it. The group
 * moves together, as a window does. */
bool try_low_value(struct shrinker *shrinker, struct cursor cursor) {
    number leader = leader_of(shrinker, cursor, 0);
    number shift = (leader < 0 ? -(number)cursor.choice : cursor.choice) - leader;
    bool is_lower = cursor.choice < least(LOW_VALUES, magnitude(leader));
    for (size_t place = 0; is_lower && place < shrinker->counts[PLACES_NUMBERS]; place++) {
        if (is_in_group(shrinker, place, cursor)) {
            set_value(shrinker, place, value_at(shrinker, place) + shift);
        }
    }
    return is_lower;
}

/* The value nearest to 0 that the token's field is known to take. */
static number simplest(const struct shrinker *shrinker, uint32_t token) {
    const struct field *field = document_field(&shrinker->document, token);
    return range_clamp(
        (struct range){field->low->value, field->high->names ? NUMBER_HUGE : field->high->value},
        0);
}

bool flatten_stretch(struct shrinker *shrinker, struct cursor cursor) {
    const struct document *document = &shrinker->document;
    if (slice_length(piece_of(document->tokens.count, cursor.level, 0)) <= 3) {
        return false;
    }
    struct slice piece = piece_of(document->tokens.count, cursor.level, cursor.choice);
    for (uint32_t token = piece.first; token < piece.end; token++) {
        const struct field *field = document_field(document, token);
        if (field && field->link == LINK_LENGTH) {
            flatten_letters(shrinker, token,
                            (struct slice){0, document->tokens.items[token].length}, 0);
        } else if (field && !field->link && document_plain_number(document, token)) {
            draft_set_value(&shrinker->draft, token, simplest(shrinker, token));
        }
    }
    return slice_length(piece) > 0;
}

static void replace_value(struct shrinker *shrinker, number old, number new) {
    for (size_t place = 0; place < shrinker->counts[PLACES_NUMBERS]; place++) {
        if (value_at(shrinker, place) == old) {
            set_value(shrinker, place, new);
        }
    }
}

bool lower_equal_numbers(struct shrinker *shrinker, struct cursor cursor) {
    number value = shrinker->values[cursor.place];
    const number lower[] = {1, value / 10, value / 2,
                            magnitude(value) <= LOW_VALUES ? nearer_zero(value, 1) : value};
    if (cursor.choice < COUNT_OF(lower)) {
        replace_value(shrinker, value, lower[cursor.choice]);
    }
    return cursor.choice < COUNT_OF(lower);
}

bool shift_equal_numbers(struct shrinker *shrinker, struct cursor cursor) {
    number value = shrinker->values[cursor.place];
    number step = magnitude(value) > LOW_VALUES ? magnitude(value) >> (cursor.choice + 2) : 0;
    replace_value(shrinker, value, nearer_zero(value, step));
    return step > 0;
}

static void set_if_lower(struct shrinker *shrinker, size_t place, number value) {
    number old = value_at(shrinker, place);
    if (magnitude(value) < magnitude(old) || (old < 0 && value == -old)) {
        set_value(shrinker, place, value);
    }
}

bool shorten_number(struct shrinker *shrinker, struct cursor cursor) {
    number value = value_at(shrinker, cursor.place);
    number unit = 1; /* of the first digit */
    while (magnitude(value) / unit >= 10) {
        unit *= 10;
    }
    number sign = value < 0 ? -1 : 1;
    const number shorter[] = {simplest(shrinker, shrinker->numbers[cursor.place]),
                              1,
                              sign,
                              value % 10,
                              value / unit,
                              -value,
                              value % unit,
                              value / 10,
                              sign * (unit - 1)};
    bool exists = cursor.choice < COUNT_OF(shorter) && (value < 0 || value > 9);
    if (exists) {
        set_if_lower(shrinker, cursor.place, shorter[cursor.choice]);
    }
    return exists;
}

/* After three fixed tries, ever smaller steps towards 0, which find a threshold as bisection does.
 */
bool lower_number(struct shrinker *shrinker, struct cursor cursor) {
    number value = value_at(shrinker, cursor.place);
    const number fixed[] = {simplest(shrinker, shrinker->numbers[cursor.place]), 1,
                            nearer_zero(value, 2)};
    bool is_fixed = cursor.choice < COUNT_OF(fixed);
    number step = is_fixed ? 0 : magnitude(value) >> (cursor.choice - COUNT_OF(fixed) + 1);
    set_if_lower(shrinker, cursor.place,
                 is_fixed ? fixed[cursor.choice] : nearer_zero(value, step));
    return is_fixed || step > 0;
}

/* Keeps `level` places: rounded away from 0, which keeps each sign, and then towards it. A fixed
 * number of places may be only a generator's habit, but nothing except a validator can tell. It
 * comes late, since a number that another pass changes gets all its places back. */
bool round_decimals(struct shrinker *shrinker, struct cursor cursor) {
    bool exists = cursor.choice < 2 && shrinker->standing == SPEC_IS_HINT;
    for (size_t place = 0; exists && place < shrinker->counts[PLACES_NUMBERS]; place++) {
        const struct token *token = &shrinker->document.tokens.items[shrinker->numbers[place]];
        if (token->places <= cursor.level || !is_in_group(shrinker, place, cursor)) {
            continue;
        }
        number unit = number_power(10, token->places - cursor.level);
        number away = cursor.choice == 0 ? unit - 1 : 0;
        number rounded = (token->value + (token->value < 0 ? -away : away)) / unit;
        struct number_text spelling = decimal_text(rounded, cursor.level);
        uint32_t length = (uint32_t)strlen(spelling.digits);
        char *bytes = length < token->length
                          ? draft_respell(&shrinker->draft, shrinker->numbers[place], length)
                          : NULL;
        if (bytes) {
            memcpy(bytes, spelling.digits, length);
        }
    }
    return exists;
}
