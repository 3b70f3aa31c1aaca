#include "engine/order/piles.h"

#include "engine/context.h"
#include "engine/integer.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>
#endif

enum { WINDOW = 16, BATCH = 32, EMPTY_PILE = INT32_MAX };

monun_status monun_piles_create(const monun_context *context, size_t largest, size_t most_piles,
                                struct piles *piles) {
    /* A shuffled line ends with twice its square root in piles: a few for each bucket. */
    unsigned shift = highest_bit(largest) / 2 + 1;
    const monun_allocator *allocator = monun_context_allocator(context);
    *piles = (struct piles){.bucket_shift = shift, .kernel = monun_context_kernel(context)};
    piles->tops = monun_allocate(allocator, most_piles + WINDOW, sizeof *piles->tops);
    piles->hints = monun_allocate_zeroed(allocator, (largest >> shift) + 2, sizeof *piles->hints);
    return piles->tops && piles->hints ? MONUN_OK : MONUN_NO_MEMORY;
}

void monun_piles_destroy(const monun_context *context, struct piles *piles) {
    monun_release(monun_context_allocator(context), piles->tops);
    monun_release(monun_context_allocator(context), piles->hints);
}

/* The pile for `value`, given that it is not left of `pile`. Gallops, then bisects. */
static size_t search_from(const uint32_t *tops, size_t prepared, size_t pile, uint32_t value) {
    size_t span = WINDOW;
    for (; pile + span <= prepared && tops[pile + span - 1] < value; span *= 2) {
        pile += span;
    }
    for (span = (size_t)min_u64(span, prepared - pile); span > 1; span -= span / 2) {
        pile += span / 2 * (tops[pile + span / 2 - 1] < value);
    }
    return pile;
}

/* How many of WINDOW tops are below a value. */
typedef unsigned (*count_below_fn)(const uint32_t *tops, uint32_t value);

MONUN_INLINE void search_batch(const struct piles *piles, const uint32_t *values, size_t count,
                               uint32_t *pile_of, count_below_fn count_below) {
    for (size_t i = 0; i < count; i++) {
        uint32_t hint = piles->hints[values[i] >> piles->bucket_shift];
        unsigned below = count_below(piles->tops + hint, values[i]);
        pile_of[i] = below < WINDOW
                         ? hint + below
                         : (uint32_t)search_from(piles->tops, piles->prepared, hint, values[i]);
    }
}

/* An earlier value of the batch may have taken the pile that the search found. */
MONUN_INLINE void place_batch(const struct piles *piles, const uint32_t *values, size_t count,
                              uint32_t *pile_of) {
    for (size_t i = 0; i < count; i++) {
        uint32_t value = values[i];
        uint32_t pile = pile_of[i];
        if (piles->tops[pile] < value) {
            pile = values[i - 1] < value ? (uint32_t)max_u64(pile, pile_of[i - 1]) : pile;
            while (piles->tops[pile] < value) {
                pile++;
            }
            pile_of[i] = pile;
        }
        piles->tops[pile] = value;
        piles->hints[(value >> piles->bucket_shift) + 1] = pile + 1;
    }
}

/* With no stores between them, the searches of a batch never wait for each other. */
MONUN_INLINE void deal(struct piles piles, const uint32_t *values, size_t count, uint32_t *pile_of,
                       count_below_fn count_below) {
    uint32_t scratch[BATCH];
    for (size_t done = 0; done < count; done += BATCH) {
        size_t size = (size_t)min_u64(count - done, BATCH);
        uint32_t *found = pile_of ? pile_of + done : scratch;
        search_batch(&piles, values + done, size, found, count_below);
        place_batch(&piles, values + done, size, found);
    }
}

MONUN_INLINE unsigned count_below_portable(const uint32_t *tops, uint32_t value) {
    size_t below = 0;
    for (size_t half = WINDOW / 2; half > 0; half /= 2) {
        below += half * (tops[below + half - 1] < value);
    }
    return (unsigned)below + (tops[below] < value);
}

#if MONUN_X86_KERNELS
MONUN_TARGET_AVX2 MONUN_INLINE unsigned count_below_avx2(const uint32_t *tops, uint32_t value) {
    __m256i key = _mm256_set1_epi32((int)value);
    __m256i first = _mm256_cmpgt_epi32(key, _mm256_loadu_si256((const __m256i *)tops));
    __m256i second = _mm256_cmpgt_epi32(key, _mm256_loadu_si256((const __m256i *)tops + 1));
    return count_bits((uint32_t)_mm256_movemask_epi8(_mm256_packs_epi32(first, second))) / 2;
}

MONUN_TARGET_AVX512 MONUN_INLINE unsigned count_below_avx512(const uint32_t *tops, uint32_t value) {
    return count_bits(
        _mm512_cmpgt_epi32_mask(_mm512_set1_epi32((int)value), _mm512_loadu_si512(tops)));
}

MONUN_TARGET_AVX2 static void deal_avx2(const struct piles *piles, const uint32_t *values,
                                        size_t count, uint32_t *pile_of) {
    deal(*piles, values, count, pile_of, count_below_avx2);
}

MONUN_TARGET_AVX512 static void deal_avx512(const struct piles *piles, const uint32_t *values,
                                            size_t count, uint32_t *pile_of) {
    deal(*piles, values, count, pile_of, count_below_avx512);
}
#endif

static void deal_with_kernel(const struct piles *piles, const uint32_t *values, size_t count,
                             uint32_t *pile_of) {
    switch (piles->kernel) {
#if MONUN_X86_KERNELS
    case MONUN_KERNEL_AVX512:
        deal_avx512(piles, values, count, pile_of);
        break;
    case MONUN_KERNEL_AVX2:
        deal_avx2(piles, values, count, pile_of);
        break;
#endif
    default:
        deal(*piles, values, count, pile_of, count_below_portable);
    }
}

void monun_piles_deal(struct piles *piles, const uint32_t *values, size_t count,
                      uint32_t *pile_of) {
    for (; piles->prepared < piles->length + count + WINDOW; piles->prepared++) {
        piles->tops[piles->prepared] = EMPTY_PILE;
    }
    deal_with_kernel(piles, values, count, pile_of);
    piles->length = search_from(piles->tops, piles->prepared, piles->length, EMPTY_PILE);
}
