/*
 * Four entries of a front at once, a tile to each 64-bit lane. The tiles lie anywhere in memory.
 * Plain 16-byte loads fetch them, as gather and scatter instructions are slower on many processors.
 */
#include "engine/grid/step/step.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>
#include <string.h>

struct lanes {
    __m256i unseen;
    __m256i arrived;
};

MONUN_INLINE MONUN_TARGET_AVX2 struct lanes load_lanes(const struct sweep_tile *tiles,
                                                       const int32_t *numbers) {
    __m256i even =
        _mm256_loadu2_m128i((const void *)&tiles[numbers[2]], (const void *)&tiles[numbers[0]]);
    __m256i odd =
        _mm256_loadu2_m128i((const void *)&tiles[numbers[3]], (const void *)&tiles[numbers[1]]);
    return (struct lanes){_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd)};
}

MONUN_INLINE MONUN_TARGET_AVX2 void store_lanes(struct sweep_tile *tiles, const int32_t *numbers,
                                                struct lanes lanes) {
    _mm256_storeu2_m128i((void *)&tiles[numbers[2]], (void *)&tiles[numbers[0]],
                         _mm256_unpacklo_epi64(lanes.unseen, lanes.arrived));
    _mm256_storeu2_m128i((void *)&tiles[numbers[3]], (void *)&tiles[numbers[1]],
                         _mm256_unpackhi_epi64(lanes.unseen, lanes.arrived));
}

/* A bit for each lane that is 0. */
MONUN_INLINE MONUN_TARGET_AVX2 uint64_t empty_lanes(__m256i cells) {
    __m256i empty = _mm256_cmpeq_epi64(cells, _mm256_setzero_si256());
    return (unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(empty));
}

MONUN_INLINE MONUN_TARGET_AVX2 struct crossings
find_crossings(const struct sweep_tile *tiles, ptrdiff_t below, struct front batch) {
    struct crossings none = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    for (size_t first = batch.count; first > 0;) {
        first -= STEP_LANES;
        const int32_t *numbers = batch.tiles + first;
        __m256i cells = _mm256_loadu_si256((const void *)(batch.cells + first));
        __m256i up = _mm256_slli_epi64(cells, 56);
        __m256i left = _mm256_slli_epi64(cells & _mm256_set1_epi8(1), 7);
        __m256i right = _mm256_srli_epi64(cells, 7) & _mm256_set1_epi8(1);
        __m256i down = _mm256_srli_epi64(cells, 56);
        none.up =
            none.up << STEP_LANES | empty_lanes(up & load_lanes(tiles - below, numbers).unseen);
        none.left =
            none.left << STEP_LANES | empty_lanes(left & load_lanes(tiles - 1, numbers).unseen);
        none.right =
            none.right << STEP_LANES | empty_lanes(right & load_lanes(tiles + 1, numbers).unseen);
        none.down =
            none.down << STEP_LANES | empty_lanes(down & load_lanes(tiles + below, numbers).unseen);
    }
    return (struct crossings){~none.up, ~none.left, ~none.right, ~none.down};
}

/* Appends the lanes that are not 0. */
MONUN_INLINE MONUN_TARGET_AVX2 void append_lanes(struct front *front, __m128i numbers,
                                                 __m256i cells) {
    /* For each set of empty lanes, the others in order, a byte each. */
    static const int32_t kept_lanes[16] = {0x03020100, 0x030201, 0x030200, 0x0302, 0x030100, 0x0301,
                                           0x0300,     0x03,     0x020100, 0x0201, 0x0200,   0x02,
                                           0x0100,     0x01,     0x00,     0x00};
    uint64_t empty = empty_lanes(cells);
    __m128i order = _mm_cvtepu8_epi32(_mm_cvtsi32_si128(kept_lanes[empty]));
    __m256i halves = _mm256_cvtepu32_epi64(_mm_add_epi32(order, order));
    halves |= _mm256_slli_epi64(halves | _mm256_set1_epi64x(1), 32);
    _mm_storeu_ps((void *)(front->tiles + front->count),
                  _mm_permutevar_ps(_mm_castsi128_ps(numbers), order));
    _mm256_storeu_si256((void *)(front->cells + front->count),
                        _mm256_permutevar8x32_epi32(cells, halves));
    front->count += STEP_LANES - count_bits(empty);
}

MONUN_INLINE MONUN_TARGET_AVX2 void claim(struct sweep_tile *tiles, struct front from,
                                          struct front *next) {
    for (size_t first = 0; first < from.count; first += STEP_LANES) {
        const int32_t *at = from.tiles + first;
        const int32_t numbers[STEP_LANES] = {at[0], at[1], at[2], at[3]};
        __m256i cells = from.cells ? _mm256_loadu_si256((const void *)(from.cells + first))
                                   : _mm256_setzero_si256();
        __m256i beside = _mm256_slli_epi64(cells, 8) | _mm256_srli_epi64(cells, 8) |
                         _mm256_add_epi8(cells, cells) |
                         (_mm256_srli_epi64(cells, 1) & _mm256_set1_epi8(0x7f));
        struct lanes lanes = load_lanes(tiles, numbers);
        __m256i fresh = (beside | lanes.arrived) & lanes.unseen;
        store_lanes(tiles, numbers, (struct lanes){.unseen = lanes.unseen ^ fresh});
        append_lanes(next, _mm_loadu_si128((const void *)at), fresh);
    }
}

/* Fills the last group of a list with a closed tile of the margin, and gives the new count. */
MONUN_INLINE size_t whole_groups(int32_t *tiles, size_t count) {
    for (size_t lane = 0; lane < STEP_LANES - 1; lane++) {
        tiles[count + lane] = -1;
    }
    return (count + STEP_LANES - 1) / STEP_LANES * STEP_LANES;
}

MONUN_TARGET_AVX2 void monun_step_avx2(struct sweep *sweep, struct front *front) {
    struct sweep_tile *tiles = sweep->tiles;
    int32_t below = grid_tile_below(sweep->grid);
    struct front old = *front;
    memset(old.cells + old.count, 0, (STEP_LANES - 1) * sizeof *old.cells);
    old.count = whole_groups(old.tiles, old.count);
    int32_t *end = sweep->arrivals;
    for (size_t first = 0; first < old.count; first += STEP_BATCH) {
        struct front batch = step_batch(old, first);
        end = step_cross(tiles, below, end, batch, find_crossings(tiles, below, batch));
    }
    size_t arrived = whole_groups(sweep->arrivals, (size_t)(end - sweep->arrivals));
    struct front next = {.tiles = old.tiles, .cells = old.cells};
    claim(tiles, old, &next);
    claim(tiles, (struct front){.tiles = sweep->arrivals, .count = arrived}, &next);
    front->count = next.count;
}
#endif
