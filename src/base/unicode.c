#include "base/unicode.h"

#include <locale.h>
#include <stdatomic.h>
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
