/* One array that is larger than the memory limit. A judge counts only the memory that is used, so
 * such an array is often harmless: the run must show that it is not. */
#include <string.h>

#include "code/allocations.h"
#include "languages/habits/exhibit.h"
#include "languages/sanitize.h"

#define GROWS                                                                                      \
    "push|push_back|push_front|emplace|emplace_back|insert|realloc|map <|unordered_map "           \
    "<|Map|Set|HashMap"

enum blame { BLAME_NONE, BLAME_LIKELY, BLAME_MATCHED };

static enum blame blame_if(bool holds, enum blame blame) {
    return holds ? blame : BLAME_NONE;
}

/* The variable that holds it. */
static size_t name_of(const struct code *code, struct allocation array) {
    if (code->syntax & SYNTAX_C_FAMILY && array.storage != STORAGE_HEAP) {
        return array.place;
    }
    size_t sign = code_seek(code, code_statement_start(code, array.place), array.place, "=|:");
    return sign == NO_PLACE ? NO_PLACE : sign - 1;
}

/* For an array that takes memory only where it is used. */
static enum blame blame_by_use(const struct code *code, struct allocation array) {
    size_t name = name_of(code, array);
    bool is_used = false;
    bool is_filled = code_is(code, code_at(code, array.place + 1)->partner + 2, "fill");
    for (size_t use = name;
         name != NO_PLACE && (use = code_next_use(code, name, use + 1)) != NO_PLACE;) {
        is_used = true;
        is_filled |= code_says(code, use - 2, "memset (|fill (|fill_n (") ||
                     code_says(code, use + 1, ". fill");
    }
    size_t first = code_seek(code, 0, code->count, "malloc|calloc|new");
    bool has_rival = code_mentions(code, GROWS) ||
                     (code->syntax & SYNTAX_C_FAMILY && first != NO_PLACE &&
                      (first != array.place ||
                       code_seek(code, first + 1, code->count, "malloc|calloc|new") != NO_PLACE));
    if (has_rival) {
        return blame_if(is_filled, BLAME_LIKELY);
    }
    return blame_if(is_used || is_filled || !(code->syntax & SYNTAX_C_FAMILY), BLAME_MATCHED);
}

static enum blame blame_for_run(const struct exhibit *exhibit, struct allocation array) {
    const struct symptoms *symptoms = exhibit->symptoms;
    const struct sanitizer_finding *finding = symptoms->finding;
    const struct run_result *run = &symptoms->failing->run;
    struct span words = exhibit->traceback.words;
    if (run->stack_overflow || span_holds_any(words, "overflowed its stack") ||
        (run_crashed(run) && sanitizer_found_stack_overflow(finding))) {
        return blame_if(array.storage == STORAGE_STACK, BLAME_MATCHED);
    }
    if (run->was_refused_memory ||
        span_holds_any(words, "Invalid array length|Invalid typed array length|"
                              "length_error|index-sized integer|invalid size error")) {
        return blame_if(array.storage == STORAGE_FILLED || array.storage == STORAGE_HEAP,
                        BLAME_MATCHED);
    }
    if (trial_verdict(symptoms->failing) == VERDICT_MLE) {
        return array.storage == STORAGE_FILLED ? BLAME_MATCHED
                                               : blame_by_use(&exhibit->code, array);
    }
    if (run->end != RUN_SIGNALLED || words.length > 0) {
        return BLAME_NONE;
    }
    /* malloc() gave NULL, or the program could not even be loaded. */
    if (array.storage == STORAGE_HEAP) {
        return blame_if(strstr(text_string(&finding->message), "null pointer") &&
                            array.bytes > INT32_MAX,
                        BLAME_LIKELY);
    }
    return blame_if(finding->message.length == 0 &&
                        (array.storage == STORAGE_STACK ||
                         (array.bytes > INT32_MAX && !symptoms->has_passed_any)),
                    BLAME_LIKELY);
}

static enum blame blame_for_build(const struct text *messages, struct allocation array) {
    return blame_if(
        array.storage != STORAGE_FILLED &&
            span_holds_any(
                span_of(messages),
                "relocation truncated to fit|relocation overflow|out of range: |failed to convert "
                "GOTPCREL|"
                "is too large|exceeds maximum object size|memory too large|too big for the"),
        BLAME_MATCHED);
}

/* Rust says how much it asked for. */
static number refused_bytes(struct span words) {
    const char *opening = "memory allocation of ";
    const char *found = span_find(words, opening);
    number bytes = 0;
    return found && number_parse(found + strlen(opening), &bytes) ? bytes : 0;
}

bool name_huge_array(const struct exhibit *exhibit) {
    const struct symptoms *symptoms = exhibit->symptoms;
    const struct trial *failing = symptoms->failing;
    number limit = symptoms->limits.memory_bytes;
    if (failing && trial_verdict(failing) != VERDICT_MLE && trial_verdict(failing) != VERDICT_RE) {
        return false;
    }
    struct allocation array =
        largest_allocation(&exhibit->code, failing ? text_string(&failing->test_case.input) : "",
                           exhibit->traceback.line);
    enum blame blame = array.bytes <= limit ? BLAME_NONE
                       : failing            ? blame_for_run(exhibit, array)
                                            : blame_for_build(symptoms->compiler_messages, array);
    if (blame == BLAME_NONE && failing && failing->run.was_refused_memory) {
        array = (struct allocation){.bytes = refused_bytes(exhibit->traceback.words),
                                    .place = NO_PLACE};
        blame = blame_if(array.bytes > limit, BLAME_MATCHED);
    }
    struct cause *cause =
        blame == BLAME_NONE
            ? NULL
            : diagnosis_name(exhibit->habits, HABIT_HUGE_ARRAY, blame == BLAME_MATCHED, "",
                             _("Keep only the values that you still need, or work each one out "
                               "when it is needed."));
    if (cause) {
        text_printf(
            &cause->message, _("One array needs %s MB or more, and the memory limit is %s MB."),
            number_text(array.bytes / MEGABYTE).digits, number_text(limit / MEGABYTE).digits);
        cause->line = code_at(&exhibit->code, array.place)->line;
    }
    return cause != NULL;
}
