/* Edits that put one fixed phrase in place of another. */
#include <string.h>

#include "code/edits/proposing.h"

enum {
    PYTHON = SYNTAX_PYTHON,
    CPP = SYNTAX_CPP,
    JAVA = SYNTAX_JAVA,
    NODE = SYNTAX_JAVASCRIPT,
    BRACES = SYNTAX_ANY & ~SYNTAX_PYTHON,
    ANY = SYNTAX_ANY,
    LATER_CHOICE_COST = 12,
    COMMON_OPPOSITES = 3
};

static const struct phrase {
    const char *tokens;  /* between spaces */
    const char *choices; /* between line breaks, the likeliest first */
    uint8_t syntaxes;
    uint8_t kind;
    uint8_t cost;
} phrases[] = {
    {"<", "<=", ANY, EDIT_BY_ONE, 10},
    {"<=", "<", ANY, EDIT_BY_ONE, 10},
    {">", ">=", ANY, EDIT_BY_ONE, 10},
    {">=", ">", ANY, EDIT_BY_ONE, 10},
    {"..", "..=", SYNTAX_RUST, EDIT_BY_ONE, 10},
    {"..=", "..", SYNTAX_RUST, EDIT_BY_ONE, 10},
    {"+ 1", "\n- 1", ANY, EDIT_BY_ONE, 14},
    {"- 1", "\n+ 1", ANY, EDIT_BY_ONE, 14},
    {"<", ">\n>=\n!=", ANY, EDIT_LOGIC, 34},
    {"<=", ">=\n==\n>", ANY, EDIT_LOGIC, 34},
    {">", "<\n<=\n!=", ANY, EDIT_LOGIC, 34},
    {">=", "<=\n==\n<", ANY, EDIT_LOGIC, 34},
    {"==", "!=\n>=\n<=", ANY, EDIT_LOGIC, 26},
    {"!=", "==\n<\n>", ANY, EDIT_LOGIC, 26},
    {"===", "!==\n==\n>=\n<=", NODE, EDIT_LOGIC, 26},
    {"!==", "===\n!=", NODE, EDIT_LOGIC, 26},
    {"is", "==", PYTHON, EDIT_LOGIC, 20},
    {"!", "", BRACES & ~SYNTAX_RUST, EDIT_LOGIC, 36},
    {"not", "", PYTHON, EDIT_LOGIC, 36},
    {"+", "-\n*", ANY, EDIT_LOGIC, 40},
    {"-", "+", ANY, EDIT_LOGIC, 40},
    {"*", "+\n/", ANY, EDIT_LOGIC, 48},
    {"/", "//", PYTHON, EDIT_LOGIC, 14},
    {"//", "/\n%", PYTHON, EDIT_LOGIC, 26},
    {"/", "%\n*", ANY, EDIT_LOGIC, 46},
    {"%", "/", BRACES, EDIT_LOGIC, 46},
    {"%", "//", PYTHON, EDIT_LOGIC, 46},
    {"^", "**", PYTHON | NODE, EDIT_LOGIC, 24},
    {"+=", "=\n-=", ANY, EDIT_LOGIC, 38},
    {"-=", "+=", ANY, EDIT_LOGIC, 40},
    {"++", "--", BRACES, EDIT_LOGIC, 58},
    {"--", "++", BRACES, EDIT_LOGIC, 44},
    {"break", "continue", ANY, EDIT_LOGIC, 24},
    {"continue", "break", ANY, EDIT_LOGIC, 24},
    {"pass", "continue\nbreak", PYTHON, EDIT_LOGIC, 26},
    {"if", "while", ANY, EDIT_LOGIC, 56},
    {"while", "if", ANY, EDIT_LOGIC, 56},
    {"elif", "if", PYTHON, EDIT_LOGIC, 28},
    {"if", "elif", PYTHON, EDIT_LOGIC, 34},
    {"else if", "if", BRACES, EDIT_LOGIC, 28},
    {"input ( )", "input().rstrip()\nint(input())\ninput().split()", PYTHON, EDIT_INPUT, 28},
    {"readline ( )", "readline().rstrip()", PYTHON, EDIT_INPUT, 22},
    {"toString ( )", "toString().trim()", NODE, EDIT_INPUT, 22},
    {"next ( )", "nextLine()", JAVA, EDIT_INPUT, 30},
    {"nextLine ( )", "next()", JAVA, EDIT_INPUT, 30},
    {"print (", "print(*", PYTHON, EDIT_OUTPUT, 38},
    {"print", "println", JAVA | SYNTAX_RUST, EDIT_OUTPUT, 34},
    {"println", "print", JAVA | SYNTAX_RUST, EDIT_OUTPUT, 34},
    {"sort ( )", "sort(reverse=True)\nsort(key=int)", PYTHON, EDIT_LOGIC, 30},
    {"sort ( )", "sort((a, b) => a - b)", NODE, EDIT_LOGIC, 8},
    {"pop ( )", "pop(0)\npopleft()", PYTHON, EDIT_LOGIC, 34},
    {"pop ( 0 )", "pop()", PYTHON, EDIT_LOGIC, 34},
    {"popleft", "pop", PYTHON, EDIT_LOGIC, 34},
    {"int (", "round(\nfloat(\n(", PYTHON, EDIT_LOGIC, 46},
    {"round (", "int(", PYTHON, EDIT_LOGIC, 30},
    {"list (", "set(", PYTHON, EDIT_LOGIC, 46},
    {"void main", "int main", SYNTAX_C, EDIT_STATUS, 10},
    {"return ;", "return 0;", SYNTAX_C, EDIT_STATUS, 10},
    {"endl", "'\\n'", CPP, EDIT_SPEED, 5},
    {"list (", "set(", PYTHON, EDIT_SPEED, 25},
    {"input ( ) . split ( )", "set(input().split())", PYTHON, EDIT_SPEED, 30},
};

/* Either of a pair stands in for the other. The common ones come first. */
static const char *const opposites[][2] = {
    {"min", "max"},
    {"&&", "||"},
    {"and", "or"},
    {"true", "false"},
    {"True", "False"},
    {"any", "all"},
    {"floor", "ceil"},
    {"upper", "lower"},
    {"first", "second"},
    {"front", "back"},
    {"greater", "less"},
    {"push_back", "push_front"},
    {"append", "appendleft"},
    {"addFirst", "addLast"},
    {"shift", "pop"},
    {"strip", "rstrip"},
    {"ljust", "rjust"},
    {"lower_bound", "upper_bound"},
    {"bisect_left", "bisect_right"},
    {"permutations", "combinations"},
    {"INT_MAX", "INT_MIN"},
    {"MAX_VALUE", "MIN_VALUE"},
};

static void propose_phrase(struct edits *edits, size_t place, const struct phrase *phrase) {
    if (!(phrase->syntaxes & edits->code->syntax) ||
        !code_says(edits->code, place, phrase->tokens)) {
        return;
    }
    size_t length = 1;
    for (const char *at = phrase->tokens; *at; at++) {
        length += *at == ' ';
    }
    int cost = phrase->cost;
    for (const char *choice = phrase->choices;; cost += LATER_CHOICE_COST) {
        struct span words = {choice, strcspn(choice, "\n")};
        propose_replacing(edits, place, length, words, (enum edit_kind)phrase->kind, cost);
        if (!choice[words.length]) {
            return;
        }
        choice += words.length + 1;
    }
}

static void propose_word(struct edits *edits, size_t place, const char *word, int cost) {
    splice(edits, code_at(edits->code, place)->text, "%s", word);
    propose(edits, EDIT_LOGIC, cost);
}

/* These depend on what stands around the token. */
static void propose_in_context(struct edits *edits, size_t place) {
    const struct code *code = edits->code;
    size_t open = code_at(code, place)->enclosing;
    size_t target = code_is(code, place, "=") ? operand_start(code, place - 1) : NO_PLACE;
    if (target != NO_PLACE && code_is(code, open, "(") && code_is(code, open - 1, "if while")) {
        propose_word(edits, place, "==", 8);
    } else if (target != NO_PLACE &&
               (code_at(code, target)->starts_line || code_is(code, target - 1, "; { } ) :"))) {
        propose_word(edits, place, "+=", 46);
    }
    if (code_is(code, place, "==") && code_is(code, open, "{") && code->syntax != SYNTAX_PYTHON) {
        propose_word(edits, place, "=", 14);
    }
    if (code_is(code, place, "==") && code->syntax == SYNTAX_PYTHON &&
        code_at(code, operand_start(code, place - 1))->starts_line) {
        propose_word(edits, place, "=", 8);
    }
    if (code_is(code, place - 1, "%") && code_is(code, place + 1, ") : && || and or")) {
        splice(edits, end_of(code->tokens[place].text), " == 0");
        propose(edits, EDIT_LOGIC, 30);
    }
    if (code_is(code, place, "if") && code_is(code, place - 1, "} ;") &&
        code->syntax != SYNTAX_PYTHON) {
        propose_word(edits, place, "else if", 40);
    }
}

/* An element in place of its index, or a call that should not be there. */
static void propose_unwrapping(struct edits *edits, size_t close) {
    const struct code *code = edits->code;
    size_t open = code_at(code, close)->partner;
    size_t first = code_is(code, close, ") ]") ? operand_start(code, close) : NO_PLACE;
    if (first == NO_PLACE || first == open || open + 1 == close ||
        !code_is(code, first - 1, "( , = << return") || edits->is_fixed[open + 1]) {
        return;
    }
    struct span inside = tokens_span(code, open + 1, close - 1);
    splice(edits, tokens_span(code, first, close), "%.*s", SPAN_ARGUMENTS(inside));
    propose(edits, EDIT_LOGIC, is_in_printing_line(code, close) ? 34 : 56);
}

void propose_phrases(struct edits *edits) {
    const struct code *code = edits->code;
    for (size_t place = 0; place < code->count; place++) {
        if (edits->is_fixed[place]) {
            continue;
        }
        for (size_t i = 0; i < COUNT_OF(phrases); i++) {
            propose_phrase(edits, place, &phrases[i]);
        }
        for (size_t i = 0; i < 2 * COUNT_OF(opposites); i++) {
            if (code_is(code, place, opposites[i / 2][i % 2])) {
                propose_replacing(edits, place, 1, span_of_string(opposites[i / 2][1 - i % 2]),
                                  EDIT_LOGIC, i / 2 < COMMON_OPPOSITES ? 18 : 32);
            }
        }
        propose_in_context(edits, place);
        propose_unwrapping(edits, place);
    }
}
