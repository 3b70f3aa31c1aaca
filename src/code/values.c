#include "code/values.h"

#include <stdlib.h>
#include <string.h>

#include "code/reading.h"

#define READS                                                                                      \
    "scanf|cin|input|readline|readLine|read|next|nextInt|nextLong|nextLine|nextToken|getchar|"     \
    "gets|fgets"

enum { UNKNOWN = -1, MOST_STEPS = 2000 };

static const struct {
    const char *names;
    unsigned bytes;
} types[] = {
    {"long double size_t int64_t uint64_t i64 u64 f64 usize isize Float64Array BigInt64Array", 8},
    {"short int16_t uint16_t i16 u16 Int16Array Uint16Array", 2},
    {"char bool _Bool boolean byte int8_t uint8_t i8 u8 true false Int8Array Uint8Array", 1},
    {"int unsigned float int32_t uint32_t i32 u32 f32 Int32Array Uint32Array Float32Array String "
     "Integer",
     4},
};

static number builtin_bytes(const struct code *code, size_t place, size_t end) {
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        for (size_t at = place; at < end && at < code->count; at++) {
            if (code_is(code, at, types[i].names)) {
                return code->syntax == SYNTAX_JAVA && code_is(code, at, "char") ? 2
                                                                                : types[i].bytes;
            }
        }
    }
    return 0;
}

/* A name's first use may be its typedef, using or #define. */
static number alias_bytes(const struct code *code, size_t name) {
    size_t first = code_at(code, name)->kind == CODE_NAME ? code_next_use(code, name, 0) : NO_PLACE;
    if (first > name) {
        return 0;
    }
    size_t start = code_statement_start(code, first);
    size_t end = first + 1;
    while (!code_at(code, end)->starts_line && !code_is(code, end, ";")) {
        end++;
    }
    return code_says(code, start, "typedef|using|# define") ? builtin_bytes(code, start, end) : 0;
}

number type_bytes(const struct code *code, size_t place, size_t end) {
    number bytes = code->syntax & SYNTAX_C_FAMILY ? alias_bytes(code, end - 1) : 0;
    return bytes > 0 ? bytes : builtin_bytes(code, place, end);
}

/* The names that a reading statement fills, in their order. False for one of another form. */
static bool bind_statement(struct values *values, size_t read, size_t *end, const char **input) {
    const struct code *code = values->code;
    bool names_follow = code_is(code, read, "scanf cin");
    size_t start = code_statement_start(code, read);
    for (*end = read + 1; *end < code->count && code_statement_start(code, *end) == start;) {
        ++*end;
    }
    size_t last = names_follow ? *end : code_seek(code, start, read, "=");
    if (last == NO_PLACE || !code_always_runs(code, read) ||
        code_seek(code, start, *end, "[|list|+|-|*") != NO_PLACE ||
        (!names_follow &&
         code_seek(code, last, *end, "int|parseInt|parseLong|nextInt|nextLong") == NO_PLACE) ||
        (!names_follow && code_seek(code, last + 1, *end, "=") != NO_PLACE)) {
        return false;
    }
    for (size_t at = start; at < last; at++) {
        if (names_follow ? !code_is(code, at - 1, "& >>") : !code_is(code, at + 1, ", =")) {
            continue;
        }
        number value = 0;
        *input = number_parse(*input + strspn(*input, " \n"), &value);
        if (!*input || values->input_count == MOST_INPUT_NAMES) {
            return false;
        }
        values->inputs[values->input_count++] = (struct input_name){at, value};
    }
    return true;
}

struct values values_open(const struct code *code, const char *input) {
    struct values values = {.code = code, .steps_left = MOST_STEPS};
    for (size_t place = 0; (place = code_seek(code, place, code->count, READS)) != NO_PLACE;) {
        bool takes_nothing = !code_is(code, place + 1, "( >>") ||
                             code_says(code, place - 4, "StringTokenizer ( br .");
        if (takes_nothing) {
            place++;
        } else if (!bind_statement(&values, place, &place, &input)) {
            break;
        }
    }
    return values;
}

static number literal_value(struct span text) {
    char digits[40];
    size_t length = 0;
    for (size_t at = 0; at < text.length && length + 1 < sizeof digits; at++) {
        digits[length] = text.bytes[at];
        length += text.bytes[at] != '_' && text.bytes[at] != '\'';
    }
    digits[length] = '\0';
    double value = strtod(digits, NULL);
    return value < 1e30 ? (number)value : NUMBER_HUGE;
}

static bool ends_value(const struct code *code, size_t place) {
    return code_at(code, place)->starts_line || code_is(code, place, "; , }");
}

/* Known only for a name that is set in one place. */
static number name_value(struct values *values, size_t name) {
    const struct code *code = values->code;
    number value = UNKNOWN;
    size_t settings = 0;
    for (size_t use = 0; (use = code_next_use(code, name, use)) != NO_PLACE && settings < 2;
         use++) {
        size_t bound = 0;
        while (bound < values->input_count && values->inputs[bound].place != use) {
            bound++;
        }
        bool is_typed = code->syntax == SYNTAX_RUST && code_is(code, use + 1, ":") &&
                        code_is(code, use + 3, "=");
        size_t start = use + (is_typed ? 4 : code_is(code, use + 1, "=") ? 2 : 1);
        if (bound < values->input_count) {
            value = values->inputs[bound].value;
            settings++;
        } else if (start > use + 1 || code_is(code, use - 1, "define")) {
            /* In Python, "a, b = 1, 2" gives b no 1. */
            bool is_unpacked = code->syntax == SYNTAX_PYTHON && code_is(code, use - 1, ",");
            value = settings++ == 0 && !is_unpacked ? value_at(values, &start) : UNKNOWN;
            value = ends_value(code, start) ? value : UNKNOWN;
        } else if (code_is(code, use + 1, "+= -= *= /= //= %= <<= >>= ++ -- in") ||
                   code_is(code, use - 1, "& >> ++ --")) {
            settings = 2;
        }
    }
    return settings == 1 ? value : UNKNOWN;
}

static number operand_at(struct values *values, size_t *place) {
    const struct code *code = values->code;
    if (values->steps_left == 0) {
        return UNKNOWN;
    }
    values->steps_left--;
    *place += code_says(code, *place, "int (");
    size_t start = (*place)++;
    const struct code_token *token = code_at(code, start);
    if (code_says(code, start, "sizeof (") && code_at(code, start + 1)->partner != NO_PLACE) {
        *place = code_at(code, start + 1)->partner + 1;
        return greatest(type_bytes(code, start + 2, *place - 1), 1);
    }
    if (code_is(code, start, "(") && token->partner != NO_PLACE) {
        bool is_cast = token->partner <= start + 3 && builtin_bytes(code, start + 1, start + 2) > 0;
        number value = is_cast ? 0 : value_at(values, place);
        bool is_whole = *place == token->partner;
        *place = token->partner + 1;
        return is_cast ? operand_at(values, place) : is_whole ? value : UNKNOWN;
    }
    if (token->kind == CODE_NUMBER) {
        return literal_value(token->text);
    }
    return token->kind == CODE_NAME && !code_is(code, *place, "( [ .") ? name_value(values, start)
                                                                       : UNKNOWN;
}

number factor_at(struct values *values, size_t *place) {
    number base = operand_at(values, place);
    *place += code_is(values->code, *place, "as") ? 2 : 0;
    if (base < 0 || !code_is(values->code, *place, "**")) {
        return base;
    }
    ++*place;
    number exponent = factor_at(values, place);
    return exponent < 0 ? UNKNOWN : number_power(base, exponent);
}

static number apply(char sign, number left, number right) {
    switch (sign) {
    case '<':
        return number_times(left, number_power(2, right));
    case '+':
        return least(left + right, NUMBER_HUGE);
    case '-':
        return left - right;
    case '*':
        return number_times(left, right);
    default:
        return right == 0 ? UNKNOWN : left / right;
    }
}

static number operation_at(struct values *values, size_t *place, size_t level) {
    static const char *const levels[] = {"<<", "+ -", "* / //"};
    if (level == COUNT_OF(levels)) {
        return factor_at(values, place);
    }
    number left = operation_at(values, place, level + 1);
    while (left >= 0 && code_is(values->code, *place, levels[level])) {
        char sign = *code_at(values->code, (*place)++)->text.bytes;
        number right = operation_at(values, place, level + 1);
        left = right < 0 ? UNKNOWN : apply(sign, left, right);
    }
    return left;
}

number value_at(struct values *values, size_t *place) {
    return operation_at(values, place, 0);
}
