#include "input/text/scanner.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/unicode.h"

/* Small enough to stay in cache between the kernel's copy and our parse. */
enum { BUFFER_BYTES = 96 << 10, UTF16_BLOCK_BYTES = 16 << 10 };

/* NULL for UTF-8. */
static const char *other_encoding(struct source *source) {
    const uint8_t *head = NULL;
    if (source_peek(source, 2, &head) < 2) {
        return NULL;
    }
    if ((head[0] == 0xFF && head[1] == 0xFE) || (head[0] != 0 && head[1] == 0)) {
        return "UTF-16LE";
    }
    if ((head[0] == 0xFE && head[1] == 0xFF) || (head[0] == 0 && head[1] != 0)) {
        return "UTF-16BE";
    }
    return NULL;
}

bool scanner_open(struct scanner *scanner, struct source *source, bool strict,
                  struct failure *failure) {
    const char *encoding = other_encoding(source);
    *scanner = (struct scanner){
        .source = source,
        .failure = failure,
        .strict = strict,
        .utf16 = encoding ? decoder_open(encoding) : NULL,
        .buffer = malloc(BUFFER_BYTES + SCAN_SLACK),
        .place = {1, 1},
    };
    if (!scanner->buffer || (encoding && !scanner->utf16)) {
        bool has_memory = scanner->buffer != NULL;
        scanner_close(scanner);
        return has_memory ? fail(failure, STATUS_SYSTEM,
                                 _("%s is in %s, which this machine's C library cannot read"),
                                 source->name, encoding)
                          : fail_no_memory(failure);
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
    decoder_close(scanner->utf16);
    scanner->buffer = NULL;
    scanner->utf16 = NULL;
}

/* Waits for at least one character. A broken one becomes U+FFFD. */
static size_t read_utf16(struct scanner *scanner, char *out, size_t room) {
    char raw[UTF16_BLOCK_BYTES + sizeof scanner->unfinished];
    size_t written = 0;
    for (size_t fresh = 1; written == 0 && fresh > 0;) {
        memcpy(raw, scanner->unfinished, scanner->unfinished_length);
        fresh =
            source_read_some(scanner->source, raw + scanner->unfinished_length, UTF16_BLOCK_BYTES);
        struct span rest = {raw, scanner->unfinished_length + fresh};
        while (rest.length > 0) {
            enum decoding end = decoder_run(scanner->utf16, &rest, out, room, &written);
            if (end == DECODING_DONE || (end == DECODING_INCOMPLETE && fresh > 0)) {
                break;
            }
            size_t unit = rest.length < 2 ? rest.length : 2;
            rest = (struct span){rest.bytes + unit, rest.length - unit};
            written += utf8_write(REPLACEMENT_CHARACTER, out + written);
        }
        memcpy(scanner->unfinished, rest.bytes, rest.length);
        scanner->unfinished_length = rest.length;
    }
    return written;
}

bool scanner_wait_for(struct scanner *scanner, size_t wanted) {
    while (scanner->end - scanner->at < wanted) {
        scanner->end -= scanner->at;
        memmove(scanner->buffer, scanner->buffer + scanner->at, scanner->end);
        scanner->at = 0;
        uint8_t *room = scanner->buffer + scanner->end;
        size_t length = !scanner->utf16
                            ? source_read_some(scanner->source, room, BUFFER_BYTES - scanner->end)
                            : read_utf16(scanner, (char *)room, BUFFER_BYTES - scanner->end);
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
