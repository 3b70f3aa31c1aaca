/*
 * Eight numbers at a time: a permutation right-aligns each in its own 64-bit lane, and three
 * multiplications join the digits in pairs, fours and eights.
 */
#include "input/sequence/number_block.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

MONUN_TARGET_AVX512 MONUN_INLINE __m512i lane_numbers(void) {
    return _mm512_mullo_epi64(_mm512_set_epi64(7, 6, 5, 4, 3, 2, 1, 0),
                              _mm512_set1_epi64(0x0101010101010101));
}

/* Fills lane i with the position of the i-th set bit. */
MONUN_TARGET_AVX512 MONUN_INLINE __m512i positions_by_lane(uint64_t bits) {
    __m512i byte_numbers = _mm512_add_epi8(_mm512_slli_epi64(lane_numbers(), 3),
                                           _mm512_set1_epi64(0x0706050403020100));
    return _mm512_permutexvar_epi8(lane_numbers(),
                                   _mm512_mask_compress_epi8(byte_numbers, bits, byte_numbers));
}

MONUN_TARGET_AVX512 MONUN_INLINE __m256i first_eight_values(__m512i digits,
                                                            struct number_block block) {
    __m512i back_from_end = _mm512_set1_epi64(0x0102030405060708);
    __m512i wanted = _mm512_sub_epi8(positions_by_lane(block.ends), back_from_end);
    __mmask64 inside = _mm512_cmpge_epi8_mask(wanted, positions_by_lane(block.starts));
    __m512i aligned = _mm512_maskz_permutexvar_epi8(inside, wanted, digits);
    __m512i pairs = _mm512_maddubs_epi16(aligned, _mm512_set1_epi16(1 << 8 | 10));
    __m512i fours = _mm512_madd_epi16(pairs, _mm512_set1_epi32(1 << 16 | 100));
    return _mm512_cvtepi64_epi32(_mm512_add_epi64(_mm512_mul_epu32(fours, _mm512_set1_epi64(10000)),
                                                  _mm512_srli_epi64(fours, 32)));
}

MONUN_TARGET_AVX512 MONUN_INLINE __m512i load_digits(const uint8_t *text) {
    return _mm512_sub_epi8(_mm512_loadu_si512(text), _mm512_set1_epi8('0'));
}

/* The block ends after eight numbers. */
MONUN_TARGET_AVX512 MONUN_INLINE struct byte_masks classify(const uint8_t *text,
                                                            uint8_t separator) {
    __m512i bytes = _mm512_loadu_si512(text);
    __m512i digits = load_digits(text);
    uint64_t separators = _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8((char)separator));
    return (struct byte_masks){
        .digit = _mm512_cmple_epu8_mask(digits, _mm512_set1_epi8(9)),
        .zero = _mm512_testn_epi8_mask(digits, digits),
        .separator = _pdep_u64(0xFF, separators),
        .line_feed = _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8('\n')),
    };
}

MONUN_TARGET_AVX512 MONUN_INLINE size_t convert(const struct number_run *run,
                                                struct number_block block) {
    unsigned count = count_bits(block.ends);
    __m256i values = first_eight_values(load_digits(run->text), block);
    _mm256_storeu_si256((__m256i *)run->values, values);
    bool too_high = _mm256_mask_cmpgt_epu32_mask((__mmask8)((1U << count) - 1), values,
                                                 _mm256_set1_epi32((int)run->highest));
    return too_high ? 0 : count;
}

MONUN_TARGET_AVX512 void scan_numbers_avx512(struct number_run *run) {
    scan_blocks(run, classify, convert);
}
#endif
