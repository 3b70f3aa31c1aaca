/*
 * A byte's low nibble picks a row of the set by shuffle, and its high nibble picks the bit in that
 * row. Bytes past ASCII shuffle to zero, so they belong to no set.
 */
#include "input/grid/cell_scan_loop.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

MONUN_TARGET_AVX2 MONUN_INLINE uint64_t byte_mask(__m256i compared) {
    return (uint32_t)_mm256_movemask_epi8(compared);
}

MONUN_TARGET_AVX2 MONUN_INLINE struct trait_masks classify(const void *lookup,
                                                           const uint8_t *text) {
    const __m256i *sets = lookup;
    const __m256i bit_of_nibble = _mm256_set1_epi64x((long long)UINT64_C(0x8040201008040201));
    struct trait_masks masks = {0};
    for (unsigned at = 0; at < 64; at += 32) {
        __m256i bytes = _mm256_loadu_si256((const __m256i *)(text + at));
        __m256i high = _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(7));
        __m256i bit = _mm256_shuffle_epi8(bit_of_nibble, high);
        for (unsigned trait = 0; trait < TRAIT_COUNT; trait++) {
            __m256i found = _mm256_and_si256(_mm256_shuffle_epi8(sets[trait], bytes), bit);
            masks.of[trait] |= byte_mask(_mm256_cmpeq_epi8(found, bit)) << at;
        }
    }
    return masks;
}

MONUN_TARGET_AVX2 MONUN_INLINE __m256i cells_of(uint16_t symbol, const uint8_t *text, bool spaced) {
    __m256i bytes = _mm256_loadu_si256((const __m256i *)text);
    return spaced ? _mm256_cmpeq_epi16(bytes, _mm256_set1_epi16((short)symbol))
                  : _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8((char)symbol));
}

MONUN_TARGET_AVX2 MONUN_INLINE bool match(struct symbol_pair pair, const uint8_t *text, bool spaced,
                                          uint64_t *firsts) {
    __m256i low = cells_of(pair.first, text, spaced);
    __m256i high = cells_of(pair.first, text + 32, spaced);
    *firsts = spaced ? byte_mask(_mm256_permute4x64_epi64(_mm256_packs_epi16(low, high), 0xd8))
                     : byte_mask(low) | byte_mask(high) << 32;
    return byte_mask((low | cells_of(pair.second, text, spaced)) &
                     (high | cells_of(pair.second, text + 32, spaced))) == UINT32_MAX;
}

MONUN_TARGET_AVX2 size_t cell_scan_avx2(const struct cell_table *table, const uint8_t *text,
                                        size_t most, bool spaced, struct cell_planes planes) {
    __m256i sets[TRAIT_COUNT];
    for (unsigned trait = 0; trait < TRAIT_COUNT; trait++) {
        sets[trait] =
            _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table->by_nibble[trait]));
    }
    return scan_cells(sets, text, most, spaced, planes,
                      (struct scan_steps){classify, pack_even_bits, match});
}
#endif
