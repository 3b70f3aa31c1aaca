#include "languages/sanitize.h"

#include <string.h>

#include "base/i18n.h"
#include "base/lines.h"
#include "base/path.h"
#include "host/file.h"
#include "host/lowered_limit.h"
#include "host/terminal.h"
#include "judge/budget.h"
#include "judge/habits/habits.h"
#include "languages/habits/traceback.h"
#include "languages/tool_search.h"

static const char *const sanitizer_settings[] = {
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:"
    "alloc_dealloc_mismatch=0:color=never",
    "UBSAN_OPTIONS=print_stacktrace=1:color=never",
    NULL,
};

/* How a report begins, and where its message ends. */
static const struct {
    const char *opening;
    bool is_quoted; /* the opening belongs to the message */
    const char *endings;
    const char *place; /* optional: what leads to the line's number, on an earlier line */
} reports[] = {
    {"attempt to ", true, .endings = "'\n", .place = "panicked at "},
    {"runtime error: ", false, .endings = "\n"},
    {"Assertion ", true, .endings = "\n"},
    {"terminate called ", true, .endings = "\n"},
    {"ERROR: AddressSanitizer: ", false, .endings = " :\n"},
};

static const struct {
    const char *sign;
    const char *meaning;
    const char *habit;
} meanings[] = {
    {"out of bounds", OUTSIDE_ARRAY, HABIT_OUT_OF_BOUNDS},
    {"buffer-overflow", OUTSIDE_ARRAY, HABIT_OUT_OF_BOUNDS},
    {"buffer-underflow", OUTSIDE_ARRAY, HABIT_OUT_OF_BOUNDS},
    {"insufficient space", OUTSIDE_ARRAY, HABIT_OUT_OF_BOUNDS},
    {"size()", OUTSIDE_ARRAY, HABIT_OUT_OF_BOUNDS},
    {"out_of_range", OUTSIDE_ARRAY, HABIT_OUT_OF_BOUNDS},
    {"empty()", EMPTY_CONTAINER, HABIT_OUT_OF_BOUNDS},
    {"integer overflow", TOO_LARGE_RESULT, HABIT_OVERFLOW},
    {"with overflow", TOO_LARGE_RESULT, HABIT_OVERFLOW},
    {"is too large for", TOO_LARGE_RESULT, HABIT_OVERFLOW},
    {"cannot be represented", TOO_LARGE_RESULT, HABIT_OVERFLOW},
    {"division by zero", .meaning = N_("A number is divided by zero.")},
    {"null pointer", .meaning = N_("A null pointer is used.")},
    {"use-after", .meaning = N_("Memory is used after its life has ended.")},
    {"stack-overflow", .meaning = N_("The stack overflows.")},
    {"SEGV", .meaning = N_("A bad pointer or an index far outside its array is used.")},
    {"without returning", .meaning = N_("A function ends without returning its value.")},
};

static void interpret(struct sanitizer_finding *finding) {
    for (size_t i = 0; !finding->meaning && i < COUNT_OF(meanings); i++) {
        if (strstr(text_string(&finding->message), meanings[i].sign)) {
            finding->meaning = _(meanings[i].meaning);
            finding->habit = meanings[i].habit;
        }
    }
}

bool sanitizer_found_stack_overflow(const struct sanitizer_finding *finding) {
    return strcmp(text_string(&finding->message), "stack-overflow") == 0;
}

void sanitizer_read_report(const struct text *errors, const char *source_path,
                           struct sanitizer_finding *finding) {
    const char *all = text_string(errors);
    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        const char *opening = reports[i].opening;
        const char *found = span_find(span_of(errors), opening);
        const char *place = reports[i].place ? span_find(span_of(errors), reports[i].place) : found;
        if (!found || !place) {
            continue;
        }
        const char *message = reports[i].is_quoted ? found : found + strlen(opening);
        text_append(&finding->message, message, strcspn(message, reports[i].endings));
        interpret(finding);
        finding->is_deep = strstr(found, " #100 ") != NULL;
        while (place > all && place[-1] != '\n' && place[-1] != '\0') {
            place--;
        }
        finding->line = line_named(&place, path_name(source_path));
        return;
    }
}

static bool quote_line(const char *path, struct sanitizer_finding *finding,
                       struct failure *failure) {
    struct text source = {0};
    bool ok = file_read(path, PROGRAM_MOST_SOURCE_BYTES, &source, failure);
    append_source_line(&finding->source_line, span_of(&source), finding->line);
    text_free(&source);
    return ok && text_ok(&finding->source_line, failure) && text_ok(&finding->message, failure);
}

/* Debian's clang can be installed without llvm-symbolizer, and then names no line by itself. */
static bool choose_settings(struct string_list *settings, struct failure *failure) {
    string_list_add_all(settings, sanitizer_settings);
    struct string_list found = {0};
    if (!executable_find("llvm-symbolizer", &found) && executable_find("addr2line", &found) &&
        found.count > 0) {
        string_list_printf(settings, "ASAN_SYMBOLIZER_PATH=%s", found.items[0]);
    }
    bool ok = string_list_ok(&found, failure) && string_list_ok(settings, failure);
    string_list_free(&found);
    return ok;
}

/* For slower code, and for finding the lines of a report. */
static double usual_seconds(struct run_limits limits) {
    return limits.seconds + 2;
}

/* `limits` has the judge's memory, and the whole time that this run gets. */
static bool run_for_report(const struct program *program, struct runner *runner,
                           const struct text *input, struct run_limits limits,
                           struct sanitizer_finding *finding, struct lowered_limit *limit,
                           struct failure *failure) {
    struct string_list settings = {0};
    bool ok = choose_settings(&settings, failure);
    struct run_request request = {
        .command = string_list_items(&program->command),
        .environment = string_list_items(&settings),
        .input = input,
        .limits = {limits.seconds, 3 * limits.memory_bytes + 512 * MEGABYTE},
        .stack_bytes = limits.memory_bytes,
    };
    struct run_result result = {0};
    ok = ok && runner_run(runner, &request, &result, failure);
    string_list_free(&settings);
    if (ok && run_verdict(&result) == VERDICT_RE) {
        sanitizer_read_report(&result.errors, program->request.path, finding);
    }
    *limit = lowered_limit_behind(&result, limits);
    run_result_free(&result);
    return ok;
}

bool sanitizer_trips(const struct program *sanitized, struct runner *runner,
                     const struct text *input, struct run_limits limits, bool *trips,
                     struct failure *failure) {
    struct sanitizer_finding finding = {0};
    struct lowered_limit limit;
    limits.seconds = usual_seconds(limits);
    bool ok = run_for_report(sanitized, runner, input, limits, &finding, &limit, failure) &&
              text_ok(&finding.message, failure);
    *trips = limit.changes_results ||
             (finding.message.length > 0 && !sanitizer_found_stack_overflow(&finding));
    sanitizer_finding_free(&finding);
    return ok;
}

/* A stray index or an overflow is often harmless, and then shows on inputs that pass too. */
static bool run_controls(const struct program *program, struct runner *runner,
                         struct survey *survey, struct run_limits limits,
                         struct sanitizer_finding *finding, struct failure *failure) {
    bool ok = survey_take(survey, failure);
    /* The later cases are the larger, and have more chance to show it. */
    for (size_t i = survey->count; ok && i-- > 0;) {
        const struct trial *trial = &survey->trials[i];
        struct recurrence *recurrence =
            trial_verdict(trial) == VERDICT_AC ? &finding->on_passing : &finding->on_failing;
        if (recurrence->tried == budget.sanitized_controls) {
            continue;
        }
        struct sanitizer_finding again = {0};
        struct lowered_limit limit;
        ok = run_for_report(program, runner, &trial->test_case.input, limits, &again, &limit,
                            failure);
        recurrence->tried++;
        recurrence->found += again.habit && strcmp(again.habit, finding->habit) == 0;
        sanitizer_finding_free(&again);
    }
    return ok;
}

static bool run_sanitized(const struct program *program, struct runner *runner,
                          const struct trial *failing, struct run_limits limits,
                          struct sanitizer_finding *finding, struct failure *failure) {
    struct lowered_limit limit;
    bool ok =
        run_for_report(program, runner, &failing->test_case.input, limits, finding, &limit,
                       failure) &&
        (!limit.changes_results || lowered_limit_refuse(limit, program->request.path, failure));
    /* Sanitized code has larger frames, so it can overflow a stack that was deep enough. */
    if (sanitizer_found_stack_overflow(finding) && trial_verdict(failing) != VERDICT_RE &&
        !failing->run.stack_overflow) {
        finding->line = 0;
    }
    return ok && (finding->line == 0 || quote_line(program->request.path, finding, failure));
}

/* A wrong answer or an endless loop is often an overflow, or a stray index that did not crash. */
bool sanitizer_rerun(const struct program *program, struct runner *runner,
                     const struct trial *failing, struct run_limits limits, struct survey *survey,
                     struct sanitizer_finding *finding, struct failure *failure) {
    static const char *const rust_checks[] = {"-C", "overflow-checks=on", NULL};
    const struct toolchain *toolchain = program->toolchain;
    enum verdict verdict = trial_verdict(failing);
    bool is_rust = toolchain && toolchain->syntax == SYNTAX_RUST && verdict != VERDICT_RE &&
                   !failing->run.stack_overflow;
    if (!toolchain || !(toolchain->is_c_family || is_rust) || verdict == VERDICT_PE ||
        failing->run.end == RUN_OVER_WALL_TIME) {
        return true;
    }
    progress_line_clear();
    progress_line_show(_("Looking for the line at fault"), 0, 0);
    struct program_request request = program->request;
    request.sanitize = !is_rust;
    request.flags = is_rust ? rust_checks : request.flags;
    request.edition_flags = program->edition->flags;
    bool is_runaway = verdict_is_past_a_limit(verdict) && !failing->run.stack_overflow;
    limits.seconds = is_runaway ? budget.sanitized_runaway_seconds : usual_seconds(limits);
    struct program sanitized;
    struct text messages = {0};
    bool compiled = false;
    bool ok = program_open(&sanitized, &request, runner, failure) &&
              program_build(&sanitized, runner, &compiled, &messages, failure) &&
              (!compiled || run_sanitized(&sanitized, runner, failing, limits, finding, failure)) &&
              (!survey || !finding->habit || finding->line == 0 ||
               run_controls(&sanitized, runner, survey, limits, finding, failure));
    text_free(&messages);
    program_close(&sanitized);
    return ok;
}
