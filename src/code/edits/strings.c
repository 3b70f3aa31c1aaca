/* Edits inside string literals: formats, prompts, and words that the outputs show to be wrong. */
#include <ctype.h>
#include <string.h>

#include "code/edits/proposing.h"

static const struct {
    const char *part;
    const char *other;
    uint8_t syntaxes;
    uint8_t kind;
} parts[] = {
    {"%d", "%lld", SYNTAX_C_FAMILY, EDIT_WIDTH},
    {"%f", "%lf", SYNTAX_C_FAMILY, EDIT_WIDTH},
    {"%c", " %c", SYNTAX_C_FAMILY, EDIT_INPUT},
    {"%d", "%1d", SYNTAX_C_FAMILY, EDIT_INPUT},
    {"\\n", " ", SYNTAX_ANY, EDIT_OUTPUT},
    {"\\n", "", SYNTAX_ANY, EDIT_OUTPUT},
    {" ", "", SYNTAX_ANY, EDIT_OUTPUT},
    {" ", "\\n", SYNTAX_ANY, EDIT_OUTPUT},
    {"}", " + 1}", SYNTAX_PYTHON | SYNTAX_JAVASCRIPT, EDIT_BY_ONE},
};

/* Between the quotes. Empty for any other token, and for a fixed one. */
static struct span content_of(const struct edits *edits, size_t place) {
    const struct code_token *token = &edits->code->tokens[place];
    struct span text = token->text;
    size_t start = 0;
    while (start < text.length && isalnum((uint8_t)text.bytes[start])) {
        start++;
    }
    bool is_closed =
        token->kind == CODE_STRING && start + 2 <= text.length && !edits->is_fixed[place];
    return is_closed ? (struct span){text.bytes + start + 1, text.length - start - 2}
                     : start_of(text);
}

static void propose_each(struct edits *edits, struct span content, const char *part,
                         const char *other, enum edit_kind kind, int cost) {
    size_t length = strlen(part);
    for (const char *found; length > 0 && (found = span_find(content, part));) {
        splice(edits, (struct span){found, length}, "%s", other);
        propose(edits, kind, cost);
        content = (struct span){found + length, (size_t)(end_of(content).bytes - found) - length};
    }
}

/* The parts in which the two lines differ, as a literal would spell them. */
struct wording {
    struct text actual;
    struct text expected;
};

static void append_literally(struct text *out, struct span line, size_t head, size_t tail) {
    for (size_t at = head; at < line.length - tail; at++) {
        text_append_string(out, line.bytes[at] == '\\' || line.bytes[at] == '"' ? "\\" : "");
        text_append_char(out, line.bytes[at]);
    }
}

/* With `by_words`, the parts are widened to the blanks around them. */
static struct wording wording_of(struct span actual, struct span expected, bool by_words) {
    size_t shorter = actual.length < expected.length ? actual.length : expected.length;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && actual.bytes[head] == expected.bytes[head]) {
        head++;
    }
    while (head + tail < shorter &&
           actual.bytes[actual.length - 1 - tail] == expected.bytes[expected.length - 1 - tail]) {
        tail++;
    }
    while (by_words && head > 0 && actual.bytes[head - 1] != ' ') {
        head--;
    }
    while (by_words && tail > 0 && actual.bytes[actual.length - tail] != ' ') {
        tail--;
    }
    struct wording wording = {0};
    append_literally(&wording.actual, actual, head, tail);
    append_literally(&wording.expected, expected, head, tail);
    return wording;
}

static void propose_rewording(struct edits *edits, bool by_words) {
    struct wording wording = wording_of(edits->evidence.actual, edits->evidence.expected, by_words);
    for (size_t at = 0; at < edits->code->count; at++) {
        propose_each(edits, content_of(edits, at), text_string(&wording.actual),
                     text_string(&wording.expected), EDIT_OUTPUT, by_words ? 14 : 18);
    }
    edits->words.out_of_memory |= wording.actual.out_of_memory || wording.expected.out_of_memory;
    text_free(&wording.actual);
    text_free(&wording.expected);
}

static bool is_one_word(struct span content) {
    size_t letters = 0;
    while (letters < content.length && isalpha((uint8_t)content.bytes[letters])) {
        letters++;
    }
    return letters > 1 && (letters == content.length || content.bytes[letters] == '\\');
}

/* "Yes" and "No" are wrong together. */
static void propose_letter_case(struct edits *edits, int (*first)(int), int (*later)(int)) {
    const struct code *code = edits->code;
    for (size_t at = 0; at < code->count; at++) {
        struct span content = content_of(edits, at);
        if (!is_one_word(content) || !is_in_printing_line(code, at)) {
            continue;
        }
        for (size_t i = 0; i < content.length && content.bytes[i] != '\\'; i++) {
            int letter = (i == 0 ? first : later)((uint8_t)content.bytes[i]);
            if (letter != content.bytes[i]) {
                splice(edits, (struct span){content.bytes + i, 1}, "%c", letter);
            }
        }
    }
    propose(edits, EDIT_OUTPUT, 30);
}

static void propose_no_prompts(struct edits *edits) {
    const struct code *code = edits->code;
    for (size_t at = 0; at < code->count; at++) {
        if (code->tokens[at].kind == CODE_STRING && code_is(code, at - 2, "input") &&
            code_is(code, at + 1, ")")) {
            splice(edits, code->tokens[at].text, "%s", "");
        }
    }
    propose(edits, EDIT_OUTPUT, 10);
}

static void propose_in_string(struct edits *edits, size_t place) {
    const struct code *code = edits->code;
    struct span content = content_of(edits, place);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].syntaxes & code->syntax) {
            propose_each(edits, content, parts[i].part, parts[i].other,
                         (enum edit_kind)parts[i].kind, parts[i].kind == EDIT_OUTPUT ? 50 : 38);
        }
    }
    static const char *const separators[] = {"\\n", " "};
    for (size_t i = 0; i < COUNT_OF(separators) && is_in_printing_line(code, place); i++) {
        splice(edits, end_of(content), "%s", separators[i]);
        propose(edits, EDIT_OUTPUT, 42);
    }
}

void propose_strings(struct edits *edits) {
    propose_rewording(edits, true);
    propose_rewording(edits, false);
    propose_letter_case(edits, toupper, toupper);
    propose_letter_case(edits, toupper, tolower);
    propose_letter_case(edits, tolower, tolower);
    propose_no_prompts(edits);
    for (size_t place = 0; place < edits->code->count; place++) {
        if (edits->code->tokens[place].kind == CODE_STRING && !edits->is_fixed[place]) {
            propose_in_string(edits, place);
        }
    }
}
