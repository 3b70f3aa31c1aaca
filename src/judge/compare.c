#include "judge/compare.h"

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
