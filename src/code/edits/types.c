/* Wider types, together with the formats and the calls that go with them. */
#include <string.h>

#include "code/edits/proposing.h"

enum { MOST_PAIRED_LINES = 14 };

/* The rows with one `type` make one edit. Those after the first follow it on the same lines. */
static const struct widening {
    const char *narrow;
    const char *wide;
    uint8_t syntaxes;
    uint8_t cost;           /* 0 for a row that only follows */
    const char *conversion; /* in a format of C's */
    const char *wide_conversion;
} widenings[] = {
    {"int", "long long", SYNTAX_C_FAMILY, 18, "d", "lld"},
    {"stoi", "stoll", .syntaxes = SYNTAX_C_FAMILY},
    {"INT_MAX", "LLONG_MAX", .syntaxes = SYNTAX_C_FAMILY},
    {"float", "double", SYNTAX_C_FAMILY | SYNTAX_JAVA, 18, "f", "lf"},
    {"nextFloat", "nextDouble", .syntaxes = SYNTAX_JAVA},
    {"short", "int", SYNTAX_C_FAMILY | SYNTAX_JAVA, 24, "hd", "d"},
    {"bool", "int", SYNTAX_C_FAMILY, .cost = 50},
    {"int", "long", SYNTAX_JAVA, .cost = 18},
    {"Integer", "Long", .syntaxes = SYNTAX_JAVA},
    {"parseInt", "parseLong", .syntaxes = SYNTAX_JAVA},
    {"nextInt", "nextLong", .syntaxes = SYNTAX_JAVA},
    {"i32", "i64", SYNTAX_RUST, .cost = 18},
    {"u32", "u64", .syntaxes = SYNTAX_RUST},
    {"f32", "f64", SYNTAX_RUST, .cost = 18},
    {"Int32Array", "Float64Array", SYNTAX_JAVASCRIPT, .cost = 18},
};

/* Two lines, which may be the same. Line 0 stands for all. */
struct scope {
    size_t one;
    size_t other;
};

static bool is_in_scope(const struct code *code, size_t place, struct scope scope) {
    size_t line = code_at(code, place)->line;
    return scope.one == 0 || line == scope.one || line == scope.other;
}

/* Java indexes arrays by int alone, so there the counters of loops stay. */
static bool is_narrow(const struct code *code, size_t place, const struct widening *row) {
    return code_is(code, place, row->narrow) && !code_is(code, place + 1, "main argc") &&
           !code_is(code, place - 1, "long short define") &&
           !(code->syntax == SYNTAX_JAVA && code_is(code, place - 2, "for"));
}

static bool declares(const struct code *code, size_t type, struct span name) {
    size_t open = code_at(code, type)->enclosing;
    for (size_t at = type + 1; at < code->count && !code_is(code, at, "; {"); at++) {
        const struct code_token *token = &code->tokens[at];
        if (at == code_at(code, open)->partner) {
            break;
        }
        bool is_declared =
            token->enclosing == open && (at == type + 1 || code_is(code, at - 1, ", * & > >>"));
        if (is_declared && spans_equal(token->text, name)) {
            return true;
        }
    }
    return false;
}

static bool is_widened(const struct code *code, struct span name, const struct widening *row,
                       struct scope scope) {
    for (size_t at = 0; at < code->count; at++) {
        if (is_in_scope(code, at, scope) && is_narrow(code, at, row) && declares(code, at, name)) {
            return true;
        }
    }
    return false;
}

/* Moves `*place` from the comma before an argument to the token after it. */
static bool takes_widened(const struct code *code, size_t *place, const struct widening *row,
                          struct scope scope) {
    size_t call = code_at(code, *place)->enclosing;
    size_t end = code_at(code, call)->partner;
    bool takes = false;
    for (++*place; *place < end && *place < code->count; ++*place) {
        const struct code_token *token = &code->tokens[*place];
        if (token->enclosing == call && code_is(code, *place, ",")) {
            break;
        }
        takes = takes || (is_own_name(code, *place) && !code_is(code, token->enclosing, "[") &&
                          is_widened(code, token->text, row, scope));
    }
    return takes;
}

static void splice_format(struct edits *edits, size_t format, const struct widening *row,
                          struct scope scope) {
    const struct code *code = edits->code;
    struct span text = code->tokens[format].text;
    size_t length = strlen(row->conversion);
    size_t comma = format + 1;
    for (size_t at = 0; at + 1 < text.length && code_is(code, comma, ","); at++) {
        if (text.bytes[at] != '%' || text.bytes[++at] == '%') {
            continue;
        }
        while (at < text.length && text.bytes[at] && strchr("-+. 0123456789", text.bytes[at])) {
            at++;
        }
        if (takes_widened(code, &comma, row, scope) && at + length < text.length &&
            memcmp(text.bytes + at, row->conversion, length) == 0) {
            splice(edits, (struct span){text.bytes + at, length}, "%s", row->wide_conversion);
        }
    }
}

static void propose_widening(struct edits *edits, const struct widening *row, struct scope scope,
                             int cost) {
    const struct code *code = edits->code;
    for (size_t at = 0; at < code->count; at++) {
        const struct widening *each = row;
        do {
            if ((each->syntaxes & code->syntax) && is_in_scope(code, at, scope) &&
                is_narrow(code, at, each)) {
                splice(edits, code->tokens[at].text, "%s", each->wide);
            }
        } while (++each < widenings + COUNT_OF(widenings) && each->cost == 0);
        if (row->conversion && (code->syntax & SYNTAX_C_FAMILY) &&
            code->tokens[at].kind == CODE_STRING && code_is(code, at - 2, "printf scanf")) {
            splice_format(edits, at, row, scope);
        }
    }
    propose(edits, EDIT_WIDTH, cost);
}

static void propose_by_lines(struct edits *edits, const struct widening *row) {
    const struct code *code = edits->code;
    size_t earlier[MOST_PAIRED_LINES];
    size_t count = 0;
    for (size_t at = 0, done = 0; at < code->count; at++) {
        size_t line = code->tokens[at].line;
        if (line == done || !is_narrow(code, at, row)) {
            continue;
        }
        done = line;
        bool is_counter = code_is(code, at - 2, "for");
        propose_widening(edits, row, (struct scope){line, line}, row->cost + 20 * is_counter);
        if (!is_counter && count < MOST_PAIRED_LINES) {
            for (size_t i = 0; i < count; i++) {
                propose_widening(edits, row, (struct scope){earlier[i], line}, row->cost + 22);
            }
            earlier[count++] = line;
        }
    }
    propose_widening(edits, row, (struct scope){0}, row->cost + 23);
}

/* A product overflows before it is stored, however wide the variable is. */
static void propose_wide_product(struct edits *edits, size_t sign) {
    const struct code *code = edits->code;
    const char *suffix = code->syntax == SYNTAX_JAVA ? "L" : "LL";
    size_t first = code_is(code, sign, "*") ? operand_start(code, sign - 1) : NO_PLACE;
    if (first != NO_PLACE && !code_is(code, first - 1, "* / %")) {
        splice(edits, start_of(code->tokens[first].text), "1%s * ", suffix);
    } else if (code_is(code, sign, "* <<") && code_at(code, sign - 1)->kind == CODE_NUMBER) {
        splice(edits, end_of(code->tokens[sign - 1].text), "%s", suffix);
    }
    propose(edits, EDIT_WIDTH, 24);
}

void propose_types(struct edits *edits) {
    const struct code *code = edits->code;
    for (size_t i = 0; i < COUNT_OF(widenings); i++) {
        if (widenings[i].cost > 0 && (widenings[i].syntaxes & code->syntax)) {
            propose_by_lines(edits, &widenings[i]);
        }
    }
    for (size_t at = 0; at < code->count && (code->syntax & (SYNTAX_C_FAMILY | SYNTAX_JAVA));
         at++) {
        propose_wide_product(edits, at);
    }
}
