/* What a runtime says as a program dies, and the lines of the user's file that it names. */
#ifndef MONUN_LANGUAGES_HABITS_TRACEBACK_H
#define MONUN_LANGUAGES_HABITS_TRACEBACK_H

#include "base/i18n.h"
#include "code/code.h"
#include "host/run.h"

/* Runtimes and sanitizers report the same faults. */
#define OUTSIDE_ARRAY N_("An index is outside its array.")
#define EMPTY_CONTAINER N_("An element is taken from an empty container.")
#define TOO_LARGE_RESULT N_("A result is too large for its integer type.")

struct traceback {
    struct span words; /* the last report, up to a NUL; empty unless the program or a thread died */
    size_t line;       /* the innermost; 0 when there is none */
    size_t repeated_line; /* the one that is named most often */
};

/* `name` is the source's, with no folder. With a `syntax` of 0 it finds no line. */
struct traceback traceback_read(const struct run_result *run, enum syntax syntax, const char *name);

/* Moves `*report` past the next "NAME:LINE" in which NAME is whole. 0 when there is none. */
size_t line_named(const char **report, const char *name);

/* Whether `span` holds one of `parts`, which stand between bars. */
bool span_holds_any(struct span span, const char *parts);

/* Without its indentation. */
void append_source_line(struct text *out, struct span source, size_t line);

#endif
