#include "spec/neighbours.h"

#include <stdlib.h>

#include "spec/axis.h"

/* Each edit makes the change that `turn` names, and is false once there is none. It may do nothing.
 * They work from the end, where an input that has been shrunk tends to have what matters. */

static bool move_number(struct draft *draft, field_set fields, size_t turn) {
    const struct document *document = draft->document;
    size_t skipped = turn / 2;
    for (uint32_t token = document->tokens.count; token-- > 0;) {
        if ((document_plain_number(document, token) & fields) && skipped-- == 0) {
            number value = draft_value(draft, token);
            draft_set_value(draft, token, value + ((value < 0) == (turn % 2 == 0) ? 1 : -1));
            return true;
        }
    }
    return false;
}

static bool move_scalar(struct draft *draft, size_t turn) {
    return move_number(draft, draft->document->spec->scalars, turn);
}

static bool move_item(struct draft *draft, size_t turn) {
    return move_number(draft, ~draft->document->spec->scalars, turn);
}

static bool change_text(struct draft *draft, size_t turn) {
    enum { MOST_CHOICES = 3 };
    const struct document *document = draft->document;
    for (uint32_t token = document->tokens.count; token-- > 0;) {
        const struct field *field = document_field(document, token);
        if (!field || !field->name || !field->is_text) {
            continue;
        }
        size_t length = field->word_count ? 1 : document->tokens.items[token].length;
        size_t choices = (size_t)least(MOST_CHOICES, field->word_count ? field->word_count
                                                                       : field->letters.length);
        if (turn >= length * choices) {
            turn -= length * choices;
        } else if (field->word_count) {
            draft_set_word(draft, token, field->words[turn]);
            return true;
        } else {
            char *bytes = draft_letters(draft, token);
            if (bytes) {
                bytes[length - 1 - turn / choices] = field->letters.bytes[turn % choices];
            }
            return true;
        }
    }
    return false;
}

static bool remove_item(struct draft *draft, size_t turn) {
    size_t count = 0;
    struct axis *axes = axes_find(draft->document, &count);
    draft->out_of_memory |= !axes;
    bool has_more = false;
    for (size_t at = 0; axes && at < count; at++) {
        has_more |= turn / count < axes[at].size;
        if (at == turn % count && turn / count < axes[at].size) {
            uint32_t end = axes[at].size - (uint32_t)(turn / count);
            axis_remove(draft, &axes[at], (struct slice){end - 1, end}, ORPHANS_DROPPED);
        }
    }
    free(axes);
    return has_more;
}

static bool remove_letter(struct draft *draft, size_t turn) {
    const struct document *document = draft->document;
    for (uint32_t token = document->tokens.count; token-- > 0;) {
        const struct field *field = document_field(document, token);
        uint32_t length = document->tokens.items[token].length;
        if (field && field->is_text && extent_is_free(&field->length) && turn-- == 0) {
            draft_cut_letters(draft, token, (struct slice){length - 1, length});
            return true;
        }
    }
    return false;
}

bool neighbours_visit(const struct document *document, input_visitor visit, void *context) {
    static bool (*const edits[])(struct draft *, size_t) = {move_scalar, change_text, move_item,
                                                            remove_item, remove_letter};
    enum { MOST_TURNS = 256 };
    struct draft draft;
    struct text input = {0};
    bool ok = draft_open(&draft, document);
    bool is_wanted = true;
    for (size_t turn = 0; ok && is_wanted && turn < MOST_TURNS; turn++) {
        for (size_t edit = 0; ok && is_wanted && edit < COUNT_OF(edits); edit++) {
            if (edits[edit](&draft, turn)) {
                ok = draft_finish(&draft, &input);
                is_wanted = ok && visit(&input, context);
            }
        }
    }
    ok = ok && !draft.out_of_memory;
    draft_close(&draft);
    text_free(&input);
    return ok;
}

static struct contrast contrast_at(const struct document *one, const struct document *other,
                                   uint32_t token) {
    struct span left = token_span(&one->tokens, token);
    struct span right = token_span(&other->tokens, token);
    const struct field *field = document_field(one, token);
    struct contrast contrast = {CONTRAST_VALUE, token, .distance = 1};
    if (!field || !field->name || one->fields[token] != other->fields[token]) {
        contrast.kind = CONTRAST_NONE;
    } else if (!field->is_text) {
        contrast.kind = field->is_count ? CONTRAST_SIZE : CONTRAST_VALUE;
        contrast.distance = magnitude(document_value(one, token) - document_value(other, token));
    } else if (field->word_count == 0) {
        size_t shorter = (size_t)least(left.length, right.length);
        contrast.distance = greatest(left.length, right.length) - shorter;
        for (uint32_t at = 0; at < shorter; at++) {
            contrast.letter = left.bytes[at] == right.bytes[at] ? contrast.letter : at;
            contrast.distance += left.bytes[at] != right.bytes[at];
        }
        contrast.kind = contrast.distance > 1         ? CONTRAST_NONE
                        : left.length == right.length ? CONTRAST_SYMBOL
                                                      : CONTRAST_VALUE;
    }
    return contrast;
}

struct contrast contrast_find(const struct document *one, const struct document *other) {
    struct contrast contrast = {.kind = CONTRAST_NONE};
    uint32_t count = (uint32_t)least(one->tokens.count, other->tokens.count);
    size_t differences = one->tokens.count != other->tokens.count;
    for (uint32_t token = 0; token < count; token++) {
        if (!spans_equal(token_span(&one->tokens, token), token_span(&other->tokens, token))) {
            struct contrast here = contrast_at(one, other, token);
            if (here.kind == CONTRAST_SIZE) {
                return here;
            }
            contrast = here;
            differences++;
        }
    }
    return differences == 1 ? contrast : (struct contrast){.kind = CONTRAST_NONE};
}

struct place place_of(const struct tokens *tokens, uint32_t token) {
    uint32_t line = 0;
    while (tokens->lines[line].first + tokens->lines[line].width <= token) {
        line++;
    }
    return (struct place){line + 1, token - tokens->lines[line].first + 1};
}
