#include "input/text/scanner.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"

/* Small enough to stay in cache between the kernel's copy and our parse. */
enum { BUFFER_BYTES = 96 << 10, UTF16_BLOCK_BYTES = 16 << 10 };

static enum encoding detect_encoding(struct source *source) {
    const uint8_t *head = NULL;
    if (source_peek(source, 2, &head) < 2) {
        return ENCODING_UTF8;
    }
    if ((head[0] == 0xFF && head[1] == 0xFE) || (head[0] != 0 && head[1] == 0)) {
        return ENCODING_UTF16_LITTLE;
    }
    if ((head[0] == 0xFE && head[1] == 0xFF) || (head[0] == 0 && head[1] != 0)) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_UTF8;
}

bool scanner_open(struct scanner *scanner, struct source *source, bool strict,
                  struct failure *failure) {
    *scanner = (struct scanner){
        .source = source,
        .failure = failure,
        .strict = strict,
        .encoding = detect_encoding(source),
        .buffer = malloc(BUFFER_BYTES + SCAN_SLACK),
        .place = {1, 1},
    };
    if (!scanner->buffer) {
        return fail_no_memory(failure);
    }
    if (!strict && scanner_peek(scanner) == ' ' && scanner->buffer[scanner->at] == 0xEF) {
        /* Editors do not count a byte-order mark as a column. */
        scanner_advance(scanner);
        scanner->place.column = 1;
    }
    return true;
}

void scanner_close(struct scanner *scanner) {
    free(scanner->buffer);
}

static uint32_t utf16_unit(const struct scanner *scanner, const uint8_t *bytes) {
    bool big = scanner->encoding == ENCODING_UTF16_BIG;
    return (uint32_t)bytes[!big] << 8 | bytes[big];
}

static bool is_surrogate(uint32_t unit, uint32_t half) {
    return (unit & 0xFC00) == half;
}

/* Reads whole units. The first half of a pair waits in the scanner until the next unit is known. */
static size_t read_units(struct scanner *scanner, uint8_t raw[UTF16_BLOCK_BYTES + 4]) {
    size_t length = scanner->holds_half_pair ? 2 : 0;
    memcpy(raw, scanner->half_pair, 2);
    for (;;) {
        size_t fresh = source_read_some(scanner->source, raw + length, UTF16_BLOCK_BYTES);
        fresh += source_read(scanner->source, raw + length + fresh, fresh % 2);
        length += fresh;
        scanner->holds_half_pair = fresh > 0 && fresh % 2 == 0 &&
                                   is_surrogate(utf16_unit(scanner, raw + length - 2), 0xD800);
        if (!scanner->holds_half_pair) {
            return length;
        }
        if (length > 2) {
            memcpy(scanner->half_pair, raw + length - 2, 2);
            return length - 2;
        }
    }
}

static size_t read_utf16(struct scanner *scanner, uint8_t *out) {
    uint8_t raw[UTF16_BLOCK_BYTES + 4];
    size_t length = read_units(scanner, raw);
    size_t written = 0;
    for (size_t at = 0; at < length; at += 2) {
        uint32_t code_point =
            at + 2 <= length ? utf16_unit(scanner, raw + at) : REPLACEMENT_CHARACTER;
        uint32_t following = at + 4 <= length ? utf16_unit(scanner, raw + at + 2) : 0;
        if (is_surrogate(code_point, 0xD800) && is_surrogate(following, 0xDC00)) {
            code_point = 0x10000 + ((code_point & 0x3FF) << 10 | (following & 0x3FF));
            at += 2;
        } else if (code_point >= 0xD800 && code_point <= 0xDFFF) {
            code_point = REPLACEMENT_CHARACTER;
        }
        written += utf8_write(code_point, (char *)out + written);
    }
    return written;
}

bool scanner_wait_for(struct scanner *scanner, size_t wanted) {
    while (scanner->end - scanner->at < wanted) {
        scanner->end -= scanner->at;
        memmove(scanner->buffer, scanner->buffer + scanner->at, scanner->end);
        scanner->at = 0;
        uint8_t *room = scanner->buffer + scanner->end;
        size_t length = scanner->encoding == ENCODING_UTF8
                            ? source_read_some(scanner->source, room, BUFFER_BYTES - scanner->end)
                            : read_utf16(scanner, room);
        scanner->end += length;
        memset(room + length, 0, SCAN_SLACK);
        if (length == 0) {
            return false;
        }
    }
    return true;
}

int32_t fold_character(uint32_t code_point) {
    if (code_point == '\r' || code_point == 0x85 || code_point == 0x2028 || code_point == 0x2029) {
        return '\n';
    }
    if (code_point == '\t' || code_point == '\v' || code_point == '\f' || code_point == 0xA0 ||
        (code_point >= 0x2000 && code_point <= 0x200B) || code_point == 0x202F ||
        code_point == 0x205F || code_point == 0x3000 || code_point == BYTE_ORDER_MARK) {
        return ' ';
    }
    if (code_point == 0x2212 || code_point == 0x2013) {
        return '-';
    }
    if (code_point >= 0xFF01 && code_point <= 0xFF5E) {
        return (int32_t)(code_point - 0xFF01 + '!');
    }
    return (int32_t)code_point;
}

/* The most bytes that a character starting with `lead` can take, with CRLF as one. */
static size_t longest_from(uint8_t lead) {
    if (lead >= 0xE0) {
        return lead >= 0xF0 ? 4 : 3;
    }
    return lead >= 0xC0 || lead == '\r' ? 2 : 1;
}

/* They choose how the character before them is drawn, as U+FE0F does after an emoji. */
static bool is_invisible(uint32_t code_point) {
    return (code_point >= 0xFE00 && code_point <= 0xFE0F) ||   /* variation selectors */
           (code_point >= 0xE0100 && code_point <= 0xE01EF) || /* and their supplement */
           (code_point >= 0x200C && code_point <= 0x200F) ||   /* joiners and direction marks */
           code_point == 0x2060 || code_point == 0x20E3;       /* the word joiner; a keycap */
}

int32_t scanner_decode(struct scanner *scanner) {
    for (scanner->next_size = 0; scanner_wait_for(scanner, 1);) {
        uint8_t lead = scanner->buffer[scanner->at];
        if (lead >= ' ' && lead < 0x80) {
            scanner->next_size = 1;
            return scanner->next = lead;
        }
        scanner_wait_for(scanner, longest_from(lead));
        const char *bytes = (const char *)scanner->buffer + scanner->at;
        uint32_t code_point = 0;
        size_t size = utf8_decode(bytes, scanner->end - scanner->at, &code_point);
        if (size == 0) {
            /* 0xA0 alone is the no-break space of Windows' Western code page. */
            scanner->next_size = 1;
            return scanner->next = lead == 0xA0 && !scanner->strict ? ' ' : SCAN_BAD_BYTE + lead;
        }
        if (scanner->strict || !is_invisible(code_point)) {
            scanner->next_size = size + (!scanner->strict && lead == '\r' && bytes[1] == '\n');
            return scanner->next =
                       scanner->strict ? (int32_t)code_point : fold_character(code_point);
        }
        scanner->at += size;
    }
    return scanner->next = SCAN_END;
}

size_t scanner_take_rest(struct scanner *scanner, size_t most_bytes, struct text *text) {
    size_t total = 0;
    while (total <= most_bytes && !text->out_of_memory && scanner_wait_for(scanner, 1)) {
        const uint8_t *bytes = NULL;
        size_t length = scanner_window(scanner, &bytes);
        text_append(text, bytes, length);
        scanner_pass(scanner, length, 0);
        total += length;
    }
    return total;
}
