#include "judge/clues/output_pattern.h"

#include <string.h>

#include "base/i18n.h"
#include "base/random.h"
#include "judge/budget.h"
#include "spec/formula.h"

/* The most telling first. Those from PATTERN_WRAPPED on are about each number that is wrong. */
enum {
    PATTERN_EMPTY,
    PATTERN_CONSTANT,
    PATTERN_SHORT,
    PATTERN_LONG,
    PATTERN_REVERSED,
    PATTERN_SHUFFLED,
    PATTERN_WRAPPED,
    PATTERN_OFFSET,
    PATTERN_NEGATED,
    PATTERN_DOUBLE,
    PATTERN_LARGER,
    PATTERN_SMALLER,
    PATTERNS,
    NUMBER_PATTERNS = (1 << PATTERNS) - (1 << PATTERN_WRAPPED),
    MOST_QUOTED_BYTES = 24
};

static unsigned bit_if(bool holds, unsigned pattern) {
    return (unsigned)holds << pattern;
}

static bool read_integer(struct span word, number *value) {
    return word.length > 0 && number_parse(word.bytes, value) == word.bytes + word.length &&
           magnitude(*value) < NUMBER_HUGE;
}

static unsigned number_patterns(struct span expected, struct span actual, number offset) {
    number right = 0;
    number wrong = 0;
    if (!read_integer(expected, &right) || !read_integer(actual, &wrong)) {
        return 0;
    }
    return bit_if(wrong != right && (uint32_t)wrong == (uint32_t)right, PATTERN_WRAPPED) |
           bit_if(wrong != right && wrong - right == offset, PATTERN_OFFSET) |
           bit_if(right != 0 && wrong == -right, PATTERN_NEGATED) |
           bit_if(right != 0 && wrong == 2 * right, PATTERN_DOUBLE) |
           bit_if(wrong > right, PATTERN_LARGER) | bit_if(wrong < right, PATTERN_SMALLER);
}

/* Takes the last line, or the last word. */
static struct span take_last(struct span *rest, bool by_line) {
    *rest = span_trimmed(*rest);
    size_t end = rest->length;
    while (rest->length > 0 && (by_line ? rest->bytes[rest->length - 1] != '\n'
                                        : !is_spacing(rest->bytes[rest->length - 1]))) {
        rest->length--;
    }
    return (struct span){rest->bytes + rest->length, end - rest->length};
}

static bool is_reversed(struct span expected, struct span actual) {
    expected = span_trimmed(expected);
    bool by_line = span_find(expected, "\n");
    for (struct span item; expected.length > 0;) {
        if (by_line) {
            next_line(&expected, &item);
        } else {
            item = take_word(&expected);
        }
        if (!spans_equal(span_trimmed(item), take_last(&actual, by_line))) {
            return false;
        }
    }
    return span_trimmed(actual).length == 0;
}

/* The same for the same words in any order. */
static uint64_t sum_of_words(struct span rest) {
    uint64_t sum = 0;
    for (struct span word; (word = take_word(&rest)).length > 0;) {
        struct random mixer = {(uint64_t)word_value(word)};
        sum += random_next(&mixer);
    }
    return sum;
}

static unsigned patterns_of(const struct output_pattern *pattern, const struct trial *trial) {
    struct span expected = span_of(&trial->test_case.answer);
    struct span actual = span_of(&trial->run.output);
    unsigned whole =
        bit_if(span_trimmed(actual).length == 0, PATTERN_EMPTY) |
        bit_if(text_equal(&trial->run.output, &pattern->example->run.output), PATTERN_CONSTANT) |
        bit_if(is_reversed(expected, actual), PATTERN_REVERSED) |
        bit_if(sum_of_words(expected) == sum_of_words(actual), PATTERN_SHUFFLED);
    unsigned numbers = NUMBER_PATTERNS;
    bool differs = false;
    for (;;) {
        struct span right = take_word(&expected);
        struct span wrong = take_word(&actual);
        if (right.length == 0 && wrong.length == 0) {
            return differs ? whole | numbers : 0;
        }
        if (right.length == 0 || wrong.length == 0) {
            return whole | bit_if(!differs, right.length > 0 ? PATTERN_SHORT : PATTERN_LONG);
        }
        if (!spans_equal(right, wrong)) {
            differs = true;
            numbers &= number_patterns(right, wrong, pattern->offset);
        }
    }
}

static bool is_wrong_answer(const struct trial *trial) {
    return trial_verdict(trial) == VERDICT_WA && trial->test_case.has_answer;
}

void output_pattern_open(struct output_pattern *pattern, const struct trial *example) {
    *pattern = (struct output_pattern){.example = example};
    if (!is_wrong_answer(example)) {
        return;
    }
    struct span expected = span_of(&example->test_case.answer);
    struct span actual = span_of(&example->run.output);
    struct span word;
    do {
        pattern->expected_word = take_word(&expected);
        word = take_word(&actual);
    } while (word.length > 0 && spans_equal(pattern->expected_word, word));
    number right = 0;
    number wrong = 0;
    if (read_integer(pattern->expected_word, &right) && read_integer(word, &wrong)) {
        pattern->offset = wrong - right;
    }
    pattern->standing = patterns_of(pattern, example);
}

void output_pattern_test(struct output_pattern *pattern, const struct trial *trial,
                         bool is_unrelated) {
    if (!pattern->standing || !is_wrong_answer(trial)) {
        return;
    }
    pattern->standing &= patterns_of(pattern, trial);
    pattern->outputs++;
    pattern->unrelated_outputs += is_unrelated;
    uint64_t answer = text_hash(&trial->test_case.answer);
    size_t at = 0;
    while (at < pattern->answer_count && pattern->answers[at] != answer) {
        at++;
    }
    if (at == pattern->answer_count && at < VARIED_ANSWERS) {
        pattern->answers[pattern->answer_count++] = answer;
    }
}

static void describe_pattern(const struct output_pattern *pattern, unsigned kind,
                             struct text *out) {
    static const char *const sentences[PATTERNS] = {
        [PATTERN_EMPTY] = N_("When it is wrong, it prints nothing."),
        [PATTERN_CONSTANT] = N_("When it is wrong, it always prints the same thing."),
        [PATTERN_SHORT] = N_("When it is wrong, its output starts well and ends too soon."),
        [PATTERN_LONG] = N_("When it is wrong, it prints the right answer and then more."),
        [PATTERN_REVERSED] = N_("When it is wrong, it prints the right answer in reverse order."),
        [PATTERN_SHUFFLED] = N_("When it is wrong, it prints the right values in another order."),
        [PATTERN_WRAPPED] = N_("A wrong number is always the right one cut to 32 bits."),
        [PATTERN_NEGATED] = N_("A wrong number always has just the wrong sign."),
        [PATTERN_DOUBLE] = N_("A wrong number is always twice the right one."),
        [PATTERN_LARGER] = N_("A wrong number is always too large."),
        [PATTERN_SMALLER] = N_("A wrong number is always too small.")};
    struct span output = span_trimmed(span_of(&pattern->example->run.output));
    if (kind == PATTERN_OFFSET) {
        text_printf(out,
                    pattern->offset > 0 ? _("A wrong number is always %s too large.")
                                        : _("A wrong number is always %s too small."),
                    number_text(magnitude(pattern->offset)).digits);
    } else if (kind == PATTERN_CONSTANT && output.length <= MOST_QUOTED_BYTES &&
               !span_find(output, "\n") && !memchr(output.bytes, 0, output.length)) {
        text_printf(out, _("When it is wrong, it always prints '%.*s'."), (int)output.length,
                    output.bytes);
    } else {
        text_append_string(out, _(sentences[kind]));
    }
}

void output_pattern_describe(const struct output_pattern *pattern, struct text *out) {
    if (!pattern->standing) {
        return;
    }
    unsigned kind = (unsigned)__builtin_ctz(pattern->standing);
    /* Half of all wrong numbers are too large, so that takes more to show. */
    size_t needed = budget.clues.least_outputs * (kind >= PATTERN_LARGER ? 3 : 1);
    size_t related = pattern->outputs - pattern->unrelated_outputs;
    /* One answer and one output would fit many a pattern by chance. */
    size_t answers = kind <= PATTERN_CONSTANT ? 1 : VARIED_ANSWERS;
    if (pattern->unrelated_outputs + related / budget.clues.related_per_unrelated >= needed &&
        pattern->answer_count >= answers) {
        describe_pattern(pattern, kind, out);
        text_append_char(out, ' ');
        text_printf(out, _("That held on %zu more inputs that it fails."), pattern->outputs);
    }
}
