#include "base/escape.h"

#include <string.h>

#include "base/unicode.h"

static bool acts_on_display(uint32_t code_point) {
    return code_point < 0x20 || (code_point >= 0x7F && code_point <= 0x9F) ||
           code_point == 0x061C || (code_point >= 0x200B && code_point <= 0x200F) ||
           (code_point >= 0x2028 && code_point <= 0x202E) ||
           (code_point >= 0x2066 && code_point <= 0x2069) || code_point == BYTE_ORDER_MARK ||
           code_point == 0xFFFE || code_point == 0xFFFF;
}

static const char *entity_for(uint32_t code_point) {
    switch (code_point) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\'':
        return "&#39;";
    default:
        return NULL;
    }
}

static void escape_visibly(struct text *out, const char *bytes, size_t length, bool markup) {
    for (size_t at = 0; at < length;) {
        uint32_t code_point = 0;
        size_t size = utf8_decode(bytes + at, length - at, &code_point);
        const char *entity = markup ? entity_for(code_point) : NULL;
        if (entity) {
            text_append_string(out, entity);
        } else if (size > 0 && (code_point == '\n' || !acts_on_display(code_point))) {
            text_append(out, bytes + at, size);
        } else if (size > 1) {
            text_printf(out, "\\u%04x", code_point);
        } else {
            text_printf(out, "\\x%02x", (uint8_t)bytes[at]);
        }
        at += size ? size : 1;
    }
}

void escape_for_terminal(struct text *out, const char *bytes, size_t length) {
    escape_visibly(out, bytes, length, false);
}

void escape_for_markup(struct text *out, const char *bytes, size_t length) {
    escape_visibly(out, bytes, length, true);
}

void escape_invalid_utf8(struct text *out, const char *bytes, size_t length) {
    for (size_t at = 0; at < length;) {
        uint32_t code_point = 0;
        size_t size = utf8_decode(bytes + at, length - at, &code_point);
        if (size > 0) {
            text_append(out, bytes + at, size);
        } else {
            text_append_string(out, "\xEF\xBF\xBD");
        }
        at += size ? size : 1;
    }
}

/* Excel in Korean and Japanese takes the full-width signs too. */
static bool starts_formula(const char *at) {
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    at += strspn(at, " \n\"");
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (strncmp(at, signs[i], strlen(signs[i])) == 0) {
            return true;
        }
    }
    return false;
}

/* Where the list separator is a semicolon, a cell starts after each one, whatever the quotes. */
void escape_for_spreadsheet(struct text *out, const char *bytes, size_t length) {
    struct text safe = {0};
    escape_for_terminal(&safe, bytes, length);
    text_append_char(out, '"');
    for (size_t at = 0; at < safe.length; at++) {
        char byte = safe.bytes[at];
        bool may_start_cell = at == 0 || safe.bytes[at - 1] == ';';
        text_append_string(out, may_start_cell && starts_formula(safe.bytes + at) ? "'" : "");
        text_append_string(out, byte == '"' ? "\"" : "");
        text_append_char(out, (char)(byte == '\n' ? ' ' : byte));
    }
    text_append_char(out, '"');
    out->out_of_memory |= safe.out_of_memory;
    text_free(&safe);
}

static bool is_printable(const char *word) {
    for (size_t left = strlen(word); left > 0;) {
        uint32_t code_point = 0;
        size_t size = utf8_decode(word, left, &code_point);
        if (size == 0 || acts_on_display(code_point)) {
            return false;
        }
        word += size;
        left -= size;
    }
    return true;
}

void escape_for_shell(struct text *out, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:@";
    if (*word && word[strspn(word, plain)] == '\0') {
        text_append_string(out, word);
        return;
    }
    /* Only $'...' can spell a control character without printing it. */
    bool printable = is_printable(word);
    text_append_string(out, printable ? "'" : "$'");
    for (; *word; word++) {
        if (!printable && !strchr(plain, *word)) {
            text_printf(out, "\\%03o", (uint8_t)*word);
        } else if (*word == '\'') {
            text_append_string(out, "'\\''");
        } else {
            text_append_char(out, *word);
        }
    }
    text_append_char(out, '\'');
}
