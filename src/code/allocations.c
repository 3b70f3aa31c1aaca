#include "code/allocations.h"

#include <string.h>

#include "code/reading.h"
#include "code/values.h"

enum { POINTER_BYTES = 8, MOST_NESTING = 4 };

struct scan {
    struct values values;
    const struct code *code;
    unsigned nesting;
};

static struct allocation allocation_at(struct scan *scan, size_t place);

/* 0 unless the value is known, and one of `enders` follows it. */
static number count_at(struct scan *scan, size_t place, const char *enders) {
    number count = value_at(&scan->values, &place);
    return count > 0 && code_is(scan->code, place, enders) ? count : 0;
}

/* Of one element: the array that is made between the two places, if it is larger. */
static number element_bytes(struct scan *scan, size_t place, size_t end, number plain) {
    number bytes = plain;
    scan->nesting++;
    for (; scan->nesting < MOST_NESTING && place < end && end != NO_PLACE && bytes == plain;
         place++) {
        bytes = greatest(bytes, allocation_at(scan, place).bytes);
    }
    scan->nesting--;
    return bytes;
}

static number times_dimensions(struct scan *scan, size_t open, number bytes) {
    const struct code *code = scan->code;
    for (; code_is(code, open, "[") && bytes > 0; open = code_at(code, open)->partner + 1) {
        /* Java may leave the rows for later. */
        if (code_is(code, open + 1, "]")) {
            return 0;
        }
        bytes = code_at(code, open)->partner == NO_PLACE
                    ? 0
                    : number_times(bytes, count_at(scan, open + 1, "]"));
    }
    return bytes;
}

/* "new int[a][b]". */
static number new_array(struct scan *scan, size_t place) {
    size_t open = code_seek(scan->code, place, place + 5, "[|(|;");
    return code_is(scan->code, open, "[")
               ? times_dimensions(scan, open, greatest(type_bytes(scan->code, place, open), 1))
               : 0;
}

/* "int x, name[a][b]", where `place` is that of the name. */
static struct allocation declared_array(struct scan *scan, size_t place) {
    const struct code *code = scan->code;
    size_t start = code_statement_start(code, place);
    size_t type_end = start;
    while (code_at(code, type_end + 1)->kind == CODE_NAME) {
        type_end++;
    }
    size_t enclosing = code_at(code, place)->enclosing;
    if (type_end == start || code_is(code, enclosing, "( [") ||
        code_at(code, start)->kind != CODE_NAME ||
        code_is(code, start, "return else do delete typedef extern case") ||
        (place != type_end && !code_is(code, place - 1, ","))) {
        return (struct allocation){0};
    }
    while (enclosing != NO_PLACE && code_function_of(code, enclosing) == NO_PLACE) {
        enclosing = code_at(code, enclosing)->enclosing;
    }
    bool is_local = enclosing != NO_PLACE && code_seek(code, start, type_end, "static") == NO_PLACE;
    number bytes =
        times_dimensions(scan, place + 1, greatest(type_bytes(code, start, type_end), 1));
    return (struct allocation){bytes, place, is_local ? STORAGE_STACK : STORAGE_STATIC};
}

/* "vector<int> name(a)" or "vector<vector<int>>(a, row)". */
static number sized_vector(struct scan *scan, size_t place) {
    const struct code *code = scan->code;
    size_t open = code_seek(code, place, code->count, "(|;|=|{|)");
    size_t closer = open - (code_is(code, open - 1, "> >>") ? 1 : 2);
    if (!code_is(code, open, "(") || !code_is(code, closer, "> >>") ||
        code_is(code, place - 1, "<")) {
        return 0;
    }
    number count = count_at(scan, open + 1, ", )");
    if (code_says(code, place + 2, "bool >")) {
        return count / 8;
    }
    number plain = greatest(type_bytes(code, place + 2, code_seek(code, place, open, ">|>>")), 1);
    return count == 0 ? 0
                      : number_times(count, element_bytes(scan, open + 1,
                                                          code_at(code, open)->partner, plain));
}

static struct allocation c_allocation(struct scan *scan, size_t place) {
    const struct code *code = scan->code;
    if (code_says(code, place, "malloc (")) {
        return (struct allocation){count_at(scan, place + 2, ")"), place, STORAGE_HEAP};
    }
    if (code_says(code, place, "calloc (")) {
        size_t comma = code_seek(code, place, code->count, ",");
        number count = count_at(scan, place + 2, ",");
        return (struct allocation){count == 0 ? 0
                                              : number_times(count, count_at(scan, comma + 1, ")")),
                                   place, STORAGE_HEAP};
    }
    if (code_is(code, place, "new")) {
        return (struct allocation){new_array(scan, place), place, STORAGE_HEAP};
    }
    if (code_says(code, place, "vector <")) {
        return (struct allocation){sized_vector(scan, place), place, STORAGE_FILLED};
    }
    bool may_declare =
        code_at(code, place)->kind == CODE_NAME && code_is(code, place + 1, "[") &&
        (code_at(code, place - 1)->kind == CODE_NAME || code_is(code, place - 1, ","));
    return may_declare ? declared_array(scan, place) : (struct allocation){0};
}

/* "range(a)" or "range(a, b)". */
static number range_length(struct scan *scan, size_t place) {
    place += 2;
    number first = value_at(&scan->values, &place);
    if (first < 0 || !code_is(scan->code, place, ",")) {
        return code_is(scan->code, place, ")") ? greatest(first, 0) : 0;
    }
    return greatest(count_at(scan, place + 1, ")") - first, 0);
}

/* "[x] * a" shares its element, and "[x for _ in range(a)]" makes it anew each time. */
static number python_list(struct scan *scan, size_t place) {
    const struct code *code = scan->code;
    size_t close = code_at(code, place)->partner;
    if (code_says(code, place, "list ( range (")) {
        return number_times(range_length(scan, place + 2), POINTER_BYTES);
    }
    if (code_says(code, place, "bytearray (")) {
        return count_at(scan, place + 2, ")");
    }
    bool is_subscript =
        !code_at(code, place)->starts_line && !code_is(code, place - 1, "return") &&
        (code_at(code, place - 1)->kind == CODE_NAME || code_is(code, place - 1, ") ]"));
    if (!code_is(code, place, "[") || close == NO_PLACE || close == place + 1 || is_subscript) {
        return 0;
    }
    number count = code_is(code, close + 1, "*");
    for (size_t at = close + 1; count > 0 && code_is(code, at++, "*");) {
        count = number_times(count, greatest(factor_at(&scan->values, &at), 0));
    }
    size_t range = code_at(code, close - 1)->partner - 1;
    if (count > 0 || !code_is(code, close - 1, ")") || !code_is(code, range - 3, "for") ||
        !code_says(code, range - 1, "in range (")) {
        return number_times(count, POINTER_BYTES);
    }
    count = range_length(scan, range);
    return count == 0 ? 0
                      : number_times(count, element_bytes(scan, place + 1, range, POINTER_BYTES));
}

/* "Array(a)", "{length: a}" or a typed array. Its rows come from a later arrow function. */
static struct allocation javascript_array(struct scan *scan, size_t place) {
    const struct code *code = scan->code;
    number typed = code_is(code, place - 1, "new") && !code_is(code, place, "String")
                       ? type_bytes(code, place, place + 1)
                       : 0;
    if (typed == 0 && !code_says(code, place, "Array (|length :")) {
        return (struct allocation){0};
    }
    number count = count_at(scan, place + 2, ") }");
    size_t end = place + 1;
    while (count > 0 && end < code->count && !code_at(code, end)->starts_line &&
           !code_is(code, end, ";")) {
        end++;
    }
    number each = element_bytes(scan, code_seek(code, place, end, "=>"), end,
                                typed > 0 ? typed : POINTER_BYTES);
    return (struct allocation){number_times(count, each), place, STORAGE_HEAP};
}

/* "vec![x; a]" or "[x; a]". */
static struct allocation rust_array(struct scan *scan, size_t place) {
    const struct code *code = scan->code;
    size_t close = code_at(code, place)->partner;
    size_t semicolon = place + 1;
    if (!code_is(code, place, "[") || close == NO_PLACE) {
        return (struct allocation){0};
    }
    while (semicolon < close &&
           !(code_is(code, semicolon, ";") && code_at(code, semicolon)->enclosing == place)) {
        semicolon++;
    }
    size_t start = code_statement_start(code, place);
    number plain = type_bytes(code, start, semicolon);
    struct span element = code_at(code, place + 1)->text;
    const char *suffix = memchr(element.bytes, 'i', element.length);
    suffix = suffix ? suffix : memchr(element.bytes, 'u', element.length);
    if (plain == 0 && code_at(code, place + 1)->kind == CODE_NUMBER) {
        number bits = 32;
        plain = suffix && !number_parse(suffix + 1, &bits) ? POINTER_BYTES : bits / 8;
    }
    number count = semicolon < close ? count_at(scan, semicolon + 1, "]") : 0;
    number bytes =
        count == 0
            ? 0
            : number_times(count, element_bytes(scan, place + 1, semicolon, greatest(plain, 1)));
    enum storage storage = code_is(code, place - 1, "!")    ? STORAGE_HEAP
                           : code_is(code, start, "static") ? STORAGE_STATIC
                                                            : STORAGE_STACK;
    return (struct allocation){bytes, place, storage};
}

static struct allocation allocation_at(struct scan *scan, size_t place) {
    switch (scan->code->syntax) {
    case SYNTAX_PYTHON:
        return (struct allocation){python_list(scan, place), place, STORAGE_FILLED};
    case SYNTAX_JAVA:
        return (struct allocation){code_is(scan->code, place, "new") ? new_array(scan, place) : 0,
                                   place, STORAGE_FILLED};
    case SYNTAX_JAVASCRIPT:
        return javascript_array(scan, place);
    case SYNTAX_RUST:
        return rust_array(scan, place);
    default:
        return c_allocation(scan, place);
    }
}

struct allocation largest_allocation(const struct code *code, const char *input, size_t line) {
    struct scan scan = {.values = values_open(code, input), .code = code};
    struct allocation largest = {0};
    for (size_t place = 0; place < code->count; place++) {
        const struct code_token *token = &code->tokens[place];
        if (!token->in_directive && (line == 0 || token->line == line)) {
            struct allocation allocation = allocation_at(&scan, place);
            largest = allocation.bytes > largest.bytes ? allocation : largest;
        }
    }
    return largest;
}
