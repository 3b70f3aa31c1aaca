/*
 * An entry is a non-empty set of digits. Shorter entries come first, and among those of one length
 * the entry with digits d(k) > ... > d(1) has C(d(k), k) + ... + C(d(1), 1) others before it.
 */
#include <monun/order.h>

#include "engine/digits.h"

static uint64_t choose(unsigned from, unsigned taken) {
    if (taken > from) {
        return 0;
    }
    uint64_t ways = 1;
    for (unsigned i = 0; i < taken; i++) {
        ways = ways * (from - i) / (i + 1);
    }
    return ways;
}

monun_status monun_decreasing_count(unsigned base, uint64_t *count) {
    if (!count) {
        return MONUN_INVALID_ARGUMENT;
    }
    if (!is_base(base)) {
        return MONUN_OUT_OF_RANGE;
    }
    *count = (UINT64_C(1) << base) - 1;
    return MONUN_OK;
}

monun_status monun_decreasing_at(unsigned base, uint64_t rank,
                                 char digits[MONUN_DECREASING_TEXT_SIZE]) {
    if (!digits) {
        return MONUN_INVALID_ARGUMENT;
    }
    uint64_t count = 0;
    if (monun_decreasing_count(base, &count) != MONUN_OK || rank >= count) {
        return MONUN_OUT_OF_RANGE;
    }
    unsigned length = 1;
    for (; rank >= choose(base, length); length++) {
        rank -= choose(base, length);
    }
    for (unsigned digit = base - 1; length > 0; digit--) {
        uint64_t smaller = choose(digit, length);
        if (smaller <= rank) {
            *digits++ = digit_symbol(digit);
            rank -= smaller;
            length--;
        }
    }
    *digits = '\0';
    return MONUN_OK;
}

monun_status monun_decreasing_rank(unsigned base, const char *digits, uint64_t *rank) {
    if (!digits || !rank || digits[0] == '\0') {
        return MONUN_INVALID_ARGUMENT;
    }
    if (!is_base(base)) {
        return MONUN_OUT_OF_RANGE;
    }
    unsigned length = 0;
    for (unsigned previous = base; digits[length] != '\0'; length++) {
        unsigned digit = digit_value(digits[length]);
        if (digit >= previous) {
            return MONUN_INVALID_ARGUMENT;
        }
        previous = digit;
    }
    uint64_t before = 0;
    for (unsigned shorter = 1; shorter < length; shorter++) {
        before += choose(base, shorter);
    }
    for (unsigned i = 0; i < length; i++) {
        before += choose(digit_value(digits[i]), length - i);
    }
    *rank = before;
    return MONUN_OK;
}
