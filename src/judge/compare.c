#include "judge/compare.h"

#include <ctype.h>

#include "base/lines.h"

bool first_difference(const struct text *expected, const struct text *actual,
                      struct difference *difference) {
    struct span wanted_rest = span_trimmed(span_of(expected));
    struct span given_rest = span_trimmed(span_of(actual));
    for (size_t line = 0; wanted_rest.length > 0 || given_rest.length > 0; line++) {
        struct span wanted;
        struct span given;
        next_line(&wanted_rest, &wanted);
        next_line(&given_rest, &given);
        wanted = span_trimmed(wanted);
        given = span_trimmed(given);
        size_t column = 0;
        while (column < wanted.length && column < given.length &&
               wanted.bytes[column] == given.bytes[column]) {
            column++;
        }
        if (column < wanted.length || column < given.length) {
            *difference = (struct difference){line, column};
            return true;
        }
    }
    return false;
}

static bool have_same_words(struct span left, struct span right) {
    for (;;) {
        struct span one = take_word(&left);
        struct span other = take_word(&right);
        if (!spans_equal(one, other)) {
            return false;
        }
        if (one.length == 0) {
            return true;
        }
    }
}

enum verdict compare_outputs(const struct text *expected, const struct text *actual) {
    struct difference difference;
    if (text_equal(expected, actual) || !first_difference(expected, actual, &difference)) {
        return VERDICT_AC;
    }
    return have_same_words(span_of(expected), span_of(actual)) ? VERDICT_PE : VERDICT_WA;
}

/* Bits. */
enum piece_kind { PIECE_NUMBER = 1, PIECE_LATIN = 2, PIECE_FOREIGN = 4, PIECE_SIGNS = 8 };
enum { ANY_PIECE = 15 };

/* A minus sign or a decimal point belongs to the digits after it. 0 for spacing. */
static unsigned kind_at(struct span span, size_t at) {
    uint8_t byte = (uint8_t)span.bytes[at];
    bool leads_digit = at + 1 < span.length && isdigit((uint8_t)span.bytes[at + 1]);
    bool follows_digit = at > 0 && isdigit((uint8_t)span.bytes[at - 1]);
    if (isdigit(byte) || (leads_digit && (byte == '-' || (byte == '.' && follows_digit)))) {
        return PIECE_NUMBER;
    }
    if (byte > 0x7F) {
        return PIECE_FOREIGN;
    }
    return is_spacing((char)byte) ? 0 : isalpha(byte) ? PIECE_LATIN : PIECE_SIGNS;
}

/* The next piece of one of those kinds. Empty at the end. */
static struct span take_piece(struct span *rest, unsigned kinds) {
    size_t start = 0;
    while (start < rest->length && !(kind_at(*rest, start) & kinds)) {
        start++;
    }
    size_t end = start;
    while (end < rest->length && kind_at(*rest, end) == kind_at(*rest, start)) {
        end++;
    }
    struct span piece = {rest->bytes + start, end - start};
    *rest = (struct span){rest->bytes + end, rest->length - end};
    return piece;
}

static size_t count_pieces(struct span span, unsigned kinds) {
    size_t count = 0;
    while (take_piece(&span, kinds).length > 0) {
        count++;
    }
    return count;
}

/* Whether the pieces of `wanted` come in `given`, after `skipped` others and with at most `gaps`
 * more before or between them. */
static bool pieces_follow(struct span wanted, struct span given, unsigned kinds, size_t skipped,
                          size_t gaps) {
    for (; skipped > 0; skipped--) {
        take_piece(&given, kinds);
    }
    for (struct span piece; (piece = take_piece(&wanted, kinds)).length > 0;) {
        while (!spans_equal(piece, take_piece(&given, kinds))) {
            if (gaps-- == 0) {
                return false;
            }
        }
    }
    return true;
}

struct holding output_holding(const struct text *expected, const struct text *actual) {
    struct span wanted = span_of(expected);
    struct span given = span_of(actual);
    unsigned kinds = 0;
    for (size_t at = 0; at < wanted.length; at++) {
        kinds |= kind_at(wanted, at);
    }
    size_t needed = count_pieces(wanted, kinds);
    size_t offered = count_pieces(given, kinds);
    if (needed == 0 || offered < needed ||
        !pieces_follow(wanted, given, kinds, 0, offered - needed)) {
        return (struct holding){0};
    }
    return (struct holding){.somewhere = true,
                            .first = pieces_follow(wanted, given, kinds, 0, 0),
                            .last = pieces_follow(wanted, given, kinds, offered - needed, 0),
                            .has_extra = count_pieces(given, ANY_PIECE) > needed};
}
