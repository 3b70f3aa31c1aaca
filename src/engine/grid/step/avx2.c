/*
 * Four entries of a front at once, a tile to each 64-bit lane. The tiles lie anywhere in memory.
 * Plain 16-byte loads fetch them, as gather and scatter instructions are slower on many processors.
 */
#include "engine/grid/step/step.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

MONUN_INLINE MONUN_TARGET_AVX2 __m256i load_unseen(const struct sweep_tile *tiles,
                                                   const int32_t *numbers) {
    __m256i even =
        _mm256_loadu2_m128i((const void *)&tiles[numbers[2]], (const void *)&tiles[numbers[0]]);
    __m256i odd =
        _mm256_loadu2_m128i((const void *)&tiles[numbers[3]], (const void *)&tiles[numbers[1]]);
    return _mm256_unpacklo_epi64(even, odd);
}

MONUN_INLINE MONUN_TARGET_AVX2 void store_tiles(struct sweep_tile *tiles, const int32_t *numbers,
                                                __m256i unseen, __m256i stamps) {
    _mm256_storeu2_m128i((void *)&tiles[numbers[2]], (void *)&tiles[numbers[0]],
                         _mm256_unpacklo_epi64(unseen, stamps));
    _mm256_storeu2_m128i((void *)&tiles[numbers[3]], (void *)&tiles[numbers[1]],
                         _mm256_unpackhi_epi64(unseen, stamps));
}

MONUN_INLINE MONUN_TARGET_AVX2 __m256i neighbours(__m256i cells) {
    return _mm256_slli_epi64(cells, 8) | _mm256_srli_epi64(cells, 8) |
           _mm256_add_epi8(cells, cells) | (_mm256_srli_epi64(cells, 1) & _mm256_set1_epi8(0x7f));
}

MONUN_INLINE MONUN_TARGET_AVX2 void claim(const struct step *step, struct front old) {
    __m256i stamps = _mm256_set1_epi64x((int64_t)step->first_stamp) + _mm256_set_epi64x(3, 2, 1, 0);
    for (size_t first = 0; first < old.count; first += STEP_LANES) {
        const int32_t *at = old.tiles + first;
        const int32_t numbers[STEP_LANES] = {at[0], at[1], at[2], at[3]};
        __m256i cells = _mm256_loadu_si256((const void *)(old.cells + first));
        __m256i unseen = load_unseen(step->tiles, numbers);
        __m256i fresh = neighbours(cells) & unseen;
        if (step->halfway) {
            __m256i passed = fresh & _mm256_set1_epi64x((int64_t)step->halfway);
            _mm256_storeu_si256((void *)(old.cells + first), cells | passed);
            fresh |= neighbours(passed) & unseen;
        }
        store_tiles(step->tiles, numbers, unseen ^ fresh, stamps);
        _mm256_storeu_si256((void *)(step->next.cells + first), fresh);
        stamps += _mm256_set1_epi64x(STEP_LANES);
    }
}

/* A bit for each lane that is 0. */
MONUN_INLINE MONUN_TARGET_AVX2 uint64_t empty_lanes(__m256i cells) {
    __m256i empty = _mm256_cmpeq_epi64(cells, _mm256_setzero_si256());
    return (unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(empty));
}

MONUN_INLINE MONUN_TARGET_AVX2 struct crossings find_crossings(const struct step *step,
                                                               struct front batch) {
    const struct sweep_tile *tiles = step->tiles;
    ptrdiff_t below = step->below;
    struct crossings none = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    for (size_t first = batch.count; first > 0;) {
        first -= STEP_LANES;
        const int32_t *numbers = batch.tiles + first;
        __m256i cells = _mm256_loadu_si256((const void *)(batch.cells + first));
        __m256i up = _mm256_slli_epi64(cells, 56);
        __m256i left = _mm256_slli_epi64(cells & _mm256_set1_epi8(1), 7);
        __m256i right = _mm256_srli_epi64(cells, 7) & _mm256_set1_epi8(1);
        __m256i down = _mm256_srli_epi64(cells, 56);
        none.up = none.up << STEP_LANES | empty_lanes(up & load_unseen(tiles - below, numbers));
        none.left = none.left << STEP_LANES | empty_lanes(left & load_unseen(tiles - 1, numbers));
        none.right =
            none.right << STEP_LANES | empty_lanes(right & load_unseen(tiles + 1, numbers));
        none.down =
            none.down << STEP_LANES | empty_lanes(down & load_unseen(tiles + below, numbers));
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

MONUN_INLINE MONUN_TARGET_AVX2 void keep(const struct step *step, struct front *front) {
    struct front next = step->next;
    __m256i wanted = _mm256_set1_epi64x((int64_t)step->wanted);
    struct front kept = {.tiles = front->tiles, .cells = front->cells};
    size_t count = step_pad(next);
    for (size_t first = 0; first < count; first += STEP_LANES) {
        append_lanes(&kept, _mm_loadu_si128((const void *)(next.tiles + first)),
                     _mm256_loadu_si256((const void *)(next.cells + first)) & wanted);
    }
    front->count = kept.count;
}

MONUN_INLINE MONUN_TARGET_AVX2 void advance(struct sweep *sweep, struct front *front,
                                            uint64_t halfway) {
    struct step step = step_begin(sweep, front, halfway);
    struct front old = {front->tiles, front->cells, step_pad(*front)};
    claim(&step, old);
    for (size_t first = 0; first < old.count; first += STEP_BATCH) {
        struct front batch = step_batch(old, first);
        step_cross(&step, batch, find_crossings(&step, batch));
    }
    sweep->last_stamp += step.next.count;
    keep(&step, front);
}

MONUN_TARGET_AVX2 void monun_step_avx2(struct sweep *sweep, struct front *front, uint64_t halfway) {
    if (halfway) {
        advance(sweep, front, halfway);
    } else {
        advance(sweep, front, 0);
    }
}
#endif
