/* One variable in place of another, and two that trade places on a line. */
#include <stdlib.h>
#include <string.h>

#include "code/edits/proposing.h"

enum { MOST_VARIABLES = 96 };

struct variable {
    struct span name;
    bool has_parts;       /* it is indexed somewhere, or has members */
    size_t visible_until; /* a place; as far as the sweep has come */
    size_t last_line;
};

struct variables {
    struct variable all[MOST_VARIABLES];
    size_t count;
};

static bool names_variable(const struct edits *edits, size_t place) {
    const struct code *code = edits->code;
    bool is_type = code->syntax != SYNTAX_PYTHON && is_own_name(code, place + 1) &&
                   !code_at(code, place + 1)->starts_line;
    return is_own_name(code, place) && !edits->is_fixed[place] && !is_type &&
           !code_is(code, place - 1, ". -> :: # struct class new") &&
           !code_is(code, place + 1, "( :: !") &&
           !(edits->is_fixed[place + 1] && code_is(code, place + 1, "<"));
}

/* NULL when the token names none, or there are too many. */
static struct variable *variable_at(const struct edits *edits, struct variables *variables,
                                    size_t place) {
    if (!names_variable(edits, place)) {
        return NULL;
    }
    struct span name = edits->code->tokens[place].text;
    size_t at = 0;
    while (at < variables->count && !spans_equal(variables->all[at].name, name)) {
        at++;
    }
    if (at == variables->count && at < MOST_VARIABLES) {
        variables->all[variables->count++].name = name;
    }
    return at < MOST_VARIABLES ? &variables->all[at] : NULL;
}

/* For a name that is declared at `place`. One in parentheses lasts through the body after them. */
static size_t scope_end(const struct code *code, size_t place) {
    size_t open = code_at(code, place)->enclosing;
    size_t close = code_at(code, open)->partner;
    if (code->syntax == SYNTAX_PYTHON || close == NO_PLACE) {
        return NO_PLACE;
    }
    if (code_is(code, open, "{")) {
        return close;
    }
    size_t body = code_find(code, close, "{ ;");
    return code_is(code, body, "{") ? code->tokens[body].partner : body;
}

/* As nx and ny do, or rows and cols by their first letters. */
static bool look_alike(struct span one, struct span other) {
    static const char pairs[] = "nm mn nk kn rc cr hw wh lr rl se es";
    size_t differences = 0;
    for (size_t at = 0; one.length == other.length && at < one.length; at++) {
        differences += one.bytes[at] != other.bytes[at];
    }
    char initials[] = {(char)(*one.bytes | ' '), (char)(*other.bytes | ' '), '\0'};
    return strstr(pairs, initials) ||
           (differences == 1 && (one.length > 1 || abs(*one.bytes - *other.bytes) == 1));
}

static void propose_stand_ins(struct edits *edits, const struct variables *variables,
                              const struct variable *own, size_t place) {
    const struct code_token *token = &edits->code->tokens[place];
    for (size_t i = 0; i < variables->count; i++) {
        const struct variable *other = &variables->all[i];
        if (other == own || other->visible_until <= place || other->has_parts != own->has_parts) {
            continue;
        }
        size_t distance = token->line - other->last_line;
        splice(edits, token->text, "%.*s", SPAN_ARGUMENTS(other->name));
        propose(edits, EDIT_NAME,
                (look_alike(own->name, other->name) ? 28 : 54) +
                    (int)(distance < 8 ? distance : 8));
    }
}

/* For each pair once: when the second of the two first appears on the line. */
static void propose_trades(struct edits *edits, const struct variables *variables,
                           const struct variable *own, size_t line_start, size_t place) {
    const struct code *code = edits->code;
    size_t end = code_next_line(code, place);
    for (size_t i = 0; i < variables->count; i++) {
        const struct variable *other = &variables->all[i];
        if (other->last_line != code->tokens[place].line || other->has_parts != own->has_parts) {
            continue;
        }
        for (size_t at = line_start; at < end; at++) {
            struct span name = code->tokens[at].text;
            bool is_own = spans_equal(name, own->name);
            if (is_own || spans_equal(name, other->name)) {
                splice(edits, name, "%.*s", SPAN_ARGUMENTS(is_own ? other->name : own->name));
            }
        }
        propose(edits, EDIT_NAME, look_alike(own->name, other->name) ? 26 : 54);
    }
}

void propose_names(struct edits *edits) {
    const struct code *code = edits->code;
    struct variables variables = {0};
    for (size_t place = 0; place < code->count; place++) {
        struct variable *own = variable_at(edits, &variables, place);
        if (own) {
            own->has_parts |= code_is(code, place + 1, "[ . ->");
        }
    }
    for (size_t place = 0, line_start = 0; place < code->count; place++) {
        line_start = code->tokens[place].starts_line ? place : line_start;
        struct variable *own = variable_at(edits, &variables, place);
        if (!own) {
            continue;
        }
        if (own->last_line != code->tokens[place].line) {
            propose_trades(edits, &variables, own, line_start, place);
        }
        bool is_declared = own->visible_until <= place;
        if (!is_declared || code->syntax == SYNTAX_PYTHON) {
            propose_stand_ins(edits, &variables, own, place);
        }
        own->visible_until = is_declared ? scope_end(code, place) : own->visible_until;
        own->last_line = code->tokens[place].line;
    }
}
