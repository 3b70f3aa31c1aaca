/* The compiler's own 128-bit numbers, as a check on the library's arithmetic. */
#ifndef MONUN_TESTS_WIDE_H
#define MONUN_TESTS_WIDE_H

#include <monun/monun.h>

#include "base/random.h"

typedef unsigned __int128 wide;

static inline wide widen(monun_u128 value) {
    return (wide)value.high << 64 | value.low;
}

static inline monun_u128 halves_of(wide value) {
    return (monun_u128){.high = (uint64_t)(value >> 64), .low = (uint64_t)value};
}

/* In 1..most, with every number of bits about as likely as any other. */
static inline uint64_t random_scale(struct random *random, uint64_t most) {
    uint64_t bound = most >> random_below(random, 64 - (uint64_t)__builtin_clzll(most));
    return 1 + random_below(random, bound);
}

#endif
