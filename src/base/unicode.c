#include "base/unicode.h"

#include <locale.h>
#include <stdatomic.h>
#include <string.h>
#include <wchar.h>

size_t utf8_write(uint32_t code_point, char bytes[4]) {
    static const uint8_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
        code_point >>= 6;
    }
    bytes[0] = (char)(lead[size] | code_point);
    return size;
}

/* Takes the character at `*at` if it is among the `count` from `first`, and gives its place. */
static bool take_letter(const char **at, uint32_t first, uint32_t count, uint32_t *place) {
    uint32_t code_point = 0;
    size_t size = utf8_decode(*at, strnlen(*at, 4), &code_point);
    bool is_among = size > 0 && code_point - first < count;
    if (is_among) {
        *at += size;
        *place = code_point - first;
    }
    return is_among;
}

void append_composed(struct text *out, const char *name) {
    enum { INITIALS = 19, VOWELS = 21, FINALS = 27 };
    while (*name) {
        const char *at = name;
        uint32_t initial = 0;
        uint32_t vowel = 0;
        uint32_t final = 0;
        if (!take_letter(&at, 0x1100, INITIALS, &initial) ||
            !take_letter(&at, 0x1161, VOWELS, &vowel)) {
            text_append_char(out, *name++);
            continue;
        }
        uint32_t ending = take_letter(&at, 0x11A8, FINALS, &final) ? final + 1 : 0;
        char bytes[4];
        text_append(out, bytes,
                    utf8_write(U'가' + (initial * VOWELS + vowel) * (FINALS + 1) + ending, bytes));
        name = at;
    }
}

/* Loaded on first use, which keeps it out of every start-up. Of two threads, one frees its own. */
static locale_t utf8_locale(void) {
    static _Atomic(locale_t) loaded;
    locale_t known = loaded;
    if (!known) {
        locale_t fresh = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
        if (fresh && !atomic_compare_exchange_strong(&loaded, &known, fresh)) {
            freelocale(fresh);
        }
    }
    return loaded;
}

static size_t character_width(uint32_t code_point) {
    locale_t previous = uselocale(utf8_locale());
    int width = wcwidth((wchar_t)code_point);
    uselocale(previous);
    return width < 0 ? 1 : (size_t)width;
}

size_t display_width(const char *bytes, size_t length) {
    size_t width = 0;
    for (size_t at = 0; at < length;) {
        uint32_t code_point = 0;
        size_t size = utf8_decode(bytes + at, length - at, &code_point);
        width += size > 1 ? character_width(code_point) : 1;
        at += size ? size : 1;
    }
    return width;
}
