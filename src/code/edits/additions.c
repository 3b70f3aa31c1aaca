/* Edits that add what is often forgotten: an argument, a conversion, a return, a first line. */
#include "code/edits/proposing.h"

/* For a call in Python: the words go after its opening bracket, and before its closing one. */
static const struct {
    const char *callees;
    const char *first;
    const char *last;
    uint8_t kind;
    uint8_t cost;
} arguments[] = {
    {"max min", "", ", default=0", EDIT_LOGIC, 36},
    {"sorted", "", ", reverse=True", EDIT_LOGIC, 36},
    {"print", "", ", sep=''", EDIT_OUTPUT, 44},
    {"print", "", ", sep='\\n'", EDIT_OUTPUT, 48},
    {"print", "", ", end=''", EDIT_OUTPUT, 48},
    {"print", "int(", ")", EDIT_OUTPUT, 34},
    {"print", "abs(", ")", EDIT_LOGIC, 40},
    {"print", "max(", ", 0)", EDIT_LOGIC, 40},
    {"len sum sorted", "set(", ")", EDIT_LOGIC, 44},
    {"print", "", "[-1]", EDIT_OUTPUT, 44},
};

static void propose_arguments(struct edits *edits, size_t open) {
    const struct code *code = edits->code;
    size_t close = code->tokens[open].partner;
    for (size_t i = 0; close != NO_PLACE && close > open + 1 && i < COUNT_OF(arguments); i++) {
        if (code_is(code, open - 1, arguments[i].callees)) {
            splice(edits, end_of(code->tokens[open].text), "%s", arguments[i].first);
            splice(edits, start_of(code->tokens[close].text), "%s", arguments[i].last);
            propose(edits, (enum edit_kind)arguments[i].kind, arguments[i].cost);
        }
    }
}

/* A search that finds nothing often falls off the end of its function. */
static void propose_returns(struct edits *edits, size_t close) {
    const struct code *code = edits->code;
    size_t name = code_function_of(code, code->tokens[close].partner);
    if (code->tokens[close].enclosing != NO_PLACE || !code_is(code, close - 1, "}") ||
        !is_own_name(code, name) || code_is(code, name, "main") ||
        code_is(code, name - 1, "void")) {
        return;
    }
    bool is_truth = code_is(code, name - 1, "bool");
    const char *const values[] = {is_truth ? "false" : "0", is_truth ? "true" : "-1"};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        splice(edits, start_of(code->tokens[close].text), "return %s; ", values[i]);
        propose(edits, EDIT_LOGIC, 8);
    }
}

static void propose_openings(struct edits *edits) {
    const struct code *code = edits->code;
    if (code->syntax == SYNTAX_PYTHON && code->count > 0) {
        struct span start = start_of(code->tokens[0].text);
        splice(edits, start, "import sys; sys.setrecursionlimit(10**6)\n");
        propose(edits, EDIT_DEPTH, 5);
        splice(edits, start, "import sys; input = lambda: sys.stdin.readline().rstrip()\n");
        propose(edits, EDIT_SPEED, 5);
    }
    size_t body = code_find(code, code_find(code, 0, "main"), "{");
    if (code->syntax == SYNTAX_CPP && body != NO_PLACE && code_find(code, 0, "cin") != NO_PLACE) {
        splice(edits, end_of(code->tokens[body].text),
               " std::ios::sync_with_stdio(false); std::cin.tie(0);");
        propose(edits, EDIT_SPEED, 5);
    }
}

void propose_additions(struct edits *edits) {
    const struct code *code = edits->code;
    for (size_t place = 0; place < code->count; place++) {
        if (code->syntax == SYNTAX_PYTHON && code_is(code, place, "(")) {
            propose_arguments(edits, place);
        } else if ((code->syntax & SYNTAX_C_FAMILY) && code_is(code, place, "}")) {
            propose_returns(edits, place);
        }
    }
    propose_openings(edits);
}
