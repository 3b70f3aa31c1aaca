#include "folders/output_rules.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "judge/compare.h"

/* Texts end with a NUL, which stops these scans; one inside a text never compares equal. */
static bool holds_nul(const struct text *text) {
    return strlen(text_string(text)) != text->length;
}

static bool parse_real(const char *token, size_t length, double *value) {
    char *end = NULL;
    *value = strtod(token, &end);
    return strspn(token, "0123456789+-.eE") == length && end == token + length && isfinite(*value);
}

static bool tokens_agree(const char *expected, size_t expected_length, const char *actual,
                         size_t actual_length, double tolerance) {
    if (expected_length == actual_length && memcmp(expected, actual, actual_length) == 0) {
        return true;
    }
    bool integers = strspn(expected, "0123456789-") == expected_length &&
                    strspn(actual, "0123456789-") == actual_length;
    double wanted = 0;
    double got = 0;
    if (!parse_real(expected, expected_length, &wanted) ||
        !parse_real(actual, actual_length, &got)) {
        return false;
    }
    if (integers) {
        return wanted == 0 && got == 0; /* printf("%.0f") can give -0 */
    }
    /* Decimals that are exactly the tolerance apart may be a little further apart in binary. */
    return fabs(wanted - got) <= (tolerance + 2 * DBL_EPSILON) * fmax(1, fabs(wanted));
}

enum verdict compare_with_tolerance(const struct text *expected, const struct text *actual,
                                    double tolerance) {
    if (holds_nul(expected) || holds_nul(actual)) {
        return compare_outputs(expected, actual);
    }
    struct span left = span_of(expected);
    struct span right = span_of(actual);
    for (;;) {
        struct span wanted = take_word(&left);
        struct span given = take_word(&right);
        if (wanted.length == 0 || given.length == 0) {
            return wanted.length == given.length ? VERDICT_AC : VERDICT_WA;
        }
        if (!tokens_agree(wanted.bytes, wanted.length, given.bytes, given.length, tolerance)) {
            return VERDICT_WA;
        }
    }
}

/* How many separators a run of spacing counts as: blanks at the end of a line count for nothing. */
static size_t take_spacing(const char **at) {
    size_t newlines = 0;
    size_t blanks = 0;
    for (; is_spacing(**at); ++*at) {
        newlines += **at == '\n';
        blanks = **at == '\n' ? 0 : blanks + 1;
    }
    return **at ? newlines + blanks : 0;
}

enum verdict compare_across_lines(const struct text *expected, const struct text *actual) {
    enum verdict verdict = compare_outputs(expected, actual);
    if (verdict != VERDICT_PE || holds_nul(expected) || holds_nul(actual)) {
        return verdict;
    }
    const char *left = text_string(expected);
    const char *right = text_string(actual);
    for (;; left++, right++) {
        if (take_spacing(&left) != take_spacing(&right) || *left != *right) {
            return VERDICT_PE;
        }
        if (!*left) {
            return VERDICT_AC;
        }
    }
}
