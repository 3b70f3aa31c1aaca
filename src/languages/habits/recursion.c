/* Recursion that is too deep, or has no end. */
#include <ctype.h>

#include "languages/habits/exhibit.h"
#include "languages/sanitize.h"

/* The line where a function with a body in braces calls itself, or 0. */
static size_t line_of_self_call(const struct code *code) {
    for (size_t brace = 0; brace < code->count; brace++) {
        size_t name = code_function_of(code, brace);
        size_t use = name == NO_PLACE ? NO_PLACE : code_next_use(code, name, brace);
        if (use < code->tokens[brace].partner && code_is(code, use + 1, "(") &&
            !code_is(code, use - 1, ".")) {
            return code->tokens[use].line;
        }
    }
    return 0;
}

static number largest_number(struct span text) {
    number largest = 0;
    number value = 0;
    for (size_t at = 0; at < text.length; at++) {
        value =
            isdigit((uint8_t)text.bytes[at]) ? number_append_digit(value, text.bytes[at] - '0') : 0;
        largest = greatest(largest, value);
    }
    return largest;
}

/* Whether neither the input nor the source has a size that could call for that depth, even as the
 * side of a square. */
static bool is_too_small_for(const struct exhibit *exhibit, number depth) {
    const struct text *input = &exhibit->symptoms->failing->test_case.input;
    /* After the first line, digits may be the rows of a map. */
    struct span rest = span_of(input);
    struct span sizes;
    next_line(&rest, &sizes);
    bool has_rows = count_lines(rest) > 1;
    number side = largest_number(has_rows ? sizes : span_of(input));
    const struct code *code = &exhibit->code;
    for (size_t place = 0; place < code->count; place++) {
        if (code_at(code, place)->kind == CODE_NUMBER && code_is(code, place - 1, "(") &&
            !code_is(code, place - 2, "setrecursionlimit") &&
            2 * largest_number(code->tokens[place].text) > depth) {
            return false;
        }
    }
    return 2 * greatest(number_times(side, side), input->length) < depth;
}

static bool has_exception(const struct exhibit *exhibit) {
    const struct code *code = &exhibit->code;
    /* Spreading a long array into arguments fills the stack too. */
    bool spreads =
        code->syntax == SYNTAX_JAVASCRIPT && line_of_self_call(code) == 0 &&
        span_holds_any(source_line(code->source, exhibit->traceback.line), "...|.apply(");
    return !spreads && span_holds_any(exhibit->traceback.words,
                                      "\nRecursionError|StackOverflowError|Maximum call stack size|"
                                      "too much recursion|Recursion without end");
}

static const char *hint_for(const struct exhibit *exhibit, bool is_python, bool is_endless) {
    if (is_endless) {
        return N_("The input is small, so the recursion probably never ends. Check its base case, "
                  "and that no call comes back to the same state.");
    }
    if (is_python && !code_mentions(&exhibit->code, "setrecursionlimit")) {
        return N_("Python allows about 1000 nested calls. If the recursion ends, call "
                  "sys.setrecursionlimit(10**6) first, or use a loop.");
    }
    return N_("Check that the recursion ends. If it does, use a loop with a stack or a queue of "
              "your own.");
}

bool name_recursion(const struct exhibit *exhibit) {
    enum { PYTHON_DEPTH = 1000, STACK_DEPTH = 100000 };
    const struct symptoms *symptoms = exhibit->symptoms;
    const struct sanitizer_finding *finding = symptoms->finding;
    struct span words = exhibit->traceback.words;
    bool is_python = span_holds_any(words, "\nRecursionError");
    bool is_endless = is_too_small_for(exhibit, is_python ? PYTHON_DEPTH : STACK_DEPTH);
    size_t line = exhibit->traceback.repeated_line;
    bool is_matched = !symptoms->telling_run || is_endless;
    if (!has_exception(exhibit)) {
        /* A local array fills the stack too, so a trace or the source must show the recursion. */
        bool was_found = finding->line > 0 && sanitizer_found_stack_overflow(finding);
        bool is_full = was_found || symptoms->failing->run.stack_overflow ||
                       span_holds_any(words, "overflowed its stack");
        line = was_found ? finding->line : line_of_self_call(&exhibit->code);
        is_matched = was_found ? finding->is_deep : line > 0;
        if (!is_full || (!is_matched && exhibit->code.syntax & (SYNTAX_C_FAMILY | SYNTAX_RUST))) {
            return false;
        }
    }
    return exhibit_name(exhibit, HABIT_RECURSION_LIMIT, is_matched, line,
                        N_("Its recursion goes too deep."),
                        hint_for(exhibit, is_python, is_endless));
}
