#include "engine/u128.h"

#include "engine/digits.h"

size_t monun_u128_format(monun_u128 value, unsigned base, char *text, size_t size) {
    if (!is_base(base)) {
        return 0;
    }
    char reversed[128];
    size_t length = 0;
    do {
        reversed[length++] = digit_symbol(u128_divide(&value, base));
    } while (value.high != 0 || value.low != 0);

    if (text && size > 0) {
        size_t kept = length < size ? length : size - 1;
        for (size_t i = 0; i < kept; i++) {
            text[i] = reversed[length - 1 - i];
        }
        text[kept] = '\0';
    }
    return length;
}
