#include "code/reading.h"

#include <string.h>

enum truth { TRUTH_NO, TRUTH_YES, TRUTH_UNKNOWN };

size_t code_next_line(const struct code *code, size_t place) {
    do {
        place++;
    } while (!code_at(code, place)->starts_line);
    return place;
}

static bool is_defined(const struct code *code, size_t name) {
    for (size_t use = 0; (use = code_next_use(code, name, use)) < name; use++) {
        if (code_is(code, use - 1, "define")) {
            return !code_is(code, use + 1, "0 false");
        }
    }
    return code_is(code, name, "1 ONLINE_JUDGE BOJ __linux__ __unix__ __GNUC__") ||
           (code->syntax == SYNTAX_CPP && code_is(code, name, "__cplusplus"));
}

/* For a test of one name. `place` is that of the directive's word. */
static enum truth condition_at(const struct code *code, size_t place) {
    bool is_negated = code_is(code, place, "ifndef");
    size_t name = NO_PLACE;
    for (size_t at = place + 1; !code_at(code, at)->starts_line; at++) {
        if (code_is(code, at, "!")) {
            is_negated = !is_negated;
        } else if (!code_is(code, at, "defined ( )")) {
            if (name != NO_PLACE) {
                return TRUTH_UNKNOWN;
            }
            name = at;
        }
    }
    return name == NO_PLACE                       ? TRUTH_UNKNOWN
           : is_defined(code, name) != is_negated ? TRUTH_YES
                                                  : TRUTH_NO;
}

struct groups {
    size_t depth;
    size_t blank_depth; /* of the outermost one that is left out; 0 for none */
    bool else_is_built;
};

/* `word` is the place of the directive's. */
static void follow_directive(const struct code *code, size_t word, struct groups *groups) {
    bool is_built = groups->blank_depth == 0;
    if (code_is(code, word, "if ifdef ifndef")) {
        groups->depth++;
        enum truth truth = is_built ? condition_at(code, word) : TRUTH_YES;
        if (truth != TRUTH_YES) {
            *groups = (struct groups){groups->depth, groups->depth, truth == TRUTH_NO};
        }
    } else if (code_is(code, word, "else elif") &&
               (is_built || groups->blank_depth == groups->depth)) {
        bool is_next_built = !is_built && groups->else_is_built && code_is(code, word, "else");
        *groups = (struct groups){groups->depth, is_next_built ? 0 : groups->depth, false};
    } else if (code_is(code, word, "endif") && groups->depth > 0) {
        groups->blank_depth = groups->blank_depth == groups->depth ? 0 : groups->blank_depth;
        groups->depth--;
    }
}

void code_blank_unbuilt(struct code *code) {
    struct groups groups = {0};
    for (size_t place = 0; place < code->count;) {
        if (code->tokens[place].in_directive) {
            follow_directive(code, place + 1, &groups);
        }
        for (size_t end = code_next_line(code, place); place < end; place++) {
            if (groups.blank_depth > 0) {
                code->tokens[place].kind = CODE_SIGN;
                code->tokens[place].text.length = 0;
            }
        }
    }
}

bool code_says(const struct code *code, size_t place, const char *phrases) {
    while (*phrases) {
        struct span phrase = {phrases, strcspn(phrases, "|")};
        phrases += phrase.length + (phrases[phrase.length] == '|');
        struct span word = take_word(&phrase);
        for (size_t at = place; word.length > 0 && spans_equal(word, code_at(code, at)->text);
             at++) {
            word = take_word(&phrase);
        }
        if (word.length == 0) {
            return true;
        }
    }
    return false;
}

size_t code_seek(const struct code *code, size_t place, size_t end, const char *phrases) {
    for (; place < end && place < code->count; place++) {
        if (code_says(code, place, phrases)) {
            return place;
        }
    }
    return NO_PLACE;
}

size_t code_next_use(const struct code *code, size_t name, size_t place) {
    for (; place < code->count; place++) {
        if (place != name && spans_equal(code->tokens[place].text, code_at(code, name)->text)) {
            return place;
        }
    }
    return NO_PLACE;
}

static bool starts_statement(const struct code *code, size_t place) {
    const struct code_token *token = code_at(code, place);
    const struct code_token *before = code_at(code, place - 1);
    bool is_inside = code_is(code, token->enclosing, "( [");
    if (code->syntax & (SYNTAX_PYTHON | SYNTAX_JAVASCRIPT) && token->starts_line && !is_inside) {
        return code->syntax == SYNTAX_PYTHON ||
               !code_says(code, code_at(code, place - 1)->partner - 1, "if (|for (|while (");
    }
    return before->text.length == 0 ||
           (token->starts_line && (before->in_directive || token->in_directive)) ||
           (!is_inside && code_is(code, place - 1, "; { }"));
}

size_t code_statement_start(const struct code *code, size_t place) {
    while (!starts_statement(code, place)) {
        place--;
    }
    return place;
}

size_t code_function_of(const struct code *code, size_t brace) {
    if (!code_is(code, brace, "{")) {
        return NO_PLACE;
    }
    size_t start = code_statement_start(code, brace);
    size_t open = code_seek(code, start, brace, "(");
    bool is_function = open != NO_PLACE && code_at(code, open - 1)->kind == CODE_NAME &&
                       !code_is(code, start, "if else for while switch catch try match");
    return is_function ? open - 1 : NO_PLACE;
}

bool code_always_runs(const struct code *code, size_t place) {
    if (place >= code->count) {
        return false;
    }
    size_t start = code_statement_start(code, place);
    const struct code_token *first = code_at(code, start);
    bool is_condition = code_is(code, start, "if") && code_at(code, start + 1)->partner > place &&
                        code->syntax & SYNTAX_C_FAMILY;
    if (first->in_directive || code_seek(code, start + is_condition, place,
                                         "if|else|for|while|?|&&|=>|lambda") != NO_PLACE) {
        return false;
    }
    if (code->syntax == SYNTAX_PYTHON) {
        return first->line == 1 || !strchr(" \t", first->text.bytes[-1]);
    }
    return first->enclosing == NO_PLACE ||
           code_is(code, code_function_of(code, first->enclosing), "main");
}
