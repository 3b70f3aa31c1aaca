/* Edits to constants and sizes, and a 1 added to a value or taken from it. */
#include <ctype.h>

#include "base/number.h"
#include "code/edits/proposing.h"

enum { MOST_CONSTANTS = 12, LEAST_SIZE = 5, LEAST_INFINITY = 99, BILLION = 1000000000 };

/* A whole decimal number that is all of `text`. */
static bool read_whole(struct span text, number *value) {
    bool is_negative = text.length > 1 && *text.bytes == '-';
    *value = 0;
    for (size_t at = is_negative; at < text.length; at++) {
        if (!isdigit((uint8_t)text.bytes[at])) {
            return false;
        }
        *value = number_append_digit(*value, text.bytes[at] - '0');
    }
    *value = is_negative ? -*value : *value;
    return text.length > 0 && magnitude(*value) < INT64_MAX;
}

static void propose_text(struct edits *edits, size_t place, const char *text, enum edit_kind kind,
                         int cost) {
    propose_replacing(edits, place, 1, span_of_string(text), kind, cost);
}

/* After a sign, a negative number would read as `--`, or hide a simpler edit. */
static void propose_value(struct edits *edits, size_t place, number value, enum edit_kind kind,
                          int cost) {
    if (value >= 0 || !code_is(edits->code, place - 1, "- +")) {
        propose_text(edits, place, number_text(value).digits, kind, cost);
    }
}

/* 101 becomes 1001, and not 1010. */
static void propose_larger_sizes(struct edits *edits, size_t place, number size) {
    number spare = size > 10 ? size % 10 : 0;
    int cost = 30;
    propose_value(edits, place, size + 1, EDIT_SIZE, cost - 4);
    propose_value(edits, place, (size - spare) * 2 + spare, EDIT_SIZE, cost);
    for (number factor = 10; factor <= 10000 && size * factor < BILLION / 10; factor *= 10) {
        propose_value(edits, place, (size - spare) * factor + spare, EDIT_SIZE, cost += 4);
    }
}

/* The first value of a least or a greatest is often not far enough out. */
static void propose_extremes(struct edits *edits, size_t place, bool is_large) {
    const struct code *code = edits->code;
    bool is_negative = code_is(code, place - 1, "-");
    if (!is_large && !code_is(code, place - 1 - is_negative, "=")) {
        return;
    }
    const char *far =
        code->syntax == SYNTAX_JAVA ? "-1000000000000000000L" : "-1000000000000000000";
    size_t sign = is_large || is_negative;
    propose_text(edits, place, &"-1000000001"[sign], EDIT_CONSTANT, is_large ? 30 : 38);
    propose_text(edits, place, &"-2147483647"[sign], EDIT_CONSTANT, is_large ? 34 : 44);
    propose_text(edits, place, far + sign, EDIT_CONSTANT, is_large ? 36 : 56);
}

struct constants {
    number values[MOST_CONSTANTS]; /* those that the program has */
    size_t count;
    number expected; /* equal to `actual` when the outputs do not differ in a number */
    number actual;
};

static void note_constant(struct constants *constants, number value) {
    size_t at = 0;
    while (at < constants->count && constants->values[at] != value) {
        at++;
    }
    if (at == constants->count && at < MOST_CONSTANTS) {
        constants->values[constants->count++] = value;
    }
}

static struct constants find_constants(const struct edits *edits) {
    struct constants constants = {.values = {0, 1}, .count = 2};
    for (size_t place = 0; place < edits->code->count; place++) {
        number value;
        if (read_whole(edits->code->tokens[place].text, &value)) {
            note_constant(&constants, value);
        }
    }
    struct span expected = edits->evidence.expected;
    struct span actual = edits->evidence.actual;
    while (expected.length > 0 && constants.expected == constants.actual) {
        number right;
        number given;
        struct span word = take_word(&actual);
        if (read_whole(take_word(&expected), &right) && read_whole(word, &given)) {
            constants.expected = right;
            constants.actual = given;
        }
    }
    return constants;
}

static void propose_other_values(struct edits *edits, size_t place, number value,
                                 const struct constants *constants) {
    propose_value(edits, place, value + 1, EDIT_BY_ONE, 16);
    propose_value(edits, place, value - 1, EDIT_BY_ONE, value > 0 ? 16 : 30);
    number gap = constants->expected - constants->actual;
    if (gap != 0) {
        propose_value(edits, place, value + gap, EDIT_CONSTANT,
                      value == constants->actual ? 12 : 44);
        propose_value(edits, place, value - gap, EDIT_CONSTANT, 48);
    }
    if (value > 0) {
        propose_value(edits, place, -value, EDIT_CONSTANT, 46);
        propose_value(edits, place, value + 2, EDIT_CONSTANT, 52);
    }
    if (value > 1) {
        propose_value(edits, place, value - 2, EDIT_CONSTANT, 52);
    }
    if (value >= 10) {
        propose_value(edits, place, value / 10, EDIT_CONSTANT, 36);
        propose_value(edits, place, value / 100 * 10 + value % 10, EDIT_CONSTANT, 40);
    }
    if (value >= LEAST_SIZE) {
        propose_larger_sizes(edits, place, value);
    }
    for (size_t i = 0; i < constants->count; i++) {
        propose_value(edits, place, constants->values[i], EDIT_CONSTANT, 62);
    }
}

/* The output may be a constant, as "0" for "0.0". Only a number is taken from it into code. */
static void propose_spelling(struct edits *edits, size_t place) {
    struct span expected = edits->evidence.expected;
    size_t length = 0;
    while (length < expected.length &&
           (isdigit((uint8_t)expected.bytes[length]) || expected.bytes[length] == '.')) {
        length++;
    }
    if (length > 0 && length == expected.length) {
        propose_replacing(edits, place, 1, expected, EDIT_CONSTANT, 14);
    }
}

/* What is declared or assigned to stands elsewhere. */
static bool is_read_as_value(const struct code *code, size_t first, size_t last) {
    size_t open = code_at(code, first)->enclosing;
    return code_is(code, first - 1,
                   "( [ , : = += -= < <= > >= == != === + - * / // % .. ..= << return") &&
           !code_at(code, first)->starts_line && !code_is(code, open - 2, "def fn function") &&
           !code_is(code, open - 1, "scanf sort memset") &&
           (!code_is(code, first - 1, ",") || !code_is(code, open, "{")) &&
           (code_at(code, last + 1)->starts_line ||
            code_is(code, last + 1,
                    ") ] { } , ; : < <= > >= == != === && || << + - * / // % and or if for"));
}

static void propose_steps(struct edits *edits, size_t last) {
    const struct code *code = edits->code;
    size_t first = operand_start(code, last);
    if (first == NO_PLACE || edits->is_fixed[first - (first > 0)] ||
        !is_read_as_value(code, first, last)) {
        return;
    }
    struct span operand = tokens_span(code, first, last);
    bool is_factor = code_is(code, first - 1, "* / // %") || code_is(code, last + 1, "* / // %");
    bool is_term = code_is(code, last + 1, "+ -");
    bool is_bound = code_is(code, code_at(code, first)->enclosing - 1, "range for");
    int cost = is_bound || is_in_printing_line(code, last) ? 22 : 42;
    for (const char *sign = "+-"; *sign; sign++) {
        if (!is_term && !code_is(code, last + 1, "* / // %")) {
            splice(edits, end_of(operand), " %c 1", *sign);
            propose(edits, EDIT_BY_ONE, cost);
        }
        if (is_factor) {
            splice(edits, operand, "(%.*s %c 1)", SPAN_ARGUMENTS(operand), *sign);
            propose(edits, EDIT_BY_ONE, cost + 14);
        }
    }
}

void propose_numbers(struct edits *edits) {
    const struct code *code = edits->code;
    struct constants constants = find_constants(edits);
    for (size_t place = 0; place < code->count; place++) {
        number value;
        if (edits->is_fixed[place]) {
            continue;
        }
        if (read_whole(code->tokens[place].text, &value)) {
            propose_other_values(edits, place, value, &constants);
            propose_extremes(edits, place, value >= LEAST_INFINITY);
        } else if (code->tokens[place].kind == CODE_NUMBER) {
            propose_extremes(edits, place, true);
        }
        if (code->tokens[place].kind == CODE_NUMBER &&
            spans_equal(code->tokens[place].text, edits->evidence.actual)) {
            propose_spelling(edits, place);
        }
        propose_steps(edits, place);
    }
}
