/* Edits for a program that does not compile. Each costs a build of its own, so they are few. */
#include "code/edits/proposing.h"

/* Other compilers bring these in with other headers. */
static const struct {
    const char *header;
    const char *names;
} headers[] = {
    {"algorithm", "sort reverse find max_element min_element next_permutation lower_bound unique"},
    {"cstring", "memset memcpy strlen strcmp strcpy"},
    {"climits", "INT_MAX INT_MIN LLONG_MAX"},
    {"cmath", "sqrt pow ceil floor round"},
    {"cstdio", "printf scanf"},
    {"vector", "vector"},
    {"queue", "queue priority_queue"},
};

static const char *const spellings[][2] = {
    {"scanf_s", "scanf"}, {"printf_s", "printf"}, {"__int64", "long long"},
    {"index", "index_"}, /* a function of the C library's on Linux, as are the next */
    {"y1", "y1_"},        {"time", "time_"},
};

static void propose_headers(struct edits *edits) {
    const struct code *code = edits->code;
    struct span start = start_of(code_at(code, 0)->text);
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        if (code_find(code, 0, headers[i].names) != NO_PLACE) {
            splice(edits, start, "#include <%s>\n", headers[i].header);
            propose(edits, EDIT_LOGIC, 20);
        }
    }
    splice(edits, start, "#include <bits/stdc++.h>\n");
    propose(edits, EDIT_LOGIC, 40);
}

static void propose_spellings(struct edits *edits) {
    const struct code *code = edits->code;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        for (size_t at = 0; (at = code_find(code, at, spellings[i][0])) != NO_PLACE; at++) {
            splice(edits, code->tokens[at].text, "%s", spellings[i][1]);
        }
        propose(edits, EDIT_NAME, 10);
    }
}

static void propose_at(struct edits *edits, size_t place) {
    const struct code *code = edits->code;
    const struct code_token *token = &code->tokens[place];
    struct span line = tokens_span(code, place, code_next_line(code, place) - 1);
    bool is_lone = token->partner == NO_PLACE;
    if (code_is(code, place, "void") && code_is(code, place + 1, "main") &&
        code->syntax == SYNTAX_CPP) {
        splice(edits, token->text, "int");
    } else if (token->in_directive && code_is(code, place, "#") &&
               code_is(code, place + 2, "\"stdafx.h\" \"pch.h\"")) {
        splice(edits, line, "%s", "");
    } else if (is_lone && code_is(code, place, "{")) {
        splice(edits, end_of(code->tokens[code->count - 1].text), " }");
    } else if (is_lone && code_is(code, place, "(") && code->syntax == SYNTAX_PYTHON) {
        splice(edits, end_of(line), ")");
    } else if (is_lone && code_is(code, place, ") }")) {
        splice(edits, token->text, "%s", "");
    }
    propose(edits, EDIT_LOGIC, 10);
}

void propose_for_building(struct edits *edits) {
    const struct code *code = edits->code;
    for (size_t place = 0; place < code->count; place++) {
        propose_at(edits, place);
    }
    if (code->syntax & SYNTAX_C_FAMILY) {
        propose_spellings(edits);
    }
    if (code->syntax == SYNTAX_CPP && code->count > 0) {
        propose_headers(edits);
    }
}
