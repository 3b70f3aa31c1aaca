/* The lines behind extra output, a wrong letter case and a bad exit status. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "languages/habits/exhibit.h"

#define PRINTS                                                                                     \
    "printf (|puts (|putchar (|cout|print (|println (|print !|println !|write (|write !|writeln "  \
    "!|"                                                                                           \
    "console . log"

/* A string's text up to its first escape or placeholder, if that has a letter. */
static struct span fixed_start(struct span string) {
    size_t start = strcspn(string.bytes, "\"'`") + 1;
    size_t end = start;
    bool has_letter = false;
    for (; end + 1 < string.length && !strchr("%\\{$\"'`", string.bytes[end]); end++) {
        has_letter |= isalpha((uint8_t)string.bytes[end]) || (uint8_t)string.bytes[end] > 0x7F;
    }
    return span_trimmed((struct span){string.bytes + start, has_letter ? end - start : 0});
}

/* The first line that prints words which are in the output, and not in the answer or the input. */
static size_t line_of_stray_words(const struct code *code, const struct trial *trial) {
    size_t line = 0;
    struct span chosen = {"", 0};
    for (size_t place = 0; place < code->count; place++) {
        const struct code_token *token = &code->tokens[place];
        struct span words =
            token->kind == CODE_STRING ? fixed_start(token->text) : (struct span){"", 0};
        if (words.length < 2 || !span_find_span(span_of(&trial->run.output), words) ||
            span_find_span(span_of(&trial->test_case.answer), words) ||
            span_find_span(span_of(&trial->test_case.input), words) ||
            code_seek(code, code_statement_start(code, place), place,
                      PRINTS "|input (|question (") == NO_PLACE) {
            continue;
        }
        if (line > 0 && line != token->line && spans_equal(words, chosen)) {
            return 0;
        }
        chosen = line > 0 ? chosen : words;
        line = line > 0 ? line : token->line;
    }
    return line;
}

/* Of just two statements that print, where the second always runs and the answer is the last line.
 */
static size_t line_of_earlier_print(const struct code *code, const struct trial *trial) {
    size_t first = code_seek(code, 0, code->count, PRINTS);
    size_t second = first == NO_PLACE ? NO_PLACE : code_seek(code, first + 1, code->count, PRINTS);
    if (!code_always_runs(code, second) ||
        code_seek(code, second + 1, code->count, PRINTS) != NO_PLACE ||
        (code_at(code, second + 2)->kind == CODE_STRING && !code_is(code, second + 3, ",")) ||
        code_is(code, second + 2, ") endl") || code_mentions(code, "exit (")) {
        return 0;
    }
    struct span rest = span_trimmed(span_of(&trial->run.output));
    struct span last = {"", 0};
    while (rest.length > 0) {
        next_line(&rest, &last);
    }
    return spans_equal(last, span_trimmed(span_of(&trial->test_case.answer)))
               ? code_at(code, first)->line
               : 0;
}

/* The only line that ends the program with this status. */
static size_t line_of_status(const struct code *code, int status) {
    size_t line = 0;
    for (size_t place = 0; place < code->count; place++) {
        size_t outermost = place;
        while (code_at(code, outermost)->enclosing != NO_PLACE) {
            outermost = code_at(code, outermost)->enclosing;
        }
        bool returns = code->syntax & SYNTAX_C_FAMILY && code_is(code, place, "return") &&
                       code_is(code, code_function_of(code, outermost), "main");
        if (!returns && !code_says(code, place, "exit (|quit (")) {
            continue;
        }
        size_t value = place + (returns ? 1 : 2);
        bool is_negative = code_is(code, value, "-");
        const struct code_token *token = code_at(code, value + is_negative);
        unsigned long given = strtoul(token->text.bytes, NULL, 10);
        bool is_empty = code_is(code, value, ") ;");
        if (!is_empty &&
            (token->kind != CODE_NUMBER || (uint8_t)(is_negative ? 0 - given : given) == status)) {
            if (line > 0) {
                return 0;
            }
            line = token->line;
        }
    }
    return line;
}

static void place_exit_status(const struct exhibit *exhibit) {
    const struct code *code = &exhibit->code;
    const struct run_result *run = &exhibit->symptoms->failing->run;
    if (run->end != RUN_EXITED || run->exit_status == 0) {
        return;
    }
    size_t line = exhibit->traceback.line > 0 ? exhibit->traceback.line
                                              : line_of_status(code, run->exit_status);
    size_t void_main = code->syntax == SYNTAX_C && line == 0
                           ? code_seek(code, 0, code->count, "void main (")
                           : NO_PLACE;
    /* That accounts for the status whatever the output is. */
    if (void_main != NO_PLACE && !code_mentions(code, "exit (")) {
        habit_name_exit_status(exhibit->habits, run, false);
    }
    struct cause *cause = diagnosis_find(exhibit->habits, HABIT_EXIT_STATUS);
    if (cause && void_main != NO_PLACE) {
        text_truncate(&cause->hint, 0);
        text_append_string(&cause->hint, _("Write int main(), and return 0."));
        line = code_at(code, void_main)->line;
    }
    if (cause) {
        cause->line = line;
    }
}

void place_output_habits(const struct exhibit *exhibit) {
    const struct trial *trial = exhibit->symptoms->failing;
    struct cause *extra = diagnosis_find(exhibit->habits, HABIT_EXTRA_OUTPUT);
    struct cause *cause = extra ? extra : diagnosis_find(exhibit->habits, HABIT_LETTER_CASE);
    if (cause) {
        cause->line = line_of_stray_words(&exhibit->code, trial);
    }
    if (extra && extra->is_matched && extra->line == 0) {
        extra->line = line_of_earlier_print(&exhibit->code, trial);
    }
    place_exit_status(exhibit);
}
