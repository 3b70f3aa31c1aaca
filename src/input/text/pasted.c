#include "input/text/pasted.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/unicode.h"
#include "input/text/token.h"

enum { LONGEST_TITLE = 120 };

struct line {
    const char *at;
    const char *end;
};

static bool take_prefix(struct line *line, const char *word) {
    size_t length = strlen(word);
    bool taken =
        (size_t)(line->end - line->at) >= length && strncasecmp(line->at, word, length) == 0;
    line->at += taken ? length : 0;
    return taken;
}

/* The next character, folded; 0 at the end or at a byte that is not UTF-8. */
static int32_t take_character(struct line *line) {
    uint32_t code_point = 0;
    size_t left = (size_t)(line->end - line->at);
    size_t size = left > 0 ? utf8_decode(line->at, left, &code_point) : 0;
    line->at += size;
    return size > 0 ? fold_character(code_point) : 0;
}

static bool take_title_word(struct line *line) {
    static const char *const words[] = {"입력",   "예제",   "예시", "예",    "샘플",   "복사",
                                        "테스트", "케이스", "번",   "input", "sample", "example",
                                        "test",   "case",   "copy", "stdin"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (take_prefix(line, words[i])) {
            return true;
        }
    }
    return false;
}

/*
 * How many words the line has if it is a title, such as "### 예제 입력 1 복사"; otherwise 0. Data
 * must never go with it, so it has only known words and one short number, which follows no colon.
 */
static unsigned count_title_words(struct line line) {
    unsigned words = 0;
    unsigned digits = 0;
    bool may_number = true;
    while (line.at < line.end) {
        if (take_title_word(&line)) {
            words++;
            may_number &= digits == 0;
            continue;
        }
        int32_t character = take_character(&line);
        if (character >= '0' && character <= '9') {
            if (!may_number || words == 0 || ++digits > 2) {
                return 0;
            }
        } else if (character > 0 && character < 0x80 && strchr(" \n#*_-.:()[]<>", character)) {
            may_number &= digits == 0 && character != ':';
        } else {
            return 0;
        }
    }
    return words;
}

/* Three backticks or tildes, and perhaps the name of a language. */
static bool is_fence(struct line line) {
    if (!take_prefix(&line, "```") && !take_prefix(&line, "~~~")) {
        return false;
    }
    while (line.at < line.end &&
           (isalpha((unsigned char)*line.at) || (*line.at && strchr("`~+ \t\r\n", *line.at)))) {
        line.at++;
    }
    return line.at == line.end;
}

static bool opens_input(struct line line) {
    return is_fence(line) || count_title_words(line) > 0;
}

/* Waits for no more than the line, since a person may be typing. */
static bool skip_line_if(struct scanner *scanner, bool (*matches)(struct line line)) {
    int32_t first = scanner_peek(scanner);
    if (scanner->strict || first == SCAN_END || (first >= '0' && first <= '9')) {
        return false;
    }
    const uint8_t *text = NULL;
    size_t length = 0;
    while (length < LONGEST_TITLE && scanner_wait_for(scanner, length + 1) &&
           scanner_window(scanner, &text) && text[length] != '\n' && text[length] != '\r') {
        length++;
    }
    scanner_window(scanner, &text);
    if (length == LONGEST_TITLE ||
        !matches((struct line){(const char *)text, (const char *)text + length})) {
        return false;
    }
    while (!ends_line(scanner_peek(scanner))) {
        scanner_advance(scanner);
    }
    skip_blanks_and_lines(scanner);
    return true;
}

void skip_title_and_fence(struct scanner *scanner) {
    skip_blanks_and_lines(scanner);
    while (skip_line_if(scanner, opens_input)) {
    }
}

void skip_closing_fence(struct scanner *scanner) {
    skip_line_if(scanner, is_fence);
}

static struct line line_from(const char *at, const char *end) {
    const char *line_end = memchr(at, '\n', (size_t)(end - at));
    return (struct line){at, line_end ? line_end + 1 : end};
}

static bool is_blank(struct line line) {
    return strspn(line.at, " \t\r\n") >= (size_t)(line.end - line.at);
}

void unwrap_pasted(const struct text *pasted, struct text *bare) {
    const char *start = text_string(pasted);
    const char *end = start + pasted->length;
    struct line line = line_from(start, end);
    if (count_title_words(line) >= 2) {
        do {
            line = line_from(line.end, end);
        } while (line.at < end && is_blank(line));
        start = line.at;
    }
    struct line last = line;
    for (struct line each = line; each.at < end; each = line_from(each.end, end)) {
        last = is_blank(each) ? last : each;
    }
    /* Only backticks: a row of tildes is as likely to be water on a map. */
    if (last.at > line.at && *line.at == '`' && is_fence(line) && is_fence(last)) {
        start = line.end;
        end = last.at;
    }
    text_truncate(bare, 0);
    text_append(bare, start, (size_t)(end - start));
}
