/* Two registers hold the traits of all 128 ASCII bytes, so one permutation looks up 64 cells. */
#include "input/grid/cell_scan_loop.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

MONUN_TARGET_AVX512 MONUN_INLINE struct trait_masks classify(const void *lookup,
                                                             const uint8_t *text) {
    const __m512i *halves = lookup;
    __m512i bytes = _mm512_loadu_si512(text);
    __m512i traits =
        _mm512_maskz_permutex2var_epi8(~_mm512_movepi8_mask(bytes), halves[0], bytes, halves[1]);
    struct trait_masks masks;
    for (unsigned trait = 0; trait < TRAIT_COUNT; trait++) {
        masks.of[trait] = _mm512_test_epi8_mask(traits, _mm512_set1_epi8((char)(1 << trait)));
    }
    return masks;
}

MONUN_TARGET_AVX512 MONUN_INLINE uint64_t pack(uint64_t bits) {
    return _pext_u64(bits, EVEN_BITS);
}

MONUN_TARGET_AVX512 MONUN_INLINE uint64_t cells_of(uint16_t symbol, const uint8_t *text,
                                                   bool spaced) {
    __m512i bytes = _mm512_loadu_si512(text);
    return spaced ? _mm512_cmpeq_epi16_mask(bytes, _mm512_set1_epi16((short)symbol))
                  : _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8((char)symbol));
}

MONUN_TARGET_AVX512 MONUN_INLINE bool match(struct symbol_pair pair, const uint8_t *text,
                                            bool spaced, uint64_t *firsts) {
    *firsts = cells_of(pair.first, text, spaced);
    return (*firsts | cells_of(pair.second, text, spaced)) == whole_block(spaced);
}

MONUN_TARGET_AVX512 size_t cell_scan_avx512(const struct cell_table *table, const uint8_t *text,
                                            size_t most, bool spaced, struct cell_planes planes) {
    const __m512i halves[] = {_mm512_loadu_si512(table->by_byte),
                              _mm512_loadu_si512(table->by_byte + 64)};
    return scan_cells(halves, text, most, spaced, planes,
                      (struct scan_steps){classify, pack, match});
}
#endif
