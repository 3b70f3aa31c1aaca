/* One comparison takes the whole window of tops. */
#include "engine/order/piles_kernel.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

MONUN_TARGET_AVX512 static inline unsigned count_window(const uint32_t *tops, uint32_t value) {
    __m512i key = _mm512_set1_epi32((int)value);
    return count_bits(_mm512_cmpgt_epi32_mask(key, _mm512_loadu_si512(tops)));
}

MONUN_TARGET_AVX512 void monun_piles_deal_avx512(const struct piles *piles, const uint32_t *values,
                                                 size_t count, uint32_t *pile_of) {
    deal(*piles, values, count, pile_of, count_window);
}
#endif
