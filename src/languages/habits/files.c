/* A local file in place of standard input or output. */
#include "languages/habits/exhibit.h"

#define MISSING_FILE                                                                               \
    "FileNotFoundError|FileNotFoundException|NoSuchFileException|ENOENT: |kind: NotFound"
#define OPENS_BY_MODE "fopen (|freopen (|open ("

struct direction {
    const char *habit;
    const char *openers;   /* beside those that take a mode */
    const char *redirects; /* in the statement that opens the file, they make it the standard one */
    const char *standard;  /* ways to use the standard stream */
    const char *message;
    const char *hint;
};

static const struct direction reading = {
    HABIT_READS_A_FILE,
    "ifstream|FileReader (|FileInputStream (|Scanner ( new File|readFileSync (|createReadStream (|"
    "File :: open|fs :: read_to_string",
    "stdin|setIn|ifstream cin",
    "stdin|scanf|cin|getchar|getchar_unlocked|gets|input (|System . in|FileDescriptor . "
    "in|fileinput|"
    "read ( 0|open ( 0|readFileSync ( 0|STDIN_FILENO|from_raw_fd",
    N_("It reads a file, but the judge gives the input on standard input."),
    N_("Do not open the file. Read standard input."),
};

static const struct direction writing = {
    HABIT_WRITES_A_FILE,
    "ofstream|FileWriter (|FileOutputStream (|PrintWriter (|PrintStream (|writeFileSync (|"
    "appendFileSync (|createWriteStream (|File :: create|fs :: write",
    "stdout|setOut|ofstream cout",
    "stdout|printf|puts|putchar|cout|System . out|FileDescriptor . out|console . log|print !|"
    "println !|write ( 1|open ( 1|writeFileSync ( 1|STDOUT_FILENO|from_raw_fd",
    N_("It writes to a file, but the judge reads only standard output."),
    N_("Do not open the file. Print to standard output."),
};

static bool has_string(const struct code *code, size_t place, size_t end, const char *parts) {
    for (; place < end && place < code->count; place++) {
        if (code->tokens[place].kind == CODE_STRING &&
            span_holds_any(code->tokens[place].text, parts)) {
            return true;
        }
    }
    return false;
}

static bool opens_file(const struct code *code, size_t place, const struct direction *direction) {
    size_t open = code_seek(code, place, place + 4, "(");
    size_t close = code_at(code, open)->partner;
    if (code_at(code, place)->in_directive || code_is(code, open + 1, "0 1 2")) {
        return false;
    }
    /* A stream's open() has no mode, so its type speaks for it. */
    if (code_says(code, place, OPENS_BY_MODE) && !code_is(code, place - 1, ". ::")) {
        size_t comma = code_seek(code, open, close, ",");
        return has_string(code, comma, close, "\"w|'w|\"a|'a") == (direction == &writing);
    }
    /* These two also wrap other streams. */
    if (code_is(code, place, "PrintWriter PrintStream") &&
        code_at(code, open + 1)->kind != CODE_STRING && !code_says(code, open + 1, "new File (")) {
        return false;
    }
    return code_says(code, place, direction->openers) && !code_is(code, place + 1, "&");
}

static bool uses_standard(const struct code *code, const struct direction *direction) {
    for (size_t place = 0; direction == &writing && code->syntax == SYNTAX_PYTHON &&
                           (place = code_seek(code, place, code->count, "print (")) != NO_PLACE;
         place++) {
        if (code_seek(code, place, code_at(code, place + 1)->partner, "file =") == NO_PLACE) {
            return true;
        }
    }
    return code_mentions(code, direction->standard);
}

/* The line of a file that takes the standard stream's place whenever the program runs, or 0. */
static size_t line_of_file(const struct code *code, const struct direction *direction) {
    if (has_string(code, 0, code->count, direction == &reading ? "stdin|fd/0" : "stdout|fd/1")) {
        return 0;
    }
    bool is_only_way = !uses_standard(code, direction);
    bool swaps_buffer =
        code_always_runs(code, code_seek(code, 0, code->count,
                                         direction == &reading ? "cin . rdbuf" : "cout . rdbuf"));
    for (size_t place = 0; place < code->count; place++) {
        if (!opens_file(code, place, direction)) {
            continue;
        }
        size_t end = code_is(code, place + 1, "(") ? code_at(code, place + 1)->partner : place + 1;
        bool redirects = swaps_buffer || code_seek(code, code_statement_start(code, place), end,
                                                   direction->redirects) != NO_PLACE;
        if (is_only_way || (redirects && code_always_runs(code, place))) {
            return code->tokens[place].line;
        }
    }
    return 0;
}

static bool line_opens_file(const struct code *code, size_t line,
                            const struct direction *direction) {
    for (size_t place = 0; place < code->count; place++) {
        if (code->tokens[place].line == line && opens_file(code, place, direction)) {
            return true;
        }
    }
    return false;
}

static bool is_blank(const struct text *text) {
    return span_trimmed(span_of(text)).length == 0;
}

/* A program that never sees its input prints the same on all, unless it prints garbage. */
static bool ignores_input(const struct symptoms *symptoms) {
    const struct survey *survey = symptoms->survey;
    for (size_t i = 1; survey && symptoms->is_steady && i < survey->count; i++) {
        if (!text_equal(&survey->trials[i].run.output, &survey->trials[0].run.output)) {
            return false;
        }
    }
    return true;
}

static bool prints_nothing(const struct symptoms *symptoms) {
    for (size_t i = 0; symptoms->survey && i < symptoms->survey->count; i++) {
        if (!is_blank(&symptoms->survey->trials[i].run.output)) {
            return false;
        }
    }
    return is_blank(&symptoms->failing->run.output);
}

static void name_file(const struct exhibit *exhibit, const struct direction *direction,
                      size_t line) {
    struct cause *cause =
        exhibit_name(exhibit, direction->habit, true, line, direction->message, direction->hint);
    if (cause) {
        cause->spares_method = true;
    }
}

bool name_files(const struct exhibit *exhibit, struct failure *failure) {
    const struct symptoms *symptoms = exhibit->symptoms;
    const struct run_result *run = &symptoms->failing->run;
    const struct code *code = &exhibit->code;
    size_t read_line = line_of_file(code, &reading);
    size_t write_line = line_of_file(code, &writing);
    if (span_holds_any(exhibit->traceback.words, MISSING_FILE)) {
        size_t line = exhibit->traceback.line;
        bool writes =
            line_opens_file(code, line, &writing) && !line_opens_file(code, line, &reading);
        name_file(exhibit, writes ? &writing : &reading, line > 0 ? line : read_line);
    }
    /* It caught the exception and showed it, which does no harm if it then turns to its input. */
    bool has_given_up = symptoms->survey && run_succeeded(run) && is_blank(&run->output) &&
                        span_holds_any(span_of(&run->errors), MISSING_FILE);
    if ((read_line > 0 || write_line > 0 || has_given_up) && symptoms->survey &&
        !survey_take(symptoms->survey, failure)) {
        return false;
    }
    if ((read_line > 0 || has_given_up) && ignores_input(symptoms)) {
        name_file(exhibit, &reading, read_line);
    }
    bool has_ended = run_succeeded(run) || diagnosis_find(exhibit->habits, HABIT_READS_A_FILE);
    if (write_line > 0 && has_ended && prints_nothing(symptoms)) {
        name_file(exhibit, &writing, write_line);
    }
    return true;
}
