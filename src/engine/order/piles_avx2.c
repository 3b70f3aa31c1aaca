/* Two comparisons of eight tops, packed into one mask with two bits for each. */
#include "engine/order/piles_kernel.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

MONUN_TARGET_AVX2 static inline unsigned count_window(const uint32_t *tops, uint32_t value) {
    __m256i key = _mm256_set1_epi32((int)value);
    __m256i first = _mm256_cmpgt_epi32(key, _mm256_loadu_si256((const __m256i *)tops));
    __m256i second = _mm256_cmpgt_epi32(key, _mm256_loadu_si256((const __m256i *)tops + 1));
    return count_bits((uint32_t)_mm256_movemask_epi8(_mm256_packs_epi32(first, second))) / 2;
}

MONUN_TARGET_AVX2 void monun_piles_deal_avx2(const struct piles *piles, const uint32_t *values,
                                             size_t count, uint32_t *pile_of) {
    deal(*piles, values, count, pile_of, count_window);
}
#endif
