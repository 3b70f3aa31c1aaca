/* Stray indexes and overflows, from an exception or a sanitizer's finding. */
#include <string.h>

#include "judge/budget.h"
#include "languages/habits/exhibit.h"

#define INDEX_HINT N_("Check the size of the array, and the least and the greatest index.")
#define EMPTY_HINT N_("Check that it is not empty first.")
#define WIDEN_HINT                                                                                 \
    N_("Keep it within the type's range, or use a wider type before the operation: long long in "  \
       "C, long in Java, i64 in Rust.")
#define TOO_LARGE_INPUT N_("It reads a number that is too large for its integer type.")
#define READ_HINT N_("Read it into a wider type, or as a string.")

/* The first row that fits counts. */
static const struct exception {
    const char *signs;
    const char *habit;
    const char *message;
    const char *hint;
} exceptions[] = {
    {"PosOverflow|NegOverflow|out_of_range'\n  what():  sto", HABIT_OVERFLOW, TOO_LARGE_INPUT,
     READ_HINT},
    {"ArithmeticException: integer overflow|ArithmeticException: long overflow| with overflow",
     HABIT_OVERFLOW, TOO_LARGE_RESULT, WIDEN_HINT},
    {"\nOverflowError", HABIT_OVERFLOW,
     N_("A number is too large for a float or for a machine's integer."),
     N_("Stay with int: use // for /, and math.isqrt for math.sqrt. Take any remainder early.")},
    {"IndexError: pop from empty|IndexError: pop from an empty|EmptyStackException",
     HABIT_OUT_OF_BOUNDS, EMPTY_CONTAINER, EMPTY_HINT},
    {"\nIndexError|IndexOutOfBoundsException|index out of bounds: |out of range for slice|"
     "is out of bounds of|_M_range_check|basic_string::at|basic_string::substr|array::at",
     HABIT_OUT_OF_BOUNDS, OUTSIDE_ARRAY, INDEX_HINT},
};

/* Java has one exception for a number that is too large and for one that is no number. */
static bool quotes_wide_number(struct span words) {
    const char *opening = "For input string: \"";
    const char *quoted = span_find(words, opening);
    number value = 0;
    const char *end = quoted ? number_parse(quoted + strlen(opening), &value) : NULL;
    return end && *end == '"' && !range_holds((struct range){INT32_MIN, INT32_MAX}, value) &&
           !span_find(words, "under radix");
}

/* JavaScript lets a stray index pass, and fails on the next one. */
static bool indexes_missing_row(struct span words) {
    const char *openings[] = {"of undefined (reading '", "of undefined (setting '",
                              "can't access property "};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        const char *key = span_find(words, openings[i]);
        number value = 0;
        if (key && number_parse(key + strlen(openings[i]), &value)) {
            return true;
        }
    }
    return false;
}

bool name_exception(const struct exhibit *exhibit) {
    const struct traceback *traceback = &exhibit->traceback;
    const struct sanitizer_finding *finding = exhibit->symptoms->finding;
    bool found_the_same = strstr(text_string(&finding->message), "terminate called") != NULL;
    size_t line = found_the_same ? finding->line : traceback->line;
    /* A judge passes no arguments, and a larger array would not help. */
    if (span_holds_any(source_line(exhibit->code.source, line), "argv[|args[")) {
        return false;
    }
    if (quotes_wide_number(traceback->words)) {
        return exhibit_name(exhibit, HABIT_OVERFLOW, true, line, TOO_LARGE_INPUT, READ_HINT);
    }
    for (const struct exception *each = exceptions; each < exceptions + COUNT_OF(exceptions);
         each++) {
        if (span_holds_any(traceback->words, each->signs)) {
            return exhibit_name(exhibit, each->habit, true, line, each->message, each->hint);
        }
    }
    return indexes_missing_row(traceback->words) &&
           exhibit_name(exhibit, HABIT_OUT_OF_BOUNDS, false, line, OUTSIDE_ARRAY, INDEX_HINT);
}

/* A finding is the cause beyond doubt when it parts the failing inputs from the passing ones. A
 * slow method fails on just the large inputs that overflow, so a timeout must be sudden too. */
void name_finding(const struct exhibit *exhibit) {
    const struct symptoms *symptoms = exhibit->symptoms;
    const struct sanitizer_finding *finding = symptoms->finding;
    /* A missing key throws what a stray index does. */
    if (!finding->habit || finding->line == 0 ||
        span_holds_any(exhibit->traceback.words, "map::at")) {
        return;
    }
    enum verdict verdict = trial_verdict(symptoms->failing);
    struct recurrence failing = finding->on_failing;
    struct recurrence passing = finding->on_passing;
    bool is_index = strcmp(finding->habit, HABIT_OUT_OF_BOUNDS) == 0;
    bool is_crash = is_index && symptoms->failing->run.end == RUN_SIGNALLED;
    bool is_rare = 2 * failing.found < failing.tried;
    if (!is_crash &&
        (is_rare || sanitizer_finding_is_incidental(finding) ||
         (verdict == VERDICT_TLE && !symptoms->is_sudden && !is_index) || verdict == VERDICT_MLE)) {
        return;
    }
    bool parts_them = failing.found == failing.tried && passing.found == 0 &&
                      2 * passing.tried >= budget.sanitized_controls;
    bool is_matched =
        is_crash ? !sanitizer_finding_is_incidental(finding)
                 : parts_them && (!verdict_is_past_a_limit(verdict) || symptoms->is_sudden);
    bool is_empty = strstr(text_string(&finding->message), "empty()") != NULL;
    struct cause *cause =
        diagnosis_name(exhibit->habits, finding->habit, is_matched, finding->meaning,
                       _(is_empty   ? EMPTY_HINT
                         : is_index ? INDEX_HINT
                                    : WIDEN_HINT));
    if (cause) {
        cause->line = finding->line;
    }
}
