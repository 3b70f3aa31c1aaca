/*
 * Eight numbers at a time. Each is loaded into a 64-bit lane by its end, what stands before it is
 * cleared, and three multiplications join the digits in pairs, fours and eights.
 */
#include "input/sequence/number_block.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

MONUN_TARGET_AVX2 MONUN_INLINE uint64_t mask_of(__m256i first, __m256i second) {
    return (uint32_t)_mm256_movemask_epi8(first) | (uint64_t)(uint32_t)_mm256_movemask_epi8(second)
                                                       << 32;
}

MONUN_TARGET_AVX2 MONUN_INLINE uint64_t bytes_equal(__m256i first, __m256i second, uint8_t byte) {
    __m256i wanted = _mm256_set1_epi8((char)byte);
    return mask_of(_mm256_cmpeq_epi8(first, wanted), _mm256_cmpeq_epi8(second, wanted));
}

/* Bytes compare only as signed numbers, so the digits are moved to the top of that range. */
MONUN_TARGET_AVX2 MONUN_INLINE __m256i are_digits(__m256i bytes) {
    return _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(INT8_MAX - '9')),
                             _mm256_set1_epi8(INT8_MAX - 10));
}

/* Takes the lowest of `ends`. With none left, it loads the block's last bytes. */
MONUN_TARGET_AVX2 MONUN_INLINE __m256i load_number(const uint8_t *text, uint64_t *ends) {
    __m256i lanes = _mm256_set1_epi64x((long long)load_word(text + _tzcnt_u64(*ends) - 8));
    *ends &= *ends - 1;
    return lanes;
}

/* With the bytes reversed, the digits are all that lies below a lane's lowest separator. */
MONUN_TARGET_AVX2 MONUN_INLINE __m256i join_in_fours(__m256i lanes) {
    const __m256i reversal = _mm256_set_epi64x(0x08090A0B0C0D0E0F, 0x0001020304050607,
                                               0x08090A0B0C0D0E0F, 0x0001020304050607);
    __m256i digits = _mm256_sub_epi8(_mm256_shuffle_epi8(lanes, reversal), _mm256_set1_epi8('0'));
    __m256i separators = _mm256_cmpgt_epi8(_mm256_setzero_si256(), digits);
    __m256i below =
        _mm256_andnot_si256(separators, _mm256_add_epi64(separators, _mm256_set1_epi64x(-1)));
    __m256i pairs =
        _mm256_maddubs_epi16(_mm256_and_si256(digits, below), _mm256_set1_epi16(10 << 8 | 1));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1));
}

MONUN_TARGET_AVX2 MONUN_INLINE __m256i next_eight_values(const uint8_t *text, uint64_t *ends) {
    __m256i first = load_number(text, ends);
    first = _mm256_blend_epi32(first, load_number(text, ends), 0x0C);
    __m256i second = load_number(text, ends);
    second = _mm256_blend_epi32(second, load_number(text, ends), 0x0C);
    first = _mm256_blend_epi32(first, load_number(text, ends), 0x30);
    first = _mm256_blend_epi32(first, load_number(text, ends), 0xC0);
    second = _mm256_blend_epi32(second, load_number(text, ends), 0x30);
    second = _mm256_blend_epi32(second, load_number(text, ends), 0xC0);
    /* Packing takes two lanes from each in turn. */
    return _mm256_madd_epi16(_mm256_packus_epi32(join_in_fours(first), join_in_fours(second)),
                             _mm256_set1_epi32(10000 << 16 | 1));
}

MONUN_TARGET_AVX2 MONUN_INLINE struct byte_masks classify(const uint8_t *text, uint8_t separator) {
    __m256i first = _mm256_loadu_si256((const __m256i *)text);
    __m256i second = _mm256_loadu_si256((const __m256i *)text + 1);
    return (struct byte_masks){
        .digit = mask_of(are_digits(first), are_digits(second)),
        .zero = bytes_equal(first, second, '0'),
        .separator = bytes_equal(first, second, separator),
        .line_feed = bytes_equal(first, second, '\n'),
    };
}

MONUN_TARGET_AVX2 MONUN_INLINE size_t convert(const struct number_run *run,
                                              struct number_block block) {
    size_t count = count_bits(block.ends);
    uint32_t too_high = 0;
    size_t done = 0;
    do {
        __m256i values = next_eight_values(run->text, &block.ends);
        _mm256_storeu_si256((__m256i *)(run->values + done), values);
        __m256i above = _mm256_cmpgt_epi32(values, _mm256_set1_epi32((int)run->highest));
        too_high |= (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(above)) << done;
        done += 8;
    } while (block.ends);
    return _bzhi_u32(too_high, (unsigned)count) ? 0 : count;
}

MONUN_TARGET_AVX2 void scan_numbers_avx2(struct number_run *run) {
    scan_blocks(run, classify, convert);
}
#endif
