#include "folders/structure/profile.h"

#include <stdlib.h>
#include <string.h>

static const struct interval nothing = {INT64_MAX, INT64_MIN};

static void widen(struct interval *interval, int64_t value) {
    interval->low = value < interval->low ? value : interval->low;
    interval->high = value > interval->high ? value : interval->high;
}

unsigned letters_list(const struct letters *letters, char list[256]) {
    unsigned count = 0;
    for (unsigned letter = 0; letter < 256; letter++) {
        if (letters_have(letters, (unsigned char)letter)) {
            list[count++] = (char)letter;
        }
    }
    return count;
}

uint32_t *forest_new(uint32_t size) {
    uint32_t *parents = calloc((size_t)size + 1, sizeof *parents);
    for (uint32_t member = 0; parents && member < size; member++) {
        parents[member] = member;
    }
    return parents;
}

uint32_t forest_root(uint32_t *parents, uint32_t member) {
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

int compare_int64(const void *left, const void *right) {
    int64_t first = *(const int64_t *)left;
    int64_t second = *(const int64_t *)right;
    return (first > second) - (first < second);
}

void profile_clear(struct profile *profile) {
    for (size_t field = 0; field < MOST_FIELDS; field++) {
        profile->fields[field] = (struct field_profile){.values = nothing, .lengths = nothing};
    }
    for (size_t section = 0; section < COUNT_OF(profile->sections); section++) {
        profile->sections[section] = (struct section_profile){.rows = nothing, .widths = nothing};
    }
}

static void observe_token(struct field_profile *seen, const struct token *token,
                          const char *bytes) {
    seen->seen = true;
    seen->has_words |= !token->is_number;
    if (token->is_number) {
        widen(&seen->values, token->value);
    }
    widen(&seen->lengths, token->length);
    for (uint32_t at = 0; at < token->length; at++) {
        letters_add(&seen->letters, (unsigned char)bytes[at]);
    }
    vocabulary_add(&seen->vocabulary, bytes, token->length);
}

static void observe_tokens(struct profile *profile, const struct document *document) {
    int64_t latest[MOST_FIELDS] = {0};
    for (uint32_t index = 0; index < document->tokens.count; index++) {
        unsigned field = document->fields[index];
        if (field == NO_FIELD) {
            continue;
        }
        const struct token *token = &document->tokens.items[index];
        struct field_profile *seen = &profile->fields[field];
        observe_token(seen, token, token_bytes(&document->tokens, index));
        for (field_set earlier = document->layout->fields[field].earlier; earlier;) {
            unsigned other = field_take(&earlier);
            seen->below |= token->value < latest[other] ? field_bit(other) : 0;
            seen->equal |= token->value == latest[other] ? field_bit(other) : 0;
            seen->above |= token->value > latest[other] ? field_bit(other) : 0;
            seen->other_length |= token->length != latest[other] ? field_bit(other) : 0;
        }
        latest[field] = token->value;
    }
}

static void observe_order(struct field_profile *seen, const struct document *document,
                          struct slice tokens, unsigned field, int64_t *values) {
    size_t count = 0;
    for (uint32_t token = tokens.first; token < tokens.end; token++) {
        if (document->fields[token] == field) {
            values[count] = document->tokens.items[token].value;
            seen->falls |= count > 0 && values[count] < values[count - 1];
            count++;
        }
    }
    if (!seen->repeats) {
        qsort(values, count, sizeof *values, compare_int64);
    }
    for (size_t at = 1; at < count; at++) {
        seen->repeats |= values[at] == values[at - 1];
    }
}

static void observe_single_letters(struct field_profile *seen, const struct document *document,
                                   struct slice tokens, unsigned field) {
    uint32_t counts[256] = {0};
    for (uint32_t token = tokens.first; token < tokens.end; token++) {
        const char *bytes = token_bytes(&document->tokens, token);
        uint32_t length = document->tokens.items[token].length;
        for (uint32_t at = 0; document->fields[token] == field && at < length; at++) {
            counts[(unsigned char)bytes[at]]++;
        }
    }
    for (unsigned letter = 0; letter < 256; letter++) {
        if (counts[letter] != 1) {
            letters_add(&seen->not_once, (unsigned char)letter);
        }
    }
}

static bool observe_edges(struct section_profile *seen, const struct document *document,
                          const struct series *series) {
    const struct token *items = document->tokens.items;
    const struct token_line *lines = document->tokens.lines + series->first;
    int64_t vertices = items[document->links[lines[0].first]].value;
    if (vertices < 1 || vertices > (int64_t)series->length + 1) {
        seen->disconnected = true;
        return true;
    }
    uint32_t *parents = forest_new((uint32_t)vertices);
    if (!parents) {
        return false;
    }
    int first_index = document->layout->fields[document->fields[lines[0].first]].first_index;
    int64_t parts = vertices;
    for (uint32_t edge = 0; edge < series->length; edge++) {
        int64_t from = items[lines[edge].first].value - first_index;
        int64_t to = items[lines[edge].first + 1].value - first_index;
        if (from >= 0 && from < vertices && to >= 0 && to < vertices) {
            uint32_t root = forest_root(parents, (uint32_t)from);
            uint32_t other = forest_root(parents, (uint32_t)to);
            parts -= root != other;
            parents[root] = other;
        }
    }
    seen->disconnected |= parts > 1;
    free(parents);
    return true;
}

static bool observe_series(struct profile *profile, const struct document *document,
                           const struct series *series, int64_t *values) {
    struct section_profile *section = &profile->sections[series->section];
    widen(series->unit == SERIES_OF_VALUES ? &section->widths : &section->rows, series->length);
    struct slice tokens = series_tokens(document, series, (struct slice){0, series->length});
    for (field_set fields = series->fields; fields;) {
        unsigned field = field_take(&fields);
        if (document->layout->fields[field].is_text) {
            observe_single_letters(&profile->fields[field], document, tokens, field);
        } else {
            observe_order(&profile->fields[field], document, tokens, field, values);
        }
    }
    return series->length == 0 || !series_is_edges(document, series) ||
           observe_edges(section, document, series);
}

bool profile_observe(struct profile *profile, const struct document *document) {
    observe_tokens(profile, document);
    int64_t *values = malloc(((size_t)document->tokens.count + 1) * sizeof *values);
    bool ok = values != NULL;
    for (size_t index = 0; ok && index < document->series_count; index++) {
        ok = observe_series(profile, document, &document->series[index], values);
    }
    free(values);
    return ok;
}

static bool interval_covers(struct interval wide, struct interval narrow) {
    return narrow.low >= wide.low && narrow.high <= wide.high;
}

static bool vocabulary_covers(const struct vocabulary *wide, const struct vocabulary *narrow) {
    for (unsigned word = 0; !wide->open && word < narrow->count; word++) {
        const char *bytes = narrow->words[word].bytes;
        if (vocabulary_find(wide, bytes, strlen(bytes)) == wide->count) {
            return false;
        }
    }
    return wide->open || !narrow->open;
}

static bool text_covers(const struct field_profile *wide, const struct field_profile *narrow) {
    for (size_t word = 0; word < COUNT_OF(wide->letters.bits); word++) {
        if (narrow->letters.bits[word] & ~wide->letters.bits[word] ||
            narrow->not_once.bits[word] & ~wide->not_once.bits[word]) {
            return false;
        }
    }
    return interval_covers(wide->lengths, narrow->lengths) &&
           !(narrow->other_length & ~wide->other_length);
}

static bool numbers_cover(const struct field_profile *wide, const struct field_profile *narrow) {
    return !narrow->has_words && interval_covers(wide->values, narrow->values) &&
           !(narrow->below & ~wide->below) && !(narrow->equal & ~wide->equal) &&
           !(narrow->above & ~wide->above) && wide->falls >= narrow->falls &&
           wide->repeats >= narrow->repeats;
}

bool profile_covers(const struct profile *profile, const struct profile *other,
                    const struct layout *layout) {
    for (unsigned field = 0; field < layout->field_count; field++) {
        const struct field_profile *wide = &profile->fields[field];
        const struct field_profile *narrow = &other->fields[field];
        bool is_text = layout->fields[field].is_text;
        bool may_be_keywords = is_text && layout->fields[field].link != LINK_LENGTH;
        if (!(is_text ? text_covers(wide, narrow) : numbers_cover(wide, narrow)) ||
            (may_be_keywords && !vocabulary_covers(&wide->vocabulary, &narrow->vocabulary))) {
            return false;
        }
    }
    for (size_t section = 0; section < COUNT_OF(profile->sections); section++) {
        const struct section_profile *wide = &profile->sections[section];
        const struct section_profile *narrow = &other->sections[section];
        if (!interval_covers(wide->rows, narrow->rows) ||
            !interval_covers(wide->widths, narrow->widths) ||
            narrow->disconnected > wide->disconnected) {
            return false;
        }
    }
    return true;
}
