#include "spec/measure.h"

#include <stdlib.h>

/* With more, as in a text, one of them would stand out by chance. */
enum { MOST_SYMBOLS = 10, MOST_WORD_BYTES = 24 };

bool measure_matches(const struct measure *measure, number value, number other) {
    if (measure->kind == MEASURE_PARITY) {
        return (value & 1) == measure->constant;
    }
    if (measure->kind == MEASURE_EITHER) {
        return value == measure->constant || other == measure->constant;
    }
    other = measure->other == NO_FIELD ? measure->constant : other;
    return measure->signs & (value < other ? SIGN_LESS : value > other ? SIGN_GREATER : SIGN_EQUAL);
}

static number read_answer(const struct measure *measure, struct span answer) {
    number top = -NUMBER_HUGE;
    size_t words = 0;
    bool has_word = false;
    bool is_wide = false;
    for (struct span word; (word = take_word(&answer)).length > 0; words++) {
        number value = 0;
        has_word |= spans_equal(word, measure->word);
        if (number_parse(word.bytes, &value) == word.bytes + word.length) {
            top = greatest(top, value);
            is_wide |= value < INT32_MIN || value > INT32_MAX;
        }
    }
    if (measure->kind == MEASURE_ANSWER) {
        return words == 1 && top > -NUMBER_HUGE ? top : NO_READING;
    }
    return measure->kind == MEASURE_ANSWER_IS_WIDE
               ? is_wide
               : has_word && (words == 1 || measure->kind == MEASURE_ANSWER_HAS);
}

static bool has_several_cases(const struct document *document) {
    const struct series *outer = document->series_count > 0 ? document->series : NULL;
    return outer && outer->length > 1 &&
           (outer->count == NO_TOKEN ? outer->unit == SERIES_OF_CASES
                                     : document_field(document, outer->count)->counts_cases);
}

/* Only within one test case, where there are several. */
static bool read_repeat(const struct document *document, unsigned field, number *reading) {
    number *values = calloc((size_t)document->tokens.count + 1, sizeof *values);
    bool in_cases = has_several_cases(document) && document->series->unit == SERIES_OF_CASES;
    *reading = 0;
    for (uint32_t item = 0; values && item < (in_cases ? document->series->length : 1); item++) {
        struct slice tokens =
            in_cases ? series_tokens(document, document->series, (struct slice){item, item + 1})
                     : (struct slice){0, document->tokens.count};
        size_t count = 0;
        for (uint32_t token = tokens.first; token < tokens.end; token++) {
            if (document->fields[token] == field) {
                values[count++] = document_value(document, token);
            }
        }
        qsort(values, count, sizeof *values, number_compare);
        for (size_t at = 1; at < count; at++) {
            *reading |= values[at] == values[at - 1];
        }
    }
    bool ok = values != NULL;
    free(values);
    return ok;
}

/* Adds one token of the measure's field to the reading so far. */
static number tally(const struct measure *measure, number reading, struct span word, number value,
                    number other) {
    switch (measure->kind) {
    case MEASURE_LEAST:
        return least(reading, value);
    case MEASURE_GREATEST:
    case MEASURE_LONGEST:
        value = measure->kind == MEASURE_LONGEST ? (number)word.length : value;
        return reading == NO_READING ? value : greatest(reading, value);
    case MEASURE_SYMBOL:
    case MEASURE_SYMBOLS:
        for (size_t at = 0; at < word.length; at++) {
            reading += word.bytes[at] == *measure->word.bytes;
        }
        return reading;
    case MEASURE_WORD:
        return reading + spans_equal(word, measure->word);
    default:
        return reading + measure_matches(measure, value, other);
    }
}

bool measure_read(const struct measure *measure, const struct document *document,
                  struct span answer, number *reading) {
    if (measure->field == NO_FIELD) {
        *reading = measure->kind == MEASURE_CASES ? has_several_cases(document)
                                                  : read_answer(measure, answer);
        return true;
    }
    if (measure->kind == MEASURE_REPEAT) {
        return read_repeat(document, measure->field, reading);
    }
    bool is_flag = measure_is_flag(measure);
    *reading = is_flag || measure->kind == MEASURE_SYMBOLS ? 0 : NO_READING;
    number other = 0;
    for (uint32_t token = 0; token < document->tokens.count; token++) {
        number value = document->tokens.items[token].value;
        if (document->fields[token] == measure->field) {
            *reading = tally(measure, *reading, token_span(&document->tokens, token), value, other);
        }
        other = document->fields[token] == measure->other ? value : other;
    }
    *reading = is_flag ? (*reading > 0) != measure->is_negated : *reading;
    return true;
}

struct listing {
    struct measures *measures;
    const struct document *example;
    struct span answer;
    field_set singles;
};

static void offer(struct listing *listing, struct measure measure) {
    struct measures *measures = listing->measures;
    number reading = 0;
    measure.is_single = listing->singles & field_bit(measure.field);
    measures->out_of_memory |= !measure_read(&measure, listing->example, listing->answer, &reading);
    if (measures->count < MOST_MEASURES &&
        reading != (measure_is_flag(&measure) ? 0 : NO_READING)) {
        measures->all[measures->count++] = measure;
    }
}

/* For a single value, "nowhere less" is no other than "somewhere at least". */
static void offer_both_ways(struct listing *listing, struct measure measure) {
    offer(listing, measure);
    measure.is_negated = true;
    if (measure.word.bytes || !(listing->singles & field_bit(measure.field))) {
        offer(listing, measure);
    }
}

static void offer_text_flags(struct listing *listing, unsigned index, const struct field *field) {
    for (unsigned word = 0; field->word_count <= MOST_SYMBOLS && word < field->word_count; word++) {
        offer_both_ways(
            listing, (struct measure){MEASURE_WORD, index, NO_FIELD, .word = field->words[word]});
    }
    size_t count =
        field->word_count || field->letters.length > MOST_SYMBOLS ? 0 : field->letters.length;
    for (size_t at = 0; at < count; at++) {
        offer_both_ways(listing, (struct measure){MEASURE_SYMBOL, index, NO_FIELD,
                                                  .word = {field->letters.bytes + at, 1}});
    }
}

static void offer_constant_flags(struct listing *listing, unsigned index,
                                 const struct field *field) {
    struct measure measure = {MEASURE_COMPARE, index, NO_FIELD, .signs = SIGN_LESS};
    offer_both_ways(listing, measure);
    measure.signs = SIGN_EQUAL;
    offer(listing, measure);
    for (int side = 0; side < 2; side++) {
        const struct formula *end = side ? field->high : field->low;
        measure.constant = end->value;
        if (!end->names && end->value != 0 && end->places == field->places) {
            offer(listing, measure);
        }
    }
    for (unsigned signs = SIGN_GREATER; signs <= SIGN_GREATER + SIGN_EQUAL; signs += SIGN_EQUAL) {
        offer(listing,
              (struct measure){MEASURE_COMPARE, index, NO_FIELD, signs, .is_negated = true});
    }
    for (number rest = 0; field->places == 0 && rest < 2; rest++) {
        offer(listing, (struct measure){MEASURE_PARITY, index, NO_FIELD, .constant = rest});
    }
}

/* A weight has nothing to do with the number of a vertex. */
static bool are_comparable(const struct spec *spec, unsigned index, unsigned earlier) {
    const struct field *field = &spec->fields[index];
    const struct field *other = &spec->fields[earlier];
    field_set both = field_bit(index) | field_bit(earlier);
    return other->name && !other->is_text && !other->is_counter && !other->counts_cases &&
           other->places == field->places &&
           ((spec->scalars & both) == both ||
            ((field->low->names | field->high->names) & field_bit(earlier)) ||
            (field->high->names == other->high->names && field->high->value == other->high->value));
}

static bool have_one_floor(const struct field *one, const struct field *other) {
    return !one->low->names && !other->low->names && one->low->places == one->places &&
           one->low->value == other->low->value;
}

static void offer_flags(struct listing *listing, unsigned index) {
    static const unsigned signs[] = {SIGN_EQUAL,
                                     SIGN_LESS,
                                     SIGN_GREATER,
                                     SIGN_LESS | SIGN_GREATER,
                                     SIGN_LESS | SIGN_EQUAL,
                                     SIGN_GREATER | SIGN_EQUAL};
    const struct spec *spec = listing->example->spec;
    const struct field *field = &spec->fields[index];
    if (!(spec->scalars & field_bit(index))) {
        offer(listing, (struct measure){.kind = MEASURE_REPEAT, index, NO_FIELD});
    }
    if (field->is_text) {
        offer_text_flags(listing, index, field);
        return;
    }
    offer_constant_flags(listing, index, field);
    for (field_set earlier = field->earlier; earlier;) {
        unsigned other = field_take(&earlier);
        for (size_t at = 0; are_comparable(spec, index, other) && at < COUNT_OF(signs); at++) {
            offer(listing, (struct measure){MEASURE_COMPARE, index, other, .signs = signs[at]});
        }
        /* As for a grid of one row or one column. */
        if (are_comparable(spec, index, other) && have_one_floor(field, &spec->fields[other])) {
            offer(listing,
                  (struct measure){MEASURE_EITHER, index, other, .constant = field->low->value});
        }
    }
}

static void offer_amounts(struct listing *listing, unsigned index) {
    const struct field *field = &listing->example->spec->fields[index];
    if (!field->is_text) {
        offer(listing, (struct measure){.kind = MEASURE_GREATEST, index, NO_FIELD});
        if (!(listing->singles & field_bit(index))) {
            offer(listing, (struct measure){.kind = MEASURE_LEAST, index, NO_FIELD});
        }
    } else if (field->word_count == 0) {
        if (field->link == LINK_NONE) {
            offer(listing, (struct measure){.kind = MEASURE_LONGEST, index, NO_FIELD});
        }
        size_t count = field->letters.length > MOST_SYMBOLS ? 0 : field->letters.length;
        for (size_t at = 0; at < count; at++) {
            offer(listing, (struct measure){MEASURE_SYMBOLS, index, NO_FIELD,
                                            .word = {field->letters.bytes + at, 1}});
        }
    }
}

static field_set single_fields(const struct spec *spec) {
    field_set singles = 0;
    for (const struct statement *line = spec->statements; line < spec->end; line = line->next) {
        for (unsigned index = line->first_field;
             line->kind == STATEMENT_LINE && index < line->end_field; index++) {
            singles |= spec->fields[index].list.low ? 0 : field_bit(index);
        }
    }
    return singles;
}

void measures_list(struct measures *measures, const struct document *example, struct span answer,
                   struct span answer_word) {
    const struct spec *spec = example->spec;
    struct listing listing = {measures, example, answer, single_fields(spec)};
    field_set fields = 0;
    for (unsigned index = 0; index < spec->field_count; index++) {
        const struct field *field = &spec->fields[index];
        fields |= field->name && !field->is_counter && !field->counts_cases ? field_bit(index) : 0;
    }
    offer(&listing, (struct measure){.kind = MEASURE_CASES, NO_FIELD, NO_FIELD});
    for (field_set left = fields; left;) {
        offer_flags(&listing, field_take(&left));
    }
    offer(&listing, (struct measure){.kind = MEASURE_ANSWER_IS_WIDE, NO_FIELD, NO_FIELD});
    for (field_set left = fields; left;) {
        offer_amounts(&listing, field_take(&left));
    }
    if (answer_word.length <= MOST_WORD_BYTES) {
        offer(&listing,
              (struct measure){MEASURE_ANSWER_IS, NO_FIELD, NO_FIELD, .word = answer_word});
        offer(&listing,
              (struct measure){MEASURE_ANSWER_HAS, NO_FIELD, NO_FIELD, .word = answer_word});
    }
    offer(&listing, (struct measure){.kind = MEASURE_ANSWER, NO_FIELD, NO_FIELD});
}
