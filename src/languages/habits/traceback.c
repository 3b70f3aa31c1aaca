#include "languages/habits/traceback.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FRAMES = 64 };

/* An earlier report is of an exception that was handled, or only wraps the last. */
static const char *const openings[] = {"Traceback (most recent call last)",
                                       "Exception in thread \"", "Caused by: ", "panicked at ",
                                       "terminate called "};

static size_t line_after(const char **report, const char *name, const char *joint) {
    size_t length = strlen(name);
    for (const char *at = *report; length > 0 && (at = strstr(at, name)); at++) {
        if ((at == *report || strchr("/ \n\"(", at[-1])) &&
            strncmp(at + length, joint, strlen(joint)) == 0) {
            size_t line = strtoul(at + length + strlen(joint), NULL, 10);
            if (line > 0) {
                *report = at + length;
                return line;
            }
        }
    }
    return 0;
}

size_t line_named(const char **report, const char *name) {
    return line_after(report, name, ":");
}

/* Java names the file after its class, and the library's frames after their packages. */
static size_t java_line(const char **report) {
    for (const char *at; (at = strstr(*report, "\tat "));) {
        struct span frame = {at, strcspn(at, "\n")};
        const char *file = span_find(frame, ".java:");
        *report = at + frame.length;
        if (file && !span_holds_any(frame, "\tat java.|\tat jdk.|\tat sun.")) {
            return strtoul(file + strlen(".java:"), NULL, 10);
        }
    }
    return 0;
}

static size_t next_frame(const char **report, enum syntax syntax, const char *name) {
    if (syntax == SYNTAX_JAVA) {
        return java_line(report);
    }
    return syntax == 0 ? 0 : line_after(report, name, syntax == SYNTAX_PYTHON ? "\", line " : ":");
}

static size_t commonest(const size_t *lines, size_t count) {
    size_t best = 0;
    size_t most = 0;
    for (size_t i = 0; i < count; i++) {
        size_t times = 0;
        for (size_t other = i; other < count; other++) {
            times += lines[other] == lines[i];
        }
        if (times > most || (times == most && lines[i] < best)) {
            best = lines[i];
            most = times;
        }
    }
    return best;
}

struct traceback traceback_read(const struct run_result *run, enum syntax syntax,
                                const char *name) {
    const char *report = text_string(&run->errors);
    if (!run_crashed(run) && run->end != RUN_OVER_MEMORY &&
        !strstr(report, "Exception in thread ")) {
        return (struct traceback){.words = {"", 0}};
    }
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        for (const char *at = report; (at = strstr(at, openings[i])); at++) {
            report = at;
        }
    }
    struct traceback traceback = {.words = span_of_string(report)};
    size_t lines[MOST_FRAMES];
    size_t count = 0;
    for (size_t line; (line = next_frame(&report, syntax, name)) > 0; count++) {
        lines[count % MOST_FRAMES] = line;
        /* Only Python lists the innermost call last. */
        traceback.line = count == 0 || syntax == SYNTAX_PYTHON ? line : traceback.line;
    }
    traceback.repeated_line = commonest(lines, count < MOST_FRAMES ? count : MOST_FRAMES);
    return traceback;
}

bool span_holds_any(struct span span, const char *parts) {
    while (*parts) {
        size_t length = strcspn(parts, "|");
        if (span_find_span(span, (struct span){parts, length})) {
            return true;
        }
        parts += length + (parts[length] == '|');
    }
    return false;
}

void append_source_line(struct text *out, struct span source, size_t line) {
    struct span found = span_trimmed(source_line(source, line));
    size_t indent = 0;
    while (indent < found.length && is_spacing(found.bytes[indent])) {
        indent++;
    }
    text_append(out, found.bytes + indent, found.length - indent);
}
