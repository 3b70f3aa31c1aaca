/*
 * Characters from a source, each with its line and column. Unless it is strict, the scanner folds
 * the ways that people save text into one: any line end is '\n', any blank is ' ', full-width forms
 * and the Unicode minus are ASCII, and UTF-16, byte-order marks and variation selectors are gone.
 */
#ifndef MONUN_INPUT_TEXT_SCANNER_H
#define MONUN_INPUT_TEXT_SCANNER_H

#include "base/encoding.h"
#include "base/misfit.h"
#include "input/source.h"

enum {
    SCAN_END = -1,
    SCAN_BAD_BYTE = 0x200000, /* plus the byte, for one that is not UTF-8 */
    SCAN_SLACK = 64           /* readable zeros past the window, for vector loads */
};

struct scanner {
    struct source *source;
    struct failure *failure;
    bool strict;
    struct decoder *utf16; /* NULL for UTF-8 */
    char unfinished[4];    /* the start of a character that the last read cut through */
    size_t unfinished_length;
    uint8_t *buffer; /* always UTF-8 */
    size_t at;
    size_t end;
    struct place place;
    int32_t next; /* the character at `at`, once `next_size` is not 0 */
    size_t next_size;
    bool refused_table_mark; /* the fault was at a comma, a quote or the like */
};

bool scanner_open(struct scanner *scanner, struct source *source, bool strict,
                  struct failure *failure);
void scanner_close(struct scanner *scanner);

int32_t scanner_decode(struct scanner *scanner);

/* The next character, SCAN_END, or a bad byte. */
static inline int32_t scanner_peek(struct scanner *scanner) {
    return scanner->next_size ? scanner->next : scanner_decode(scanner);
}

static inline void scanner_advance(struct scanner *scanner) {
    if (scanner_peek(scanner) == '\n') {
        scanner->place = (struct place){scanner->place.line + 1, 1};
    } else {
        scanner->place.column += scanner->next != SCAN_END;
    }
    scanner->at += scanner->next_size;
    scanner->next_size = 0;
}

/* Waits for a few bytes and no more, since a person may be typing. False if the input ends first.
 */
bool scanner_wait_for(struct scanner *scanner, size_t wanted);

/* The bytes already read, for a fast path to look at. It never waits for more. */
static inline size_t scanner_window(const struct scanner *scanner, const uint8_t **bytes) {
    *bytes = scanner->buffer + scanner->at;
    return scanner->end - scanner->at;
}

/* Passes ASCII bytes of the window: one piece of a line, or exactly `lines` whole lines. */
static inline void scanner_pass(struct scanner *scanner, size_t bytes, size_t lines) {
    scanner->at += bytes;
    scanner->next_size = 0;
    scanner->place.line += lines;
    scanner->place.column = lines ? 1 : scanner->place.column + bytes;
}

/* Appends the unread text as it is, and returns its length. Stops once that passes `most_bytes`. */
size_t scanner_take_rest(struct scanner *scanner, size_t most_bytes, struct text *text);

/* What the forgiving scanner makes of a code point. */
int32_t fold_character(uint32_t code_point);

#endif
