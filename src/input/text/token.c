#include "input/text/token.h"

#include <string.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "input/text/pasted.h"

enum { LONGEST_SPELLING = 48 };

#define TABLE_MARKS ",;\"'[{("

static bool skip_spacing(struct scanner *scanner, bool lines_too) {
    bool skipped = false;
    while (!scanner->strict &&
           (scanner_peek(scanner) == ' ' || (lines_too && scanner_peek(scanner) == '\n'))) {
        scanner_advance(scanner);
        skipped = true;
    }
    return skipped;
}

bool skip_blanks(struct scanner *scanner) {
    return skip_spacing(scanner, false);
}

bool skip_blanks_and_lines(struct scanner *scanner) {
    return skip_spacing(scanner, true);
}

/* Writes at most four bytes. */
static size_t spell(int32_t character, char *bytes) {
    if (character >= SCAN_BAD_BYTE) {
        *bytes = (char)(character - SCAN_BAD_BYTE);
        return 1;
    }
    return utf8_write(character ? (uint32_t)character : 0x2400 /* ␀ */, bytes);
}

static bool ends_token(const struct scanner *scanner, int32_t character) {
    if (scanner->strict && character != SCAN_END) {
        character = fold_character((uint32_t)character);
    }
    return character == ' ' || ends_line(character);
}

/* What cannot be an integer is not read to its end: the input may have none. */
void read_token(struct scanner *scanner, struct scanned_token *token) {
    token->place = scanner->place;
    int32_t first = scanner_peek(scanner);
    size_t spelled = 0;
    bool has_digit = false;
    bool has_other = false;
    bool is_cut = false;
    number size = 0;
    for (int32_t next = first; !ends_token(scanner, next) && !(is_cut && has_other);
         next = scanner_peek(scanner)) {
        if (next >= '0' && next <= '9') {
            size = number_append_digit(size, next - '0');
            has_digit = true;
        } else {
            has_other |= spelled > 0 || (next != '-' && next != '+');
        }
        is_cut = spelled >= LONGEST_SPELLING;
        spelled += is_cut ? 0 : spell(next, token->spelling.text + spelled);
        scanner_advance(scanner);
    }
    memcpy(token->spelling.text + spelled, "...", sizeof "...");
    token->spelling.text[spelled + (is_cut ? strlen("...") : 0)] = '\0';
    token->is_integer = has_digit && !has_other;
    token->value = first == '-' ? -size : size;
}

static bool is_plainly_written(const struct scanned_token *token) {
    const char *spelling = token->spelling.text;
    return strcmp(spelling, "0") == 0 || (*spelling != '+' && spelling[*spelling == '-'] != '0');
}

bool read_integer(struct scanner *scanner, const char *name, struct range range, const char *rule,
                  struct scanned_token *token) {
    read_token(scanner, token);
    if (token->is_integer && scanner->strict && !is_plainly_written(token)) {
        return reject_token(scanner, token, _("an integer with no '+' or leading zero"));
    }
    if (token->is_integer && range_holds(range, token->value)) {
        return true;
    }
    struct phrase expected =
        range.high >= NUMBER_HUGE
            ? phrase(_("an integer for %s"), name)
            : phrase(_("an integer from %s to %s for %s"), number_text(range.low).digits,
                     number_text(range.high).digits, name);
    if (rule && token->is_integer) {
        expected = phrase("%s (%s)", expected.text, rule);
    }
    return reject_token(scanner, token, expected.text);
}

bool read_separator(struct scanner *scanner, char separator) {
    if (!scanner->strict) {
        skip_blanks_and_lines(scanner);
        return true;
    }
    if (scanner_peek(scanner) != separator) {
        return reject_character(scanner, separator == ' ' ? _("a space") : _("a line break (LF)"));
    }
    scanner_advance(scanner);
    return true;
}

bool read_end(struct scanner *scanner) {
    source_expect_end(scanner->source);
    if (!read_separator(scanner, '\n')) {
        return false;
    }
    skip_closing_fence(scanner);
    if (scanner_peek(scanner) == SCAN_END) {
        return true;
    }
    struct scanned_token extra;
    read_token(scanner, &extra);
    return reject_token(scanner, &extra, _("the end of the input"));
}

bool reject(struct scanner *scanner, struct place place, const char *expected, const char *found) {
    report_misfit(scanner->failure, scanner->source->name, place, expected, found);
    return false;
}

static struct phrase describe(int32_t character) {
    const char *name = character == SCAN_END          ? _("the end of the input")
                       : character == BYTE_ORDER_MARK ? _("a byte-order mark")
                                                      : spacing_name(character);
    if (name) {
        return phrase("%s", name);
    }
    if (character >= SCAN_BAD_BYTE || character < ' ') {
        return phrase(_("the byte 0x%02X"), (unsigned)character & 0xFF);
    }
    char bytes[5] = "";
    spell(character, bytes);
    return character < 0x7F ? phrase("'%s'", bytes)
                            : phrase("'%s' (U+%04X)", bytes, (unsigned)character);
}

bool is_table_mark(int32_t character) {
    return character > 0 && character < 0x80 && strchr(TABLE_MARKS, character);
}

bool reject_character(struct scanner *scanner, const char *expected) {
    scanner->refused_table_mark = is_table_mark(scanner_peek(scanner));
    return reject(scanner, scanner->place, expected, describe(scanner_peek(scanner)).text);
}

bool reject_token(struct scanner *scanner, const struct scanned_token *token,
                  const char *expected) {
    if (!*token->spelling.text) {
        return reject_character(scanner, expected);
    }
    scanner->refused_table_mark = strpbrk(token->spelling.text, TABLE_MARKS) != NULL;
    return reject(scanner, token->place, expected, phrase("'%s'", token->spelling.text).text);
}
