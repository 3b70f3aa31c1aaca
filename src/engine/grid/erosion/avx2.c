/*
 * Erosion with AVX2: a block is 16 rows of 16 cells, a row to each 16-bit lane. A step sideways is
 * a shift within the lanes, and a step up or down moves the lanes along by one.
 */
#include "engine/grid/erosion/board.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

#define KERNEL_INLINE MONUN_INLINE MONUN_TARGET_AVX2

typedef __m256i block;

enum { BLOCK_ROWS = 16, BLOCK_COLUMNS = 16 };

KERNEL_INLINE bool block_any(block cells) {
    return !_mm256_testz_si256(cells, cells);
}

KERNEL_INLINE block block_down(block cells, block above) {
    return _mm256_alignr_epi8(cells, _mm256_permute2x128_si256(above, cells, 0x21), 14);
}

KERNEL_INLINE block block_up(block cells, block below) {
    return _mm256_alignr_epi8(_mm256_permute2x128_si256(cells, below, 0x21), cells, 2);
}

KERNEL_INLINE block block_right(block cells, block left) {
    return _mm256_slli_epi16(cells, 1) | _mm256_srli_epi16(left, 15);
}

KERNEL_INLINE block block_left(block cells, block right) {
    return _mm256_srli_epi16(cells, 1) | _mm256_slli_epi16(right, 15);
}

/* The carry of an addition runs right through a whole stretch of room at once. */
KERNEL_INLINE block block_seep(block cells, block room) {
    block none = _mm256_setzero_si256();
    block sideways = cells | ~_mm256_add_epi16(room, cells) | _mm256_srli_epi16(cells, 1);
    return (sideways | block_down(cells, none) | block_up(cells, none)) & room;
}

/* Each half of the register interleaves the rows of two tiles. */
KERNEL_INLINE block block_from_tiles(const uint64_t *tiles) {
    block pairs = _mm256_setr_epi64x((long long)tiles[0], (long long)tiles[1], (long long)tiles[2],
                                     (long long)tiles[3]);
    return _mm256_unpacklo_epi8(pairs, _mm256_srli_si256(pairs, 8));
}

KERNEL_INLINE void block_to_tiles(block cells, uint64_t *tiles) {
    block left = cells & _mm256_set1_epi16(0xff);
    _mm256_storeu_si256((void *)tiles, _mm256_packus_epi16(left, _mm256_srli_epi16(cells, 8)));
}

#include "engine/grid/erosion/search.h"

MONUN_TARGET_AVX2 monun_status monun_erode_avx2(struct erosion *erosion,
                                                const struct board *board) {
    return search_board(erosion, board);
}
#endif
