/*
 * 128-bit vectors for the portable kernels, by the extensions of gcc and clang: SSE2, NEON or
 * WebAssembly's SIMD. C's operators work lane by lane, a comparison fills a lane with ones or
 * zeros, and a cast keeps the bits. Lane 0 comes first in memory, and a lane's low byte too.
 *
 * Code that uses this needs a twin in plain C, for where MONUN_VECTOR128 is 0.
 */
#ifndef MONUN_ENGINE_VECTOR128_H
#define MONUN_ENGINE_VECTOR128_H

#include <string.h>

#include "engine/kernel.h"

#if defined(__GNUC__) && defined(__SSE2__)
#define MONUN_VECTOR128 1
#include <emmintrin.h>
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define MONUN_VECTOR128 1
#include <arm_neon.h>
#elif defined(__GNUC__) && defined(__wasm_simd128__)
#define MONUN_VECTOR128 1
#include <wasm_simd128.h>
#else
#define MONUN_VECTOR128 0
#endif

#if MONUN_VECTOR128
typedef uint8_t u8x16 __attribute__((vector_size(16)));
typedef uint16_t u16x8 __attribute__((vector_size(16)));
typedef uint32_t u32x4 __attribute__((vector_size(16)));
typedef uint64_t u64x2 __attribute__((vector_size(16)));

/* Picks lanes by constant numbers, which run through `first` and on through `second`. */
#if defined(__clang__)
#define VECTOR_SHUFFLE(first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define VECTOR_SHUFFLE(first, second, ...)                                                         \
    __builtin_shuffle(first, second, (__typeof__(first)){__VA_ARGS__})
#endif

/* Neither needs an aligned address. */
MONUN_INLINE u64x2 vector_load(const void *bytes) {
    u64x2 vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

MONUN_INLINE void vector_store(void *bytes, u64x2 vector) {
    memcpy(bytes, &vector, sizeof vector);
}

/* Whether any bit is set. */
MONUN_INLINE bool vector_any(u64x2 vector) {
#if defined(__SSE2__)
    return _mm_movemask_epi8((__m128i)((u8x16)vector == 0)) != 0xffff;
#elif defined(__ARM_NEON)
    return ((u64x2)vpmaxq_u32((uint32x4_t)vector, (uint32x4_t)vector))[0] != 0;
#else
    return wasm_v128_any_true((v128_t)vector);
#endif
}

/* A bit for each byte of a comparison's result. */
MONUN_INLINE unsigned vector_byte_mask(u8x16 compared) {
#if defined(__SSE2__)
    return (unsigned)_mm_movemask_epi8((__m128i)compared);
#elif defined(__ARM_NEON)
    const u8x16 weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t bits = (uint8x16_t)(compared & weights);
    return vaddvq_u16((uint16x8_t)vzip1q_u8(bits, vextq_u8(bits, bits, 8)));
#else
    return (unsigned)wasm_i8x16_bitmask((v128_t)compared);
#endif
}

/* Two comparisons of 16-bit lanes, as one of bytes. */
MONUN_INLINE u8x16 vector_narrow(u16x8 first, u16x8 second) {
#if defined(__SSE2__)
    return (u8x16)_mm_packs_epi16((__m128i)first, (__m128i)second);
#elif defined(__ARM_NEON)
    return (u8x16)vuzp1q_u8((uint8x16_t)first, (uint8x16_t)second);
#else
    return (u8x16)wasm_i8x16_narrow_i16x8((v128_t)first, (v128_t)second);
#endif
}

/* The bytes of two vectors in turn: from their low halves, or their high halves. */
MONUN_INLINE u8x16 vector_zip_low(u8x16 first, u8x16 second) {
    return VECTOR_SHUFFLE(first, second, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

MONUN_INLINE u8x16 vector_zip_high(u8x16 first, u8x16 second) {
    return VECTOR_SHUFFLE(first, second, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15,
                          31);
}

/* A bit for each of four words that is 0. SSE2 cannot compare whole words, so halves are joined. */
MONUN_INLINE unsigned vector_empty_words(u64x2 first, u64x2 second) {
    u32x4 joined = VECTOR_SHUFFLE((u32x4)first, (u32x4)second, 0, 2, 4, 6) |
                   VECTOR_SHUFFLE((u32x4)first, (u32x4)second, 1, 3, 5, 7);
#if defined(__SSE2__)
    return (unsigned)_mm_movemask_ps((__m128)(joined == 0));
#elif defined(__ARM_NEON)
    return vaddvq_u32((uint32x4_t)((u32x4)(joined == 0) & (u32x4){1, 2, 4, 8}));
#else
    return (unsigned)wasm_i32x4_bitmask((v128_t)(joined == 0));
#endif
}
#endif

#endif
