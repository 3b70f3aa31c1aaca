/*
 * Erosion with AVX2: a block is 16 rows of 16 cells, a row to each 16-bit lane. The even rows are
 * in the low half and the odd rows in the high half. Moving lanes between halves is slow, and this
 * way one swap serves both up and down: it gives each row one neighbour, with the other a lane
 * away.
 */
#include "engine/grid/erosion/board.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

#define KERNEL_INLINE MONUN_INLINE MONUN_TARGET_AVX2

typedef __m256i block;

enum { BLOCK_ROWS = 16, BLOCK_COLUMNS = 16 };

/* Choices of a byte shuffle for 16-bit lanes. */
#define LANE(number) (0x0100 + 0x0202 * (number))
enum { EMPTY = -1 };

KERNEL_INLINE bool block_meets(block first, block second) {
    return !_mm256_testz_si256(first, second);
}

KERNEL_INLINE bool block_exceeds(block more, block fewer) {
    return !_mm256_testc_si256(fewer, more);
}

KERNEL_INLINE block block_right(block cells, block left) {
    return _mm256_slli_epi16(cells, 1) | _mm256_srli_epi16(left, 15);
}

KERNEL_INLINE block block_left(block cells, block right) {
    return _mm256_srli_epi16(cells, 1) | _mm256_slli_epi16(right, 15);
}

/* Both halves get these rows, which costs only a load. */
KERNEL_INLINE block even_rows(const block *cells) {
    return _mm256_broadcastsi128_si256(((const __m128i *)cells)[0]);
}

KERNEL_INLINE block odd_rows(const block *cells) {
    return _mm256_broadcastsi128_si256(((const __m128i *)cells)[1]);
}

KERNEL_INLINE block swap_halves(block cells) {
    return _mm256_permute4x64_epi64(cells, 0x4e);
}

KERNEL_INLINE block block_from_above(const block *above) {
    return _mm256_zextsi128_si256(_mm_srli_si128(((const __m128i *)above)[1], 14));
}

KERNEL_INLINE block block_from_below(const block *below) {
    return _mm256_slli_si256(even_rows(below), 14) & _mm256_setr_epi64x(0, 0, -1, -1);
}

KERNEL_INLINE void block_up_and_down(block cells, const block *above, const block *below,
                                     block *moved) {
    moved[0] = swap_halves(cells);
    moved[1] = _mm256_blend_epi32(_mm256_alignr_epi8(moved[0], odd_rows(above), 14),
                                  _mm256_alignr_epi8(even_rows(below), moved[0], 2), 0xf0);
}

/* Each edge is gathered into a word of its own. */
KERNEL_INLINE unsigned block_edges(block ends, block flanks) {
    const block columns = _mm256_setr_epi16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, INT16_MIN,
                                            INT16_MIN, INT16_MIN, INT16_MIN);
    flanks |= swap_halves(flanks);
    flanks |= _mm256_shuffle_epi32(flanks, 0x4e);
    block quarters = _mm256_permute4x64_epi64(ends, 0x5c) | (flanks & columns);
    block empty = _mm256_cmpeq_epi64(quarters, _mm256_setzero_si256());
    return (unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(empty)) ^ (EDGE_SETS - 1);
}

/* The carry of an addition runs right through a whole stretch of room at once. */
KERNEL_INLINE block block_seep(block cells, block room) {
    const block a_lane_away =
        _mm256_setr_epi16(EMPTY, LANE(0), LANE(1), LANE(2), LANE(3), LANE(4), LANE(5), LANE(6),
                          LANE(1), LANE(2), LANE(3), LANE(4), LANE(5), LANE(6), LANE(7), EMPTY);
    block swapped = swap_halves(cells);
    cells = (cells | swapped | _mm256_shuffle_epi8(swapped, a_lane_away)) & room;
    block dry =
        _mm256_andnot_si256(cells | _mm256_srli_epi16(cells, 1), _mm256_add_epi16(room, cells));
    return _mm256_andnot_si256(dry, room);
}

/* From two tiles in each half to their rows, the even ones first; or back again. */
KERNEL_INLINE block reorder_halves(block bytes) {
    __m128i order = _mm_setr_epi8(0, 8, 2, 10, 4, 12, 6, 14, 1, 9, 3, 11, 5, 13, 7, 15);
    return _mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(order));
}

KERNEL_INLINE block swap_middle_quarters(block cells) {
    return _mm256_permute4x64_epi64(cells, 0xd8);
}

KERNEL_INLINE block block_from_tiles(const uint64_t *tiles) {
    return swap_middle_quarters(
        reorder_halves(_mm256_loadu2_m128i((const void *)(tiles + 2), (const void *)tiles)));
}

KERNEL_INLINE void block_to_tiles(block cells, uint64_t *tiles) {
    _mm256_storeu_si256((void *)tiles, reorder_halves(swap_middle_quarters(cells)));
}

#include "engine/grid/erosion/search.h"

MONUN_TARGET_AVX2 monun_status monun_erode_avx2(struct erosion *erosion,
                                                const struct board *board) {
    return search_board(erosion, board);
}
#endif
