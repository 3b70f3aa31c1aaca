#include "folders/structure/repair.h"

#include <stdlib.h>
#include <string.h>

#include "folders/structure/draw.h"

enum { OBEDIENCE = 85 /* percent */ };

struct placed_value {
    int64_t value;
    uint32_t token;
};

/* With no ties, so that every qsort gives the same order. */
static int compare_placed(const void *left, const void *right) {
    const struct placed_value *first = left;
    const struct placed_value *second = right;
    int order = compare_int64(&first->value, &second->value);
    return order != 0 ? order : (first->token > second->token) - (first->token < second->token);
}

static struct interval token_range(const struct structure *structure, const struct draft *draft,
                                   uint32_t token) {
    uint32_t link = draft->document->links[token];
    unsigned field = draft->document->fields[token];
    return link == NO_TOKEN ? structure->limits[field]
                            : index_range(structure, field, draft_value(draft, link));
}

/* Pushes sorted values apart, keeping them at most `high`. N indexes into N things so become a
 * permutation. */
static void spread(struct placed_value *sorted, size_t count, int64_t high) {
    for (size_t at = 1; at < count; at++) {
        if (sorted[at].value <= sorted[at - 1].value) {
            sorted[at].value = sorted[at - 1].value + 1;
        }
    }
    for (size_t at = count; at-- > 0 && sorted[at].value > high; high--) {
        sorted[at].value = high;
    }
}

static void arrange_series(const struct structure *structure, struct draft *draft,
                           struct slice tokens, unsigned field, unsigned arrangement,
                           struct placed_value *sorted) {
    size_t count = 0;
    for (uint32_t token = tokens.first; token < tokens.end; token++) {
        if (document_plain_number(draft->document, token) == field_bit(field)) {
            sorted[count++] = (struct placed_value){draft_value(draft, token), token};
        }
    }
    qsort(sorted, count, sizeof *sorted, compare_placed);
    if (count > 0 && arrangement & ARRANGE_DISTINCT) {
        spread(sorted, count, token_range(structure, draft, sorted[0].token).high);
    }
    size_t at = 0;
    for (uint32_t token = tokens.first; token < tokens.end && at < count; token++) {
        if (document_plain_number(draft->document, token) == field_bit(field)) {
            const struct placed_value *next =
                &sorted[arrangement & ARRANGE_FALLING ? count - 1 - at : at];
            draft_set_value(draft, arrangement == ARRANGE_DISTINCT ? next->token : token,
                            next->value);
            at++;
        }
    }
}

void arrange_field(const struct structure *structure, struct draft *draft, unsigned field,
                   unsigned arrangement) {
    const struct document *document = draft->document;
    struct placed_value *sorted = calloc((size_t)document->tokens.count + 1, sizeof *sorted);
    draft->out_of_memory |= !sorted;
    for (size_t index = 0; sorted && index < document->series_count; index++) {
        const struct series *series = &document->series[index];
        if (series->fields & field_bit(field)) {
            struct slice tokens =
                series_tokens(document, series, (struct slice){0, series->length});
            arrange_series(structure, draft, tokens, field, arrangement, sorted);
        }
    }
    free(sorted);
}

/* Two numbers of one line, such as the ends of a range or of an edge. */
static void order_pair(const struct structure *structure, struct draft *draft, uint32_t left,
                       uint32_t right) {
    field_set other = document_plain_number(draft->document, left);
    const struct field_profile *seen = &structure->profile.fields[draft->document->fields[right]];
    int64_t first = draft_value(draft, left);
    int64_t second = draft_value(draft, right);
    if (!other || draft->document->links[left] != draft->document->links[right]) {
        return;
    }
    if (first == second && !(seen->equal & other)) {
        second += second < token_range(structure, draft, right).high ? 1 : -1;
    }
    bool swap = !((second < first ? seen->below : seen->above) & other);
    draft_set_value(draft, left, swap ? second : first);
    draft_set_value(draft, right, swap ? first : second);
}

static void order_lines(const struct structure *structure, struct draft *draft, unsigned field) {
    const struct document *document = draft->document;
    for (uint32_t index = 0; index < document->tokens.line_count; index++) {
        const struct token_line *line = &document->tokens.lines[index];
        for (uint32_t column = 1; column < line->width && column < MOST_COLUMNS; column++) {
            uint32_t right = line->first + column;
            if (document_plain_number(document, right) != field_bit(field)) {
                continue;
            }
            for (uint32_t left = line->first; left < right; left++) {
                if (document->fields[left] != field) {
                    order_pair(structure, draft, left, right);
                }
            }
        }
    }
}

static void put_letter(struct draft *draft, uint32_t token, char letter, struct random *random) {
    const struct tokens *tokens = &draft->document->tokens;
    char *bytes = draft_respell(draft, token, tokens->items[token].length);
    if (bytes) {
        memcpy(bytes, token_bytes(tokens, token), tokens->items[token].length);
        bytes[random_below(random, tokens->items[token].length)] = letter;
    }
}

/* Gives a maze back its start and its goal. */
static void place_single_letters(const struct structure *structure, struct draft *draft,
                                 const struct series *series, unsigned field,
                                 struct random *random) {
    const struct document *document = draft->document;
    const struct field_profile *seen = &structure->profile.fields[field];
    struct slice slice = series_tokens(document, series, (struct slice){0, series->length});
    if (slice.first == slice.end) {
        return;
    }
    const char *start = token_bytes(&document->tokens, slice.first);
    const char *last = token_bytes(&document->tokens, slice.end - 1);
    size_t length = (size_t)(last - start) + document->tokens.items[slice.end - 1].length;
    char letters[256];
    for (unsigned at = letters_list(&seen->letters, letters); at-- > 0;) {
        if (!letters_have(&seen->not_once, (unsigned char)letters[at]) &&
            !memchr(start, letters[at], length)) {
            uint32_t token = slice.first + (uint32_t)random_below(random, slice_length(slice));
            if (document->fields[token] == field) {
                put_letter(draft, token, letters[at], random);
            }
        }
    }
}

static void repair_field(const struct structure *structure, struct draft *draft, unsigned field,
                         bool may_sort, struct random *random) {
    const struct document *document = draft->document;
    if (structure->layout.fields[field].is_text) {
        for (size_t index = 0; index < document->series_count; index++) {
            if (document->series[index].fields & field_bit(field)) {
                place_single_letters(structure, draft, &document->series[index], field, random);
            }
        }
        return;
    }
    const struct field_profile *seen = &structure->profile.fields[field];
    unsigned arrangement = 0;
    arrangement |= !seen->repeats && random_chance(random, OBEDIENCE) ? ARRANGE_DISTINCT : 0;
    arrangement |= !seen->falls && random_chance(random, OBEDIENCE) ? ARRANGE_RISING : 0;
    if (may_sort && seen->falls && random_chance(random, 20)) {
        arrangement |= random_chance(random, 50) ? ARRANGE_RISING : ARRANGE_FALLING;
    }
    if (arrangement != 0) {
        arrange_field(structure, draft, field, arrangement);
    }
    if (random_chance(random, OBEDIENCE)) {
        order_lines(structure, draft, field);
    }
}

bool structure_repair(const struct structure *structure, const struct text *input, bool may_sort,
                      struct random *random, struct text *repaired) {
    struct document document;
    struct draft draft = {0};
    bool ok = document_read(&document, &structure->layout, input) && draft_open(&draft, &document);
    text_truncate(repaired, 0);
    if (ok && document.fits) {
        for (unsigned field = 0; field < structure->layout.field_count; field++) {
            repair_field(structure, &draft, field, may_sort, random);
        }
        ok = draft_finish(&draft, repaired);
    }
    draft_close(&draft);
    document_free(&document);
    return ok;
}
