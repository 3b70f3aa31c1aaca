/* Edits to whole statements: one is taken out, completed, or moved by a step. */
#include <string.h>

#include "code/edits/proposing.h"

enum { MOST_PRINTS = 12 };

/* A statement with no body of its own, from one token to another. */
struct statement_span {
    size_t first;
    size_t last;
};

static bool starts_python_line(const struct code *code, size_t place) {
    return code_at(code, place)->starts_line && code_at(code, place)->enclosing == NO_PLACE &&
           !code_is(code, place, ") ] }");
}

/* `last` is NO_PLACE when none starts here. */
static struct statement_span statement_at(const struct code *code, size_t first) {
    struct statement_span none = {first, NO_PLACE};
    const struct code_token *token = code_at(code, first);
    if (first >= code->count || token->in_directive ||
        code_is(code, first,
                "{ } if else elif for while do switch case def class try except finally with "
                "import from")) {
        return none;
    }
    size_t last = first;
    if (code->syntax == SYNTAX_PYTHON) {
        while (!starts_python_line(code, last + 1)) {
            last++;
        }
        return starts_python_line(code, first) ? (struct statement_span){first, last} : none;
    }
    bool may_be_outside = code->syntax == SYNTAX_JAVASCRIPT && token->enclosing == NO_PLACE;
    if (!code_is(code, first - 1, "; { }") ||
        !(may_be_outside || code_is(code, token->enclosing, "{"))) {
        return none;
    }
    last = code_find(code, first, "; { }");
    return code_is(code, last, ";") ? (struct statement_span){first, last} : none;
}

static struct span indent_of(const struct code *code, size_t place) {
    const char *start = code_at(code, place)->text.bytes;
    size_t length = 0;
    while (place < code->count && start > code->source.bytes &&
           (start[-1] == ' ' || start[-1] == '\t')) {
        start--;
        length++;
    }
    return (struct span){start, length};
}

static void splice_out(struct edits *edits, struct statement_span statement) {
    const struct code *code = edits->code;
    struct span text = tokens_span(code, statement.first, statement.last);
    struct span indent = indent_of(code, statement.first);
    bool is_whole_body = code->syntax == SYNTAX_PYTHON && code_is(code, statement.first - 1, ":") &&
                         indent_of(code, statement.last + 1).length < indent.length;
    if (is_whole_body) {
        splice(edits, text, "pass");
    } else {
        splice(edits, (struct span){indent.bytes, indent.length + text.length}, "%s", "");
    }
}

static bool holds(const struct code *code, struct statement_span statement, const char *words) {
    for (size_t at = statement.first; at <= statement.last; at++) {
        if (code_is(code, at, words)) {
            return true;
        }
    }
    return false;
}

static bool is_declaration(const struct code *code, size_t first) {
    return code->syntax != SYNTAX_PYTHON && !code_is(code, first, "return") &&
           (code_at(code, first + 1)->kind == CODE_NAME || code_is(code, first + 1, "<"));
}

static void propose_swap(struct edits *edits, struct statement_span one,
                         struct statement_span other, int cost) {
    struct span first = tokens_span(edits->code, one.first, one.last);
    struct span second = tokens_span(edits->code, other.first, other.last);
    splice(edits, first, "%.*s", SPAN_ARGUMENTS(second));
    splice(edits, second, "%.*s", SPAN_ARGUMENTS(first));
    propose(edits, EDIT_LOGIC, cost);
}

/* Out of the block that it ends, or into one that has just ended. */
static void propose_indents(struct edits *edits, struct statement_span statement) {
    const struct code *code = edits->code;
    struct span own = indent_of(code, statement.first);
    bool ends_block = indent_of(code, statement.last + 1).length < own.length;
    size_t outermost = SIZE_MAX;
    for (size_t at = statement.first; at-- > 0 && outermost > 0;) {
        struct span indent = indent_of(code, at);
        if (!starts_python_line(code, at) || indent.length >= outermost) {
            continue;
        }
        outermost = indent.length;
        if (indent.length > own.length || ends_block) {
            splice(edits, own, "%.*s", SPAN_ARGUMENTS(indent));
            propose(edits, EDIT_LOGIC, 36);
        }
    }
}

static void propose_moves(struct edits *edits, struct statement_span statement) {
    const struct code *code = edits->code;
    struct statement_span next = statement_at(code, statement.last + 1);
    if (next.last != NO_PLACE && !is_declaration(code, next.first) &&
        indent_of(code, next.first).length == indent_of(code, statement.first).length) {
        propose_swap(edits, statement, next, 56);
    }
    if (code->syntax == SYNTAX_PYTHON) {
        propose_indents(edits, statement);
        return;
    }
    const size_t beside[] = {statement.last + 1, statement.first - 1};
    for (size_t i = 0; i < COUNT_OF(beside); i++) {
        bool ends_inner_block = code_is(code, beside[i], "}") &&
                                code_at(code, beside[i])->enclosing != NO_PLACE &&
                                !code_is(code, beside[i] + 1, "else");
        if (ends_inner_block) {
            propose_swap(edits, statement, (struct statement_span){beside[i], beside[i]}, 48);
        }
    }
}

static void propose_first_values(struct edits *edits, struct statement_span declaration) {
    const struct code *code = edits->code;
    size_t block = code->tokens[declaration.first].enclosing;
    for (size_t at = declaration.first + 1; at < declaration.last; at++) {
        size_t start = operand_start(code, at);
        bool is_bare = start != NO_PLACE && code->tokens[at].enclosing == block &&
                       code_is(code, at + 1, ", ;") &&
                       code_is(code, start - 1, ", int long double float bool char");
        if (is_bare) {
            splice(edits, end_of(code->tokens[at].text), start == at ? " = 0" : " = {0}");
            propose(edits, EDIT_CONSTANT, 30);
        }
    }
}

/* An early answer is printed, and the program goes on to print another. */
static void propose_leaving(struct edits *edits, struct statement_span print) {
    const struct code *code = edits->code;
    struct span end = end_of(code->tokens[print.last].text);
    bool is_python = code->syntax == SYNTAX_PYTHON;
    if (is_python ? indent_of(code, print.first).length == 0
                  : !code_is(code, print.last + 1, "}")) {
        return;
    }
    splice(edits, end, is_python ? "; break" : " break;");
    propose(edits, EDIT_OUTPUT, 36);
    splice(edits, end, is_python ? "; continue" : " continue;");
    propose(edits, EDIT_OUTPUT, 44);
    splice(edits, end,
           is_python                        ? "; exit()"
           : code->syntax & SYNTAX_C_FAMILY ? " return 0;"
                                            : " return;");
    propose(edits, EDIT_OUTPUT, 36);
}

/* Debugging lines come in groups, and the last line prints the answer. */
static void propose_fewer_prints(struct edits *edits, const struct statement_span *prints,
                                 size_t count) {
    for (size_t end = 2; end <= count; end++) {
        for (size_t one = 0; one + 1 < end; one++) {
            splice_out(edits, prints[one]);
            splice_out(edits, prints[end - 1]);
            propose(edits, EDIT_OUTPUT, 50);
        }
    }
    for (size_t i = 0; i + 1 < count; i++) {
        splice_out(edits, prints[i]);
    }
    propose(edits, EDIT_OUTPUT, 52);
}

void propose_statements(struct edits *edits) {
    const struct code *code = edits->code;
    struct statement_span prints[MOST_PRINTS];
    size_t print_count = 0;
    for (size_t place = 0; place < code->count; place++) {
        struct statement_span statement = statement_at(code, place);
        if (statement.last == NO_PLACE) {
            continue;
        }
        if (is_declaration(code, place)) {
            if (code->syntax & SYNTAX_C_FAMILY) {
                propose_first_values(edits, statement);
            }
            continue;
        }
        splice_out(edits, statement);
        if (holds(code, statement, "freopen open setIn setOut")) {
            propose(edits, EDIT_INPUT, 20);
        } else if (is_in_printing_line(code, place)) {
            propose(edits, EDIT_OUTPUT, 28);
            propose_leaving(edits, statement);
            prints[print_count < MOST_PRINTS ? print_count++ : MOST_PRINTS - 1] = statement;
        } else {
            propose(edits, EDIT_LOGIC, holds(code, statement, "break continue return") ? 38 : 52);
        }
        propose_moves(edits, statement);
    }
    propose_fewer_prints(edits, prints, print_count);
}
