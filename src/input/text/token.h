/* Numbers, words and the space between them, and the message when something else is there. */
#ifndef MONUN_INPUT_TEXT_TOKEN_H
#define MONUN_INPUT_TEXT_TOKEN_H

#include "base/number.h"
#include "input/text/scanner.h"

/* A run of characters up to a blank or a line end. */
struct scanned_token {
    struct place place;
    struct phrase spelling; /* cut short if long; empty when there was no token */
    bool is_integer;
    number value;
};

/* These do nothing on a strict scanner, and say whether they passed anything. */
bool skip_blanks(struct scanner *scanner);
bool skip_blanks_and_lines(struct scanner *scanner);

static inline bool ends_line(int32_t character) {
    return character == '\n' || character == SCAN_END;
}

/* What spreadsheets and printed lists put between cells or before them. */
bool is_table_mark(int32_t character);

void read_token(struct scanner *scanner, struct scanned_token *token);

/* Reads an integer in `range`. `name` and the optional `rule` are for the message. */
bool read_integer(struct scanner *scanner, const char *name, struct range range, const char *rule,
                  struct scanned_token *token);

/* A strict scanner must be at exactly `separator`, a space or '\n'. Otherwise any spacing will do.
 */
bool read_separator(struct scanner *scanner, char separator);

/* Nothing more may follow; on a strict scanner, nothing but the final newline. */
bool read_end(struct scanner *scanner);

/* These record "FILE:LINE:COLUMN: expected ..., found ..." and return false. */
bool reject(struct scanner *scanner, struct place place, const char *expected, const char *found);
bool reject_character(struct scanner *scanner, const char *expected);
bool reject_token(struct scanner *scanner, const struct scanned_token *token, const char *expected);

#endif
