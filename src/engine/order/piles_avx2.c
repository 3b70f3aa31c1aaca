/* One comparison takes the whole window. A wider one is no faster, so AVX-512 uses this too. */
#include "engine/order/piles_kernel.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

MONUN_TARGET_AVX2 static inline unsigned count_window(const uint32_t *tops, uint32_t value) {
    __m256i below = _mm256_cmpgt_epi32(_mm256_set1_epi32((int)value),
                                       _mm256_loadu_si256((const __m256i *)tops));
    return count_bits((unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(below)));
}

MONUN_TARGET_AVX2 bool monun_piles_deal_avx2(const struct piles *piles, struct hand hand) {
    return deal(*piles, hand, count_window);
}
#endif
