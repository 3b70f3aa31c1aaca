/* Digits in bases 2 to 36, whatever the locale. */
#ifndef MONUN_ENGINE_DIGITS_H
#define MONUN_ENGINE_DIGITS_H

#include <stdbool.h>

enum { MAX_BASE = 36 };

static inline bool is_base(unsigned base) {
    return base >= 2 && base <= MAX_BASE;
}

static inline char digit_symbol(unsigned digit) {
    return "0123456789abcdefghijklmnopqrstuvwxyz"[digit];
}

/* Takes either case. MAX_BASE for what is no digit. */
static inline unsigned digit_value(char symbol) {
    if (symbol >= '0' && symbol <= '9') {
        return (unsigned)(symbol - '0');
    }
    if (symbol >= 'a' && symbol <= 'z') {
        return (unsigned)(symbol - 'a') + 10;
    }
    return symbol >= 'A' && symbol <= 'Z' ? (unsigned)(symbol - 'A') + 10 : MAX_BASE;
}

#endif
