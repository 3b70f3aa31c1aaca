#ifndef MONUN_ENGINE_PREFETCH_H
#define MONUN_ENGINE_PREFETCH_H

#include "engine/kernel.h"

MONUN_INLINE void prefetch(const void *address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

/* In a loop that takes the bit of values[i], asks for the word that a later turn will need. */
MONUN_INLINE void prefetch_later_word(const uint64_t *words, const uint32_t *values, size_t i,
                                      size_t count) {
    enum { AHEAD = 32 };
    if (i + AHEAD < count) {
        prefetch(words + values[i + AHEAD] / 64);
    }
}

#endif
