/*
 * Erosion with AVX-512: a block is 16 rows of 32 cells, a row to each 32-bit lane. A step in any
 * direction is then one instruction, the cells from the next block included.
 */
#include "engine/grid/erosion/board.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

#define KERNEL_INLINE MONUN_INLINE MONUN_TARGET_AVX512

typedef __m512i block;

enum { BLOCK_ROWS = 16, BLOCK_COLUMNS = 32 };

KERNEL_INLINE bool block_meets(block first, block second) {
    return _mm512_test_epi32_mask(first, second) != 0;
}

KERNEL_INLINE bool block_exceeds(block more, block fewer) {
    return _mm512_cmpneq_epi32_mask(more, fewer) != 0;
}

KERNEL_INLINE block block_right(block cells, block left) {
    return _mm512_shldi_epi32(cells, left, 1);
}

KERNEL_INLINE block block_left(block cells, block right) {
    return _mm512_shrdi_epi32(cells, right, 1);
}

KERNEL_INLINE block block_from_above(const block *above) {
    return _mm512_alignr_epi32(_mm512_setzero_si512(), *above, 15);
}

KERNEL_INLINE block block_from_below(const block *below) {
    return _mm512_alignr_epi32(*below, _mm512_setzero_si512(), 1);
}

KERNEL_INLINE void block_up_and_down(block cells, const block *above, const block *below,
                                     block *moved) {
    moved[0] = _mm512_alignr_epi32(cells, *above, 15);
    moved[1] = _mm512_alignr_epi32(*below, cells, 1);
}

KERNEL_INLINE unsigned block_edges(block ends, block flanks) {
    unsigned rows = _mm512_test_epi32_mask(ends, ends);
    return edge_set(rows & 1, rows >> 15, block_meets(flanks, _mm512_set1_epi32(1)),
                    _mm512_movepi32_mask(flanks));
}

/* The carry of an addition runs right through a whole stretch of room at once. */
KERNEL_INLINE block block_seep(block cells, block room) {
    enum { NOT_A_OR_B_OR_C = 0xef, A_OR_B_OR_C = 0xfe };
    const block none = {0};
    block moved[2];
    block_up_and_down(cells, &none, &none, moved);
    cells = room & _mm512_ternarylogic_epi32(cells, moved[0], moved[1], A_OR_B_OR_C);
    return room & _mm512_ternarylogic_epi32(_mm512_add_epi32(room, cells), cells,
                                            _mm512_srli_epi32(cells, 1), NOT_A_OR_B_OR_C);
}

/* Each half of the register holds the same 32 bytes either way: 4 tiles of 8 rows, or 8 rows of 4.
 */
KERNEL_INLINE block reorder_halves(block bytes, __m256i order) {
    __m256i upper = _mm256_add_epi8(order, _mm256_set1_epi8(32));
    return _mm512_permutexvar_epi8(_mm512_inserti64x4(_mm512_castsi256_si512(order), upper, 1),
                                   bytes);
}

KERNEL_INLINE block block_from_tiles(const uint64_t *tiles) {
    __m256i by_row = _mm256_setr_epi8(0, 8, 16, 24, 1, 9, 17, 25, 2, 10, 18, 26, 3, 11, 19, 27, 4,
                                      12, 20, 28, 5, 13, 21, 29, 6, 14, 22, 30, 7, 15, 23, 31);
    return reorder_halves(_mm512_loadu_si512(tiles), by_row);
}

KERNEL_INLINE void block_to_tiles(block cells, uint64_t *tiles) {
    __m256i by_tile = _mm256_setr_epi8(0, 4, 8, 12, 16, 20, 24, 28, 1, 5, 9, 13, 17, 21, 25, 29, 2,
                                       6, 10, 14, 18, 22, 26, 30, 3, 7, 11, 15, 19, 23, 27, 31);
    _mm512_storeu_si512(tiles, reorder_halves(cells, by_tile));
}

#include "engine/grid/erosion/search.h"

MONUN_TARGET_AVX512 monun_status monun_erode_avx512(struct erosion *erosion,
                                                    const struct board *board) {
    return search_board(erosion, board);
}
#endif
