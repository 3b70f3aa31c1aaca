#include "base/unicode.h"

#include <locale.h>
#include <stdatomic.h>
#include <wchar.h>

size_t utf8_decode(const char *bytes, size_t length, uint32_t *code_point) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (length == 0) {
        return 0;
    }
    uint32_t lead = (uint8_t)bytes[0];
    if (lead < 0x80) {
        *code_point = lead;
        return 1;
    }
    size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || size > length) {
        return 0;
    }
    uint32_t value = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (((uint8_t)bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | ((uint8_t)bytes[i] & 0x3F);
    }
    if (value < least[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
        return 0;
    }
    *code_point = value;
    return size;
}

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
