#include "spec/order.h"

#include <string.h>

static bool is_number(const struct document *document, uint32_t token) {
    const struct field *field = document_field(document, token);
    return field && !field->is_text && document->tokens.items[token].is_number;
}

static number letter_rank(const struct field *field, char letter) {
    const char *found = field && field->is_text
                            ? memchr(field->letters.bytes, letter, field->letters.length)
                            : NULL;
    return found ? found - field->letters.bytes : 256 + (unsigned char)letter;
}

/* Adds the scalars to sums[0], and the rest to sums[1], each times `sign`. */
static void add_up(const struct document *document, int sign, number sums[2]) {
    for (uint32_t token = 0; token < document->tokens.count; token++) {
        if (is_number(document, token)) {
            bool is_scalar = document->spec->scalars & field_bit(document->fields[token]);
            sums[!is_scalar] += sign * magnitude(document->tokens.items[token].value);
            continue;
        }
        struct span word = token_span(&document->tokens, token);
        for (size_t at = 0; at < word.length; at++) {
            sums[1] += sign * letter_rank(document_field(document, token), word.bytes[at]);
        }
    }
}

/* Puts the numbers in the order 0, 1, -1, 2, -2, ... */
static number rank(number value) {
    return 2 * magnitude(value) + (value < 0);
}

static number compare_tokens(const struct document *left, const struct document *right,
                             uint32_t token) {
    if (is_number(left, token) && is_number(right, token)) {
        return rank(left->tokens.items[token].value) - rank(right->tokens.items[token].value);
    }
    struct span first = token_span(&left->tokens, token);
    struct span second = token_span(&right->tokens, token);
    number order = (number)first.length - (number)second.length;
    for (size_t at = 0; !order && at < first.length; at++) {
        order = letter_rank(document_field(left, token), first.bytes[at]) -
                letter_rank(document_field(right, token), second.bytes[at]);
    }
    return order;
}

int document_compare(const struct document *left, const struct document *right) {
    number order = (number)left->tokens.text->length - (number)right->tokens.text->length;
    if (!order) {
        number sums[2] = {0};
        add_up(left, 1, sums);
        add_up(right, -1, sums);
        order = sums[0] ? sums[0] : sums[1];
    }
    uint32_t shared = (uint32_t)least(left->tokens.count, right->tokens.count);
    for (uint32_t token = 0; !order && token < shared; token++) {
        order = compare_tokens(left, right, token);
    }
    return (order > 0) - (order < 0);
}
