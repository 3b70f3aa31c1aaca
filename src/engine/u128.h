/* The little 128-bit arithmetic that the engines need, in standard C so that one version serves
 * every compiler. Results wrap as unsigned numbers do. */
#ifndef MONUN_ENGINE_U128_H
#define MONUN_ENGINE_U128_H

#include "engine/kernel.h"

MONUN_INLINE monun_u128 u128_product(uint64_t left, uint64_t right) {
    uint64_t bottom = (left & UINT32_MAX) * (right & UINT32_MAX);
    uint64_t cross = (left >> 32) * (right & UINT32_MAX) + (bottom >> 32);
    uint64_t middle = (left & UINT32_MAX) * (right >> 32) + (cross & UINT32_MAX);
    return (monun_u128){.high = (left >> 32) * (right >> 32) + (cross >> 32) + (middle >> 32),
                        .low = left * right};
}

MONUN_INLINE monun_u128 u128_plus(monun_u128 value, uint64_t addend) {
    value.low += addend;
    value.high += value.low < addend;
    return value;
}

MONUN_INLINE bool u128_less(monun_u128 left, monun_u128 right) {
    return left.high != right.high ? left.high < right.high : left.low < right.low;
}

/* Divides in place, and returns the remainder. */
MONUN_INLINE uint32_t u128_divide(monun_u128 *value, uint32_t divisor) {
    if (value->high == 0) {
        uint32_t remainder = (uint32_t)(value->low % divisor);
        value->low /= divisor;
        return remainder;
    }
    uint64_t middle = value->high % divisor << 32 | value->low >> 32;
    uint64_t bottom = middle % divisor << 32 | (value->low & UINT32_MAX);
    value->high /= divisor;
    value->low = middle / divisor << 32 | bottom / divisor;
    return (uint32_t)(bottom % divisor);
}

#endif
