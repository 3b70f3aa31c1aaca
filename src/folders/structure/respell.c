/* The shrinking phases that change words, singly and together. */
#include <ctype.h>
#include <string.h>

#include "folders/structure/shrinker.h"

static const struct field *text_field(const struct document *document, uint32_t token) {
    unsigned field = document->fields[token];
    return field == NO_FIELD || !document->layout->fields[field].is_text
               ? NULL
               : &document->layout->fields[field];
}

static void flatten_letters(struct shrink_phase *phase, uint32_t token, struct slice piece) {
    const struct tokens *tokens = &phase->document->tokens;
    const struct field_profile *seen =
        &phase->structure->profile.fields[phase->document->fields[token]];
    char letters[256];
    unsigned count = letters_list(&seen->letters, letters);
    for (unsigned letter = 0; letter < count && letter < 2; letter++) {
        char *bytes = draft_respell(&phase->draft, token, tokens->items[token].length);
        if (bytes) {
            memcpy(bytes, token_bytes(tokens, token), tokens->items[token].length);
            memset(bytes + piece.first, letters[letter], slice_length(piece));
        }
        offer_draft(phase);
    }
}

static void change_words(struct shrink_phase *phase, bool shorten) {
    const struct document *document = phase->document;
    for (unsigned level = 1; level <= MOST_LEVELS && may_go_on(phase); level++) {
        for (uint32_t token = 0; token < document->tokens.count; token++) {
            const struct field *field = text_field(document, token);
            uint32_t size = document->tokens.items[token].length;
            uint32_t length = piece_length(size, level);
            if (!field || length == 0 || (shorten && (field->link == LINK_LENGTH || size == 1))) {
                continue;
            }
            for (uint32_t end = size; end > 0 && may_go_on(phase);) {
                struct slice piece = piece_before(end, length);
                if (shorten) {
                    draft_cut_letters(&phase->draft, token, piece);
                    offer_draft(phase);
                } else {
                    flatten_letters(phase, token, piece);
                }
                end = piece.first;
            }
        }
    }
}

void shorten_words(struct shrink_phase *phase) {
    change_words(phase, true);
    const struct document *document = phase->document;
    for (uint32_t token = 0; token < document->tokens.count; token++) {
        const struct field *field = text_field(document, token);
        uint32_t size = document->tokens.items[token].length;
        for (uint32_t end = 2; field && !field->link && end <= size && may_go_on(phase); end++) {
            draft_cut_letters(&phase->draft, token, piece_before(end, 2));
            offer_draft(phase);
        }
    }
}

void flatten_words(struct shrink_phase *phase) {
    change_words(phase, false);
}

/* Lists the letters of all the words in ascending order, and returns how many there are. */
static unsigned list_used_letters(const struct document *document, char list[256]) {
    struct letters used = {0};
    for (uint32_t token = 0; token < document->tokens.count; token++) {
        const char *bytes = token_bytes(&document->tokens, token);
        uint32_t size = text_field(document, token) ? document->tokens.items[token].length : 0;
        for (uint32_t at = 0; at < size; at++) {
            letters_add(&used, (unsigned char)bytes[at]);
        }
    }
    return letters_list(&used, list);
}

/* The word's length if it may get shorter by itself, and otherwise 0. */
static uint32_t cuttable_length(const struct document *document, uint32_t token) {
    const struct field *field = text_field(document, token);
    uint32_t size = document->tokens.items[token].length;
    return field && field->link != LINK_LENGTH && size > 1 ? size : 0;
}

static void cut_every_end(struct shrink_phase *phase, unsigned level, bool from_front) {
    for (uint32_t token = 0; token < phase->document->tokens.count; token++) {
        uint32_t size = cuttable_length(phase->document, token);
        uint32_t cut = size >> level > 0 ? size >> level : 1;
        if (size > 0) {
            draft_cut_letters(&phase->draft, token, piece_before(from_front ? cut : size, cut));
        }
    }
    offer_draft(phase);
}

static void cut_letter_from_each(struct shrink_phase *phase, char letter) {
    const struct document *document = phase->document;
    for (uint32_t token = 0; token < document->tokens.count; token++) {
        const char *bytes = token_bytes(&document->tokens, token);
        const char *found = memchr(bytes, letter, cuttable_length(document, token));
        if (found) {
            draft_cut_letters(&phase->draft, token, piece_before((uint32_t)(found - bytes) + 1, 1));
        }
    }
    offer_draft(phase);
}

/* Words that must stay equally long, or alike, cannot be shortened one at a time. */
void shorten_words_together(struct shrink_phase *phase) {
    uint32_t words = 0;
    uint32_t longest = 0;
    for (uint32_t token = 0; token < phase->document->tokens.count; token++) {
        uint32_t size = cuttable_length(phase->document, token);
        words += size > 0;
        longest = size > longest ? size : longest;
    }
    if (words < 2) {
        return;
    }
    for (unsigned level = 1; longest >> level > 0 && may_go_on(phase); level++) {
        cut_every_end(phase, level, false);
        cut_every_end(phase, level, true);
    }
    char letters[256];
    for (unsigned left = list_used_letters(phase->document, letters);
         left > 0 && may_go_on(phase);) {
        cut_letter_from_each(phase, letters[--left]);
    }
}

static void replace_letter(struct shrink_phase *phase, char old, char new) {
    const struct tokens *tokens = &phase->document->tokens;
    for (uint32_t token = 0; token < tokens->count; token++) {
        const char *word = token_bytes(tokens, token);
        uint32_t size = text_field(phase->document, token) ? tokens->items[token].length : 0;
        char *bytes = memchr(word, old, size) ? draft_respell(&phase->draft, token, size) : NULL;
        for (uint32_t at = 0; bytes && at < size; at++) {
            bytes[at] = (char)(word[at] == old ? new : word[at]);
        }
    }
    offer_draft(phase);
}

/* Changing a letter everywhere keeps equal words equal. It joins one of the first two in use, or
 * closes a gap in the alphabet, for letters that name things as indexes do. */
void merge_letters(struct shrink_phase *phase) {
    char letters[256];
    for (unsigned at = list_used_letters(phase->document, letters); at-- > 1 && may_go_on(phase);) {
        replace_letter(phase, letters[at], letters[0]);
        if (at > 1) {
            replace_letter(phase, letters[at], letters[1]);
        }
        if (isalpha((unsigned char)letters[at - 1]) && letters[at] - letters[at - 1] > 1 &&
            isalpha((unsigned char)letters[at - 1] + 1)) {
            replace_letter(phase, letters[at], (char)(letters[at - 1] + 1));
        }
    }
}
