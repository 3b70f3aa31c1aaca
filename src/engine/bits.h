/* Word operations, by the compiler's built-ins where it has them. */
#ifndef MONUN_ENGINE_BITS_H
#define MONUN_ENGINE_BITS_H

#include "engine/kernel.h"

MONUN_INLINE unsigned count_bits(uint64_t word) {
#if defined(__GNUC__)
    return (unsigned)__builtin_popcountll(word);
#else
    unsigned count = 0;
    for (; word; word &= word - 1) {
        count++;
    }
    return count;
#endif
}

/* `word` is not 0. */
MONUN_INLINE unsigned lowest_bit(uint64_t word) {
#if defined(__GNUC__)
    return (unsigned)__builtin_ctzll(word);
#else
    return count_bits(~word & (word - 1));
#endif
}

/* `word` is not 0. */
MONUN_INLINE unsigned highest_bit(uint64_t word) {
#if defined(__GNUC__)
    return 63 - (unsigned)__builtin_clzll(word);
#else
    unsigned index = 0;
    while (word >>= 1) {
        index++;
    }
    return index;
#endif
}

/* Byte 0 is the lowest on any machine. Compilers make this one load. */
MONUN_INLINE uint64_t load_word(const uint8_t *bytes) {
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

#endif
